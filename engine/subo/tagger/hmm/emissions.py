"""Which states a word can have, and how well each explains it.

A word that training never saw is judged by its ending: "-erin" is mostly a profession. Each ending's
estimate is smoothed with that of the next shorter one (Brants's successive abstraction), and Bayes's
rule turns P(state | word) into P(word | state), but for a factor that all states share.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import log
from statistics import pstdev

from subo.tagger.hmm.counts import Observation

Candidates = list[tuple[int, float]]
"""States with their log scores."""

Ending = tuple[str, bool, str]
"""A node of a suffix trie. There is one trie for each hint and capitalisation."""

RARE = 10
"""Only words up to this frequency fill the tries, since unknown words resemble them most."""


class Emissions:
    def __init__(
        self,
        lexicon: Mapping[Observation, Mapping[int, int]],
        suffix_length: int,
        smoothing: float,
        beam: float,
    ) -> None:
        self._lexicon = lexicon
        self._suffix_length = suffix_length
        self._smoothing = smoothing
        self._beam = beam
        self._states: Counter[int] = Counter()
        self._hints: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._tries: defaultdict[Ending, dict[int, int]] = defaultdict(dict)
        for word, counts in lexicon.items():
            self._learn(word, counts)
        total = self._states.total()
        self._priors = {state: count / total for state, count in self._states.items()}
        self._theta = pstdev(self._priors.values())
        self._guesses: dict[Ending, dict[int, float]] = {}
        self.candidates = lru_cache(maxsize=50_000)(self._candidates)

    def _learn(self, word: Observation, counts: Mapping[int, int]) -> None:
        nodes = [self._states, self._hints[word.hint]]
        rare = [self._tries[ending] for ending in self._endings(word)] if sum(counts.values()) <= RARE else []
        for node in (*nodes, *rare):
            for state, count in counts.items():
                node[state] = node.get(state, 0) + count

    def _endings(self, word: Observation) -> Iterator[Ending]:
        form, capital = word.form, word.form[:1].isupper()
        for length in range(min(len(form), self._suffix_length) + 1):
            yield word.hint, capital, form[len(form) - length :]

    def _candidates(self, word: Observation) -> Candidates:
        counts = self._lexicon.get(word)
        if counts is None:
            estimate = self._guess(word)
        else:
            estimate = _refined(self._guess(word) if self._smoothing else {}, counts, self._smoothing)
        floor = max(estimate.values()) / self._beam
        return [(state, log(p / self._priors[state])) for state, p in estimate.items() if p > floor]

    def _guess(self, word: Observation) -> dict[int, float]:
        estimate = None
        for ending in self._endings(word):
            if ending not in self._tries:
                break
            if ending not in self._guesses:
                counts = self._tries[ending]
                weight = self._theta * sum(counts.values()) + self._smoothing
                self._guesses[ending] = _refined(estimate or self._by_hint(word.hint), counts, weight)
            estimate = self._guesses[ending]
        return estimate or self._by_hint(word.hint)

    def _by_hint(self, hint: str) -> dict[int, float]:
        return _refined({}, self._hints.get(hint, self._states), 0)


def _refined(general: Mapping[int, float], counts: Mapping[int, int], weight: float) -> dict[int, float]:
    """Relative frequencies, with a more general estimate counted as `weight` further observations."""
    total = sum(counts.values()) + weight
    refined = {state: weight * p / total for state, p in general.items()}
    for state, count in counts.items():
        refined[state] = refined.get(state, 0) + count / total
    return refined
