"""Opening a knowledge base, and asking it for pairs."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from subo.document import Language
from subo.errors import SuboError
from subo.kb import database
from subo.kb.corpus import Corpus
from subo.kb.pairs import Filters, count_pairs, select_pairs
from subo.pair import Pair

if TYPE_CHECKING:
    from subo.dsl import RuleSet

log = logging.getLogger(__name__)

_UNFINISHED = (
    "%s: the extraction of %s has not finished, so this covers only the %s documents stored so far."
    " If it has broken off, the same command finishes it."
)


class KnowledgeBase(Corpus):
    """Use it in a `with` block. A reader sees the file as it was when opened, whatever a writer does."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None, resources: ExitStack) -> None:
        self.connection = connection
        self.path = path
        self._resources = resources
        self._stale = bool(self.unfinished)
        super().__init__(connection, self.setting("language"))

    @classmethod
    def open(cls, path: str | Path, write: bool = False, pairs: bool = True) -> Self:
        """Open an existing knowledge base. A second writer is refused.

        Pairs are scored at the end of an extraction. While one runs, or after one broke off, opening
        scores the evidence so far; a caller that needs only sentences saves that with `pairs=False`.
        """
        path = Path(path)
        with ExitStack() as resources:
            if write:
                resources.enter_context(database.sole_writer(path))
            connection = resources.enter_context(closing(database.connect(path, write)))
            with _naming_damage(path):
                kb = cls(connection, path, resources)
                if not write:
                    kb.warn_if_unfinished()
                if pairs:
                    kb._score_if_stale()
            kb._resources = resources.pop_all()
        return kb

    @classmethod
    def in_memory(cls, language: Language, rules: "RuleSet") -> Self:
        resources = ExitStack()
        connection = resources.enter_context(closing(database.connect_in_memory()))
        database.store_settings(connection, language=language, rules=rules.to_data())
        kb = cls(connection, None, resources)
        kb.rules = rules
        return kb

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self.close()
        if error:
            with _naming_damage(self.path):
                raise error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction it is part of that one."""
        if self.connection.in_transaction:
            yield
            return
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield

    def setting(self, key: str) -> Any:
        row = self.connection.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else None

    @property
    def model(self) -> str | None:
        """The name and version of the spaCy model that parsed the text."""
        model: str | None = self.setting("model")
        return model

    @cached_property
    def rules(self) -> "RuleSet":
        """The rules that found the evidence, as they were then."""
        from subo.dsl import RuleSet

        return RuleSet.from_data(self.setting("rules"))

    @property
    def unfinished(self) -> list[str]:
        """The inputs of an extraction that is running or has broken off."""
        return self.setting("unfinished") or []

    def warn_if_unfinished(self) -> None:
        if self.unfinished:
            log.warning(_UNFINISHED, self.path, ", ".join(self.unfinished), f"{self.count_documents():,}")

    def pairs(self, *, evidence: bool = True, **filters: Unpack[Filters]) -> Iterator[Pair]:
        """Best first. Without filters, the is-a pairs that are more likely right than wrong."""
        self._score_if_stale()
        return select_pairs(self.connection, evidence=evidence, **filters)

    def count_pairs(self, **filters: Unpack[Filters]) -> int:
        self._score_if_stale()
        return count_pairs(self.connection, **filters)

    def _score_if_stale(self) -> None:
        """A reader scores into tables of its own, so it never shows pairs that the evidence has outrun."""
        if not self._stale:
            return
        from subo.scoring import rescore

        self._stale = False
        if self.connection.execute("PRAGMA query_only").fetchone()[0]:
            with database.private_pair_tables(self.connection):
                rescore(self)
        else:
            rescore(self)


@contextmanager
def _naming_damage(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith(
            ("SQLITE_CORRUPT", "SQLITE_FULL", "SQLITE_IOERR")
        ):
            raise SuboError(f"{path}: {error}") from error
        raise
