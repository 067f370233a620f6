"""The ways from a hyponym's node to its hypernym's.

In "Oaks are trees" the path goes against an ARG1 arc and along an ARG2 arc. Every rule needs
such a path, so the search starts from those that join known pairs.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from subo.learner.patterns import A1, A2, MENTION, Pattern
from subo.network import Arc, is_anonymous

MAX_STEPS = 4


class Step(NamedTuple):
    relation: str
    forward: bool


Route = tuple[Step, ...]
Walk = tuple[Route, tuple[str, ...]]
"""A path, and the nodes on it."""


class Neighbours:
    def __init__(self, arcs: Iterable[Arc]) -> None:
        self._steps: dict[str, list[tuple[Step, str]]] = defaultdict(list)
        for relation, source, target in arcs:
            if relation != MENTION:
                self._steps[source].append((Step(relation, True), target))
                self._steps[target].append((Step(relation, False), source))

    def shortest_paths(self, start: str, goal: str) -> set[Route]:
        """All of them, over anonymous nodes only."""
        seen = {start}
        front: set[tuple[Route, str]] = {((), start)}
        for _ in range(MAX_STEPS):
            if goal in seen:
                break
            front = {
                ((*path, step), neighbour)
                for path, node in front
                for step, neighbour in self._steps[node]
                if neighbour not in seen and is_anonymous(neighbour)
            }
            seen.update(node for _, node in front)
        return {path for path, node in front if node == goal}

    def walks(self, start: str, beginnings: set[Route]) -> Iterator[Walk]:
        """Every walk that visits no node twice and whose path is in `beginnings`, as all its prefixes are."""
        open_walks: list[Walk] = [((), (start,))]
        while open_walks:
            path, nodes = open_walks.pop()
            yield path, nodes
            for step, neighbour in self._steps[nodes[-1]]:
                if (longer := (*path, step)) in beginnings and neighbour not in nodes:
                    open_walks.append((longer, (*nodes, neighbour)))


def path_pattern(path: Route) -> Pattern:
    """The pattern from A1 over x0, x1, ... to A2."""
    arcs = [
        Arc(relation, f"x{n}", f"x{n + 1}") if forward else Arc(relation, f"x{n + 1}", f"x{n}")
        for n, (relation, forward) in enumerate(path)
    ]
    return (Arc(MENTION, "x0", A1), *arcs, Arc(MENTION, f"x{len(path)}", A2))
