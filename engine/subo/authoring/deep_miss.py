"""The nearest that a deep premise comes to holding in a network.

Prolog only says no. Here the same goals run in the same order, but a goal may fail at a cost and the
search goes on, keeping the cheapest attempts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import inf

from subo.authoring.attempt import Attempt, cheapest
from subo.authoring.near_miss import HOPELESS, PART_MISSING, TEST_FAILS, WORD_DIFFERS, Failure
from subo.dsl import logic
from subo.dsl.logic import ATTRIBUTE, LANGUAGE, Goal, Variable
from subo.dsl.program import Program
from subo.network import ATTRIBUTES, is_anonymous, is_name
from subo.prolog import Step
from subo.sentence import Sentence

SHOWN = 6


Answer = tuple[Sequence[str], Attempt]
"""The arguments of a helper's head, and an attempt at its premise."""


class DeepSearch:
    def __init__(
        self, program: Program, sentence: Sentence, derived: Sequence[tuple[str, ...]], budget: float = inf
    ) -> None:
        """An attempt is given up once its failures cost more than `budget`."""
        self.program = program
        self.language = sentence.language
        self.budget = budget
        self.exact = DeepSearch(program, sentence, derived, 0) if budget else self
        network = sentence.network
        attributes = ((ATTRIBUTE, *attribute) for attribute in network.attributes)
        self.facts = [Step(name, tuple(rest)) for name, *rest in (*network.arcs, *derived, *attributes)]
        self.index: dict[tuple[str, str | None], list[Step]] = defaultdict(list)
        """By relation and first argument, or None for any."""
        for fact in self.facts:
            self.index[fact.relation, None].append(fact)
            self.index[fact.relation, fact.arguments[0]].append(fact)
        self.calls: dict[object, list[Answer]] = {}
        self.body = cache(program.body)

    def nearest(self, rule: logic.Clause, concepts: Sequence[str]) -> Attempt | None:
        """`concepts` are the hyponym and the hypernym, if they are given."""
        start = Attempt(dict(zip(rule.head.arguments, concepts, strict=False)))
        for best in self.attempts(self.body(rule), start):
            return best._replace(failures=tuple(self.explained(failure, best) for failure in best.failures))
        return None

    def attempts(self, goal: Goal, start: Attempt) -> list[Attempt]:
        """The cheapest first."""
        attempts = [start]
        for part in goal.parts if isinstance(goal, logic.And) else (goal,):
            extended = (new for attempt in attempts for new in self.extend(part, attempt))
            attempts = cheapest(attempt for attempt in extended if attempt.cost <= self.budget)
        return attempts

    def extend(self, goal: Goal, attempt: Attempt) -> Iterable[Attempt]:
        match goal:
            case logic.And():
                return self.attempts(goal, attempt)
            case logic.Or(parts=parts):
                return [new for part in parts for new in self.attempts(part, attempt)]
            case logic.Fact(name=name, arguments=arguments) if name == LANGUAGE:
                return [
                    test(goal, attempt, arguments == (self.language,), f"the sentence is in {self.language}")
                ]
            case logic.Fact():
                return list(self.look_up(goal, attempt)) or [missing(goal, attempt)]
            case logic.HelperCall():
                return self.call(goal, attempt)
            case logic.Scope():
                return self.scope(goal, attempt)
            case logic.Member():
                return [self.member(goal, attempt)]
        return [compare(goal, attempt)]

    def look_up(self, goal: logic.Fact, attempt: Attempt) -> Iterator[Attempt]:
        """The facts that fit, and at a cost those that fit but for a constant at their end."""
        *places, last = goal.arguments
        for fact in self.index[goal.name, attempt.value(goal.arguments[0])]:
            if new := attempt.unified(goal.arguments, fact.arguments):
                yield new._replace(facts=(*new.facts, fact))
            elif not isinstance(last, Variable) and (new := attempt.unified(places, fact.arguments[:-1])):
                yield new.failing(goal, has([fact]), mismatch_cost(fact, last))

    def explained(self, failure: Failure, attempt: Attempt) -> Failure:
        """Only the whole attempt knows the nodes between which an arc is missing."""
        if not failure.missing:
            return failure
        relation, *terms = failure.missing
        values = [attempt.value(term) for term in terms]
        if relation == ATTRIBUTE:
            node, key, _ = values
            return failure._replace(instead=f"{node} has no {key}" if node else f"no node has a {key}")
        nodes = {value for value in values if value and is_anonymous(value)}
        around = [f for f in self.facts if f.relation != ATTRIBUTE and nodes.intersection(f.arguments)]
        between = [fact for fact in around if len(nodes) > 1 and nodes.issubset(fact.arguments)]
        alike = [fact for fact in around if fact.relation == relation]
        near = between + alike or around or self.index[relation, None]
        return failure._replace(instead=has(near) if near else f"the network has no {relation}")

    def member(self, goal: logic.Member, attempt: Attempt) -> Attempt:
        value = attempt.value(goal.variable)
        if value is None or value in goal.words.texts(self.language):
            return attempt
        sources = [fact for fact in attempt.facts if value in fact.arguments][-1:]
        if not sources:
            return attempt.failing(goal, f"{goal.variable} is {value}", TEST_FAILS)
        return attempt.failing(goal, has(sources), mismatch_cost(sources[0], value))

    def scope(self, goal: logic.Scope, attempt: Attempt) -> list[Attempt]:
        if any(attempt.value(variable) is None for variable in goal.needs):
            return [attempt]
        holding = self.exact.attempts(goal.part, Attempt(attempt.bindings))
        if isinstance(goal, logic.Maybe):
            absent = dict(attempt.bindings) | {variable: f"no {variable}" for variable in goal.own}
            return [attempt._replace(bindings=b) for b in [inner.bindings for inner in holding] or [absent]]
        return [attempt.failing(goal, has(holding[0].facts), TEST_FAILS) if holding else attempt]

    def call(self, goal: logic.HelperCall, attempt: Attempt) -> list[Attempt]:
        found = []
        for head, inner in self.answers(goal, tuple(map(attempt.value, goal.arguments))):
            if new := attempt.unified(goal.arguments, [inner.value(term) for term in head]):
                failures = (seen_from(goal, head, inner, failure) for failure in inner.failures)
                facts, cost = new.facts + inner.facts, new.cost + inner.cost
                found.append(Attempt(new.bindings, (*new.failures, *failures), facts, cost))
        return found or [attempt.failing(goal, "no clause of the helper has these arguments", HOPELESS)]

    def answers(self, goal: logic.HelperCall, values: tuple[str | None, ...]) -> list[Answer]:
        key = goal.name, goal.given, values
        if key not in self.calls:
            self.calls[key] = [
                (clause.head.arguments, inner)
                for clause in self.program.helpers[goal.name]
                if (start := Attempt({}).unified(clause.head.arguments, values))
                for inner in self.attempts(self.body(clause, goal.given), start)
            ]
        return self.calls[key]


def missing(goal: logic.Fact, attempt: Attempt) -> Attempt:
    cost = attribute_cost(goal.arguments[1]) if goal.name == ATTRIBUTE else PART_MISSING
    return attempt.failing(goal, "", cost, (goal.name, *goal.arguments))


def seen_from(call: logic.HelperCall, head: Sequence[str], inner: Attempt, failure: Failure) -> Failure:
    """A helper's failure, in its caller's variables."""
    outer = dict(zip(head, call.arguments, strict=True))
    terms = tuple(inner.value(term) or outer.get(term, Variable("_")) for term in failure.missing)
    return failure._replace(within=(call.at, *failure.within), missing=terms)


def compare(goal: Goal, attempt: Attempt) -> Attempt:
    if isinstance(goal, logic.Different):
        for first, second in combinations(goal.groups, 2):
            for x, y in product(first, second):
                if (node := attempt.value(x)) and node == attempt.value(y):
                    return attempt.failing(goal, f"{x} and {y} would both be {node}", WORD_DIFFERS)
        return attempt
    left, right = map(attempt.value, goal.terms)
    if isinstance(goal, logic.Unequal):
        return test(goal, attempt, left is None or left != right, f"both are {left}")
    new = attempt.unified(goal.terms, [left or right] * 2)
    return new or attempt.failing(goal, f"they are {left} and {right}", TEST_FAILS)


def test(goal: Goal, attempt: Attempt, holds: bool, instead: str) -> Attempt:
    return attempt if holds else attempt.failing(goal, instead, WORD_DIFFERS)


def mismatch_cost(fact: Step, concept: str) -> int:
    if fact.relation == ATTRIBUTE:
        return attribute_cost(fact.arguments[1])
    return TEST_FAILS if is_name(concept) else WORD_DIFFERS


def attribute_cost(key: str) -> int:
    return TEST_FAILS if ATTRIBUTES[key] else WORD_DIFFERS


def has(facts: Sequence[Step]) -> str:
    if not facts:
        return "what it rules out holds"
    distinct = list(dict.fromkeys(map(str, facts)))
    return f"the network has {', '.join(distinct[:SHOWN])}{', ...' * (len(distinct) > SHOWN)}"
