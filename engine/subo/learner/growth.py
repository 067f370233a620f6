"""A pattern's matches in one training network, grown an arc at a time.

The search tries every arc next to every match, so it cannot afford to match and count afresh, as
`compression` does. Here a set of arcs is the bits of an integer, and a match carries the shape of
its remainder, which one more arc changes in three counts.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from subo.learner.coding import Alphabets, Shape, binbits, graph_bits, shrunk
from subo.network import Arc, is_anonymous


class Match(NamedTuple):
    variables: dict[str, str]
    """The pattern's variable for each matched anonymous node."""
    remainder: int
    shape: Shape
    border: int
    """The arcs that touch a matched node."""


class TrainingNetwork:
    def __init__(self, arcs: Sequence[Arc], alphabets: Alphabets, through_words: bool) -> None:
        """With `through_words`, a pattern may grow from a concept to its other mentions."""
        self.arcs = arcs
        self.alphabets = alphabets
        self.unmatched = Match({}, (1 << len(arcs)) - 1, Shape.of(arcs), 0)
        self.plain_bits = graph_bits(self.unmatched.shape, alphabets)
        self._through_words = through_words
        self._touching: dict[str, int] = defaultdict(int)
        self._rows: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        for place, (_, source, target) in enumerate(arcs):
            self._touching[source] |= 1 << place
            self._touching[target] |= 1 << place
            self._rows[source][target] |= 1 << place

    def extensions(self, match: Match) -> Iterator[tuple[Arc, int]]:
        """The arcs by which the pattern can grow here, each with the place of the arc it would match."""
        free = match.remainder & match.border if match.border else match.remainder
        variables = match.variables
        while free:
            place = free.bit_length() - 1
            free ^= 1 << place
            relation, source, target = self.arcs[place]
            named = (
                variables
                if source in variables and target in variables
                else _naming(variables, source, target)
            )
            yield Arc(relation, named.get(source, source), named.get(target, target)), place

    def extend(self, match: Match, place: int) -> Match:
        _, source, target = self.arcs[place]
        remainder = match.remainder ^ (1 << place)
        nodes, rows, cells = match.shape
        border = match.border
        for node in {source, target}:
            nodes -= not self._touching[node] & remainder
            if self._through_words or is_anonymous(node):
                border |= self._touching[node]
        row = self._rows[source]
        parallel = (row[target] & match.remainder).bit_count()
        if parallel == 1:
            rows = shrunk(rows, len([cell for cell in row.values() if cell & match.remainder]))
        shape = Shape(nodes, rows, shrunk(cells, parallel))
        return Match(_naming(match.variables, source, target), remainder, shape, border)

    def saving(self, match: Match) -> float:
        touching, remainder = self._touching, match.remainder
        bindings = len([node for node in match.variables if touching[node] & remainder])
        ties = binbits(bindings, len(match.variables), match.shape.nodes)
        return self.plain_bits - graph_bits(match.shape, self.alphabets) - ties


def _naming(variables: dict[str, str], source: str, target: str) -> dict[str, str]:
    for node in (source, target):
        if node not in variables and is_anonymous(node):
            variables = {**variables, node: f"x{len(variables)}"}
    return variables
