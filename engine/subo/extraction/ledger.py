"""Which documents are new, changed, unchanged or gone.

A document is known by its source, its id and the digest of its content, so a run that broke off needs no
bookmark: the same command passes over what is stored. What this run has met is kept in a temporary
table, not in memory. Two texts under one id in one file are both kept, and a pipe, which has no
identity, never replaces anything.
"""

import json
from collections.abc import Collection, Iterable
from typing import Any

from subo.errors import Skipped
from subo.extraction.sources import STREAM, has_vanished, stored_paths
from subo.extraction.summary import Summary
from subo.kb import KnowledgeBase
from subo.kb.writing import Rows, drop_documents, store_rows
from subo.readers import Record

_DOCUMENTS = "FROM sources CROSS JOIN documents ON source = sources.id WHERE sources.name = ?"
_MET_ID = "SELECT 1 FROM met WHERE met.source = sources.name AND met.name = documents.name"
_MET = f"{_MET_ID} AND met.digest = documents.digest"


class Ledger:
    def __init__(self, kb: KnowledgeBase, summary: Summary) -> None:
        self._kb = kb
        self._summary = summary
        self._execute = kb.connection.execute
        self._execute(
            "CREATE TEMP TABLE met (source, name, digest, PRIMARY KEY (source, name, digest)) WITHOUT ROWID"
        )
        self._refused: set[tuple[str, str]] = set()

    def needs_work(self, record: Record) -> bool:
        key = record.source, record.id, record.digest
        if not self._execute("INSERT OR IGNORE INTO met VALUES (?, ?, ?)", key).rowcount:
            return False
        query = f"SELECT skipped {_DOCUMENTS} AND documents.name = ? AND digest = ?"
        stored = self._execute(query, key).fetchone()
        if stored:
            self._summary.unchanged += not record.start
            self._list_skipped_sentences(record, stored[0])
        return not stored

    def refuse(self, record: Record, skipped: Skipped) -> None:
        """What is stored under the record's id stays, as nothing takes its place."""
        self._refused.add((record.source, record.id))
        self._summary.skipped.append(skipped)

    def store(self, records: Iterable[Record], rows: Rows) -> None:
        replaced = []
        for record, row in zip(records, rows.documents, strict=True):
            old = self._earlier_versions(record)
            replaced += old
            self._summary.changed += bool(old)
            self._summary.added += not old and not record.start
            self._list_skipped_sentences(record, row.skipped)
        drop_documents(self._kb, replaced)
        store_rows(self._kb.connection, rows)
        self._summary.sentences += len(rows.sentences)

    def drop_leftovers(self, sources: Iterable[str]) -> bool:
        """Drop what remains of changed documents, such as the last parts of a text that was cut short."""
        leftover = f"EXISTS ({_MET_ID}) AND NOT EXISTS ({_MET})"
        return sum(self._drop(name, leftover) for name in sources if name != STREAM) > 0

    def drop_gone(self, sources: Collection[str]) -> None:
        """Drop what these sources no longer have, and all of the files that no longer exist."""
        ids = [(id,) for path, id in stored_paths(self._kb.connection).items() if has_vanished(path)]
        vanished = [self._execute("SELECT name FROM sources WHERE id = ?", id).fetchone()[0] for id in ids]
        before = self._kb.count_documents()
        for name in (*sources, *vanished):
            self._drop(name, f"NOT EXISTS ({_MET})")
        self._summary.dropped = before - self._kb.count_documents()

    def forget_empty_sources(self) -> None:
        self._execute(
            "DELETE FROM sources WHERE NOT EXISTS (SELECT 1 FROM documents WHERE source = sources.id)"
        )

    def _earlier_versions(self, record: Record) -> list[int]:
        if record.source == STREAM:
            return []
        condition = f"documents.name = ? AND start = ? AND NOT EXISTS ({_MET})"
        return [id for id, _ in self._select(record.source, condition, record.id, record.start)]

    def _drop(self, source: str, condition: str) -> bool:
        ids = [id for id, name in self._select(source, condition) if (source, name) not in self._refused]
        drop_documents(self._kb, ids)
        return bool(ids)

    def _select(self, source: str, condition: str, *parameters: object) -> list[Any]:
        query = f"SELECT documents.id, documents.name {_DOCUMENTS} AND {condition}"
        return self._execute(query, (source, *parameters)).fetchall()

    def _list_skipped_sentences(self, record: Record, reasons: str | None) -> None:
        self._summary.skipped += [Skipped(record.place, reason) for reason in json.loads(reasons or "[]")]
