"""Which rules have a chance on a sentence, and which of its facts they read.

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
from subo.dsl.logic import Clause
from subo.dsl.program import Program
from subo.network import ATTRIBUTES
from subo.prolog.facts import in_rows, mention_rows, token_words
from subo.prolog.jobs import Job, Task, Work
from subo.sentence import Sentence

REMEMBERED = 10_000
value_of = itemgetter(2)


class Selector:
    def __init__(self, program: Program, tasks: Sequence[Task], language: Language, axioms: bool) -> None:
        self.program = program
        finder = CueFinder(program, language)
        cues = {task: task_cues(task, finder) for task in tasks}
        self.tasks = [task for task in tasks if cues[task] != IMPOSSIBLE]
        seen = program.strata.behind(self.relations(task.logic for task in self.tasks))
        self.axioms = [axiom for axiom in program.axioms if axioms and axiom.head.name in seen]
        self.values = self.named_values([*(task.logic for task in self.tasks), *self.axioms])
        self.compared_keys = seen.intersection(ATTRIBUTES)
        self.bits: dict[Cue, int] = {}
        self.task_needs = [self.mask(cues[task]) for task in self.tasks]
        axiom_needs = [self.mask(finder.of_goal(axiom.body, {})) for axiom in self.axioms]
        self.switches = switches(self.bits)
        self.features = frozenset(self.switches)
        effects = [self.switched([axiom.head.name, *program.constants]) for axiom in self.axioms]
        self.axiom_cues = [(1 << i, *pair) for i, pair in enumerate(zip(axiom_needs, effects, strict=True))]
        self.reads_tokens = any(isinstance(task.logic, Automaton) for task in self.tasks)
        self.work = lru_cache(REMEMBERED)(self.plan)

    def job(self, sentence: Sentence) -> Job | None:
        """None if no task has a chance."""
        arcs, values, keys = sentence.network.arcs, self.values, self.compared_keys
        attributes = [a for a in sentence.network.attributes if a[2] in values or (keys and a[1] in keys)]
        words = token_words(sentence) if self.reads_tokens else []
        absent, axioms = self.derive(~self.switched(chain(*arcs, map(value_of, attributes), words)))
        tasks = bytes([not need & absent for need in self.task_needs])
        if 1 not in tasks:
            return None
        work = self.work(tasks, axioms)
        relations = work.relations
        facts = sentence.language, [arc for arc in arcs if arc[0] in relations], attributes
        if not work.has_patterns:
            return Job(work, sentence, (*facts, (), ()))
        # To a pattern, all words that no test names are alike.
        tokens = in_rows([word if word in values else 0 for word in words])
        return Job(work, sentence, (*facts, tokens, mention_rows(sentence)))

    def derive(self, absent: int) -> tuple[int, int]:
        """The cues that stay absent whatever the axioms derive, and the axioms that have a chance."""
        axioms, before = 0, 0
        while absent != before:
            before = absent
            for axiom, need, effect in self.axiom_cues:
                if not need & absent:
                    axioms |= axiom
                    absent &= ~effect
        return absent, axioms

    def plan(self, chosen_tasks: bytes, chosen_axioms: int) -> Work:
        tasks = list(compress(self.tasks, chosen_tasks))
        possible = [axiom for i, axiom in enumerate(self.axioms) if chosen_axioms >> i & 1]
        relations = self.relations(task.logic for task in tasks)
        needed: set[Clause] = set()
        while new := {axiom for axiom in possible if axiom.head.name in relations} - needed:
            needed |= new
            relations |= self.relations(new)
        strata = ([axiom.name for axiom in group if axiom in needed] for group in self.program.strata.groups)
        has_patterns = any(isinstance(task.logic, Automaton) for task in tasks)
        return Work(list(filter(None, strata)), [(t.kind, t.name) for t in tasks], relations, has_patterns)

    def relations(self, premises: Iterable[Clause | Automaton]) -> frozenset[str]:
        clauses = (premise for premise in premises if isinstance(premise, Clause))
        return frozenset[str]().union(*(self.program.dependencies.of(c.body).relations for c in clauses))

    def named_values(self, premises: Iterable[Clause | Automaton]) -> frozenset[str]:
        readings = (self.program.dependencies.of(p.body) if isinstance(p, Clause) else p for p in premises)
        return frozenset[str]().union(*(reading.values for reading in readings))

    def mask(self, cues: Cues) -> int:
        return reduce(or_, (self.bits.setdefault(cue, 1 << len(self.bits)) for cue in cues), 0)

    def switched(self, features: Iterable[str]) -> int:
        return reduce(or_, map(self.switches.__getitem__, self.features.intersection(features)), 0)


def switches(bits: dict[Cue, int]) -> dict[str, int]:
    by_feature: dict[str, int] = defaultdict(int)
    for cue, bit in bits.items():
        for feature in cue:
            by_feature[feature] |= bit
    return by_feature


def task_cues(task: Task, finder: CueFinder) -> Cues:
    if task.language not in (None, finder.language):
        return IMPOSSIBLE
    if isinstance(task.logic, Automaton):
        return finder.of_pattern(task.logic.pattern)
    return finder.of_goal(task.logic.body, {})
