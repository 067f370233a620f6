"""Estimating precision from seeds that know only a few of the right pairs.

The share of a rule's matches that are seeds is far below its precision. But if the seeds know one in
five of the surest patterns' matches, they should know about one in five of any right matches. So a
rule's precision is its hits over the hits that it would have if it were always right.
"""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from math import log, sqrt
from typing import NamedTuple

from subo.learner.readings import Reading
from subo.learner.trials import STRATA, Condition, Trials, price

SUREST_PRECISION = 0.9
"""What the surest patterns are taken to have. No estimate is higher."""
SUREST_PATTERNS = 3
"""Several, because any one may owe its share to a quirk of the seeds, such as a full list of countries."""
SPREAD = 5
"""How many times lower than the best a share can be, and still be that of a pattern that is right."""
LEAST_LIFT = 5
"""A pattern that is always right finds seeds at least this many times as often as chance does."""
LUCK = 0.75
"""In standard deviations of the number of hits, for one condition."""


class Tally(NamedTuple):
    hits: int
    judged: int
    matches: int

    @classmethod
    def of(cls, trials: Trials, mask: int) -> "Tally":
        return cls((mask & trials.hits).bit_count(), (mask & trials.judged).bit_count(), mask.bit_count())

    def sureness(self, least: float) -> float:
        """High for many hits at a share far above the `least` that a right pattern has."""
        return self.hits * log(self.hits / (self.matches + 1) / least) if self.hits else 0.0


class Shares(NamedTuple):
    """The shares of right matches that are seeds."""

    of_judged: float
    of_all: float

    def expected_hits(self, trials: Trials, mask: int) -> float:
        # The second term keeps a few seeds, which judge little, from praising a rule that matches everywhere.
        return max(
            self.of_judged * (mask & trials.judged).bit_count(), self.of_all / SPREAD * mask.bit_count()
        )


class Yardstick(NamedTuple):
    shares: tuple[Shares, ...]
    """For each of the STRATA."""

    def expected_hits(self, trials: Trials, mask: int) -> float:
        """The hits if all these matches were right. A reversed pair counts against them once more."""
        parts = zip(self.shares, trials.strata, strict=True)
        expected = sum(
            shares.expected_hits(trials, part) for shares, stratum in parts if (part := mask & stratum)
        )
        return expected + (mask & trials.reversed).bit_count()

    def precision(self, trials: Trials, mask: int, conditions: Iterable[Condition]) -> float:
        """The conditions were chosen for their hits, so some of these are luck, and are taken off."""
        found = (mask & trials.hits).bit_count()
        hits = max(found - LUCK * sqrt(price(conditions) * found), 0)
        return min(hits / (self.expected_hits(trials, mask) + 1), SUREST_PRECISION)


def measure_yardstick(patterns: Sequence[Trials], readings: Iterable[Reading]) -> Yardstick:
    """By the surest of these patterns, each with one condition at most."""
    shares = []
    for number, chance in enumerate(_chances(readings)):
        least = min(LEAST_LIFT * chance, 0.5)
        shares.append(_shares([_surest(trials, trials.strata[number], least) for trials in patterns], least))
    return Yardstick(tuple(shares))


def _chances(readings: Iterable[Reading]) -> list[float]:
    """For each stratum, the share of seeds among any two nouns of one sentence."""
    known, pairs = dict.fromkeys(STRATA, 1), dict.fromkeys(STRATA, 100)
    for reading in readings:
        for hyponym, _ in reading.known_pairs():
            known[hyponym.stratum] += 1
        for hyponym in reading.nouns:
            pairs[hyponym.stratum] += len(reading.nouns) - 1
    return [known[stratum] / pairs[stratum] for stratum in STRATA]


def _surest(trials: Trials, part: int, least: float) -> Tally:
    narrowed = (part & having for arc, having in trials.features.items() if arc.relation != "head")
    return max(
        (Tally.of(trials, mask) for mask in (part, *narrowed)), key=lambda tally: tally.sureness(least)
    )


def _shares(tallies: Sequence[Tally], least: float) -> Shares:
    best = nlargest(SUREST_PATTERNS, tallies, key=lambda tally: tally.sureness(least))
    sure = [tally for tally in best if tally.sureness(least) > 0]
    hits, judged, matches = map(sum, zip((0, 1, 1), *sure, strict=True))
    return Shares(*(min(max(hits / tries, least) / SUREST_PRECISION, 1) for tries in (judged, matches)))
