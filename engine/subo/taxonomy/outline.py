"""A part of the taxonomy as text.

Vogel
is a
└── Tier  0.93
subclasses
└── Singvogel  (by its head)
    └── Amsel  0.88
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from subo.errors import SuboError
from subo.export.text import one_line
from subo.kb import KnowledgeBase
from subo.pair import DEFAULT_MIN_SCORE
from subo.taxonomy.building import build_taxonomy
from subo.taxonomy.link import Link
from subo.taxonomy.lookup import find_readings, near_terms
from subo.taxonomy.taxonomy import Taxonomy

_SCREEN = 40
"""Without a depth, a branch goes as deep as fits into so many lines."""


def format_tree(
    kb: KnowledgeBase,
    term: str | None = None,
    *,
    min_score: float = DEFAULT_MIN_SCORE,
    heads: bool = True,
    depth: int | None = None,
    limit: int = 20,
) -> str:
    """What lies above and below each reading of `term`; without one, the top of the taxonomy."""
    taxonomy = build_taxonomy(kb, min_score, heads=heads)
    outline = _Outline(taxonomy, depth, limit)
    if term is None:
        return "\n".join(outline.tops())
    if readings := find_readings(taxonomy, term):
        return "\n\n".join("\n".join(outline.around(reading)) for reading in readings)
    if kb.count_pairs(hyponym=term, min_score=0) or kb.count_pairs(hypernym=term, min_score=0):
        raise SuboError(f"'{term}' has only pairs with a score under {min_score:g}; try --min-score 0")
    near = one_line(", ".join(near_terms(taxonomy, term)))
    raise SuboError(f"'{term}' is not in the taxonomy" + (f"; did you mean {near}?" if near else ""))


class _Outline:
    def __init__(self, taxonomy: Taxonomy, depth: int | None, limit: int) -> None:
        self.taxonomy, self.depth, self.limit = taxonomy, depth, limit
        # One wrong link can put thousands of terms below another, so the direct links set the order.
        self.width = taxonomy.graph.in_degree
        self.size = cache(lambda reading: len(taxonomy.descendants(reading)))

    def tops(self) -> Iterator[str]:
        """Where there are more than can be shown, they stay folded unless a depth is asked for."""
        tops = sorted(self.taxonomy.tops(), key=self.width, reverse=True)
        for reading in tops[: self.limit]:
            yield f"{self._label(reading)}  ({self.size(reading):,} below)"
            if self.depth or len(tops) <= self.limit:
                links = self._next(reading, upwards=False)
                yield from self._section(links, upwards=False, room=_SCREEN)
        if len(tops) > self.limit:
            yield f"… and {len(tops) - self.limit:,} more top terms"

    def around(self, reading: str) -> Iterator[str]:
        yield f"{self._label(reading)}  [{one_line(reading)}]"
        if others := self.taxonomy.other_labels(reading):
            yield f"also called {one_line(', '.join(others))}"
        up, down = self.taxonomy.links_up(reading), self._next(reading, upwards=False)
        for title, links, kind in (
            ("is a kind of", up, "subclass"),
            ("is an instance of", up, "instance"),
            ("subclasses", down, "subclass"),
            ("instances", down, "instance"),
        ):
            if chosen := [link for link in links if link.kind == kind]:
                yield title
                yield from self._section(chosen, upwards=links is up, room=_SCREEN)
        yield from self._left_out(reading)

    def _left_out(self, reading: str) -> Iterator[str]:
        for link in self.taxonomy.implied:
            if link.child == reading and link.pair:
                yield f"also stated, and implied by the above: {self._label(link.parent)}  {_mark(link)}"
        for cycle in self.taxonomy.cycles:
            if reading == cycle.link.child:
                yield f"left out: {one_line(self.taxonomy.describe(cycle))}"

    def _section(self, links: Sequence[Link], upwards: bool, room: int) -> list[str]:
        if self.depth:
            return list(self._branches(links, upwards, self.depth, set()))
        lines = list(self._branches(links, upwards, 1, set()))
        for depth in range(2, room):
            deeper = list(islice(self._branches(links, upwards, depth, set()), room + 1))
            if len(deeper) > room or deeper == lines:
                break
            lines = deeper
        return lines

    def _branches(self, links: Sequence[Link], upwards: bool, depth: int, seen: set[str]) -> Iterator[str]:
        for number, link in enumerate(links[: self.limit], 1):
            fork, stem = ("└── ", "    ") if number == len(links) else ("├── ", "│   ")
            first, *rest = self._branch(link, upwards, depth, seen)
            yield fork + first
            yield from (stem + line for line in rest)
        if len(links) > self.limit:
            yield f"└── … and {len(links) - self.limit:,} more"

    def _branch(self, link: Link, upwards: bool, depth: int, seen: set[str]) -> list[str]:
        reading = link.parent if upwards else link.child
        line = f"{self._label(reading)}  {_mark(link)}"
        further = self._next(reading, upwards) if upwards or link.kind == "subclass" else []
        if not further:
            return [line]
        if reading in seen:
            return [f"{line}  (see above)"]
        if depth == 1:
            return [f"{line}  …" if upwards else f"{line}  … {self.size(reading):,} below"]
        seen.add(reading)
        return [line, *self._branches(further, upwards, depth - 1, seen)]

    def _next(self, reading: str, upwards: bool) -> list[Link]:
        """Upwards, only subclass links carry a chain on. Downwards, the largest classes come first."""
        if upwards:
            return [link for link in self.taxonomy.links_up(reading) if link.kind == "subclass"]
        links = self.taxonomy.links_down(reading)
        return sorted(links, key=lambda link: (link.kind == "instance", -self.width(link.child)))

    def _label(self, reading: str) -> str:
        return one_line(self.taxonomy.label(reading))


def _mark(link: Link) -> str:
    if link.score is None:
        return "(by its head)"
    notes = [note for note in (link.kind, link.origin) if note in ("instance", "accepted")]
    score = link.score if link.origin == "accepted" else min(link.score, 0.99)
    return f"{score:.2f}" + (f" ({', '.join(notes)})" if notes else "")
