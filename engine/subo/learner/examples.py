"""The training set: one renamed network for each known pair in a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from subo.learner.paths import Neighbours, Route
from subo.learner.patterns import A1, A2, renamed
from subo.learner.readings import Noun, Reading
from subo.network import Arc

Item = TypeVar("Item")


def training_network(arcs: Sequence[Arc], hyponym: Noun, hypernym: Noun) -> tuple[Arc, ...]:
    return renamed(arcs, {hyponym.concept: A1, hypernym.concept: A2})


def stated_networks(readings: Iterable[Reading]) -> list[tuple[Arc, ...]]:
    """The paper's training set."""
    networks = []
    for reading in readings:
        pairs = {
            (hyponym.concept, hypernym.concept): (hyponym, hypernym)
            for hyponym, hypernym in reading.known_pairs()
        }
        networks += [training_network(reading.stated, *pair) for pair in pairs.values()]
    return networks


def supported_paths(readings: Iterable[Reading], min_support: int) -> list[Route]:
    """The shortest paths between known pairs, those that join the most different pairs first."""
    pairs: dict[Route, set[tuple[str, str]]] = defaultdict(set)
    for reading in readings:
        if known := list(reading.known_pairs()):
            neighbours = Neighbours(reading.claimed)
            for hyponym, hypernym in known:
                for path in neighbours.shortest_paths(hyponym.node, hypernym.node):
                    pairs[path].add((hyponym.concept, hypernym.concept))
    supported = (path for path in pairs if len(pairs[path]) >= min_support)
    return sorted(supported, key=lambda path: (-len(pairs[path]), path))


def spread(items: Sequence[Item], limit: int) -> Sequence[Item]:
    """At most `limit` items, evenly spaced."""
    return items if len(items) <= limit else [items[n * len(items) // limit] for n in range(limit)]
