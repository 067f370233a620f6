"""Variables stand for different nodes, unless the clause says otherwise.

It says so by `x = y` or a path that may be empty, also where a helper or an axiom says that of its
arguments. This module writes the tests that follow into the clause.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from subo.dsl.logic import And, Call, Clause, Different, Equal, Goal, Junction, Scope, Unequal, Variable

Groups = dict[Variable, frozenset[Variable]]
"""For a variable, those that may stand for the same node, itself included."""


class Distinctness:
    def __init__(self, definitions: Iterable[Clause]) -> None:
        """`definitions` are the clauses of helpers and axioms."""
        self.may_coincide: dict[str, set[tuple[int, int]]] = defaultdict(set)
        clauses = list(definitions)
        while sum(self.learn_from(clause) for clause in clauses):
            pass

    def learn_from(self, clause: Clause) -> int:
        groups = self.groups(clause.body, {})
        places = {
            (i, j)
            for (i, first), (j, second) in combinations(enumerate(clause.head.arguments), 2)
            if isinstance(first, Variable) and second in groups.get(first, {first})
        }
        new = places - self.may_coincide[clause.head.name]
        self.may_coincide[clause.head.name] |= new
        return len(new)

    def groups(self, body: Goal, outer: Groups) -> Groups:
        groups = dict(outer)
        for first, second in self.equalities(body):
            if isinstance(first, Variable) and isinstance(second, Variable):
                joined = frozenset({first, second}).union(groups.get(first, ()), groups.get(second, ()))
                groups.update(dict.fromkeys(joined, joined))
        return groups

    def equalities(self, body: Goal) -> Iterator[tuple[str, str]]:
        for goal in body.asserted():
            if isinstance(goal, Equal):
                yield goal.left, goal.right
            elif isinstance(goal, Call):
                yield from ((goal.arguments[i], goal.arguments[j]) for i, j in self.may_coincide[goal.name])

    def tested(self, head: Call, body: Goal) -> Goal:
        """The body, whose goals are in their final order, with the tests."""
        groups = self.groups(body, {})
        named = named_variables(body) | {variable for variable in head.variables if not variable.is_free}
        apart = sorted({tuple(sorted(named & groups.get(variable, {variable}))) for variable in named})
        body = self.with_tested_scopes(body, groups)
        return And(body.at, (body, Different(body.at, tuple(apart)))) if apart[1:] else body

    def with_tested_scopes(self, goal: Goal, outer: Groups) -> Goal:
        if isinstance(goal, Junction):
            return replace(goal, parts=tuple(self.with_tested_scopes(part, outer) for part in goal.parts))
        if not isinstance(goal, Scope):
            return goal
        groups = self.groups(goal.part, outer)
        tests = [
            Unequal(goal.at, first, second)
            for first, second in combinations(sorted(named_variables(goal.part)), 2)
            if not {first, second} <= goal.needs and second not in groups.get(first, ())
        ]
        return replace(goal, part=And(goal.at, (self.with_tested_scopes(goal.part, groups), *tests)))


def named_variables(body: Goal) -> set[Variable]:
    terms = (term for goal in body.asserted() for term in goal.terms)
    return {term for term in terms if isinstance(term, Variable) and not term.is_free}
