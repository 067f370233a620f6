"""A network as SVG that needs no Graphviz, style sheet or ids, so that a page can hold many."""

import textwrap
from collections.abc import Collection, Iterator
from html import escape
from typing import NamedTuple

from rich.cells import cell_len

from subo.network import Arc
from subo.sentence import Sentence
from subo.workbench.drawing.labels import node_attributes, node_word, printable
from subo.workbench.drawing.layout import LINE, ROW, Box, Bracket, Layout, Leaf, lay_out

_FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
_LETTER = 0.61
"""A monospaced letter's width in units of the font size, by which text is measured without a font."""
_MARGIN = 16
_LEAF_ARC = 72
_LEFT_REACH, _LEFT_LANE = 64, 11
_RIGHT_LANE = 44
_INK, _FAINT = "#1c2430", "#66707e"


class _Pen(NamedTuple):
    colour: str
    width: float
    dashes: str = "none"
    weight: str = "normal"


_PLAIN = _Pen(_FAINT, 1)
_BOLD = _Pen(_INK, 2.6, weight="bold")
_DASHED = _Pen("#c2410c", 1.8, "6 4", "bold")


def draw_svg(sentence: Sentence, matched: Collection[Arc] = (), inferred: Collection[Arc] = ()) -> str:
    pens = {arc: _BOLD if arc in matched else _PLAIN for arc in sentence.network.arcs}
    pens |= {arc: _DASHED for arc in inferred if arc not in pens}
    picture = _Picture(sentence, lay_out(sentence, list(pens), {*matched, *inferred}), pens)
    heading = textwrap.wrap(printable(sentence.text), int((picture.width - 2 * _MARGIN) / (13 * _LETTER)))
    top = 2 * _MARGIN + 18 * len(heading)
    size = f"{picture.width:.0f}", f"{top + picture.layout.height + _MARGIN:.0f}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
            f'viewBox="0 0 {size[0]} {size[1]}" font-family="{_FONTS}" role="img">',
            f"<title>{escape(printable(sentence.text))}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *(_text(_MARGIN, _MARGIN + 12 + 18 * row, line, 13) for row, line in enumerate(heading)),
            f'<g transform="translate(0 {top})">',
            *picture.shapes(),
            "</g></svg>\n",
        ]
    )


class _Picture:
    """A layout's rows with the columns that its texts need."""

    def __init__(self, sentence: Sentence, layout: Layout, pens: dict[Arc, _Pen]) -> None:
        self.sentence, self.layout, self.pens = sentence, layout, pens
        self.box_left = _MARGIN + _LEFT_REACH + _LEFT_LANE * max((b.lane for b in layout.left), default=0)
        self.box_right = self.box_left + max((self._box_width(box.node) for box in layout.boxes), default=0)
        self.leaf_left = self.box_right + _LEAF_ARC
        self.leaf_ends = {leaf.y: self.leaf_left + _width(leaf.concept, 12) + 20 for leaf in layout.leaves}
        self.leaf_right = max(self.leaf_ends.values(), default=self.leaf_left)
        self.width = (
            self.leaf_right + _RIGHT_LANE * max((b.lane + 1.5 for b in layout.right), default=0) + _MARGIN
        )

    def shapes(self) -> Iterator[str]:
        for box in self.layout.boxes:
            yield from self._box(box)
        for leaf in self.layout.leaves:
            yield from self._leaf(leaf)
        for bracket in self.layout.left:
            yield from self._left_bracket(bracket)
        for bracket in self.layout.right:
            yield from self._right_bracket(bracket)

    def _captions(self, node: str) -> tuple[str, list[str]]:
        attributes = node_attributes(self.sentence, node)
        lines = [" ".join(attributes[index : index + 2]) for index in range(0, len(attributes), 2)]
        return f"{node} {node_word(self.sentence, node)}", lines

    def _box_width(self, node: str) -> float:
        name, lines = self._captions(node)
        return max([_width(name, 13), *(_width(line, 10) for line in lines)]) + 20

    def _box(self, box: Box) -> Iterator[str]:
        name, lines = self._captions(box.node)
        yield _rectangle(
            self.box_left, box.top, self.box_right - self.box_left, box.height, 7, "#f3f5f8", "#b9c0cb"
        )
        y = box.top + (box.height - LINE * len(lines)) / 2 + 4.5
        yield _text(self.box_left + 10, y, name, 13, weight="bold")
        for row, line in enumerate(lines, 1):
            yield _text(self.box_left + 10, y + 1 + LINE * row, line, 10, _FAINT)

    def _leaf(self, leaf: Leaf) -> Iterator[str]:
        pen = self.pens[leaf.arc] if leaf.arc else _PLAIN
        colours = ("#eef4ff", "#a9bfe8") if pen is _PLAIN else ("#fff3d6", "#d9a832")
        width, height = self.leaf_ends[leaf.y] - self.leaf_left, ROW - 8
        yield _rectangle(self.leaf_left, leaf.y - height / 2, width, height, height / 2, *colours)
        yield _text(self.leaf_left + 10, leaf.y + 4, leaf.concept, 12, weight=pen.weight)
        if leaf.arc:
            start, end = (self.box_right, self.leaf_left)[:: 1 if leaf.arc.target == leaf.concept else -1]
            yield _arrow(f"M{start:.1f} {leaf.y:.1f}", start, end, leaf.y, pen)
            yield _label(self.box_right + _LEAF_ARC / 2 - 3, leaf.y - 4.5, leaf.arc, pen)

    def _left_bracket(self, bracket: Bracket) -> Iterator[str]:
        lane = self.box_left - _LEFT_REACH - _LEFT_LANE * bracket.lane
        yield _bracket(bracket, self.box_left, lane, self.box_left, self.pens[bracket.arc])
        yield _label(
            self.box_left - _LEFT_REACH / 2, bracket.target_y - 4, bracket.arc, self.pens[bracket.arc]
        )

    def _right_bracket(self, bracket: Bracket) -> Iterator[str]:
        lane = self.leaf_right + _RIGHT_LANE * (bracket.lane + 0.8)
        start, end = self.leaf_ends[bracket.source_y], self.leaf_ends[bracket.target_y]
        yield _bracket(bracket, start, lane, end, self.pens[bracket.arc])
        middle = (bracket.source_y + bracket.target_y) / 2
        yield _rectangle(lane - 16, middle - 7, 32, 14, 3, "#fff", "none")
        yield _label(lane, middle + 3.5, bracket.arc, self.pens[bracket.arc])


def _width(text: str, size: float) -> float:
    return cell_len(text) * size * _LETTER


def _text(x: float, y: float, text: str, size: int, fill: str = _INK, weight: str = "normal") -> str:
    style = f'font-size="{size}" fill="{fill}" font-weight="{weight}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(printable(text))}</text>'


def _label(centre: float, y: float, arc: Arc, pen: _Pen) -> str:
    return _text(centre - _width(arc.relation, 10) / 2, y, arc.relation, 10, pen.colour, pen.weight)


def _rectangle(x: float, y: float, width: float, height: float, radius: float, fill: str, edge: str) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {place} rx="{radius:g}" fill="{fill}" stroke="{edge}"/>'


def _bracket(bracket: Bracket, start: float, lane: float, end: float, pen: _Pen) -> str:
    """Out to the lane, along it and back in, with round corners."""
    source, target = bracket.source_y, bracket.target_y
    corner = lane + (9 if start > lane else -9)
    bend = max(-9, min(9, (target - source) / 2))
    path = (
        f"M{start:.1f} {source:.1f}H{corner:.1f}Q{lane:.1f} {source:.1f} {lane:.1f} {source + bend:.1f}"
        f"V{target - bend:.1f}Q{lane:.1f} {target:.1f} {corner:.1f} {target:.1f}"
    )
    return _arrow(path, lane, end, target, pen)


def _arrow(path: str, coming_from: float, tip: float, y: float, pen: _Pen) -> str:
    """Continue `path` level to an arrowhead at `tip`."""
    base = tip - 8 if coming_from < tip else tip + 8
    stroke = f'stroke="{pen.colour}" stroke-width="{pen.width}" stroke-dasharray="{pen.dashes}"'
    head = f"M{tip:.1f} {y:.1f}L{base:.1f} {y - 2.5 - pen.width / 1.5:.1f}v{5 + pen.width / 0.75:.1f}z"
    return f'<path d="{path}H{base:.1f}" fill="none" {stroke}/><path d="{head}" fill="{pen.colour}"/>'
