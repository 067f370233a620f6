"""Places in rule files, and what can be wrong there."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal, NamedTuple

from subo.errors import SuboError

EXCERPT_WIDTH = 120
PROBLEMS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    text: str = field(repr=False)


class Place(NamedTuple):
    """A stretch of a rule file."""

    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def column(self) -> int:
        return self.start - self.source.text.rfind("\n", 0, self.start)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def excerpt(self) -> str:
        """The line, with a caret under the place."""
        first = self.start - min(self.column - 1, EXCERPT_WIDTH // 2)
        line = self.source.text[first : first + EXCERPT_WIDTH].partition("\n")[0]
        printable = "".join(letter if letter.isprintable() else " " for letter in line)
        return f"    {printable}\n    {' ' * (self.start - first)}^"

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}"


class Problem(NamedTuple):
    at: Place
    message: str
    severity: Literal["error", "warning"] = "error"

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def __str__(self) -> str:
        return f"{self.at}:{self.at.column}: {self.severity}: {self.message}\n{self.at.excerpt()}"


class RuleError(SuboError):
    """Rules that cannot be run. The message has the errors; `problems` has the warnings too."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        errors = [problem for problem in self.problems if problem.is_error]
        lines = [str(error) for error in errors[:PROBLEMS_SHOWN]]
        if len(errors) > PROBLEMS_SHOWN:
            lines.append("and more")
        return "\n".join(lines)


class RuleSyntaxError(RuleError):
    """Text that is not in the rule language at all."""


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.at.source.name, problem.at.start))


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower(), by_lower_case, n=1)
    if close:
        return f"unknown {what} {name}; did you mean {by_lower_case[close[0]]}?"
    if 0 < len(by_lower_case) <= 12:
        return f"unknown {what} {name}; there are {', '.join(by_lower_case.values())}"
    return f"unknown {what} {name}"
