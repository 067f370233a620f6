"""A partial match of a deep premise, in which some goals may have failed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from subo.authoring.near_miss import Failure
from subo.dsl.logic import Goal, Variable
from subo.prolog import Step

BEAM = 150


class Attempt(NamedTuple):
    bindings: Mapping[str, str]
    failures: tuple[Failure, ...] = ()
    facts: tuple[Step, ...] = ()
    cost: int = 0

    def value(self, term: str) -> str | None:
        return self.bindings.get(term) if isinstance(term, Variable) else term

    def failing(self, goal: Goal, instead: str, cost: int, missing: tuple[str, ...] = ()) -> "Attempt":
        failure = Failure(goal.at, instead, cost, missing=missing)
        return self._replace(failures=(*self.failures, failure), cost=self.cost + cost)

    def unified(self, terms: Sequence[str], values: Sequence[str | None]) -> "Attempt | None":
        bindings = dict(self.bindings)
        for term, value in zip(terms, values, strict=True):
            if value is not None:
                known = bindings.setdefault(term, value) if isinstance(term, Variable) else term
                if known != value:
                    return None
        return self._replace(bindings=bindings)


def cheapest(attempts: Iterable[Attempt]) -> list[Attempt]:
    best: dict[frozenset[tuple[str, str]], Attempt] = {}
    for attempt in sorted(attempts, key=lambda attempt: (attempt.cost, -len(attempt.facts))):
        best.setdefault(frozenset(attempt.bindings.items()), attempt)
    return list(best.values())[:BEAM]
