"""Which relations a premise reads, and in which order the axioms must therefore run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from subo.dsl import logic
from subo.dsl.limits import MAX_DEPTH
from subo.dsl.logic import And, Clause, Fact, Goal, HelperCall, Member, Scope, Variable
from subo.dsl.names import descend
from subo.dsl.source import Place, Problem, RuleError


class Reading(NamedTuple):
    relations: frozenset[str]
    """With the keys of the attributes that it compares with each other."""
    values: frozenset[str]
    """The attribute values that it names."""
    denied: Mapping[str, Place]
    """The relations whose absence matters, with the `not` or `optional` part that asks."""
    depth: int


class Dependencies:
    def __init__(self, helpers: Mapping[str, Sequence[Clause]]) -> None:
        self.helpers = helpers
        self.known: dict[Goal, Reading] = {}

    def of(self, goal: Goal, within: tuple[str, ...] = (), depth: int = 0) -> Reading:
        if goal not in self.known and depth <= MAX_DEPTH:
            self.known[goal] = self.work_out(goal, within, depth)
        if depth > MAX_DEPTH or depth + self.known[goal].depth > MAX_DEPTH:
            raise RuleError(Problem(goal.at, f"nested more than {MAX_DEPTH} deep, with its helpers"))
        return self.known[goal]

    def work_out(self, goal: Goal, within: tuple[str, ...], depth: int) -> Reading:
        match goal:
            case And(parts=[Fact(name=logic.ATTRIBUTE) as fact, Member() as test]) if test.at == fact.at:
                return Reading(frozenset(), frozenset(entry.text for entry in test.words.entries), {}, 0)
            case Fact(name=logic.ATTRIBUTE, arguments=[_, _, value]) if not isinstance(value, Variable):
                return Reading(frozenset(), frozenset({value}), {}, 0)
            case Fact(name=logic.ATTRIBUTE, arguments=[_, name, _]) | Fact(name=name):
                return Reading(frozenset({name}), frozenset(), {}, 0)
        inner = goal.inner
        if isinstance(goal, HelperCall):
            if goal.name in within:
                raise RuleError(Problem(goal.at, f"the helper {goal.name} uses itself; only an axiom may"))
            within = descend(within, goal.name, goal.at, "helper")
            inner = tuple(clause.body for clause in self.helpers[goal.name])
        parts = [self.of(part, within, depth + 1) for part in inner]
        relations = frozenset[str]().union(*(part.relations for part in parts))
        denied = {relation: at for part in parts for relation, at in part.denied.items()}
        if isinstance(goal, Scope):
            denied = dict.fromkeys(relations, goal.at)
        values = frozenset[str]().union(*(part.values for part in parts))
        return Reading(relations, values, denied, max((part.depth + 1 for part in parts), default=0))


class Strata:
    """Axioms in groups, each of which is run to its end before a later one looks at its relations."""

    def __init__(self, axioms: Sequence[Clause], dependencies: Dependencies) -> None:
        self.axioms = axioms
        self.dependencies = dependencies
        self.sources: dict[str, set[str]] = defaultdict(set)
        for axiom in axioms:
            self.sources[axiom.head.name] |= dependencies.of(axiom.body).relations
        self.closures = {relation: self.behind([relation]) for relation in self.sources}

    def behind(self, relations: Iterable[str]) -> frozenset[str]:
        """These relations and all that they are derived from."""
        found, waiting = set(), list(relations)
        while waiting:
            relation = waiting.pop()
            if relation not in found:
                found.add(relation)
                waiting += self.sources.get(relation, ())
        return frozenset(found)

    @cached_property
    def groups(self) -> list[list[Clause]]:
        # Relations that derive each other have the same closure; a later one's closure is larger.
        by_closure: dict[frozenset[str], list[Clause]] = defaultdict(list)
        for axiom in self.axioms:
            by_closure[self.closures[axiom.head.name]].append(axiom)
        return [by_closure[closure] for closure in sorted(by_closure, key=len)]

    def problems(self) -> Iterator[Problem]:
        for axiom in self.axioms:
            head = axiom.head.name
            for relation, at in sorted(self.dependencies.of(axiom.body).denied.items(), key=lambda x: x[0]):
                if head in self.closures.get(relation, ()):
                    cycle = "it derives itself" if relation == head else f"axioms derive from its own {head}"
                    message = f"the axiom {axiom.name} asks whether {relation} is absent, which {cycle}"
                    yield Problem(at, f"unstratified negation: {message}")
