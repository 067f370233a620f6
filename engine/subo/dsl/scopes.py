"""Which variables of a `not` or `optional` part are its own, and which it shares with its surroundings."""

from dataclasses import replace

from subo.dsl.logic import And, Goal, Junction, Maybe, Member, Not, Scope, Unequal, Variables


def with_scopes(body: Goal, outside: Variables) -> Goal:
    """The body with each part's `needs`. `outside` is bound before the body runs, or wanted after it."""
    plain = (goal.variables for goal in body.asserted() if not goal.inner and may_bind(goal))
    return scoped(body, outside, frozenset().union(*plain))


def scoped(goal: Goal, outside: Variables, anywhere: Variables) -> Goal:
    if isinstance(goal, Scope):
        # What an optional part binds stays bound, so it cannot own a variable of another alternative.
        shared = outside | anywhere if isinstance(goal, Maybe) else outside
        return replace(goal, part=with_scopes(goal.part, outside), needs=goal.variables & shared)
    if not isinstance(goal, Junction):
        return goal
    offers = [may_bind(part) if isinstance(goal, And) else frozenset() for part in goal.parts]
    beside = (outside.union(*offers[:i], *offers[i + 1 :]) for i in range(len(offers)))
    return replace(
        goal, parts=tuple(scoped(*pair, anywhere) for pair in zip(goal.parts, beside, strict=True))
    )


def may_bind(goal: Goal) -> Variables:
    if isinstance(goal, Not | Unequal | Member):
        return frozenset()
    return frozenset().union(*map(may_bind, goal.inner)) if goal.inner else goal.variables
