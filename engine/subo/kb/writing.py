"""Putting documents into a knowledge base and taking them out.

There is one writer and there may be hundreds of workers, so all that is costly happens in `make_rows`,
in any process. `store_rows` only numbers and inserts what it gets.
"""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from subo.document import Document
from subo.kb.blocks import BLOCK_SIZE, Block, pack_block, pack_mentions
from subo.kb.corpus import Corpus
from subo.kb.words import index_entry
from subo.sentence import Proposal, Sentence

EvidenceRow = tuple[int, int, str, str, str, str, bytes]


class Analysis(NamedTuple):
    """A document with all that was found in it. `start` is where this part of a long text begins."""

    document: Document
    sentences: Sequence[Sentence]
    proposals: Sequence[Sequence[Proposal]]
    digest: bytes = b""
    start: int = 0
    skipped: Sequence[str] = ()


class DocumentRow(NamedTuple):
    source: str
    name: str
    start: int
    digest: bytes
    title: str | None
    description: str | None
    skipped: str | None


class Rows(NamedTuple):
    """Documents and sentences are numbered from 0 until they are stored."""

    documents: list[DocumentRow]
    sentences: list[tuple[int, int, int, int, int, int | None, str]]
    blocks: list[tuple[int, bytes]]
    words: list[tuple[int, str]]
    evidence: list[EvidenceRow]


def make_rows(analyses: Iterable[Analysis]) -> Rows:
    rows = Rows([], [], [], [], [])
    sentences: list[Sentence] = []
    for number, analysis in enumerate(analyses):
        rows.documents.append(_document_row(analysis))
        for id, sentence, proposals in zip(count(len(sentences)), analysis.sentences, analysis.proposals):
            page = bisect_right(analysis.document.page_starts, sentence.start) or None
            block = id - id % BLOCK_SIZE
            rows.sentences.append((id, number, block, sentence.position, sentence.start, page, sentence.text))
            rows.words.append((id, index_entry(sentence)))
            rows.evidence.extend(evidence_rows(id, sentence, proposals))
            sentences.append(sentence)
    for block in range(0, len(sentences), BLOCK_SIZE):
        rows.blocks.append((block, pack_block(sentences[block : block + BLOCK_SIZE])))
    return rows


def evidence_rows(id: int, sentence: Sentence, proposals: Iterable[Proposal]) -> list[EvidenceRow]:
    return [
        (id, number, each.rule, each.relation, *_words(each), pack_mentions(each, sentence))
        for number, each in enumerate(proposals)
    ]


def store_rows(connection: Connection, rows: Rows) -> None:
    document, sentence = (_next_id(connection, table) for table in ("documents", "sentences"))
    sources = [(name,) for name in dict.fromkeys(row.source for row in rows.documents)]
    connection.executemany("INSERT OR IGNORE INTO sources (name) VALUES (?)", sources)
    connection.executemany(
        "INSERT INTO documents VALUES (?, (SELECT id FROM sources WHERE name = ?), ?, ?, ?, ?, ?, ?)",
        ((id, *row) for id, row in enumerate(rows.documents, document)),
    )
    connection.executemany(
        f"INSERT INTO sentences VALUES (? + {sentence}, ? + {document}, ? + {sentence}, ?, ?, ?, ?)",
        rows.sentences,
    )
    connection.executemany(f"INSERT INTO blocks VALUES (? + {sentence}, ?)", rows.blocks)
    connection.executemany(f"INSERT INTO words (rowid, keys) VALUES (? + {sentence}, ?)", rows.words)
    store_evidence(connection, rows.evidence, sentence)


def store_evidence(connection: Connection, rows: Iterable[EvidenceRow], first_id: int = 0) -> None:
    connection.executemany(f"INSERT INTO evidence VALUES (? + {first_id}, ?, ?, ?, ?, ?, ?)", rows)


def drop_documents(corpus: Corpus, ids: Sequence[int]) -> None:
    """Nothing of them stays, in the blocks or in the index."""
    connection = corpus.connection
    by_block = defaultdict(list)
    for document in ids:
        for id, block in connection.execute(
            "SELECT id, block FROM sentences WHERE document = ?", (document,)
        ):
            by_block[block].append(id)
    for block, sentences in by_block.items():
        _drop_sentences(corpus, block, sentences)
    connection.executemany("DELETE FROM documents WHERE id = ?", zip(ids))


def _drop_sentences(corpus: Corpus, block_id: int, ids: list[int]) -> None:
    connection, block = corpus.connection, Block(corpus.block_data(block_id), corpus.language)
    connection.executemany(
        "INSERT INTO words (words, rowid, keys) VALUES ('delete', ?, ?)",
        [(id, index_entry(block.sentence(id - block_id, text=""))) for id in ids],
    )
    connection.executemany("DELETE FROM evidence WHERE sentence = ?", zip(ids))
    connection.executemany("DELETE FROM sentences WHERE id = ?", zip(ids))
    if data := block.without(id - block_id for id in ids):
        connection.execute("UPDATE blocks SET data = ? WHERE id = ?", (data, block_id))
    else:
        connection.execute("DELETE FROM blocks WHERE id = ?", (block_id,))


def _document_row(analysis: Analysis) -> DocumentRow:
    document = analysis.document
    skipped = json.dumps(analysis.skipped) if analysis.skipped else None
    identity = document.source, document.id, analysis.start, analysis.digest
    return DocumentRow(*identity, document.title, document.description, skipped)


def _words(proposal: Proposal) -> tuple[str, str]:
    return proposal.hyponym.term.text, proposal.hypernym.noun.text


def _next_id(connection: Connection, table: str) -> int:
    return int(connection.execute(f"SELECT coalesce(max(id), 0) + 1 FROM {table}").fetchone()[0])
