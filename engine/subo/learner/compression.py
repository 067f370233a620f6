"""Compressing networks by patterns.

A network that holds a pattern is written as the arcs that the pattern does not match, and as the
bindings that tie the pattern's variables to them. Nodes that keep no arc need neither.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from subo.learner.coding import Alphabets, Shape, binbits, graph_bits, lg, nodes_of
from subo.learner.patterns import Binding, Pattern, embeddings, renamed, variables_of
from subo.network import Arc


class Compressed(NamedTuple):
    pattern: Pattern
    bindings: Binding
    remainder: tuple[Arc, ...]

    def bits(self, alphabets: Alphabets) -> float:
        shape = Shape.of(self.remainder)
        ties = binbits(len(self.bindings), len(variables_of(self.pattern)), shape.nodes)
        return graph_bits(shape, alphabets) + ties

    def restored(self) -> tuple[Arc, ...]:
        """The network again, but for the numbers of the anonymous nodes that had vanished."""
        fresh = {variable: f"new {variable}" for variable in variables_of(self.pattern)}
        return self.remainder + renamed(self.pattern, {**fresh, **self.bindings})


def plain_bits(arcs: Collection[Arc], alphabets: Alphabets) -> float:
    return graph_bits(Shape.of(arcs), alphabets)


def compress(arcs: Sequence[Arc], pattern: Pattern, alphabets: Alphabets) -> Compressed | None:
    """The network compressed at the pattern's cheapest match; of equally cheap ones, the first."""
    choices = (_compress_at(arcs, pattern, binding) for binding in embeddings(pattern, arcs))
    return min(choices, key=lambda compressed: compressed.bits(alphabets), default=None)


def _compress_at(arcs: Sequence[Arc], pattern: Pattern, binding: Binding) -> Compressed:
    matched = set(renamed(pattern, binding))
    remainder = tuple(arc for arc in arcs if arc not in matched)
    kept = nodes_of(remainder)
    return Compressed(pattern, {name: node for name, node in binding.items() if node in kept}, remainder)


class Compression(NamedTuple):
    """What one pattern does to a set of networks."""

    pattern: Pattern
    cost: float
    """The length of the pattern itself."""
    savings: Mapping[int, float]
    """The bits saved on each network that holds the pattern, by the network's number."""

    @property
    def bits_saved(self) -> float:
        return sum(self.savings.values()) - self.cost


def compress_all(networks: Sequence[Sequence[Arc]], pattern: Pattern, alphabets: Alphabets) -> Compression:
    savings = {
        number: plain_bits(arcs, alphabets) - compressed.bits(alphabets)
        for number, arcs in enumerate(networks)
        if (compressed := compress(arcs, pattern, alphabets))
    }
    return Compression(pattern, plain_bits(pattern, alphabets), savings)


def bits_saved_together(compressions: Sequence[Compression], networks: int) -> float:
    """Each network takes its cheapest pattern or none, and pays for saying which."""
    best: dict[int, float] = {}
    for compression in compressions:
        for number, saving in compression.savings.items():
            best[number] = max(saving, best.get(number, 0.0))
    choices = networks * lg(len(compressions) + 1)
    return sum(best.values()) - choices - sum(compression.cost for compression in compressions)


def resolve_dependencies(ranked: Sequence[Compression], networks: int) -> list[Compression]:
    """The first pattern, and each later one that makes the combined description shorter."""
    kept = list(ranked[:1])
    for compression in ranked[1:]:
        if bits_saved_together([*kept, compression], networks) > bits_saved_together(kept, networks):
            kept.append(compression)
    return kept
