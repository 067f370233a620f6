"""What matcher.pl is to do with a sentence."""

from dataclasses import dataclass
from typing import NamedTuple

from subo.document import Language
from subo.dsl.automaton import Automaton
from subo.dsl.logic import Clause
from subo.sentence import Sentence


class Task(NamedTuple):
    kind: str
    """A clause of task_rows/6 in matcher.pl."""
    name: str | int
    logic: Clause | Automaton
    language: Language | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Work:
    strata: list[list[str]]
    tasks: list[tuple[str, str | int]]
    relations: frozenset[str] = frozenset()
    """Those that it reads."""
    has_patterns: bool = False


class Job(NamedTuple):
    work: Work
    sentence: Sentence
    facts: tuple[object, ...]
    """Language, arcs, attributes, tokens and mentions."""
