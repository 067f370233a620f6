"""What the user has said about pairs, terms and words.

Judgements name words, never readings or row numbers, so they outlive new rules, new text and a new
lexicon. They are never derived from anything, and scoring only reads them.
"""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Literal, NamedTuple

from subo.network import word_key
from subo.pair import Kind

SCHEMA = """
CREATE TABLE judgements (
    id INTEGER PRIMARY KEY,  -- where two speak of one pair, the later holds
    relation TEXT NOT NULL,
    hyponym TEXT NOT NULL,
    hypernym TEXT NOT NULL,
    verdict TEXT CHECK (verdict IN ('accepted', 'rejected')),  -- NULL takes a verdict back
    kind TEXT CHECK (kind IN ('subclass', 'instance'))  -- NULL leaves it to the text
);
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    relation TEXT NOT NULL,
    hyponym TEXT NOT NULL,
    hypernym TEXT NOT NULL,
    new_hyponym TEXT NOT NULL,
    new_hypernym TEXT NOT NULL
);
CREATE TABLE renamings (
    key TEXT PRIMARY KEY,
    term TEXT NOT NULL,
    preferred TEXT NOT NULL,
    is_variant INTEGER NOT NULL  -- a variant stays on as another label; a mistake does not
);
CREATE TABLE lexicon (
    id INTEGER PRIMARY KEY,
    word TEXT NOT NULL,
    description TEXT NOT NULL,  -- a category, or sorts and features
    broader TEXT NOT NULL,
    replaces INTEGER NOT NULL
);
"""

Verdict = Literal["accepted", "rejected"]

Key = tuple[str, str, str]
"""Hyponym, hypernym and relation, whatever the letter case: one pair to a key."""


class Link(NamedTuple):
    """A pair by its words alone."""

    hyponym: str
    hypernym: str
    relation: str = "SUB0"

    @property
    def key(self) -> Key:
        return word_key(self.hyponym), word_key(self.hypernym), self.relation

    def __str__(self) -> str:
        return f"{self.hyponym} < {self.hypernym}"


class Judgement(NamedTuple):
    link: Link
    verdict: Verdict | None
    kind: Kind | None = None


class Wording:
    """Turns the words that the text gave into those that the user prefers."""

    def __init__(self, connection: Connection) -> None:
        self._terms: dict[str, str] = dict(connection.execute("SELECT key, preferred FROM renamings"))
        self._links: dict[Key, Link] = {}
        for relation, *words in connection.execute(
            "SELECT relation, hyponym, hypernym, new_hyponym, new_hypernym FROM corrections ORDER BY id"
        ):
            hyponym, hypernym, new_hyponym, new_hypernym = map(self.term, words)
            old, new = Link(hyponym, hypernym, relation), Link(new_hyponym, new_hypernym, relation)
            self._links = {key: new if link.key == old.key else link for key, link in self._links.items()}
            self._links[old.key] = new

    def term(self, term: str) -> str:
        return self._terms.get(word_key(term), term)

    def link(self, link: Link) -> Link:
        if self._terms:
            link = Link(self.term(link.hyponym), self.term(link.hypernym), link.relation)
        return self._links.get(link.key, link) if self._links else link


def store_judgement(connection: Connection, judgement: Judgement) -> None:
    connection.execute(
        "INSERT INTO judgements (hyponym, hypernym, relation, verdict, kind) VALUES (?, ?, ?, ?, ?)",
        (*judgement.link, judgement.verdict, judgement.kind),
    )


def load_judgements(connection: Connection) -> Iterator[Judgement]:
    """The verdict that holds for each judged pair, in the user's wording."""
    wording = Wording(connection)
    latest = {}
    for *words, verdict, kind in connection.execute(
        "SELECT hyponym, hypernym, relation, verdict, kind FROM judgements ORDER BY id"
    ):
        link = wording.link(Link(*words))
        latest[link.key] = Judgement(link, verdict, kind)
    return (judgement for judgement in latest.values() if judgement.verdict)


def store_correction(connection: Connection, old: Link, new: Link) -> None:
    connection.execute(
        "INSERT INTO corrections (hyponym, hypernym, relation, new_hyponym, new_hypernym)"
        " VALUES (?, ?, ?, ?, ?)",
        (*old, new.hyponym, new.hypernym),
    )


def store_renaming(connection: Connection, term: str, preferred: str, is_variant: bool) -> None:
    """Put `preferred` for `term`, and for all that stood under `term`. No chain or cycle can arise."""
    followers = [
        (preferred, key)
        for key, label in connection.execute("SELECT key, preferred FROM renamings")
        if word_key(label) in (word_key(term), word_key(preferred))
    ]
    connection.executemany("UPDATE renamings SET preferred = ? WHERE key = ?", followers)
    connection.executemany(
        "INSERT OR REPLACE INTO renamings VALUES (?, ?, ?, ?)",
        [(word_key(preferred), preferred, preferred, False), (word_key(term), term, preferred, is_variant)],
    )


def load_variants(connection: Connection) -> dict[str, list[str]]:
    """The other labels of each preferred label."""
    variants: dict[str, list[str]] = {}
    for preferred, term in connection.execute(
        "SELECT preferred, term FROM renamings WHERE is_variant ORDER BY preferred, term"
    ):
        variants.setdefault(preferred, []).append(term)
    return variants
