"""What matcher.pl is to do with a sentence, and the few of its facts that this takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from subo.document import Language
from subo.dsl.automaton import Automaton
from subo.dsl.logic import Clause
from subo.dsl.program import Program
from subo.prolog.facts import mention_rows
from subo.sentence import Sentence


@dataclass(frozen=True, eq=False)
class Task:
    kind: str
    """A clause of task_rows/6 in matcher.pl."""
    name: str | int
    logic: Clause | Automaton
    language: Language | None = None


@dataclass(frozen=True, eq=False)
class Work:
    strata: list[list[str]]
    tasks: list[tuple[str, str | int]]
    relations: frozenset[str]
    """With the keys of those attributes of which every value matters."""
    values: frozenset[str]
    """The attribute values, forms, lemmas and tags that some test names."""
    has_patterns: bool

    def job(self, sentence: Sentence, columns: Sequence[Sequence[str]]) -> "Job":
        network, relations, values = sentence.network, self.relations, self.values
        arcs = [arc for arc in network.arcs if arc[0] in relations]
        attributes = [a for a in network.attributes if a[2] in values or a[1] in relations]
        if not self.has_patterns:
            return Job(self, sentence, (sentence.language, arcs, attributes, (), ()))
        # To a pattern, all words that it does not name are alike.
        tokens = list(
            zip(*([word if word in values else 0 for word in column] for column in columns), strict=True)
        )
        return Job(self, sentence, (sentence.language, arcs, attributes, tokens, mention_rows(sentence)))


class Job(NamedTuple):
    work: Work
    sentence: Sentence
    facts: tuple[object, ...]


def plan_work(program: Program, tasks: Sequence[Task], axioms: Sequence[Clause]) -> Work:
    """Of `axioms`, only those are kept whose conclusions the tasks can see."""
    patterns = [task.logic for task in tasks if isinstance(task.logic, Automaton)]
    readings = [program.dependencies.of(task.logic.body) for task in tasks if isinstance(task.logic, Clause)]
    relations = set[str]().union(*(reading.relations for reading in readings))
    needed: set[Clause] = set()
    while new := {axiom for axiom in axioms if axiom.head.name in relations} - needed:
        needed |= new
        readings += [program.dependencies.of(axiom.body) for axiom in new]
        relations.update(*(reading.relations for reading in readings))
    strata = ([axiom.name for axiom in group if axiom in needed] for group in program.strata.groups)
    values = frozenset[str]().union(*(part.values for part in (*readings, *patterns)))
    names = [(task.kind, task.name) for task in tasks]
    return Work(list(filter(None, strata)), names, frozenset(relations), values, bool(patterns))
