"""The default procedure: for each path, rules until its known pairs are covered or none is sound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from subo.learner.coding import Alphabets
from subo.learner.compression import compress_all, resolve_dependencies
from subo.learner.examples import spread, training_network
from subo.learner.patterns import A1, A2, Pattern, renamed, variables_of
from subo.learner.refining import Conditions, Refiner
from subo.learner.rule import LearnedRule, assess
from subo.learner.search import Search
from subo.learner.settings import LearnSettings
from subo.learner.trials import ANYTHING, Condition, Trial, Trials
from subo.learner.yardstick import Yardstick
from subo.network import Arc

MAX_NETWORKS = 60
"""For one search. What is frequent among all known pairs on a path is frequent among these."""
MAX_SIDE_ARCS = 2


class Covering:
    def __init__(self, alphabets: Alphabets, yardstick: Yardstick, settings: LearnSettings) -> None:
        self.alphabets = alphabets
        self.yardstick = yardstick
        self.settings = settings
        self.covered: set[tuple[str, str, str]] = set()

    def rules(self, trials: Trials) -> Iterator[LearnedRule]:
        left = trials.mask(trial.place not in self.covered for trial in trials.trials)
        refiner = None
        while (left & trials.hits).bit_count() >= self.settings.min_support:
            refiner = refiner or Refiner(trials, self.yardstick, self.settings)
            conditions = refiner.best(self._starts(refiner, left), left)
            if conditions is None:
                return
            matches = trials.meeting(conditions)
            yield assess(trials, conditions, self.yardstick, self._bits_saved(trials, conditions))
            self.covered.update(trial.place for trial in trials.chosen(matches))
            left &= ~matches

    def _starts(self, refiner: Refiner, left: int) -> list[Conditions]:
        """The side arcs of the patterns that compress the uncovered known pairs on the path best."""
        path = refiner.trials.pattern
        networks = _networks(spread(refiner.trials.chosen(left & refiner.trials.hits), MAX_NETWORKS))
        beam = replace(self.settings.search_beam, max_arcs=len(path) + MAX_SIDE_ARCS)
        *_, global_best = Search(networks, self.alphabets, beam, through_words=False).steps(path)
        return [
            tuple(
                condition for condition in _side_arcs(found.pattern, path) if condition in refiner.candidates
            )
            for found in resolve_dependencies(global_best, len(networks))
        ]

    def _bits_saved(self, trials: Trials, conditions: Conditions) -> float:
        arcs = [arc for arc, holds in conditions if holds and arc.relation.isupper() and ANYTHING not in arc]
        networks = _networks(trials.chosen(trials.meeting(conditions) & trials.hits))
        return compress_all(networks, (*trials.pattern, *arcs), self.alphabets).bits_saved


def _networks(hits: Sequence[Trial]) -> list[tuple[Arc, ...]]:
    return [training_network(hit.reading.claimed, hit.hyponym, hit.hypernym) for hit in hits]


def _side_arcs(pattern: Pattern, path: Pattern) -> list[Condition]:
    beyond = dict.fromkeys(set(variables_of(pattern)) - {A1, A2, *variables_of(path)}, ANYTHING)
    return [Condition(arc) for arc in dict.fromkeys(renamed(pattern[len(path) :], beyond))]
