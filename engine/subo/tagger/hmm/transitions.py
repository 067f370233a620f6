"""P(t3 | t1, t2) = λ1 P(t3) + λ2 P(t3 | t2) + λ3 P(t3 | t1, t2), over numbered states."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from math import exp, log

Lambdas = tuple[float, float, float]

IMPOSSIBLE = 1e-30
"""Stands in for zero, so that every sentence has a best path even when λ1 is 0."""


class Transitions(dict[tuple[int, int], list[float]]):
    """`transitions[t1, t2][t3]` is a log probability. A row is worked out when it is first asked for."""

    def __init__(
        self, trigrams: Mapping[tuple[int, int, int], int], size: int, lambdas: Lambdas | None
    ) -> None:
        self._following: defaultdict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for (first, second, third), count in trigrams.items():
            for context in _contexts(first, second):
                self._following[context][third] += count
        self._totals = Counter({context: counts.total() for context, counts in self._following.items()})
        self.lambdas = lambdas or self._deleted_interpolation(trigrams)
        self._unigram_row = self._with_share([log(IMPOSSIBLE)] * size, (), self.lambdas[0])
        self._bigram_row = cache(self._new_bigram_row)

    def __missing__(self, pair: tuple[int, int]) -> list[float]:
        _, bigram, trigram = self.lambdas
        # An unseen context leaves its weight to the bigram, so that each row sums to 1.
        row = self._bigram_row(pair[1], bigram if pair in self._totals else bigram + trigram)
        self[pair] = self._with_share(row, pair, trigram) if pair in self._totals else row
        return self[pair]

    def _new_bigram_row(self, last: int, weight: float) -> list[float]:
        return self._with_share(self._unigram_row, (last,), weight)

    def _with_share(self, row: list[float], context: tuple[int, ...], weight: float) -> list[float]:
        row = row.copy()
        for state, count in self._following[context].items():
            row[state] = log(exp(row[state]) + weight * count / self._totals[context])
        return row

    def _deleted_interpolation(self, trigrams: Mapping[tuple[int, int, int], int]) -> Lambdas:
        """Each trigram votes for the order that predicts it best once it is itself taken out."""
        votes = [0, 0, 0]
        for (first, second, third), count in trigrams.items():
            estimates = [
                (self._following[context][third] - 1) / max(self._totals[context] - 1, 1)
                for context in _contexts(first, second)
            ]
            votes[estimates.index(max(estimates))] += count
        total = sum(votes)
        return votes[0] / total, votes[1] / total, votes[2] / total


def _contexts(first: int, second: int) -> tuple[tuple[int, ...], ...]:
    return (), (second,), (first, second)
