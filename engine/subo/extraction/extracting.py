"""`extract`: add documents to a knowledge base, one transaction a batch."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path

from subo.document import Language
from subo.errors import SuboError
from subo.extraction.changes import rescore_and_compare
from subo.extraction.compatibility import adopt_model, adopt_recipe
from subo.extraction.feed import Feed
from subo.extraction.ledger import Ledger
from subo.extraction.proposing import Rules, as_ruleset, check_tagger
from subo.extraction.sources import follow_moves, real_path, register
from subo.extraction.summary import BrokenRun, Progress, Summary
from subo.extraction.tasks import Extracted, Recipe, extract_batch
from subo.extraction.workers import results_in_order
from subo.kb import KnowledgeBase, database
from subo.kb.pairs import count_pairs
from subo.parsing import parser_for
from subo.readers import Record, Source, find_sources
from subo.scoring import rescore

log = logging.getLogger(__name__)


def extract(
    inputs: str | Path | Iterable[str | Path],
    kb: str | Path,
    language: Language,
    rules: Rules = "builtin",
    *,
    model: str | None = None,
    leads: bool = False,
    sync: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Read files, folders or standard input (`-`) into the knowledge base at `kb`, making it if need be.

    Stored documents are passed over and changed ones replaced; with `sync`, those that are gone are
    dropped. After a `SuboError` nothing has changed. After a `BrokenRun` or an interruption, the same
    call finishes the work.
    """
    parser_for(language, model)  # Refuses an unknown language, and loads nothing yet.
    names = [inputs] if isinstance(inputs, str | Path) else list(inputs)
    own_files = database.files_of(Path(kb))
    sources = [source for source in find_sources(names) if real_path(source) not in own_files]
    recipe = Recipe(language, as_ruleset(rules), model)
    check_tagger(recipe.rules, language)
    with _running(Path(kb), recipe, _in_brief(names)) as run:
        feed = Feed(run.register(sources, leads), run.summary, progress)
        batches = feed.batches(run.ledger, leads)
        if model:  # Check the model even if there is nothing to parse.
            batches = chain([next(batches, [])], batches)
        with results_in_order(partial(extract_batch, recipe), batches, jobs, cluster) as results:
            for records, extracted in results:
                run.store(records, extracted)
                if records:
                    feed.done_up_to(records[-1])
        run.finish(feed.damaged, sync)
    return run.summary


class _Run:
    """Always inside a transaction, so whatever goes wrong before the first commit leaves no trace."""

    def __init__(self, kb: KnowledgeBase, inputs: list[str]) -> None:
        self.summary = Summary()
        self.ledger = Ledger(kb, self.summary)
        self.has_committed = False
        self._kb = kb
        self._inputs = inputs
        self._sources: list[str] = []

    def register(self, sources: list[Source], leads: bool) -> dict[Source, str]:
        if self._kb.unfinished not in ([], self._inputs):
            log.warning("the extraction of %s was never finished", ", ".join(self._kb.unfinished))
        moves = follow_moves(self._kb.connection, sources, leads)
        self.summary.moved = {str(old): str(new) for old, new in moves.items()}
        self._sources = [register(self._kb.connection, source) for source in sources]
        return dict(zip(sources, self._sources, strict=True))

    def store(self, records: list[Record], extracted: Extracted) -> None:
        adopt_model(self._kb, extracted.model)
        for number, skipped in extracted.refused.items():
            self.ledger.refuse(records[number], skipped)
        kept = [record for number, record in enumerate(records) if number not in extracted.refused]
        if kept:
            self.ledger.store(kept, extracted.rows)
            self.summary.note_stopped(extracted.stops)
            database.store_settings(self._kb.connection, unfinished=self._inputs)
            self._kb.connection.commit()
            self.has_committed = True
            self._kb.connection.execute("BEGIN IMMEDIATE")

    def finish(self, damaged: set[str], sync: bool) -> None:
        kb, whole = self._kb, [name for name in self._sources if name not in damaged]
        has_dropped = self.ledger.drop_leftovers(whole)
        if sync:
            self.ledger.drop_gone(whole)
            self.summary.not_synced = sorted(damaged)
            self.summary.changes = rescore_and_compare(kb)
        elif has_dropped or kb.unfinished:
            rescore(kb)
        self.ledger.forget_empty_sources()
        database.store_settings(kb.connection, unfinished=[])
        self.summary.pairs = count_pairs(kb.connection)


@contextmanager
def _running(path: Path, recipe: Recipe, inputs: list[str]) -> Iterator[_Run]:
    rules = recipe.rules.to_data()
    is_new = database.create_if_missing(path, language=recipe.language, rules=rules, unfinished=inputs)
    with KnowledgeBase.open(path, write=True, pairs=False) as kb:
        run = _Run(kb, inputs)
        try:
            with kb.transaction():
                adopt_recipe(kb, recipe)
                yield run
        except (SuboError, sqlite3.OperationalError) as error:
            if run.has_committed or not isinstance(error, SuboError):
                raise BrokenRun(str(error)) from error
            if is_new:
                kb.connection.close()
                database.remove(path)
            raise


def _in_brief(inputs: list[str | Path]) -> list[str]:
    names = [str(name) for name in inputs]
    return names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"]
