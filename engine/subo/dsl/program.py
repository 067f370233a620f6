"""The statements of all loaded files, resolved and checked: what the compiler and the matcher work from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from subo.dsl import lint, syntax
from subo.dsl.automaton import Automaton
from subo.dsl.dependencies import Dependencies, Strata
from subo.dsl.distinctness import Distinctness
from subo.dsl.logic import Call, Clause, Fact, Goal, Unequal, Variable
from subo.dsl.names import Imports, Names, duplicate
from subo.dsl.planner import Planner
from subo.dsl.resolver import Resolver
from subo.dsl.source import Problem, RuleError


class ShallowRule(NamedTuple):
    written: syntax.Rule
    head: Call
    automaton: Automaton


class Program:
    """Raises RuleError with all the errors of the first stage that has any; later ones would only follow."""

    def __init__(self, statements: Sequence[syntax.Statement], imports: Imports) -> None:
        self.names = Names(statements, imports)
        self.helpers: dict[str, list[Clause]] = defaultdict(list)
        self.axioms: list[Clause] = []
        self.deep: dict[str, Clause] = {}
        self.shallow: dict[str, ShallowRule] = {}
        self.problems: list[Problem] = []
        self.dependencies = Dependencies(self.helpers)
        self.planner = Planner(self.helpers)

        self.problems += duplicates(statements, self.names)
        for statement in statements:
            with self.collecting():
                self.resolve(statement)
        self.stop_at_errors()
        helpers = [clause for clauses in self.helpers.values() for clause in clauses]
        for clause in (*helpers, *self.axioms, *self.deep.values()):
            with self.collecting():
                self.dependencies.of(clause.body)
        self.stop_at_errors()
        self.strata = Strata(self.axioms, self.dependencies)
        self.distinctness = Distinctness([*helpers, *self.axioms])
        self.constants = made_constants([*helpers, *self.axioms])
        self.check_clauses(helpers)
        self.stop_at_errors()

    def resolve(self, statement: syntax.Statement) -> None:
        resolver = Resolver(self.names)
        match statement:
            case syntax.WordSet() | syntax.Translation():
                self.names.words(statement.values)
            case syntax.Phrase():
                Automaton(statement.pattern, self.names)
            case syntax.Helper(at=at, name=name, head=head, premise=premise):
                self.problems += lint.head_problems(statement, self.names)
                key = self.names.helpers.key(name, at)
                self.helpers[key].append(resolver.clause(at, key, resolver.head(head, key), premise))
            case syntax.Axiom(at=at, name=name, head=head, premise=premise):
                self.problems += lint.head_problems(statement, self.names)
                self.axioms.append(resolver.clause(at, name, resolver.head(head), premise))
            case syntax.Rule():
                self.resolve_rule(statement, resolver)

    def resolve_rule(self, rule: syntax.Rule, resolver: Resolver) -> None:
        head = resolver.head(rule.head)
        self.problems += lint.rule_head_problems(head)
        if isinstance(rule.premise, syntax.Pattern):
            automaton = Automaton(rule.premise, self.names)
            self.problems += lint.capture_problems(head, automaton)
            self.shallow[rule.name] = ShallowRule(rule, head, automaton)
        else:
            self.deep[rule.name] = resolver.clause(rule.at, rule.name, head, rule.premise)

    def check_clauses(self, helpers: Sequence[Clause]) -> None:
        self.problems += self.strata.problems()
        for clause in helpers:
            self.problems += lint.single_uses(clause)
            self.problems += lint.disconnected_parts(clause, clause.head.variables)
            with self.collecting():
                self.planner.premise(clause, [True] * len(clause.head.arguments))
        places = lint.mention_places([*helpers, *self.axioms])
        for clause in (*self.axioms, *self.deep.values()):
            with self.collecting():
                self.check_premise(clause)
                if clause not in self.axioms:
                    self.problems += lint.unmentioned_head_variables(clause, places)
                self.problems += lint.single_uses(clause)

    def check_premise(self, clause: Clause) -> None:
        if problems := [*lint.missing_head_variables(clause), *lint.disconnected_parts(clause)]:
            raise RuleError(*problems)
        self.planner.premise(clause)

    def body(self, clause: Clause, given: Sequence[bool] = ()) -> Goal:
        """The clause's goals as they run: in order, and with the tests that keep its variables apart."""
        return self.distinctness.tested(clause.head, self.planner.premise(clause, given))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.problems += error.problems

    def stop_at_errors(self) -> None:
        self.problems = in_order(self.problems)
        if errors := [problem for problem in self.problems if problem.severity == "error"]:
            raise RuleError(*errors)


def duplicates(statements: Sequence[syntax.Statement], names: Names) -> Iterator[Problem]:
    yield from names.sets.duplicates()
    yield from names.phrases.duplicates()
    yield from names.helpers.duplicates(has_clauses=True)
    # Evidence and reports know rules and axioms by name alone, so theirs are unique over all files.
    first: dict[str, syntax.Statement] = {}
    for statement in statements:
        if isinstance(statement, syntax.Rule | syntax.Axiom):
            if first.setdefault(statement.name, statement) is not statement:
                yield duplicate(
                    type(first[statement.name]).__name__.lower(), statement, first[statement.name]
                )


def made_constants(definitions: Sequence[Clause]) -> frozenset[str]:
    """The concepts that an axiom could bring into a network that lacks them."""
    goals = [goal for clause in definitions for goal in (clause.head, *clause.body.walk())]
    passing = (goal for goal in goals if not isinstance(goal, Fact | Unequal))
    terms = {term for goal in passing for term in goal.terms if not isinstance(term, Variable)}
    return frozenset(terms)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.at.source.name, problem.at.start))
