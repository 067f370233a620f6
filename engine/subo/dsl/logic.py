"""Rules as logic: what is left once names are looked up and paths and attribute tests are written out.

`SUBS(e, @naming) & e.voice != passive` becomes

    And(And(Fact(SUBS, e, _1), Member(_1, naming)), Not(Fact(attribute, e, voice, passive)))
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from subo.document import Language
from subo.dsl.source import Place

ATTRIBUTE = "attribute"
LANGUAGE = "language"
"""Stored like relations, from which their lower case keeps them apart."""


class Variable(str):
    """Any other string in a goal is a constant. A variable never equals a constant."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variable) and str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    @property
    def is_free(self) -> bool:
        """Such a variable may stand for the same node as any other."""
        return self.startswith("_")


Variables = frozenset[Variable]


class Entry(NamedTuple):
    text: str
    language: Language | None = None


@dataclass(frozen=True)
class Words:
    """The concepts or lemmas that a place accepts."""

    label: str
    entries: tuple[Entry, ...]

    @property
    def is_translation(self) -> bool:
        """One concept, with the words that a `concept` statement gives for it."""
        return "." in self.label

    def texts(self, language: Language) -> frozenset[str]:
        return frozenset(entry.text for entry in self.entries if entry.language in (None, language))


@dataclass(frozen=True, eq=False)
class Goal:
    at: Place

    @property
    def terms(self) -> tuple[str, ...]:
        return ()

    @property
    def inner(self) -> tuple[Goal, ...]:
        return ()

    @cached_property
    def variables(self) -> Variables:
        own = frozenset(term for term in self.terms if isinstance(term, Variable))
        return own.union(*(goal.variables for goal in self.inner))

    def walk(self) -> Iterator[Goal]:
        yield self
        for goal in self.inner:
            yield from goal.walk()

    def asserted(self) -> Iterator[Goal]:
        """The goals that are not within a `not` or `optional` part."""
        yield self
        for goal in () if isinstance(self, Scope) else self.inner:
            yield from goal.asserted()


@dataclass(frozen=True, eq=False)
class Call(Goal):
    name: str
    arguments: tuple[str, ...]

    @property
    def terms(self) -> tuple[str, ...]:
        return self.arguments


@dataclass(frozen=True, eq=False)
class Fact(Call):
    """Looks up an arc, an attribute or what an axiom derived."""


@dataclass(frozen=True, eq=False)
class HelperCall(Call):
    given: tuple[bool, ...] = ()
    """Which arguments are bound at the call; known once the goals are in order."""


@dataclass(frozen=True, eq=False)
class Member(Goal):
    variable: Variable
    words: Words

    @property
    def terms(self) -> tuple[str, ...]:
        return (self.variable,)


@dataclass(frozen=True, eq=False)
class Comparison(Goal):
    left: str
    right: str

    @property
    def terms(self) -> tuple[str, ...]:
        return self.left, self.right


class Equal(Comparison):
    pass


class Unequal(Comparison):
    pass


@dataclass(frozen=True, eq=False)
class Different(Goal):
    """Only variables of one group may stand for the same node."""

    groups: tuple[tuple[Variable, ...], ...]


@dataclass(frozen=True, eq=False)
class Scope(Goal):
    """A part with variables of its own."""

    part: Goal
    needs: Variables = frozenset()
    """The variables that it shares with its surroundings, which must bind them first."""

    @property
    def inner(self) -> tuple[Goal, ...]:
        return (self.part,)


class Not(Scope):
    pass


@dataclass(frozen=True, eq=False)
class Maybe(Scope):
    own: Variables = frozenset()
    """What it binds, known once the goals are in order. Where the part fails, these stand for nothing."""


@dataclass(frozen=True, eq=False)
class Junction(Goal):
    parts: tuple[Goal, ...]

    @property
    def inner(self) -> tuple[Goal, ...]:
        return self.parts


class And(Junction):
    pass


class Or(Junction):
    pass


@dataclass(frozen=True, eq=False)
class Clause:
    """A deep rule, an axiom or one clause of a helper."""

    at: Place
    name: str
    head: Call
    body: Goal
