"""The tree of a rule file, as it was written. Every node knows its place."""

from __future__ import annotations

from dataclasses import dataclass

from subo.document import Language
from subo.dsl.source import Place

IS_A = "SUB0"


@dataclass(frozen=True)
class Node:
    at: Place


@dataclass(frozen=True)
class Word(Node):
    """A variable, a lemma or a concept: which, depends on where it stands."""

    text: str
    quoted: bool
    language: Language | None = None


@dataclass(frozen=True)
class SetName(Node):
    name: str


@dataclass(frozen=True)
class Values(Node):
    alternatives: tuple[Word | SetName, ...]


@dataclass(frozen=True)
class Call(Node):
    relation: str
    arguments: tuple[Values, ...]


@dataclass(frozen=True)
class Path(Node):
    relations: tuple[str, ...]
    least: int
    most: int
    arguments: tuple[Values, ...]


@dataclass(frozen=True)
class Attribute(Node):
    variable: str
    key: str


@dataclass(frozen=True)
class Comparison(Node):
    left: Values | Attribute
    right: Values | Attribute
    negated: bool


@dataclass(frozen=True)
class Negation(Node):
    part: Condition


@dataclass(frozen=True)
class OptionalPart(Node):
    part: Condition


@dataclass(frozen=True)
class AllOf(Node):
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf(Node):
    parts: tuple[Condition, ...]


Condition = Call | Path | Comparison | Negation | OptionalPart | AllOf | AnyOf


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, AllOf) else (condition,)


@dataclass(frozen=True)
class Test(Node):
    key: str
    values: Values
    negated: bool = False


@dataclass(frozen=True)
class TokenItem(Node):
    tests: tuple[Test, ...]


@dataclass(frozen=True)
class NounPhrase(Node):
    tests: tuple[Test, ...]
    capture: str | None


@dataclass(frozen=True)
class Edge(Node):
    is_start: bool


@dataclass(frozen=True)
class Lookahead(Node):
    part: Pattern
    negated: bool


@dataclass(frozen=True)
class PhraseName(Node):
    name: str


@dataclass(frozen=True)
class Repeat(Node):
    part: Pattern
    least: int
    most: int | None


@dataclass(frozen=True)
class Series(Node):
    parts: tuple[Pattern, ...]


@dataclass(frozen=True)
class Choice(Node):
    parts: tuple[Pattern, ...]


Pattern = TokenItem | NounPhrase | Edge | Lookahead | PhraseName | Repeat | Series | Choice


@dataclass(frozen=True)
class Example(Node):
    holds: bool
    language: Language
    sentence: str
    pairs: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Statement(Node):
    name: str


@dataclass(frozen=True)
class Import(Statement):
    pass


@dataclass(frozen=True)
class WordSet(Statement):
    values: Values


@dataclass(frozen=True)
class Translation(Statement):
    """`concept denote.1.1 = de("bezeichnen")`."""

    values: Values


@dataclass(frozen=True)
class Phrase(Statement):
    pattern: Pattern


@dataclass(frozen=True)
class Helper(Statement):
    head: Call
    premise: Condition


@dataclass(frozen=True)
class Axiom(Statement):
    head: Call
    premise: Condition


@dataclass(frozen=True)
class Rule(Statement):
    head: Call
    premise: Condition | Pattern
    language: Language | None
    examples: tuple[Example, ...]
    precision: float | None
    """The share of right pairs that the rule's author measured."""

    @property
    def relation(self) -> str:
        return self.head.relation

    @property
    def is_shallow(self) -> bool:
        return isinstance(self.premise, Pattern)
