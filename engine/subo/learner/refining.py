"""Making a loose pattern precise: conditions are added while they pay, and dropped when they do not."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from math import log2

from subo.learner.patterns import A1, A2
from subo.learner.settings import LearnSettings
from subo.learner.trials import ANYTHING, Condition, Trials, price
from subo.learner.yardstick import Yardstick

Conditions = tuple[Condition, ...]

MAX_CONDITIONS = 6
CONDITION_BITS = 5
"""About what it takes to name one of the common conditions. It must gain more than that."""
CONDITION_HITS = 2.5
"""The same price, in hits."""
HITS_PER_REVERSAL = 3
VERBS_TRIED = 4


class Refiner:
    """Judges the rules that one pattern gives with conditions."""

    def __init__(self, trials: Trials, yardstick: Yardstick, settings: LearnSettings) -> None:
        self.trials = trials
        self.yardstick = yardstick
        self.settings = settings
        self.candidates = dict(sorted(self._candidates(), key=lambda candidate: not candidate[0].holds))

    def best(self, starts: Iterable[Conditions], left: int) -> Conditions | None:
        """The most valuable sound rule that grows from a start, a verb or nothing, on the trials `left`."""
        verbs = [(condition,) for condition in self.candidates if condition.names("SUBS")]
        verbs = nlargest(VERBS_TRIED, verbs, key=lambda verb: self._promise(self.trials.meeting(verb) & left))
        starts = dict.fromkeys([*starts, *verbs, ()])
        refined = [self._pruned(self._specialised(start, left), left) for start in starts]
        sound = [conditions for conditions in refined if self._is_sound(conditions, left)]
        return max(sound, key=lambda conditions: self._value(conditions, left), default=None)

    def _candidates(self) -> Iterator[tuple[Condition, int]]:
        trials = self.trials
        ends = [arc.source for arc in trials.pattern if arc.target in (A1, A2)]
        for arc, mask in trials.features.items():
            # To ask for the hyponym's or hypernym's own word would only learn the seeds by heart.
            is_own_word = arc.relation == "head" and arc.source in ends
            if not is_own_word and self._hits(mask) >= self.settings.min_support:
                yield Condition(arc), mask
            if self.yardstick.expected_hits(trials, mask) > CONDITION_HITS:
                yield Condition(arc, holds=False), ~mask

    def _specialised(self, conditions: Conditions, left: int) -> Conditions:
        while len(conditions) < MAX_CONDITIONS:
            mask = self.trials.meeting(conditions) & left
            before = log2(self._precision(mask))
            gains = (
                (hits * (log2(self._precision(mask & meeting)) - before), condition)
                for condition, meeting in self.candidates.items()
                if (hits := self._hits(mask & meeting)) >= self.settings.min_support
            )
            gain, condition = max(gains, key=lambda gained: gained[0], default=(0, None))
            if condition is None or gain <= CONDITION_BITS:
                break
            conditions += (condition,)
        return conditions

    def _pruned(self, conditions: Conditions, left: int) -> Conditions:
        needless = (condition for condition in conditions if not condition.names("SUBS"))
        shorter = [tuple(kept for kept in conditions if kept != dropped) for dropped in needless]
        best = max([conditions, *shorter], key=lambda each: self._value(each, left))
        return conditions if best == conditions else self._pruned(best, left)

    def _is_sound(self, conditions: Conditions, left: int) -> bool:
        mask = self.trials.meeting(conditions) & left
        hits = self.trials.chosen(mask & self.trials.hits)
        words = {trial.hyponym.concept for trial in hits}, {trial.hypernym.concept for trial in hits}
        return (
            min(map(len, words)) >= self.settings.min_support
            and len(hits) >= HITS_PER_REVERSAL * (mask & self.trials.reversed).bit_count()
            and self.yardstick.precision(self.trials, mask, conditions) >= self.settings.min_precision
            and self._names_its_verbs(conditions, mask)
        )

    def _names_its_verbs(self, conditions: Conditions, mask: int) -> bool:
        """No relation is stated by just any verb, even if the corpus has no sentence to show it."""
        verbs = {
            arc.source
            for arc, having in self.trials.features.items()
            if (arc.relation, arc.target) == ("SUBS", ANYTHING)
            and 2 * self._hits(mask & having) > self._hits(mask)
        }
        return verbs <= {condition.arc.source for condition in conditions if condition.names("SUBS")}

    def _value(self, conditions: Conditions, left: int) -> float:
        """The hits beyond those of a rule that is barely precise enough."""
        mask = self.trials.meeting(conditions) & left
        needed = self.settings.min_precision * self.yardstick.expected_hits(self.trials, mask)
        return self._hits(mask) - needed - CONDITION_HITS * price(conditions)

    def _hits(self, mask: int) -> int:
        return (mask & self.trials.hits).bit_count()

    def _precision(self, mask: int) -> float:
        """Never 0, so that it has a logarithm."""
        return min((self._hits(mask) + 0.1) / (self.yardstick.expected_hits(self.trials, mask) + 1), 1)

    def _promise(self, mask: int) -> float:
        return self._hits(mask) * self._precision(mask)
