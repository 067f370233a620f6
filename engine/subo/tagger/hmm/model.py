"""Counts and settings, made ready for decoding."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import isclose

from subo.errors import SuboError
from subo.tagger.hmm.counts import Counts, Observation
from subo.tagger.hmm.emissions import Candidates, Emissions
from subo.tagger.hmm.transitions import Lambdas, Transitions
from subo.tagger.hmm.viterbi import viterbi


@dataclass(frozen=True)
class Settings:
    """The defaults are Brants's."""

    suffix_length: int = 10
    lambdas: Lambdas | None = None
    """The weights of unigram, bigram and trigram. None finds them by deleted interpolation."""
    beam: float = 1000
    smoothing: float = 0
    """How many sightings a word's ending counts for. At 0 a known word keeps to its known states."""

    def __post_init__(self) -> None:
        if self.lambdas and not (min(self.lambdas) >= 0 and isclose(sum(self.lambdas), 1, abs_tol=0.001)):
            raise SuboError(f"the lambdas must not be negative and must add up to 1, unlike {self.lambdas}")
        if not (self.suffix_length >= 0 and self.smoothing >= 0 and self.beam > 1):
            raise SuboError("suffix length and smoothing must not be negative, and the beam must be over 1")


class Hmm:
    def __init__(self, counts: Counts, settings: Settings) -> None:
        self.settings = settings
        self.states = counts.states()
        number = {state: index for index, state in enumerate(self.states)}
        # Sorted, so that ties fall the same way in a model that was saved and loaded.
        trigrams = {(number[a], number[b], number[c]): n for (a, b, c), n in sorted(counts.trigrams.items())}
        lexicon = {
            word: {number[state]: n for state, n in sorted(seen.items())}
            for word, seen in sorted(counts.lexicon.items())
        }
        self.transitions = Transitions(trigrams, len(self.states), settings.lambdas)
        self.emissions = Emissions(lexicon, settings.suffix_length, settings.smoothing, settings.beam)

    def tag(self, observations: Iterable[Observation]) -> list[str]:
        return self.decode(map(self.emissions.candidates, observations))[1]

    def decode(self, lattice: Iterable[Candidates]) -> tuple[float, list[str]]:
        score, path = viterbi(lattice, self.transitions, self.settings.beam)
        return score, [self.states[state] for state in path]
