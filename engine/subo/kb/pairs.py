"""The pair table: what the evidence and the user's judgements add up to.

`subo.scoring.rescore` rebuilds it whole. Every order here follows from content, never from row numbers,
so that one job and many give the same bytes.
"""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple, TypedDict, Unpack

from subo.kb.judgements import Link, Verdict, Wording
from subo.network import word_key
from subo.pair import DEFAULT_MIN_SCORE, Evidence, Kind, Pair

SCHEMA = """
CREATE TABLE pairs (
    id INTEGER PRIMARY KEY,
    hyponym_key TEXT NOT NULL,
    hypernym_key TEXT NOT NULL,
    relation TEXT NOT NULL,
    hyponym TEXT NOT NULL,
    hypernym TEXT NOT NULL,
    hypernym_phrase TEXT NOT NULL,
    kind TEXT NOT NULL,
    hyponym_reading TEXT NOT NULL,
    hypernym_reading TEXT NOT NULL,
    estimate REAL NOT NULL,  -- the scorer's own opinion
    objection TEXT,
    judgement TEXT,
    rejected INTEGER GENERATED ALWAYS AS (coalesce(judgement = 'rejected', objection IS NOT NULL)),
    score REAL GENERATED ALWAYS AS (
        CASE WHEN rejected THEN 0.0 WHEN judgement = 'accepted' THEN 1.0 ELSE estimate END
    )
);
CREATE UNIQUE INDEX pairs_by_hyponym ON pairs (hyponym_key, hypernym_key, relation);
CREATE INDEX pairs_by_hypernym ON pairs (hypernym_key);

-- A row for each piece of evidence. Spans count from the start of the sentence.
CREATE TABLE support (
    pair INTEGER NOT NULL,
    sentence INTEGER NOT NULL,
    rule TEXT NOT NULL,
    hyponym_start INTEGER NOT NULL,
    hyponym_end INTEGER NOT NULL,
    hypernym_start INTEGER NOT NULL,
    hypernym_end INTEGER NOT NULL,
    hypernym_phrase TEXT NOT NULL,
    estimate REAL NOT NULL,
    PRIMARY KEY (pair, sentence, rule, hyponym_start, hyponym_end, hypernym_start, hypernym_end)
) WITHOUT ROWID;
"""

# SQLite hands a whole score over as an integer after sorting, hence the addition.
_PAIRS = """
SELECT id, hyponym, hypernym, kind, score + 0.0, hyponym_reading, hypernym_reading, hypernym_phrase,
       relation, judgement, objection
FROM pairs WHERE {condition} ORDER BY {order}, hyponym_key, hypernym_key, relation
"""

_EVIDENCE = """
SELECT documents.name, sources.name, rule, text, sentences.start, hyponym_start, hyponym_end,
       hypernym_start, hypernym_end, hypernym_phrase, sentence, page
FROM support
JOIN sentences ON sentences.id = sentence
JOIN documents ON documents.id = document
JOIN sources ON sources.id = source
WHERE pair = ?
ORDER BY estimate DESC, sources.name, documents.name, sentences.start,
         hyponym_start, hyponym_end, hypernym_start, hypernym_end, rule
"""


class PairRow(NamedTuple):
    link: Link
    hypernym_phrase: str
    kind: Kind
    hyponym_reading: str
    hypernym_reading: str
    estimate: float
    objection: str | None
    judgement: Verdict | None


class Filters(TypedDict, total=False):
    min_score: float
    """By default the pairs more likely right than wrong."""
    relation: str | None
    """By default SUB0; None for every relation."""
    hyponym: str | None
    hypernym: str | None
    """A term in any letter case, or a variant that was merged into it."""
    accepted: bool
    """Only what the user accepted."""
    rejected: bool | None
    """True for only what validation or the user rejected, whatever `min_score`; None for these too."""


def select_pairs(
    connection: Connection, *, evidence: bool = True, **filters: Unpack[Filters]
) -> Iterator[Pair]:
    """Best first, and each pair's best evidence first."""
    condition, values = _condition(connection, filters)
    return _pairs(connection, _PAIRS.format(condition=condition, order="score DESC"), values, evidence)


def count_pairs(connection: Connection, **filters: Unpack[Filters]) -> int:
    condition, values = _condition(connection, filters)
    return int(connection.execute(f"SELECT count(*) FROM pairs WHERE {condition}", values).fetchone()[0])


def unjudged_pairs(connection: Connection) -> Iterator[Pair]:
    """Least sure first: those whose score is nearest to even odds."""
    query = _PAIRS.format(condition="judgement IS NULL", order=f"abs(score - {DEFAULT_MIN_SCORE})")
    return _pairs(connection, query, [], evidence=True)


def find_pair(connection: Connection, link: Link) -> Pair | None:
    """The pair with these words, whatever its score, without its evidence."""
    query = _PAIRS.format(condition="(hyponym_key, hypernym_key, relation) = (?, ?, ?)", order="id")
    return next(_pairs(connection, query, list(link.key), evidence=False), None)


def mark_pair(connection: Connection, link: Link, verdict: Verdict | None) -> None:
    """Show a verdict in the table without scoring again."""
    query = "UPDATE pairs SET judgement = ? WHERE (hyponym_key, hypernym_key, relation) = (?, ?, ?)"
    connection.execute(query, (verdict, *link.key))


def clear_pairs(connection: Connection) -> None:
    connection.execute("DELETE FROM pairs")
    connection.execute("DELETE FROM support")


def store_pair(connection: Connection, row: PairRow, support: Iterable[tuple[object, ...]]) -> int:
    """`support` has the columns of that table but the first. Gives the pair's row number."""
    values = *row.link.key, row.link.hyponym, row.link.hypernym, *row[1:]
    pair = connection.execute("INSERT INTO pairs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
    number = pair.lastrowid or 0
    connection.executemany(
        "INSERT OR IGNORE INTO support VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(number, *each) for each in support],
    )
    return number


def store_readings(connection: Connection, readings: Iterable[tuple[str, str, int]]) -> None:
    for position, reading, pair in readings:
        connection.execute(f"UPDATE pairs SET {position}_reading = ? WHERE id = ?", (reading, pair))


def _condition(connection: Connection, filters: Filters) -> tuple[str, list[Any]]:
    if unknown := sorted(filters.keys() - Filters.__optional_keys__):
        raise TypeError(f"no such filter for pairs: {', '.join(unknown)}")
    standing = {
        False: "NOT rejected AND score >= ?",
        None: "(rejected OR score >= ?)",
        True: "rejected AND ? IS NOT NULL",
    }[filters.get("rejected", False)]
    tests: dict[str, Any] = {
        standing: filters.get("min_score", DEFAULT_MIN_SCORE),
        "relation = ?": filters.get("relation", "SUB0"),
        "judgement = ?": "accepted" if filters.get("accepted") else None,
        "hyponym_key = ?": _key(connection, filters.get("hyponym")),
        "hypernym_key = ?": _key(connection, filters.get("hypernym")),
    }
    tests = {test: value for test, value in tests.items() if value is not None}
    return " AND ".join(tests), list(tests.values())


def _key(connection: Connection, term: str | None) -> str | None:
    return None if term is None else word_key(Wording(connection).term(term))


def _pairs(connection: Connection, query: str, values: list[Any], evidence: bool) -> Iterator[Pair]:
    for number, *fields in connection.execute(query, values):
        fields.append(tuple(_evidence(connection, number)) if evidence else ())
        yield Pair(*fields)


def _evidence(connection: Connection, pair: int) -> Iterator[Evidence]:
    for row in connection.execute(_EVIDENCE, (pair,)):
        doc, source, rule, text, start, *offsets, phrase, sentence, page = row
        a, b, c, d = (start + offset for offset in offsets)
        yield Evidence(doc, source, rule, text, start, (a, b), (c, d), phrase, sentence, page)
