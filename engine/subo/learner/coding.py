"""How many bits it takes to write a graph down (Cook and Holder's code, with bindings added).

The code lists the node labels (vbits), the rows of the adjacency matrix (rbits) and the arcs in
its cells (ebits). Its length depends on a few counts only, which `Shape` holds.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from math import comb, log2
from typing import NamedTuple

from subo.network import Arc, is_anonymous

Histogram = tuple[int, ...]
"""`histogram[n - 1]` things have the size n. The last entry is not 0, so the length is the largest size."""


class Alphabets(NamedTuple):
    """The numbers of node labels and arc labels in a training set."""

    nodes: int
    arcs: int

    @classmethod
    def of(cls, graphs: Iterable[Collection[Arc]]) -> "Alphabets":
        arcs = {arc for graph in graphs for arc in graph}
        labels = {"" if is_anonymous(node) else node for node in nodes_of(arcs)}
        return cls(len(labels), len({arc.relation for arc in arcs}))


class Shape(NamedTuple):
    nodes: int
    rows: Histogram
    """Rows of the adjacency matrix, by their number of ones."""
    cells: Histogram
    """Cells of the adjacency matrix, by their number of arcs."""

    @classmethod
    def of(cls, arcs: Collection[Arc]) -> "Shape":
        cells = Counter((arc.source, arc.target) for arc in arcs)
        rows = Counter(source for source, _ in cells)
        return cls(len(nodes_of(arcs)), _histogram(rows.values()), _histogram(cells.values()))


def nodes_of(arcs: Iterable[Arc]) -> list[str]:
    """In the order of their first appearance."""
    return list(dict.fromkeys(node for arc in arcs for node in (arc.source, arc.target)))


def lg(number: int) -> float:
    return log2(number) if number else 0.0


def vbits(shape: Shape, alphabets: Alphabets) -> float:
    return lg(shape.nodes) + shape.nodes * lg(alphabets.nodes)


def rbits(shape: Shape) -> float:
    places = sum(rows * lg(comb(shape.nodes, ones)) for ones, rows in enumerate(shape.rows, 1))
    return (shape.nodes + 1) * lg(len(shape.rows) + 1) + places


def ebits(shape: Shape, alphabets: Alphabets) -> float:
    arcs = sum(size * cells for size, cells in enumerate(shape.cells, 1))
    return arcs * lg(alphabets.arcs) + (sum(shape.cells) + 1) * lg(len(shape.cells))


def binbits(bindings: int, variables: int, nodes: int) -> float:
    """The cost of tying `bindings` of a pattern's `variables` to a remainder with `nodes` nodes."""
    return bindings * (lg(variables) + lg(nodes)) + lg(variables)


@lru_cache(maxsize=1 << 16)
def graph_bits(shape: Shape, alphabets: Alphabets) -> float:
    return vbits(shape, alphabets) + rbits(shape) + ebits(shape, alphabets)


@lru_cache(maxsize=1 << 16)
def shrunk(histogram: Histogram, size: int) -> Histogram:
    """The histogram after one thing of this size has become smaller by one."""
    counts = list(histogram)
    counts[size - 1] -= 1
    if size > 1:
        counts[size - 2] += 1
    return tuple(counts if counts[-1] else counts[:-1])


def _histogram(sizes: Iterable[int]) -> Histogram:
    counts = Counter(sizes)
    return tuple(counts[size] for size in range(1, max(counts, default=0) + 1))
