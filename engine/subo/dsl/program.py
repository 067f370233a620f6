"""The statements of all loaded files, resolved and checked: what the compiler and the matcher work from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

from subo.dsl import lint, syntax
from subo.dsl.automaton import Automaton
from subo.dsl.dependencies import Dependencies, Strata
from subo.dsl.distinctness import Distinctness
from subo.dsl.limits import MAX_ERRORS
from subo.dsl.logic import Call, Clause, Fact, Goal, Unequal, Variable
from subo.dsl.names import Imports, Names
from subo.dsl.planner import Planner
from subo.dsl.resolver import Resolver
from subo.dsl.source import Problem, RuleError, in_order


class ShallowRule(NamedTuple):
    written: syntax.Rule
    head: Call
    automaton: Automaton


class Program:
    """Raises RuleError with all that is wrong. A faulty statement is left out, and the rest still checked."""

    def __init__(self, statements: Sequence[syntax.Statement], imports: Imports) -> None:
        self.names = Names(statements, imports)
        self.helpers: dict[str, list[Clause]] = defaultdict(list)
        self.axioms: list[Clause] = []
        self.deep: dict[str, Clause] = {}
        self.shallow: dict[str, ShallowRule] = {}
        self.dependencies = Dependencies(self.helpers)
        self.planner = Planner(self.helpers)
        self.problems = list(lint.duplicates(statements, self.names))
        for statement in statements:
            with self.collecting():
                self.resolve(statement)
        self.drop_circular_clauses()
        definitions = [*chain(*self.helpers.values()), *self.axioms]
        self.strata = Strata(self.axioms, self.dependencies)
        self.distinctness = Distinctness(definitions)
        self.constants = made_constants(definitions)
        self.check_definitions()
        self.check_rules(definitions)
        self.problems = in_order(self.problems)
        if self.has_errors():
            raise RuleError(*self.problems)

    def resolve(self, statement: syntax.Statement) -> None:
        resolver = Resolver(self.names)
        match statement:
            case syntax.WordSet() | syntax.Translation():
                self.names.words(statement.values)
            case syntax.Phrase():
                Automaton(statement.pattern, self.names)
            case syntax.Helper(at=at, name=name, head=head, premise=premise):
                refuse(lint.head_problems(statement, self.names))
                key = self.names.helpers.key(name, at)
                self.helpers[key].append(resolver.clause(at, key, resolver.head(head, key), premise))
            case syntax.Axiom(at=at, name=name, head=head, premise=premise):
                refuse(lint.head_problems(statement, self.names))
                self.axioms.append(resolver.clause(at, name, resolver.head(head), premise))
            case syntax.Rule():
                self.resolve_rule(statement, resolver)

    def resolve_rule(self, rule: syntax.Rule, resolver: Resolver) -> None:
        head = resolver.head(rule.head)
        refuse(lint.rule_head_problems(head))
        self.problems += lint.misspelt_conclusion(head)
        if isinstance(rule.premise, syntax.Pattern):
            automaton = Automaton(rule.premise, self.names)
            self.problems += lint.capture_problems(head, automaton)
            self.shallow[rule.name] = ShallowRule(rule, head, automaton)
        else:
            self.deep[rule.name] = resolver.clause(rule.at, rule.name, head, rule.premise)

    def drop_circular_clauses(self) -> None:
        sound = set()
        for clause in (*chain(*self.helpers.values()), *self.axioms, *self.deep.values()):
            with self.collecting():
                self.dependencies.of(clause.body)
                sound.add(clause)
        for clauses in (*self.helpers.values(), self.axioms):
            clauses[:] = [clause for clause in clauses if clause in sound]
        self.deep = {name: rule for name, rule in self.deep.items() if rule in sound}

    def check_definitions(self) -> None:
        self.problems += self.strata.problems()
        for helper in list(chain(*self.helpers.values())):
            with self.collecting():
                refuse(lint.disconnected_parts(helper, helper.head.variables))
                self.planner.premise(helper, [True] * len(helper.head.arguments))
                self.problems += lint.single_uses(helper)
        for axiom in self.axioms:
            with self.collecting():
                self.check_premise(axiom)
                self.problems += lint.single_uses(axiom)

    def check_rules(self, definitions: Sequence[Clause]) -> None:
        is_whole = not self.has_errors()
        places = lint.mention_places(definitions)
        for rule in self.deep.values():
            with self.collecting():
                self.check_premise(rule)
                self.problems += lint.single_uses(rule)
                if is_whole:
                    self.problems += lint.unmentioned_head_variables(rule, places)

    def check_premise(self, clause: Clause) -> None:
        refuse([*lint.missing_head_variables(clause), *lint.disconnected_parts(clause)])
        self.planner.premise(clause)

    def body(self, clause: Clause, given: Sequence[bool] = ()) -> Goal:
        """The clause's goals as they run: in order, and with the tests that keep its variables apart."""
        return self.distinctness.tested(clause.head, self.planner.premise(clause, given))

    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.problems += error.problems
            if sum(problem.is_error for problem in self.problems) >= MAX_ERRORS:
                raise RuleError(*in_order(self.problems)) from None


def refuse(problems: Iterable[Problem]) -> None:
    if found := list(problems):
        raise RuleError(*found)


def made_constants(definitions: Sequence[Clause]) -> frozenset[str]:
    """The concepts that an axiom could bring into a network that lacks them."""
    goals = [goal for clause in definitions for goal in (clause.head, *clause.body.walk())]
    passing = (goal for goal in goals if not isinstance(goal, Fact | Unequal))
    terms = {term for goal in passing for term in goal.terms if not isinstance(term, Variable)}
    return frozenset(terms)
