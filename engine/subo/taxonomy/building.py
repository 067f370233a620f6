"""From the pairs of a knowledge base to its taxonomy."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence

from subo.export.text import one_line
from subo.kb import KnowledgeBase
from subo.kb.judgements import load_variants
from subo.lexicon.additions import lexicon_of
from subo.network import word_key
from subo.pair import DEFAULT_MIN_SCORE, Pair
from subo.taxonomy.heads import Heads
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
        # Doubtful pairs give no cause for further links, so a lower `min_score` only ever adds to the rest.
        likely = [pair for pair in pairs if pair.score >= DEFAULT_MIN_SCORE]
        derived = list(_phrase_links(likely))
        if heads:
            finder = Heads(likely, lexicon_of(kb))
            derived += finder.links()
            labels = finder.labels | labels
        links += _without_rejected(kb, derived, labels)
    used = {reading: labels[reading] for link in links for reading in (link.child, link.parent)}
    taxonomy = Taxonomy(kb.language, used, _distinct(links), load_variants(kb.connection))
    for cycle in taxonomy.cycles:
        if cycle.link.origin == "accepted":
            log.warning("left out a link that you accepted: %s", one_line(taxonomy.describe(cycle)))
    return taxonomy


def _without_rejected(kb: KnowledgeBase, links: Sequence[Link], labels: dict[str, str]) -> list[Link]:
    rejected = {
        (word_key(pair.hyponym), word_key(pair.hypernym)) for pair in kb.pairs(rejected=True, evidence=False)
    }
    return [
        link
        for link in links
        if (word_key(labels[link.child]), word_key(labels[link.parent])) not in rejected
    ]


def _labels(pairs: Sequence[Pair]) -> dict[str, str]:
    """Each reading in its commonest spelling."""
    ends = Counter((pair.hypernym_reading, pair.hypernym) for pair in pairs)
    ends.update((pair.hyponym_reading, pair.hyponym) for pair in pairs)
    return dict(end for end, _ in reversed(ends.most_common()))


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
