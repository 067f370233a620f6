"""The order of goals.

The next goal is always the one with the fewest expected solutions among those that can run and share
a variable with what has run. So a premise starts at its rarest word and tests come as early as they can.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from subo.dsl.limits import MAX_PLANS
from subo.dsl.logic import (
    ATTRIBUTE,
    And,
    Call,
    Clause,
    Equal,
    Fact,
    Goal,
    HelperCall,
    Maybe,
    Member,
    Not,
    Or,
    Scope,
    Variable,
    Variables,
)
from subo.dsl.source import Problem, RuleError
from subo.network import is_name

COMMON_RELATIONS = ("SUB", "PRED", "PROP", "SUBS", "TEMP", "ATTCH", "ASSOC", "FOLL", ATTRIBUTE)
RARE, LIKELY, FEW, MANY = 0.02, 0.5, 2.0, 6.0
"""How many solutions a goal has in one sentence, very roughly."""


class Plan(NamedTuple):
    goal: Goal
    binds: Variables
    solutions: float


class Unbound(NamedTuple):
    """Why there is no plan: no order binds this variable before this goal needs it."""

    goal: Goal
    variable: Variable

    def problem(self) -> Problem:
        name = "_" if "#" in self.variable else self.variable
        match self.goal:
            case Not():
                message = f"unsafe negation: no arc outside it binds {name} in every alternative"
            case Maybe():
                message = f"unsafe optional part: no arc outside it binds {name} in every alternative"
            case HelperCall():
                message = (
                    f"the helper only tests this argument, so an arc must bind {name} in every alternative"
                )
            case Call():
                message = f"the premise does not bind the head variable {name} in every alternative"
            case _:
                message = f"unsafe test: no arc binds {name} in every alternative"
        return Problem(self.goal.at, message)


class Planner:
    def __init__(self, helpers: Mapping[str, Sequence[Clause]]) -> None:
        self.helpers = helpers
        self.plans: dict[tuple[Goal, Variables], Plan | Unbound] = {}
        self.budget = 0

    def premise(self, clause: Clause, given: Sequence[bool] = ()) -> Goal:
        """The clause's body in order, or an error that names the variable that nothing binds."""
        self.budget = len(self.plans) + MAX_PLANS
        plan = self.clause(clause, given)
        if isinstance(plan, Unbound):
            raise RuleError(plan.problem())
        return plan.goal

    def clause(self, clause: Clause, given: Sequence[bool] = ()) -> Plan | Unbound:
        """The plan for a call whose `given` arguments are bound. It binds all others."""
        terms = (term for term, is_given in zip(clause.head.arguments, given, strict=False) if is_given)
        bound = frozenset(term for term in terms if isinstance(term, Variable))
        plan = self.plan(clause.body, bound)
        if isinstance(plan, Plan) and (missing := clause.head.variables - bound - plan.binds):
            return Unbound(clause.head, min(missing))
        return plan

    def plan(self, goal: Goal, bound: Variables) -> Plan | Unbound:
        key = goal, bound & goal.variables
        if key not in self.plans:
            if len(self.plans) > self.budget:
                raise RuleError(Problem(goal.at, "too many nested alternatives to put in order"))
            self.plans[key] = self.work_out(*key)
        return self.plans[key]

    def work_out(self, goal: Goal, bound: Variables) -> Plan | Unbound:
        free = goal.variables - bound
        match goal:
            case And():
                return self.conjunction(goal, bound)
            case Or():
                return self.disjunction(goal, bound)
            case Scope():
                return self.scope(goal, bound)
            case HelperCall():
                return self.helper_call(goal, bound)
            case Fact():
                return Plan(goal, free, expected_facts(goal, bound))
            case Equal() if any(given(goal.terms, bound)):
                return Plan(goal, free, 1.0 if free else LIKELY)
        if free:
            return Unbound(goal, min(free))
        return Plan(goal, free, RARE if isinstance(goal, Member) else LIKELY)

    def conjunction(self, goal: And, bound: Variables) -> Plan | Unbound:
        waiting, ordered, solutions = list(goal.parts), [], 1.0
        while waiting:
            plans = {part: self.plan(part, bound) for part in waiting}
            ready = {part: plan for part, plan in plans.items() if isinstance(plan, Plan)}
            if not ready:
                return plans[waiting[0]]
            part = min(ready, key=lambda part: urgency(ready[part], bound))
            waiting.remove(part)
            ordered.append(ready[part].goal)
            bound |= ready[part].binds
            solutions *= ready[part].solutions
        return Plan(And(goal.at, tuple(ordered)), bound, solutions)

    def disjunction(self, goal: Or, bound: Variables) -> Plan | Unbound:
        plans = []
        for part in goal.parts:
            plan = self.plan(part, bound)
            if isinstance(plan, Unbound):
                return plan
            plans.append(plan)
        binds = frozenset.intersection(*(plan.binds for plan in plans))
        ordered = Or(goal.at, tuple(plan.goal for plan in plans))
        return Plan(ordered, binds, sum(plan.solutions for plan in plans))

    def scope(self, goal: Scope, bound: Variables) -> Plan | Unbound:
        if missing := goal.needs - bound:
            return Unbound(goal, min(missing))
        plan = self.plan(goal.part, goal.needs)
        if isinstance(plan, Unbound):
            return plan
        if isinstance(goal, Maybe):
            return Plan(replace(goal, part=plan.goal, own=plan.binds - bound), plan.binds, MANY)
        # A negation seldom fails and costs a search, so the arcs that it could be spared by go first.
        return Plan(Not(goal.at, plan.goal, goal.needs), frozenset(), 1.1)

    def helper_call(self, call: HelperCall, bound: Variables) -> Plan | Unbound:
        mode = given(call.arguments, bound)
        solutions = 0.0
        for clause in self.helpers[call.name]:
            plan = self.clause(clause, mode)
            if isinstance(plan, Unbound):
                places = zip(clause.head.arguments, call.arguments, strict=True)
                needed = [term for own, term in places if own == plan.variable]
                free = [term for term in (*needed, *call.arguments) if term in call.variables - bound]
                return Unbound(call, Variable(free[0])) if free else plan
            solutions += plan.solutions
        return Plan(replace(call, given=mode), call.variables, solutions * selectivity(call))


def urgency(plan: Plan, bound: Variables) -> tuple[bool, float]:
    is_leap = bool(bound and plan.goal.variables and bound.isdisjoint(plan.goal.variables))
    return is_leap, plan.solutions


def given(terms: Sequence[str], bound: Variables) -> tuple[bool, ...]:
    return tuple(not isinstance(term, Variable) or term in bound for term in terms)


def expected_facts(fact: Fact, bound: Variables) -> float:
    if fact.variables <= bound:
        return LIKELY * selectivity(fact)
    if bound:
        return 1.0
    if fact.name != ATTRIBUTE and not all(isinstance(term, Variable) for term in fact.arguments):
        return selectivity(fact)
    return MANY if fact.name in COMMON_RELATIONS else FEW


def selectivity(call: Call) -> float:
    """Words are rare; built-in concepts such as present.0 are not."""
    constants = [term for term in call.arguments if not isinstance(term, Variable)]
    return RARE if any("." in term and not is_name(term) for term in constants) else 1.0
