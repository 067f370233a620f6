"""Where the parts of a network go.

Anonymous nodes stand in one column, in the order of their words, each with its concepts to the right.
Arcs among nodes run in lanes on the left, and arcs among concepts in lanes on the right:

    SCAR +-> [c2 skyscraper] --SUB---> (skyscraper.1.1) --+
         +-- [c3 denotes   ] --SUBS--> (denote.1.1)       | SUB0
         +-- [             ] --TEMP--> (present.0)        |
     OBJ +-> [c5 house     ] --SUB---> (house.1.1) <------+

So a picture grows downwards with its sentence, and no label can cover another.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from subo.network import Arc, is_anonymous
from subo.sentence import Sentence
from subo.workbench.drawing.labels import anonymous_nodes, node_attributes

ROW = 30
PORT = 17
LINE = 13
GAP = 14


class Box(NamedTuple):
    node: str
    top: float
    height: float


class Leaf(NamedTuple):
    """A concept, drawn once for each arc between it and an anonymous node."""

    concept: str
    y: float
    arc: Arc | None


class Bracket(NamedTuple):
    arc: Arc
    source_y: float
    target_y: float
    lane: int


@dataclass
class Layout:
    boxes: list[Box] = field(default_factory=list)
    leaves: list[Leaf] = field(default_factory=list)
    left: list[Bracket] = field(default_factory=list)
    right: list[Bracket] = field(default_factory=list)
    height: float = 0


def lay_out(sentence: Sentence, arcs: Sequence[Arc], marked: Collection[Arc]) -> Layout:
    among_nodes = [arc for arc in arcs if is_anonymous(arc.source) and is_anonymous(arc.target)]
    among_concepts = [arc for arc in arcs if not is_anonymous(arc.source) and not is_anonymous(arc.target)]
    mixed = [arc for arc in arcs if is_anonymous(arc.source) != is_anonymous(arc.target)]
    order = {node: index for index, node in enumerate(anonymous_nodes(sentence))}
    layout = Layout()
    ports: dict[tuple[Arc, str], float] = {}
    for node in order:
        own = [arc for arc in mixed if node in (arc.source, arc.target)]
        links = _in_port_order(node, among_nodes, order)
        height = max(len(own) * ROW, len(links) * PORT + 8, _caption_height(sentence, node))
        box = Box(node, layout.height, height)
        layout.boxes.append(box)
        for arc, y in _spread(own, box):
            layout.leaves.append(Leaf(arc.target if arc.source == node else arc.source, y, arc))
        ports |= {(arc, node): y for arc, y in _spread(links, box)}
        layout.height += height + GAP
    layout.left = _in_lanes([(arc, ports[arc, arc.source], ports[arc, arc.target]) for arc in among_nodes])
    layout.right = _in_lanes(
        [
            (arc, _row_of(arc.source, layout, marked), _row_of(arc.target, layout, marked))
            for arc in among_concepts
        ]
    )
    return layout


def _caption_height(sentence: Sentence, node: str) -> float:
    return ROW + LINE * ((len(node_attributes(sentence, node)) + 1) // 2)


def _in_port_order(node: str, arcs: list[Arc], order: dict[str, int]) -> list[Arc]:
    """Upward arcs leave at the top and downward ones at the bottom, the shortest outermost: none cross."""

    def port(arc: Arc) -> tuple[bool, int]:
        distance = order[arc.target if arc.source == node else arc.source] - order[node]
        return distance > 0, -distance

    return sorted((arc for arc in arcs if node in (arc.source, arc.target)), key=port)


def _spread(arcs: list[Arc], box: Box) -> list[tuple[Arc, float]]:
    return [(arc, box.top + box.height * (index + 0.5) / len(arcs)) for index, arc in enumerate(arcs)]


def _row_of(concept: str, layout: Layout, marked: Collection[Arc]) -> float:
    """Where a concept stands, preferably behind a marked arc. One that no node has gets a row at the end."""
    leaves = [leaf for leaf in layout.leaves if leaf.concept == concept]
    if not leaves:
        leaves = [Leaf(concept, layout.height + ROW / 2, None)]
        layout.leaves += leaves
        layout.height += ROW
    return max(leaves, key=lambda leaf: leaf.arc in marked).y


def _in_lanes(arcs: list[tuple[Arc, float, float]]) -> list[Bracket]:
    """Short arcs choose first, and each takes the innermost lane that is free along its length."""
    brackets: list[Bracket] = []
    for arc, source_y, target_y in sorted(arcs, key=lambda placed: abs(placed[1] - placed[2])):
        top, bottom = sorted((source_y, target_y))
        taken = {
            b.lane
            for b in brackets
            if min(b.source_y, b.target_y) <= bottom and top <= max(b.source_y, b.target_y)
        }
        brackets.append(Bracket(arc, source_y, target_y, next(lane for lane in count() if lane not in taken)))
    return brackets
