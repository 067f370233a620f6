"""From the inputs to batches of the records that need work."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from subo.errors import Skipped
from subo.extraction.ledger import Ledger
from subo.extraction.summary import Progress, Summary
from subo.readers import Record, Source, read_records

BATCH_SIZE = 100_000
"""Characters: a second or two of work, which is also the most that a worker's death can cost."""

_RECORD_COST = 100
"""So that a batch of tiny records stays small too."""


class Feed:
    def __init__(self, ledger: Ledger, summary: Summary, progress: Progress | None) -> None:
        self._ledger = ledger
        self._summary = summary
        self._progress = progress
        self.damaged: set[str] = set()
        """The names of the sources that could not be read whole."""

    def batches(self, sources: Sequence[tuple[Source, str]], leads: bool) -> Iterator[list[Record]]:
        """`sources` has each source with its name in the knowledge base."""
        batch: list[Record] = []
        size = 0
        for record in self._records(sources, leads):
            if self._ledger.needs_work(record):
                batch.append(record)
                size += record.size + _RECORD_COST
            if size >= BATCH_SIZE:
                yield batch
                batch, size = [], 0
            if self._progress:
                self._progress(self._summary)
        if batch:
            yield batch

    def _records(self, sources: Sequence[tuple[Source, str]], leads: bool) -> Iterator[Record]:
        total = sum(source.size for source, _ in sources)
        done = 0
        for source, name in sources:
            for record in read_records(source, leads):
                if isinstance(record, Skipped):
                    self._summary.skipped.append(record)
                    self.damaged.add(name)
                else:
                    self._summary.share_done = (done + record.position) / total if source.size else None
                    yield replace(record, source=name)
            done += source.size
