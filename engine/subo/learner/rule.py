"""A learned rule, with what is known of its worth."""

from dataclasses import dataclass

from subo.learner.patterns import Pattern
from subo.learner.trials import Condition, Trial, Trials
from subo.learner.yardstick import Yardstick


@dataclass(frozen=True)
class LearnedRule:
    pattern: Pattern
    conditions: tuple[Condition, ...]
    bits_saved: float
    precision: float
    """An estimate; see `yardstick`."""
    matches: tuple[Trial, ...]
    pairs: int
    """The matches that count: see `Trials.counted`."""
    support: int
    """Those that are seeds."""
    reversals: int
    """Those that are seeds the wrong way round."""


def assess(
    trials: Trials, conditions: tuple[Condition, ...], yardstick: Yardstick, bits_saved: float
) -> LearnedRule:
    mask = trials.meeting(conditions)
    return LearnedRule(
        trials.pattern,
        conditions,
        bits_saved,
        yardstick.precision(trials, mask, conditions),
        tuple(trials.chosen(mask)),
        (mask & trials.counted).bit_count(),
        (mask & trials.hits).bit_count(),
        (mask & trials.reversed).bit_count(),
    )
