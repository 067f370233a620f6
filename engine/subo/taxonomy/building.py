"""From the pairs of a knowledge base to its taxonomy."""

import logging
from collections.abc import Iterator, Sequence

from subo.kb import KnowledgeBase
from subo.kb.judgements import load_variants
from subo.network import word_key
from subo.pair import DEFAULT_MIN_SCORE, Pair
from subo.taxonomy.link import Link
from subo.taxonomy.taxonomy import Taxonomy

log = logging.getLogger(__name__)


def build_taxonomy(
    kb: KnowledgeBase, min_score: float = DEFAULT_MIN_SCORE, accepted: bool = False, heads: bool = True
) -> Taxonomy:
    """With `accepted`, it holds what the user accepted and nothing else.

    Without `heads`, no compound is put under its head.
    """
    pairs = list(kb.pairs(min_score=min_score, accepted=accepted, evidence=False))
    labels = _labels(pairs)
    links = [Link(pair.hyponym_reading, pair.hypernym_reading, pair) for pair in pairs]
    if not accepted:
        links += _phrase_links(pairs)
    taxonomy = Taxonomy(kb.language, labels, _distinct(links), load_variants(kb.connection))
    return taxonomy


def _labels(pairs: Sequence[Pair]) -> dict[str, str]:
    """Each reading as the best pair spells it."""
    labels: dict[str, str] = {}
    for pair in pairs:
        labels.setdefault(pair.hyponym_reading, pair.hyponym)
        labels.setdefault(pair.hypernym_reading, pair.hypernym)
    return labels


def _phrase_links(pairs: Sequence[Pair]) -> Iterator[Link]:
    """Transformator < elektrische Maschine < Maschine, if the text says what an elektrische Maschine is."""
    terms = {word_key(p.hyponym): p.hyponym_reading for p in reversed(pairs) if p.kind == "subclass"}
    for pair in pairs:
        key = word_key(pair.hypernym_phrase)
        if key in terms and key not in (word_key(pair.hyponym), word_key(pair.hypernym)):
            yield Link(pair.hyponym_reading, terms[key], pair)
            yield Link(terms[key], pair.hypernym_reading)


def _distinct(links: Sequence[Link]) -> list[Link]:
    """The strongest link between any two readings, strongest first."""
    distinct: dict[tuple[str, str], Link] = {}
    for link in sorted(links, key=lambda link: link.strength, reverse=True):
        distinct.setdefault((link.child, link.parent), link)
    return list(distinct.values())
