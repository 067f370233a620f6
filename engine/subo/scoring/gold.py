"""Gold standards, and what they say about a piece of evidence.

A gold file is JSON Lines documents with the spans of their pairs, or a table of pairs without places.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

from subo.document import Document
from subo.errors import SuboError
from subo.kb.judgements import Link
from subo.network import Span
from subo.readers import read_table
from subo.tagger.gold_file import GoldPair, read_gold

_WORD = re.compile(r"\w+")


class Place(NamedTuple):
    """Where a document states a pair. Spans are offsets into the document."""

    doc: str
    sentence: str
    sentence_start: int
    hyponym_span: Span
    hypernym_span: Span


class Label(NamedTuple):
    item: Hashable
    """Labels with the same item count once."""
    finds: frozenset[Hashable]
    """The gold pairs that it finds; none if it is wrong."""


class Gold(Protocol):
    size: int

    def label(self, link: Link, place: Place) -> Label | None:
        """None where the gold standard has no opinion."""


class AnnotatedDocuments:
    """Evidence is right when the last word of each of its spans lies in the spans of one gold pair."""

    def __init__(self, documents: Iterable[tuple[Document, list[GoldPair]]]) -> None:
        self.documents = {document.id: (document.text, pairs) for document, pairs in documents}
        self.size = sum(not pair.optional for _, pairs in self.documents.values() for pair in pairs)

    def label(self, link: Link, place: Place) -> Label | None:
        text, pairs = self.documents.get(place.doc, ("", []))
        if not text.startswith(place.sentence, place.sentence_start):  # another source may have the same id
            return None
        lower, upper = _last_word(text, place.hyponym_span), _last_word(text, place.hypernym_span)
        fitting = [
            number
            for number, pair in enumerate(pairs)
            if _lies_in(lower, pair.hyponym_spans) and _lies_in(upper, pair.hypernym_spans)
        ]
        finds = frozenset((place.doc, number) for number in fitting if not pairs[number].optional)
        return Label((place.doc, lower, upper), finds) if finds or not fitting else None


class PairList:
    """It is taken to know all hypernyms of its hyponyms, and nothing of other words."""

    def __init__(self, links: Iterable[Link]) -> None:
        self.hypernyms = defaultdict(set)
        for link in links:
            self.hypernyms[link.key[0]].add(link.key)
        self.size = sum(map(len, self.hypernyms.values()))

    def label(self, link: Link, place: Place) -> Label | None:
        listed = self.hypernyms.get(link.key[0])
        return Label(link.key, frozenset(listed & {link.key})) if listed else None


def load_gold(path: Path) -> Gold:
    is_table = bool({".csv", ".tsv", ".txt"}.intersection(suffix.lower() for suffix in path.suffixes))
    gold = PairList(_read_links(path)) if is_table else AnnotatedDocuments(read_gold(path))
    if not gold.size:
        raise SuboError(f"{path}: has no gold pairs")
    return gold


def _read_links(path: Path) -> Iterable[Link]:
    columns = {"hyponym": ("unterbegriff",), "hypernym": ("oberbegriff",)}
    for place, cells in read_table(path, columns, required=2, header_optional=True):
        if not all(cells.values()):
            raise SuboError(f"{place}: expected a hyponym and a hypernym")
        yield Link(cells["hyponym"], cells["hypernym"])


def _last_word(text: str, span: Span) -> Span:
    return max((word.span() for word in _WORD.finditer(text, *span)), default=span)


def _lies_in(word: Span, spans: list[Span]) -> bool:
    return any(start <= word[0] and word[1] <= end for start, end in spans)
