"""A sentence after parsing: all that rules, tagger and learner ever see of a text."""

from dataclasses import dataclass
from typing import NamedTuple

from subo.document import Language
from subo.network import Mention, Network


class Token(NamedTuple):
    form: str
    """Cleaned: composed letters, no soft hyphens."""
    lemma: str
    tag: str
    """STTS for German, Penn for English."""
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Sentence:
    """Offsets in tokens and mentions count from the sentence's start; add `start` for the document's."""

    text: str
    start: int
    position: int
    """0 for a document's first sentence."""
    language: Language
    tokens: tuple[Token, ...]
    network: Network


class Proposal(NamedTuple):
    """A pair that a rule or the tagger found in one sentence."""

    rule: str
    hyponym: Mention
    hypernym: Mention
    relation: str = "SUB0"
