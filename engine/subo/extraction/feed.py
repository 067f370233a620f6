"""From the inputs to batches of the records that need work."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from subo.errors import Skipped
from subo.extraction.ledger import Ledger
from subo.extraction.sources import real_path
from subo.extraction.summary import Progress, Summary
from subo.readers import Record, Source, read_records

BATCH_SIZE = 100_000
"""Characters: a second or two of work, which is also the most that a worker's death can cost."""

_RECORD_COST = 100
"""So that a batch of tiny records stays small too."""


class Feed:
    def __init__(self, sources: Mapping[Source, str], summary: Summary, progress: Progress | None) -> None:
        """`sources` gives each source's name in the knowledge base."""
        self._sources = sources
        self._summary = summary
        self._progress = progress
        self._size = sum(source.size for source in sources) if all(map(real_path, sources)) else 0
        self.damaged: set[str] = set()
        """The names of the sources that could not be read whole."""

    def batches(self, ledger: Ledger, leads: bool) -> Iterator[list[Record]]:
        batch: list[Record] = []
        size = 0
        for record in self._records(leads):
            if ledger.needs_work(record):
                batch.append(record)
                size += record.size + _RECORD_COST
            else:
                self.done_up_to(record)
            if size >= BATCH_SIZE:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def done_up_to(self, record: Record) -> None:
        if self._size:
            self._summary.share_done = max(self._summary.share_done or 0, record.position / self._size)
        if self._progress:
            self._progress(self._summary)

    def _records(self, leads: bool) -> Iterator[Record]:
        """Their positions count through all sources."""
        before = 0
        for source, name in self._sources.items():
            for record in read_records(source, leads):
                if isinstance(record, Skipped):
                    self._summary.skipped.append(record)
                    self.damaged.add(name)
                else:
                    yield replace(record, source=name, position=before + record.position)
            before += source.size
