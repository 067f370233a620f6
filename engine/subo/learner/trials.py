"""A pattern's matches in the corpus, and what the seeds say of them.

A set of trials is the bits of an integer. So a condition is tried on all of a pattern's matches by
one `&`, without matching again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import product
from operator import and_
from typing import NamedTuple

from subo.learner.paths import Neighbours, Route, path_pattern
from subo.learner.patterns import A1, A2, Pattern, renamed, solutions, variables_of
from subo.learner.readings import CLASSIFIERS, Noun, Reading
from subo.network import Arc, is_anonymous, is_name

ANYTHING = "_"
MAX_LISTED = 4
STRATA = tuple(product((False, True), repeat=2))
_UNTELLING = (*CLASSIFIERS, "FOLL", "VEL")
"""Seeds favour the first member of a list, and synonyms joined by "or"; the truth does not."""
_RELATIONS_TO_BUILT_INS = ("TEMP", "SUBR")


class Condition(NamedTuple):
    """An arc or attribute at a pattern's variable. Its other end is a variable, a constant or ANYTHING."""

    arc: Arc
    holds: bool = True

    def names(self, *relations: str) -> bool:
        """Whether it asks for a certain word at the end of such an arc."""
        return self.holds and self.arc.relation in relations and not is_anonymous(self.arc.target)


def price(conditions: Iterable[Condition]) -> int:
    """A cue word is free, so that "other" stays in a rule until there is evidence that it can go."""
    return sum(not condition.names("SUBS", "PROP") for condition in conditions)


class Trial(NamedTuple):
    reading: Reading
    hyponym: Noun
    hypernym: Noun
    nodes: tuple[str, ...]
    """One for each of the pattern's variables."""

    @property
    def is_hit(self) -> bool:
        return self.hyponym.seed.is_below(self.hypernym.seed)

    @property
    def place(self) -> tuple[str, str, str]:
        """The same for all patterns that read this pair from this sentence."""
        return self.reading.text, self.hyponym.concept, self.hypernym.concept


class Trials:
    def __init__(self, pattern: Pattern, trials: Sequence[Trial]) -> None:
        self.pattern = pattern
        self.trials = trials
        self.all = (1 << len(trials)) - 1
        self.counted = self.mask(_are_independent(trials))
        """A pair counts once, however often it recurs, and of a long list only the first members count."""
        self.hits = self.counted & self.mask(trial.is_hit for trial in trials)
        self.reversed = self.counted & self.mask(t.hypernym.seed.is_below(t.hyponym.seed) for t in trials)
        self.judged = self.mask(bool(t.hyponym.seed.above and t.hypernym.seed.as_hypernym) for t in trials)
        """The seeds know the one word as a hyponym and the other as a hypernym."""
        kinds = [trial.hyponym.stratum for trial in trials]
        self.strata = [self.counted & self.mask(kind == each for kind in kinds) for each in STRATA]
        """Seeds know names and nouns, and a text's topic and its other words, to different degrees."""

    @staticmethod
    def mask(flags: Iterable[bool]) -> int:
        return int("0" + "".join("01"[flag] for flag in flags)[::-1], 2)

    def chosen(self, mask: int) -> list[Trial]:
        return [trial for trial, bit in zip(self.trials, f"{mask:b}"[::-1], strict=False) if bit == "1"]

    def meeting(self, conditions: Iterable[Condition]) -> int:
        masks = (self.features[arc] if holds else ~self.features[arc] for arc, holds in conditions)
        return reduce(and_, masks, self.all)

    @cached_property
    def features(self) -> dict[Arc, int]:
        """For each arc that a condition could test, the trials that have it."""
        variables = variables_of(self.pattern)
        having: dict[tuple[str, str, str], list[int]] = defaultdict(list)
        for number, trial in enumerate(self.trials):
            for feature in _features(trial, variables):
                having[feature].append(number)
        common = (feature for feature, numbers in having.items() if len(numbers) > 1)
        return {Arc(*feature): _bits(having[feature]) for feature in sorted(common)}


def try_paths(paths: Sequence[Route], readings: Iterable[Reading]) -> list[Trials]:
    """All paths' trials, found in one pass."""
    found: dict[Route, list[Trial]] = {path: [] for path in paths}
    beginnings = {path[:length] for path in paths for length in range(len(path) + 1)}
    for reading in readings:
        neighbours = Neighbours(reading.claimed)
        nouns_at = defaultdict(list)
        for noun in reading.upper_nouns:
            nouns_at[noun.node].append(noun)
        for hyponym in reading.lower_nouns:
            for path, nodes in neighbours.walks(hyponym.node, beginnings):
                for hypernym in nouns_at[nodes[-1]] if path in found else ():
                    if len({hyponym.concept, hypernym.concept, *nodes}) == len(nodes) + 2:
                        found[path].append(Trial(reading, hyponym, hypernym, nodes))
    return [Trials(path_pattern(path), trials) for path, trials in found.items()]


def try_pattern(pattern: Pattern, readings: Iterable[Reading]) -> Trials:
    """The trials of any pattern in which A1 and A2 are the concepts of SUB or PRED arcs."""
    open_pattern = renamed(pattern, {A1: "a1", A2: "a2"})
    ends = [
        next(a for a in open_pattern if a.relation in CLASSIFIERS and a.target == end) for end in ("a1", "a2")
    ]
    trials = []
    for reading in readings:
        for binding in solutions(open_pattern, reading.stated + reading.derived):
            if reading.doubted.isdisjoint(binding.values()):
                nouns = {(noun.node, noun.concept): noun for noun in reading.nouns}
                hyponym, hypernym = (nouns.get((binding[end.source], binding[end.target])) for end in ends)
                if hyponym and hypernym:
                    nodes = tuple(binding[variable] for variable in variables_of(pattern))
                    trials.append(Trial(reading, hyponym, hypernym, nodes))
    return Trials(pattern, trials)


def _are_independent(trials: Iterable[Trial]) -> Iterator[bool]:
    pairs: set[tuple[str, str]] = set()
    listed: Counter[tuple[str, str]] = Counter()
    for trial in trials:
        text, hyponym, hypernym = trial.place
        listed[text, hypernym] += 1
        yield (hyponym, hypernym) not in pairs and listed[text, hypernym] <= MAX_LISTED
        pairs.add((hyponym, hypernym))


def _features(trial: Trial, variables: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    reading = trial.reading
    names = dict(zip(trial.nodes, variables, strict=True))
    pair = {trial.hyponym.concept: A1, trial.hypernym.concept: A2}
    for relation, source, target in reading.stated + reading.derived:
        if relation in _UNTELLING:
            continue
        if source in names:
            yield relation, names[source], ANYTHING
            if target in names:
                yield relation, names[source], names[target]
            elif not is_anonymous(target) and (relation in _RELATIONS_TO_BUILT_INS or not is_name(target)):
                yield relation, names[source], target
        elif source in pair and target in pair:
            yield relation, pair[source], pair[target]
        if target in names:
            yield relation, ANYTHING, names[target]
    for key, node, value in reading.attributes:
        if node in names:
            yield key, names[node], value


def _bits(numbers: Sequence[int]) -> int:
    flags = bytearray(numbers[-1] // 8 + 1)
    for number in numbers:
        flags[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(flags, "little")
