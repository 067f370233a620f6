"""Beam search for the connected patterns that compress a set of networks best."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from subo.learner.coding import Alphabets, nodes_of
from subo.learner.compression import Compression, plain_bits
from subo.learner.growth import Match, TrainingNetwork
from subo.learner.patterns import A1, A2, Pattern, isomorphic
from subo.network import Arc

MAX_MATCHES = 64
"""A pattern's matches in a long list grow exponentially. This many in one network are followed up."""


@dataclass(frozen=True)
class Beam:
    width: int = 20
    """The paper's k: how many patterns the local and the global list hold."""
    look_ahead: int = 2
    """How many lengths without gain the search passes. The paper's passes none."""
    max_arcs: int = 10


class _Entry(NamedTuple):
    compression: Compression
    matches: dict[int, list[Match]]


class Search:
    def __init__(
        self, networks: Sequence[Sequence[Arc]], alphabets: Alphabets, beam: Beam, through_words: bool = True
    ) -> None:
        self._beam = beam
        self._alphabets = alphabets
        self._networks = [TrainingNetwork(arcs, alphabets, through_words) for arcs in networks]

    def steps(self, start: Pattern = ()) -> Iterator[list[Compression]]:
        """The global list, best first, after each pattern length. It holds patterns with both A1 and A2.

        Every pattern begins with `start`, whose variables are x0, x1, ... in the order of its arcs.
        """
        local_best = [self._begin(start)]
        global_best = self._update([], local_best)
        yield global_best
        record, idle = float("-inf"), 0
        for _ in range(len(start), self._beam.max_arcs):
            local_best = self._lengthen(local_best)
            if not local_best:
                return
            global_best = self._update(global_best, local_best)
            yield global_best
            saved = local_best[0].compression.bits_saved
            record, idle = (saved, 0) if saved > record else (record, idle + 1)
            if idle > self._beam.look_ahead:
                return

    def _begin(self, start: Pattern) -> _Entry:
        matches = {number: [network.unmatched] for number, network in enumerate(self._networks)}
        for arc in start:
            matches = self._grow(matches, arc, matches)
        savings = {
            number: max(map(self._networks[number].saving, found)) for number, found in matches.items()
        }
        return _Entry(Compression(start, plain_bits(start, self._alphabets), savings), matches)

    def _update(self, global_best: list[Compression], local_best: list[_Entry]) -> list[Compression]:
        whole = [
            entry.compression for entry in local_best if {A1, A2} <= set(nodes_of(entry.compression.pattern))
        ]
        return sorted(global_best + whole, key=_rank)[: self._beam.width]

    def _lengthen(self, local_best: list[_Entry]) -> list[_Entry]:
        parents = {entry.compression.pattern: entry.matches for entry in local_best}
        candidates = sorted((longer for entry in local_best for longer in self._extensions(entry)), key=_rank)
        return [
            _Entry(chosen, self._grow(parents[chosen.pattern[:-1]], chosen.pattern[-1], chosen.savings))
            for chosen in islice(_distinct(candidates), self._beam.width)
        ]

    def _extensions(self, entry: _Entry) -> list[Compression]:
        """The best patterns with one arc more."""
        savings: dict[Arc, dict[int, float]] = defaultdict(dict)
        for number, matches in entry.matches.items():
            network = self._networks[number]
            for match in matches:
                for arc, place in network.extensions(match):
                    saving = network.saving(network.extend(match, place))
                    by_network = savings[arc]
                    if number not in by_network or saving > by_network[number]:
                        by_network[number] = saving
        longer = (((*entry.compression.pattern, arc), saved) for arc, saved in savings.items())
        found = (
            Compression(pattern, plain_bits(pattern, self._alphabets), saved) for pattern, saved in longer
        )
        return list(islice(_distinct(sorted(found, key=_rank)), self._beam.width))

    def _grow(
        self, matches: dict[int, list[Match]], arc: Arc, numbers: Iterable[int]
    ) -> dict[int, list[Match]]:
        grown = {}
        for number in numbers:
            network = self._networks[number]
            found = [
                network.extend(match, place)
                for match in matches[number]
                for extension, place in network.extensions(match)
                if extension == arc
            ]
            if found:
                grown[number] = found[:MAX_MATCHES]
        return grown


def _rank(compression: Compression) -> tuple[float, Pattern]:
    # Rounded, so that the order of a sum does not break a tie.
    return -round(compression.bits_saved, 6), compression.pattern


def _distinct(ranked: Iterable[Compression]) -> Iterator[Compression]:
    seen: dict[tuple[str, ...], list[Pattern]] = defaultdict(list)
    for compression in ranked:
        alike = seen[tuple(sorted(arc.relation for arc in compression.pattern))]
        if not any(isomorphic(compression.pattern, other) for other in alike):
            alike.append(compression.pattern)
            yield compression
