"""What a taxonomy is made of."""

from dataclasses import dataclass
from typing import Literal

from subo.pair import DEFAULT_MIN_SCORE, Kind, Pair


@dataclass(frozen=True, slots=True)
class Link:
    """An is-a link between two readings, such as `jaguar.1.2` and `raubkatze.1.1`."""

    child: str
    parent: str
    pair: Pair | None = None
    """What the text states or the user added. Without one, the parent is the child's head word."""

    @property
    def kind(self) -> Kind:
        return self.pair.kind if self.pair else "subclass"

    @property
    def score(self) -> float | None:
        return self.pair.score if self.pair else None

    @property
    def origin(self) -> Literal["accepted", "text", "head"]:
        if self.pair is None:
            return "head"
        return "accepted" if self.pair.judgement == "accepted" else "text"

    @property
    def strength(self) -> tuple[bool, float, bool]:
        """The user's word outweighs any score. A head yields to every pair that is more likely right."""
        score = self.pair.score if self.pair else DEFAULT_MIN_SCORE
        return self.origin == "accepted", score, self.pair is not None


@dataclass(frozen=True, slots=True)
class Cycle:
    """`link` was left out, because `readings` already lead from its parent up to its child."""

    link: Link
    readings: tuple[str, ...]
