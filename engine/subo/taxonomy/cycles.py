"""Breaking cycles at their weakest link.

Of  Begriff < Wort 0.9,  Wort < Einheit 0.8  and  Einheit < Begriff 0.6,  the last one goes.
"""

from collections.abc import Sequence

import networkx as nx

from subo.taxonomy.link import Cycle, Link


def break_cycles(links: Sequence[Link]) -> tuple[list[Link], list[Cycle]]:
    """The links that stay, and those that go. Of equally strong links, the later one goes."""
    graph = nx.DiGraph((link.child, link.parent) for link in links)
    knot = {
        reading: number
        for number, readings in enumerate(nx.strongly_connected_components(graph))
        for reading in readings
    }
    knotted = [link for link in links if knot[link.child] == knot[link.parent]]
    cycles = _closing_links(sorted(knotted, key=lambda link: link.strength, reverse=True))
    dropped = {(cycle.link.child, cycle.link.parent) for cycle in cycles}
    return [link for link in links if (link.child, link.parent) not in dropped], cycles


def _closing_links(strongest_first: Sequence[Link]) -> list[Cycle]:
    kept = nx.DiGraph()
    cycles = []
    for link in strongest_first:
        kept.add_nodes_from((link.child, link.parent))
        try:
            cycles.append(Cycle(link, tuple(nx.shortest_path(kept, link.parent, link.child))))
        except nx.NetworkXNoPath:
            kept.add_edge(link.child, link.parent)
    return cycles
