"""From a knowledge base and seeds to rules."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, takewhile
from pathlib import Path
from typing import Literal

from subo.batches import batches
from subo.collector import collector_paused
from subo.document import Language
from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.learner.coding import Alphabets
from subo.learner.compression import Compression
from subo.learner.covering import Covering
from subo.learner.examples import spread, stated_networks, supported_paths
from subo.learner.paper import paper_rules
from subo.learner.paths import Route
from subo.learner.readings import Reading, read_sentences
from subo.learner.rule import LearnedRule
from subo.learner.search import Search
from subo.learner.seed_files import WordPair, read_seeds, surest_pairs
from subo.learner.seeds import Seeds, seed_key
from subo.learner.settings import LearnSettings
from subo.learner.trials import Trials, try_paths
from subo.learner.yardstick import measure_yardstick
from subo.sentence import Sentence

Progress = Callable[[str], None]

PATHS_AT_ONCE = 12
"""The best supported paths are tried first, and give the yardstick."""
MAX_PATHS = 60
READING_SHARE = 0.4
"""Of a time budget, so that the rest is left for learning from what was read."""
WORDS_IN_A_QUERY = 500


@dataclass
class Learned:
    language: Language
    settings: LearnSettings
    seeds: int
    sentences: int = 0
    matching_sentences: int = 0
    matching_pairs: int = 0
    rules: list[LearnedRule] = field(default_factory=list)
    stopped_by: Literal["the time budget", "an interrupt"] | None = None

    @property
    def counts(self) -> str:
        return (
            f"seed pairs: {self.seeds:,}; sentences read: {self.sentences:,}; seed pairs found:"
            f" {self.matching_pairs:,}; sentences with one: {self.matching_sentences:,}"
        )


def learn(
    kb: KnowledgeBase,
    seeds: str | Path | Iterable[WordPair] | None = None,
    settings: LearnSettings | None = None,
    progress: Progress | None = None,
) -> Learned:
    """Learn rules from a seeds file, from pairs of words, or else from the knowledge base's surest pairs.

    When time is up, and on Ctrl-C, the result holds the rules found so far.
    """
    settings = settings or LearnSettings()
    started = time.monotonic()
    if seeds is None:
        seeds = surest_pairs(kb, settings.relation)
    elif isinstance(seeds, str | Path):
        seeds = read_seeds(Path(seeds), kb.language, settings.relation)
    known = Seeds(seeds, kb.language)
    stored = kb.sentences(_sentence_ids(kb, known, settings.max_sentences))
    return Learner(known, settings, progress, started).run(each.sentence for each in stored)


class Learner:
    def __init__(
        self,
        seeds: Seeds,
        settings: LearnSettings,
        progress: Progress | None = None,
        started: float | None = None,
    ) -> None:
        self.seeds = seeds
        self.settings = settings
        self.progress = progress or (lambda _: None)
        self.started = started or time.monotonic()
        self.learned = Learned(seeds.language, settings, len(seeds))

    def run(self, sentences: Iterable[Sentence]) -> Learned:
        with collector_paused():
            readings = list(read_sentences(self._counted(sentences), self.seeds))
            self._count_seeds(readings)
            try:
                self._follow_the_paper(readings) if self.settings.paper else self._cover(readings)
            except KeyboardInterrupt:
                if not self.learned.rules:
                    raise
                self.learned.stopped_by = "an interrupt"
        if not self.learned.rules:
            raise SuboError(f"{self._why_no_rules()} ({self.learned.counts})")
        return self.learned

    def _counted(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            self.learned.sentences += 1
            yield sentence
            if self.learned.sentences % 1000 == 0:
                self.progress(f"{self.learned.sentences:,} sentences read")
                if self._time_is_up(READING_SHARE):
                    return

    def _count_seeds(self, readings: Sequence[Reading]) -> None:
        found = [{(one.concept, other.concept) for one, other in each.known_pairs()} for each in readings]
        self.learned.matching_sentences = sum(map(bool, found))
        self.learned.matching_pairs = len(set().union(*found))
        if self.learned.matching_pairs < self.settings.min_support:
            raise SuboError(
                f"too few seed pairs occur within one sentence: a rule needs {self.settings.min_support}"
                f" ({self.learned.counts})"
            )

    def _cover(self, readings: Sequence[Reading]) -> None:
        paths = supported_paths(readings, self.settings.min_support)[:MAX_PATHS]
        self.progress(f"matching the first of {len(paths)} paths")
        first = try_paths(paths[:PATHS_AT_ONCE], readings)
        alphabets = Alphabets.of(stated_networks(readings))
        covering = Covering(alphabets, measure_yardstick(first, readings), self.settings)
        for number, trials in enumerate(chain(first, self._later_trials(paths[PATHS_AT_ONCE:], readings)), 1):
            self.progress(f"path {number} of {len(paths)}; rules so far: {len(self.learned.rules)}")
            for rule in covering.rules(trials):
                self.learned.rules.append(rule)
                if self._time_is_up():
                    return
            if self._time_is_up():
                return

    def _later_trials(self, paths: Sequence[Route], readings: Sequence[Reading]) -> Iterator[Trials]:
        self.progress(f"matching {len(paths)} more paths")
        found = try_paths(paths, takewhile(lambda _: not self._time_is_up(), readings))
        while found and not self._time_is_up():
            yield found.pop(0)

    def _follow_the_paper(self, readings: Sequence[Reading]) -> None:
        paths = supported_paths(readings, 1)[:PATHS_AT_ONCE]
        yardstick = measure_yardstick(try_paths(paths, readings), readings)
        networks = stated_networks(readings)
        search = Search(networks, Alphabets.of(networks), self.settings.search_beam)
        global_best: list[Compression] = []
        try:
            for length, global_best in enumerate(search.steps()):
                self.progress(
                    f"{len(networks):,} networks; patterns of {length} arcs: {len(global_best)} kept"
                )
                if self._time_is_up():
                    return
        finally:
            self.learned.rules = paper_rules(global_best, len(networks), readings, yardstick)

    def _time_is_up(self, share: float = 1.0) -> bool:
        seconds = self.settings.seconds
        if seconds is None or time.monotonic() - self.started < share * seconds:
            return False
        self.learned.stopped_by = "the time budget"
        return True

    def _why_no_rules(self) -> str:
        if self.learned.stopped_by:
            return "the time was up before a rule was found"
        if self.settings.paper:
            return "no pattern in the beam held both words of a pair; try --look-ahead 2 or a wider --beam"
        return (
            f"no pattern with a precision of {self.settings.min_precision} joins {self.settings.min_support}"
            " seed pairs that differ in both words; give more seeds or more text"
        )


def _sentence_ids(kb: KnowledgeBase, seeds: Seeds, limit: int) -> Sequence[int]:
    """All sentences or, of too many, a sample of those with a known hyponym, which tell the most."""
    if kb.count_sentences() <= limit:
        return kb.sentence_ids()
    spellings = ((term, seed_key(term, kb.language).rpartition(" ")[2]) for term in seeds.hyponyms)
    words = {word for pair in spellings for word in pair}
    ids = {each for group in batches(words, WORDS_IN_A_QUERY) for each in kb.sentence_ids(group)}
    return spread(sorted(ids), limit)
