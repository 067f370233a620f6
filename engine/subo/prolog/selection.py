"""Which rules have a chance on a sentence, and which of its facts they read.

Handing a fact to Prolog costs more than matching it, and most rules hinge on a word or relation that
most sentences lack. Each cue of each rule is one bit; a sentence's words and relations switch bits on.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import chain
from operator import or_
from typing import Any, NamedTuple

from subo.document import Language
from subo.dsl.automaton import Automaton
from subo.dsl.cues import IMPOSSIBLE, Cue, CueFinder, Cues
from subo.dsl.logic import Clause
from subo.dsl.program import Program
from subo.dsl.syntax import NounPhrase
from subo.prolog.facts import mention_rows, token_rows
from subo.sentence import Sentence


class Task(NamedTuple):
    kind: str
    """A clause of task_rows/6 in matcher.pl."""
    name: str | int
    logic: Clause | Automaton
    language: Language | None = None


class Work(NamedTuple):
    tasks: list[tuple[str, str | int]]
    strata: list[list[str]]
    reads: frozenset[str]
    has_patterns: bool


class Selector:
    def __init__(self, program: Program, tasks: Sequence[Task], language: Language, axioms: bool) -> None:
        self.program = program
        self.tasks = tasks
        self.strata = program.strata.groups() if axioms else []
        self.axioms = [axiom for stratum in self.strata for axiom in stratum]
        self.bits: dict[Cue, int] = {}
        finder = CueFinder(program, language)
        self.task_needs = [self.mask(task_cues(task, finder)) for task in tasks]
        axiom_needs = [self.mask(finder.of_goal(axiom.body, {})) for axiom in self.axioms]
        self.switches: dict[str, int] = defaultdict(int)
        for cue, bit in self.bits.items():
            for feature in cue:
                self.switches[feature] |= bit
        self.features = frozenset(self.switches)
        self.axiom_effects = [
            (need, self.switched([axiom.head.name, *program.constants]))
            for need, axiom in zip(axiom_needs, self.axioms, strict=True)
        ]
        self.reads_tokens = any(isinstance(task.logic, Automaton) for task in tasks)
        self.work = lru_cache(maxsize=20_000)(self.work_for)

    def mask(self, cues: Cues) -> int:
        return reduce(or_, (self.bits.setdefault(cue, 1 << len(self.bits)) for cue in cues), 0)

    def switched(self, features: Iterable[str]) -> int:
        return reduce(or_, map(self.switches.__getitem__, self.features.intersection(features)), 0)

    def job(self, sentence: Sentence) -> list[Any] | None:
        """What matcher.pl needs for the sentence; None if no task has a chance."""
        network = sentence.network
        tokens = token_rows(sentence) if self.reads_tokens else []
        absent = ~self.switched(chain.from_iterable(chain(network.arcs, network.attributes, tokens)))
        while (
            derivable := reduce(or_, [e for need, e in self.axiom_effects if not need & absent], 0)
        ) & absent:
            absent &= ~derivable
        chosen = bytes([not need & absent for need in self.task_needs])
        if not any(chosen):
            return None
        work = self.work(chosen, bytes([not need & absent for need, _ in self.axiom_effects]))
        reads = work.reads
        facts = [
            sentence.language,
            [arc for arc in network.arcs if arc[0] in reads],
            [attribute for attribute in network.attributes if attribute[1] in reads],
            tokens if work.has_patterns else [],
            mention_rows(sentence) if work.has_patterns else [],
        ]
        return [facts, work.strata, work.tasks]

    def work_for(self, chosen_tasks: bytes, chosen_axioms: bytes) -> Work:
        tasks = [task for task, chosen in zip(self.tasks, chosen_tasks, strict=True) if chosen]
        possible = [axiom for axiom, chosen in zip(self.axioms, chosen_axioms, strict=True) if chosen]
        reads = set[str]().union(*(self.reads(task.logic) for task in tasks))
        needed: set[Clause] = set()
        while new := {axiom for axiom in possible if axiom.head.name in reads} - needed:
            needed |= new
            reads.update(*map(self.reads, new))
        strata = [[axiom.name for axiom in stratum if axiom in needed] for stratum in self.strata]
        has_patterns = any(isinstance(task.logic, Automaton) for task in tasks)
        return Work(
            [(t.kind, t.name) for t in tasks], list(filter(None, strata)), frozenset(reads), has_patterns
        )

    def reads(self, logic: Clause | Automaton) -> frozenset[str]:
        if isinstance(logic, Clause):
            return self.program.dependencies.of(logic.body).relations
        phrases = (item for item in logic.items.values() if isinstance(item.written, NounPhrase))
        return frozenset(test.key for item in phrases for test in item.tests if test.key != "kind")


def task_cues(task: Task, finder: CueFinder) -> Cues:
    if task.language not in (None, finder.language):
        return IMPOSSIBLE
    if isinstance(task.logic, Automaton):
        return finder.of_pattern(task.logic.pattern)
    return finder.of_goal(task.logic.body, {})
