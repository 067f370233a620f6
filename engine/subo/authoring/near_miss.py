"""How close a rule came to matching."""

from typing import NamedTuple

from subo.dsl import Rule
from subo.dsl.source import Place
from subo.export.text import one_line

TEST_FAILS, EXTRA_TOKEN, PART_MISSING, WORD_DIFFERS, HOPELESS = 2, 3, 5, 6, 1000
"""What a failure costs. A rule that only a test keeps from matching is nearer than one without its word."""


class Failure(NamedTuple):
    at: Place
    """The condition."""
    instead: str
    """What the sentence has there."""
    cost: int
    within: tuple[Place, ...] = ()
    """The calls of helpers that lead from the rule to the condition."""
    missing: tuple[str, ...] = ()
    """The relation and the arguments of an arc that is not there."""

    def summary(self) -> str:
        return f"{one_line(self.at.text)} fails ({self.at}): {self.instead}"


class NearMiss(NamedTuple):
    rule: Rule
    failures: tuple[Failure, ...]
    """The cheapest set of conditions without which the rule would match."""
    held: int
    """How many arcs or items did match."""
    bindings: dict[str, str]

    @property
    def rank(self) -> tuple[int, int]:
        return sum(failure.cost for failure in self.failures), -self.held
