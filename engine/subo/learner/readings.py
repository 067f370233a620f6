"""Sentences as learned rules will see them: with the arcs that axioms add, and their doubts."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from subo.batches import batches
from subo.dsl import parse_rules
from subo.learner.patterns import MENTION
from subo.learner.seeds import SeedNoun, Seeds
from subo.network import Arc, Mention
from subo.prolog import Matcher
from subo.sentence import Sentence

BASE_IMPORT = 'import "builtin/learned-base.subo"'
CLASSIFIERS = ("SUB", "PRED")
MAX_ARCS = 250
"""A larger network is a table or a very long list, and teaches nothing."""

_DOUBT = "DOUBT"
_BATCH = 500


class Noun(NamedTuple):
    node: str
    concept: str
    term: str
    noun: str
    is_name: bool
    is_topic: bool
    """It opens its document."""
    seed: SeedNoun

    @property
    def stratum(self) -> tuple[bool, bool]:
        return self.is_name, self.is_topic


class Reading(NamedTuple):
    text: str
    stated: tuple[Arc, ...]
    """The network as it is stored."""
    derived: tuple[Arc, ...]
    attributes: tuple[Arc, ...]
    """`x.det = none` is held as det(x, none.): the dot makes the value a concept."""
    doubted: frozenset[str]
    nouns: tuple[Noun, ...]
    """Those that are not doubted."""

    @property
    def claimed(self) -> list[Arc]:
        """The arcs between nodes that are not doubted, with MENTION for SUB and PRED."""
        arcs = [Arc(MENTION, noun.node, noun.concept) for noun in self.nouns]
        return arcs + [
            arc
            for arc in self.stated + self.derived
            if arc.relation not in CLASSIFIERS and self.doubted.isdisjoint(arc[1:])
        ]

    @property
    def lower_nouns(self) -> list[Noun]:
        """What LOWER matches; learned-base.subo defines it, and UPPER."""
        labels = {arc.source for arc in self.stated if arc.relation == "TUPL"}
        return [noun for noun in self.nouns if noun.concept not in labels]

    @property
    def upper_nouns(self) -> list[Noun]:
        labelled = {arc.target for arc in self.stated if arc.relation == "TUPL"}
        return [noun for noun in self.nouns if noun.concept not in labelled]

    def known_pairs(self) -> Iterator[tuple[Noun, Noun]]:
        for hyponym, hypernym in permutations(self.nouns, 2):
            if hyponym.seed.is_below(hypernym.seed) and hyponym.concept != hypernym.concept:
                yield hyponym, hypernym


def read_sentences(sentences: Iterable[Sentence], seeds: Seeds) -> Iterator[Reading]:
    usable = (s for s in sentences if len(s.network.mentions) > 1 and len(s.network.arcs) <= MAX_ARCS)
    for batch in batches(usable, _BATCH):
        for sentence, derived in zip(batch, _matcher().derive(batch), strict=True):
            yield _reading(sentence, derived, seeds)


@cache
def _matcher() -> Matcher:
    return Matcher(parse_rules(f"{BASE_IMPORT} axiom doubt: {_DOUBT}(x, yes.0) <- DOUBTED(x)", "learner"))


def _reading(sentence: Sentence, derived: Sequence[Arc], seeds: Seeds) -> Reading:
    network = sentence.network
    doubted = frozenset(arc.source for arc in derived if arc.relation == _DOUBT)
    attributes = tuple(_attribute(*attribute) for attribute in network.attributes)
    topics = {node for key, node, value in attributes if (key, value) == ("place", "opening.")}
    return Reading(
        sentence.text,
        tuple(_shared(*arc) for arc in dict.fromkeys(network.arcs)),
        tuple(_shared(*arc) for arc in derived if arc.relation != _DOUBT and arc not in network.arcs),
        attributes,
        doubted,
        tuple(_noun(m, m.node in topics, seeds) for m in network.mentions if m.node not in doubted),
    )


def _attribute(node: str, key: str, value: str) -> Arc:
    # One value for both, since an example sentence has no title and a rule should match its examples.
    return _shared(key, node, "opening." if (key, value) == ("place", "title") else f"{value}.")


def _noun(mention: Mention, is_topic: bool, seeds: Seeds) -> Noun:
    term, noun = mention.term.text, mention.noun.text
    seed = (
        seeds.look_up([term], [term])
        if mention.is_name
        else seeds.look_up([term, noun], [mention.phrase, noun])
    )
    return Noun(
        sys.intern(mention.node), sys.intern(mention.concept), term, noun, mention.is_name, is_topic, seed
    )


@lru_cache(maxsize=100_000)
def _shared(relation: str, source: str, target: str) -> Arc:
    """Most arcs recur from sentence to sentence, so that one object can serve for all."""
    return Arc(relation, source, target)
