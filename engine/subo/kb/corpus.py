"""Reading the stored sentences."""

import json
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from sqlite3 import Connection, Cursor
from typing import NamedTuple

from subo.document import Language
from subo.kb.blocks import Block, unpack_mentions
from subo.kb.words import index_query
from subo.sentence import Proposal, Sentence


class StoredDocument(NamedTuple):
    id: str
    source: str
    title: str | None
    description: str | None


class StoredSentence(NamedTuple):
    id: int
    document: StoredDocument
    sentence: Sentence


class Corpus:
    """The part of a knowledge base that parsing made. Sentences always come in the order of their ids."""

    def __init__(self, connection: Connection, language: Language) -> None:
        self.connection = connection
        self.language = language

    def count_sentences(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM sentences").fetchone()[0])

    def count_documents(self) -> int:
        return int(self.connection.execute("SELECT count(*) FROM documents WHERE start = 0").fetchone()[0])

    def sentence_ids(self, *groups: Collection[str]) -> list[int]:
        """The sentences that have a word of each group. A word is a lemma or a concept, in any case."""
        if not groups:
            return self._column("SELECT id FROM sentences ORDER BY id")
        return self._column("SELECT rowid FROM words WHERE words MATCH ? ORDER BY rowid", index_query(groups))

    def document_sentence_ids(self, document: str, source: str | None = None) -> list[int]:
        """The sentences of the documents with this id, in any source or in the one named."""
        return self._column(
            "SELECT sentences.id FROM sources CROSS JOIN documents ON sources.id = source"
            " CROSS JOIN sentences ON document = documents.id"
            " WHERE documents.name = ? AND sources.name = coalesce(?, sources.name) ORDER BY 1",
            document,
            source,
        )

    def sentences(self, ids: Iterable[int] | None = None) -> Iterator[StoredSentence]:
        """All sentences, or those with these ids, with tokens and networks."""
        return self._decode(self._rows_by_id(ids))

    def texts(self, ids: Iterable[int] | None = None) -> Iterator[tuple[int, StoredDocument, str]]:
        """Like `sentences`, but only the text, which is much cheaper."""
        return ((id, StoredDocument(*document), text) for id, _, text, *document in self._rows_by_id(ids))

    def proposals(self) -> Iterator[tuple[StoredSentence, list[Proposal]]]:
        """Each sentence that has evidence, with what was proposed in it."""
        sentences = self._decode(self._rows("sentences.id IN (SELECT sentence FROM evidence)"))
        rows = self.connection.execute(
            "SELECT sentence, rule, mentions, relation FROM evidence ORDER BY sentence, number"
        )
        for stored, (_, evidence) in zip(sentences, groupby(rows, lambda row: row[0]), strict=True):
            proposals = [
                Proposal(rule, *unpack_mentions(mentions, stored.sentence), relation)
                for _, rule, mentions, relation in evidence
            ]
            yield stored, proposals

    def block_data(self, id: int) -> bytes:
        return bytes(self.connection.execute("SELECT data FROM blocks WHERE id = ?", (id,)).fetchone()[0])

    def _decode(self, rows: Cursor) -> Iterator[StoredSentence]:
        for block_id, neighbours in groupby(rows, key=lambda row: row[1]):
            block = Block(self.block_data(block_id), self.language)
            for id, _, text, *document in neighbours:
                yield StoredSentence(id, StoredDocument(*document), block.sentence(id - block_id, text))

    def _rows_by_id(self, ids: Iterable[int] | None) -> Cursor:
        if ids is None:
            return self._rows("TRUE")
        return self._rows("sentences.id IN (SELECT value FROM json_each(?))", json.dumps(list(ids)))

    def _rows(self, condition: str, *parameters: str) -> Cursor:
        return self.connection.execute(
            "SELECT sentences.id, block, text, documents.name, sources.name, title, description"
            " FROM sentences CROSS JOIN documents ON documents.id = document"
            f" CROSS JOIN sources ON sources.id = source WHERE {condition} ORDER BY sentences.id",
            parameters,
        )

    def _column(self, query: str, *parameters: str | None) -> list[int]:
        return [value for (value,) in self.connection.execute(query, parameters)]
