"""Leaving out the links that others imply.

Ente < Vogel  and  Vogel < Tier  imply  Ente < Tier.  Only subclass links carry a chain on: that
Berlin is a city, and "city" an instance of term, does not make Berlin a term.
"""

from collections import defaultdict
from collections.abc import Sequence

import networkx as nx

from subo.taxonomy.link import Link


def reduce_links(links: Sequence[Link]) -> tuple[list[Link], list[Link]]:
    """The links that are needed, and those that are implied. There must be no cycle.

    networkx's own reduction knows one kind of edge only, and keeps a set of ancestors a node.
    Here such a set is one integer, with a bit for each of the few classes that are grandparents.
    """
    bits, above = _superclass_bits(links)
    reached: dict[tuple[str, str], int] = defaultdict(int)
    for link in links:
        if link.parent in above:
            # A chain that begins with an instance link cannot stand in for a subclass link.
            for kind in link.kind, "instance":
                reached[link.child, kind] |= above[link.parent]
    needed: list[Link] = []
    implied: list[Link] = []
    for link in links:
        is_implied = reached.get((link.child, link.kind), 0) & bits.get(link.parent, 0)
        (implied if is_implied else needed).append(link)
    return needed, implied


def _superclass_bits(links: Sequence[Link]) -> tuple[dict[str, int], dict[str, int]]:
    """A bit for each grandparent, and for each parent the bits of all classes above it."""
    parents = {link.parent for link in links}
    downwards = nx.DiGraph(
        (link.parent, link.child) for link in links if link.kind == "subclass" and link.child in parents
    )
    bits: dict[str, int] = {}
    above: dict[str, int] = defaultdict(int)
    for reading in nx.topological_sort(downwards):
        for child in downwards.successors(reading):
            above[child] |= above[reading] | bits.setdefault(reading, 1 << len(bits))
    return bits, above
