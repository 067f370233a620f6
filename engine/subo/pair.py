"""What a knowledge base knows: pairs, each with the sentences that state it."""

from dataclasses import dataclass
from typing import Literal

from subo.network import Span

Kind = Literal["subclass", "instance"]

DEFAULT_MIN_SCORE = 0.5
"""Scores are probabilities, so these pairs are more likely right than wrong."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """One rule's match in one sentence. Spans are offsets into the document's text."""

    doc: str
    source: str
    rule: str
    sentence: str
    sentence_start: int
    hyponym_span: Span
    hypernym_span: Span
    hypernym_phrase: str
    sentence_id: int
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Pair:
    hyponym: str
    hypernym: str
    kind: Kind
    score: float
    hyponym_reading: str
    hypernym_reading: str
    """Two pairs meet in one node when their readings, such as `jaguar.1.2`, are equal."""
    hypernym_phrase: str
    relation: str = "SUB0"
    judgement: Literal["accepted", "rejected"] | None = None
    objection: str | None = None
    """Why validation by sorts and features refused the pair."""
    evidence: tuple[Evidence, ...] = ()
