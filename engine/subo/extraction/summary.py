"""What a run did."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from subo.errors import Skipped
from subo.kb.judgements import Link


class BrokenRun(Exception):
    """A run could not go on. What it had committed is kept, and the same call finishes it."""


class Changes(NamedTuple):
    gained: list[Link]
    lost: list[Link]


@dataclass
class Summary:
    """While the run lasts, the figures so far."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    dropped: int = 0
    """These four count documents."""
    sentences: int = 0
    """Those that this run parsed, or matched again."""
    pairs: int = 0
    """Those of the whole knowledge base that an export prints by default."""
    share_done: float | None = None
    """From 0 to 1; None where the input's size is unknown."""
    moved: dict[str, str] = field(default_factory=dict)
    """The new path of each file that was recognised, by its old path."""
    skipped: list[Skipped] = field(default_factory=list)
    not_synced: list[str] = field(default_factory=list)
    """Files that could not be read whole, so that nothing of theirs counts as gone."""
    stopped: Counter[str] = field(default_factory=Counter)
    """For each rule that reached the inference limit, on how many sentences."""
    first_stopped_at: dict[str, str] = field(default_factory=dict)
    changes: Changes | None = None
    """Among the pairs that an export prints by default; given by `apply`, and by `extract` with `sync`."""
    changes_by_rule: dict[str, Changes] = field(default_factory=dict)
    """Among all that each rule proposes, whatever the score; given by `apply`."""

    def note_stopped(self, stops: Iterable[tuple[str, str]]) -> None:
        for rule, sentence in stops:
            self.stopped[rule] += 1
            self.first_stopped_at.setdefault(rule, sentence)


Progress = Callable[[Summary], None]
