"""All that training leaves behind: the lexicon and the n-grams, as frequencies."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

BOUNDARY = "<s>"
"""The state that stands twice before a sentence and once after it."""


class Observation(NamedTuple):
    form: str
    hint: str = ""
    """A word class that is known beforehand. Words with different hints share no statistics."""


@dataclass
class Counts:
    trigrams: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    lexicon: defaultdict[Observation, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, observations: Sequence[Observation], states: Sequence[str]) -> None:
        marked = [BOUNDARY, BOUNDARY, *states, BOUNDARY]
        self.trigrams.update(zip(marked, marked[1:], marked[2:], strict=False))
        for observation, state in zip(observations, states, strict=True):
            self.lexicon[observation][state] += 1

    def copy(self) -> "Counts":
        lexicon = defaultdict(Counter, {word: seen.copy() for word, seen in self.lexicon.items()})
        return Counts(self.trigrams.copy(), lexicon)

    def sentences(self) -> int:
        return sum(count for trigram, count in self.trigrams.items() if trigram[-1] == BOUNDARY)

    def states(self) -> list[str]:
        """The boundary comes first, so that its number is 0."""
        return [BOUNDARY, *sorted({state for trigram in self.trigrams for state in trigram} - {BOUNDARY})]
