"""What a user can choose about learning."""

import re
from dataclasses import dataclass

from subo.errors import SuboError
from subo.learner.search import Beam


@dataclass(frozen=True)
class LearnSettings:
    relation: str = "SUB0"
    """What the rules conclude, in MultiNet's spelling."""
    paper: bool = False
    """Follow the paper's procedure alone: no paths, no covering, no test of precision."""
    beam: int = 20
    look_ahead: int | None = None
    """Pattern lengths without gain that the search passes: 2, or 0 in the paper's procedure."""
    min_support: int = 3
    """A rule must find seeds with this many different hyponyms, and as many hypernyms."""
    min_precision: float = 0.5
    max_sentences: int = 100_000
    seconds: float | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch("[A-Z][A-Z0-9_]*", self.relation):
            raise SuboError(
                f"a relation's name has only the letters A to Z, digits and _, unlike {self.relation!r}"
            )
        if min(self.beam, self.min_support, self.max_sentences) < 1:
            raise SuboError("the beam, the least support and the number of sentences must be 1 or more")

    @property
    def search_beam(self) -> Beam:
        usual = 0 if self.paper else Beam.look_ahead
        return Beam(self.beam, usual if self.look_ahead is None else self.look_ahead)
