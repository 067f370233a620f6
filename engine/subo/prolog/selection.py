"""Which rules have a chance on a sentence.

Handing a fact to Prolog costs more than matching it, and most rules hinge on a word or relation that
most sentences lack. Each cue of each rule is one bit; a sentence's words and relations switch bits on.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import chain, compress
from operator import itemgetter, or_

from subo.document import Language
from subo.dsl.automaton import Automaton
from subo.dsl.cues import IMPOSSIBLE, Cue, CueFinder, Cues
from subo.dsl.program import Program
from subo.prolog.facts import token_columns
from subo.prolog.jobs import Job, Task, Work, plan_work
from subo.sentence import Sentence

REMEMBERED = 20_000
value_of = itemgetter(2)


class Selector:
    def __init__(self, program: Program, tasks: Sequence[Task], language: Language, axioms: bool) -> None:
        self.program = program
        self.tasks = tasks
        self.axioms = program.axioms if axioms else []
        self.bits: dict[Cue, int] = {}
        finder = CueFinder(program, language)
        self.task_needs = [self.mask(task_cues(task, finder)) for task in tasks]
        self.axiom_needs = [self.mask(finder.of_goal(axiom.body, {})) for axiom in self.axioms]
        self.switches: dict[str, int] = defaultdict(int)
        for cue, bit in self.bits.items():
            for feature in cue:
                self.switches[feature] |= bit
        self.features = frozenset(self.switches)
        self.axiom_effects = [self.switched([axiom.head.name, *program.constants]) for axiom in self.axioms]
        self.reads_tokens = any(isinstance(task.logic, Automaton) for task in tasks)
        self.work_for_bits = lru_cache(REMEMBERED)(self.choose)
        self.work_for_choice = lru_cache(REMEMBERED)(self.plan)

    def mask(self, cues: Cues) -> int:
        return reduce(or_, (self.bits.setdefault(cue, 1 << len(self.bits)) for cue in cues), 0)

    def switched(self, features: Iterable[str]) -> int:
        return reduce(or_, map(self.switches.__getitem__, self.features.intersection(features)), 0)

    def job(self, sentence: Sentence) -> Job | None:
        """None if no task has a chance."""
        network = sentence.network
        columns = token_columns(sentence) if self.reads_tokens else ()
        work = self.work_for_bits(
            self.switched(chain(*network.arcs, map(value_of, network.attributes), *columns))
        )
        return work and work.job(sentence, columns)

    def choose(self, bits: int) -> Work | None:
        absent = ~bits
        while True:
            axioms = bytes([not need & absent for need in self.axiom_needs])
            derivable = reduce(or_, compress(self.axiom_effects, axioms), 0) & absent
            if not derivable:
                return self.work_for_choice(bytes([not need & absent for need in self.task_needs]), axioms)
            absent ^= derivable

    def plan(self, tasks: bytes, axioms: bytes) -> Work | None:
        chosen = list(compress(self.tasks, tasks))
        return plan_work(self.program, chosen, list(compress(self.axioms, axioms))) if chosen else None


def task_cues(task: Task, finder: CueFinder) -> Cues:
    if task.language not in (None, finder.language):
        return IMPOSSIBLE
    if isinstance(task.logic, Automaton):
        return finder.of_pattern(task.logic.pattern)
    return finder.of_goal(task.logic.body, {})
