"""Premises as written into logic."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import get_args

from subo.document import Language
from subo.dsl import syntax
from subo.dsl.limits import MAX_CONDITIONS, MAX_PATH
from subo.dsl.logic import (
    ATTRIBUTE,
    LANGUAGE,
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
    Unequal,
    Variable,
    Words,
)
from subo.dsl.names import READING, Names
from subo.dsl.scopes import with_scopes
from subo.dsl.source import Place, Problem, RuleError, unknown
from subo.network import ATTRIBUTES, word_key


class Resolver:
    """Resolves one clause."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.numbers = count(1)

    def clause(self, at: Place, name: str, head: Call, premise: syntax.Condition) -> Clause:
        body = self.goal(premise)
        if sum(not goal.inner for goal in body.walk()) > MAX_CONDITIONS:
            raise RuleError(Problem(at, f"a premise may have at most {MAX_CONDITIONS} conditions"))
        return Clause(at, name, head, with_scopes(body, head.variables))

    def head(self, head: syntax.Call, name: str | None = None) -> Call:
        return Call(head.at, name or head.relation, tuple(map(self.head_term, head.arguments)))

    def head_term(self, values: syntax.Values) -> str:
        match values.alternatives:
            case [syntax.Word(text=text, language=None)] if READING.search(text):
                return word_key(text)
        variable = self.variable(values)
        if variable is None:
            raise RuleError(Problem(values.at, "a head has only variables and single concepts"))
        return variable

    def goal(self, condition: syntax.Condition) -> Goal:
        at = condition.at
        match condition:
            case syntax.AllOf(parts=parts):
                return And(at, tuple(map(self.goal, parts)))
            case syntax.AnyOf(parts=parts):
                return Or(at, tuple(map(self.goal, parts)))
            case syntax.Negation(part=part):
                return Not(at, self.goal(part))
            case syntax.OptionalPart(part=part):
                return Maybe(at, self.goal(part))
            case syntax.Comparison():
                return self.comparison(condition)
            case syntax.Call(relation="LANGUAGE"):
                return language_test(condition)
        tests: list[Goal] = []
        terms = [self.term(at, argument, tests) for argument in condition.arguments]
        if isinstance(condition, syntax.Path):
            return all_of(at, [self.path(condition, terms), *tests])
        return all_of(at, [self.call(at, condition.relation, terms), *tests])

    def call(self, at: Place, name: str, terms: Sequence[str]) -> Call:
        helpers = self.names.helpers
        call: Call
        if name in self.names.arities:
            call, arity = Fact(at, name, tuple(terms)), self.names.arities[name]
        elif name in helpers.keys:
            call = HelperCall(at, helpers.use(name, at), tuple(terms))
            arity = len(helpers.statements[call.name][0].head.arguments)
        elif name == syntax.IS_A:
            raise RuleError(Problem(at, "SUB0 is what rules conclude; a premise has SUB, SUBS or SUBR"))
        else:
            raise RuleError(Problem(at, unknown("relation", name, [*self.names.arities, *helpers.keys])))
        if len(terms) != arity:
            raise RuleError(Problem(at, wrong_arity(name, arity, len(terms))))
        return call

    def path(self, path: syntax.Path, ends: Sequence[str]) -> Goal:
        at = path.at
        if len(ends) != 2:
            raise RuleError(Problem(at, wrong_arity("a path", 2, len(ends))))
        if path.most > MAX_PATH:
            raise RuleError(
                Problem(at, f"a path has at most {MAX_PATH} arcs; an axiom can follow any number")
            )
        ways: list[Goal] = [] if path.least else [Equal(at, *ends)]
        for length in range(max(path.least, 1), path.most + 1):
            nodes = [ends[0], *(self.fresh() for _ in range(length - 1)), ends[1]]
            steps = [[self.call(at, name, arc) for name in path.relations] for arc in pairwise(nodes)]
            ways.append(all_of(at, [any_of(at, step) for step in steps]))
        return any_of(at, ways)

    def comparison(self, comparison: syntax.Comparison) -> Goal:
        at, left, right = comparison.at, comparison.left, comparison.right
        if isinstance(left, syntax.Attribute):
            test = self.attribute_test(at, left, right)
            return Not(at, test) if comparison.negated else test
        assert isinstance(right, syntax.Values)
        variable = named_variable(left.at, left.at.text)
        other = self.variable(right) or self.names.concepts(right)
        if isinstance(other, Words) and not is_constant(other):
            member = Member(at, variable, other)
            return Not(at, member) if comparison.negated else member
        term = other.entries[0].text if isinstance(other, Words) else other
        return (Unequal if comparison.negated else Equal)(at, variable, term)

    def attribute_test(
        self, at: Place, left: syntax.Attribute, right: syntax.Values | syntax.Attribute
    ) -> Goal:
        if isinstance(right, syntax.Attribute):
            shared = self.fresh()
            return And(at, (attribute(at, left, shared), attribute(at, right, shared)))
        words = attribute_values(self.names, left.at, left.key, right)
        if is_constant(words):
            return attribute(at, left, words.entries[0].text)
        value = self.fresh()
        return And(at, (attribute(at, left, value), Member(at, value, words)))

    def term(self, at: Place, values: syntax.Values, tests: list[Goal]) -> str:
        """An argument. For a set of concepts it is a new variable, whose test joins `tests`."""
        if variable := self.variable(values):
            return variable
        words = self.names.concepts(values)
        if is_constant(words):
            return words.entries[0].text
        variable = self.fresh()
        tests.append(Member(at, variable, words))
        return variable

    def variable(self, values: syntax.Values) -> Variable | None:
        words = [value for value in values.alternatives if isinstance(value, syntax.Word)]
        bare = [word for word in words if not word.quoted and not READING.search(word.text)]
        if not bare:
            return None
        if len(values.alternatives) > 1:
            message = f'a variable cannot be an alternative; the word is written "{bare[0].text}"'
            raise RuleError(Problem(bare[0].at, message))
        return self.fresh() if bare[0].text == "_" else named_variable(values.at, bare[0].text)

    def fresh(self) -> Variable:
        return Variable(f"_#{next(self.numbers)}")


def named_variable(at: Place, name: str) -> Variable:
    if name == "_":
        raise RuleError(Problem(at, "_ is a new variable each time, so a test on it says nothing"))
    if name != name.lower():
        raise RuleError(Problem(at, f'a variable is in lower case; a word is written "{name}" or {name}.1.1'))
    return Variable(name)


def attribute(at: Place, written: syntax.Attribute, value: str) -> Fact:
    if written.key not in ATTRIBUTES:
        raise RuleError(Problem(written.at, unknown("attribute", written.key, ATTRIBUTES)))
    return Fact(at, ATTRIBUTE, (named_variable(written.at, written.variable), written.key, value))


def attribute_values(names: Names, at: Place, key: str, values: syntax.Values) -> Words:
    if key not in ATTRIBUTES:
        raise RuleError(Problem(at, unknown("attribute", key, ATTRIBUTES)))
    allowed = ATTRIBUTES[key]
    for word in names.words(values):
        if allowed and word_key(word.text) not in allowed:
            raise RuleError(Problem(word.at, unknown(f"value of {key}:", word.text, allowed)))
        if not word.quoted and READING.search(word.text):
            raise RuleError(Problem(word.at, f"the value of {key} is a lemma, without a reading"))
    return names.lemmas(values)


def language_test(call: syntax.Call) -> Goal:
    code = ", ".join(argument.at.text for argument in call.arguments).strip('"').lower()
    if code not in get_args(Language):
        raise RuleError(Problem(call.at, unknown("language", code, get_args(Language))))
    return Fact(call.at, LANGUAGE, (code,))


def is_constant(words: Words) -> bool:
    return len(words.entries) == 1 and words.entries[0].language is None


def wrong_arity(name: str, arity: int, given: int) -> str:
    return f"{name} has {arity} argument{'s' * (arity != 1)}, not {given}"


def all_of(at: Place, goals: Sequence[Goal]) -> Goal:
    return And(at, tuple(goals)) if goals[1:] else goals[0]


def any_of(at: Place, goals: Sequence[Goal]) -> Goal:
    return Or(at, tuple(goals)) if goals[1:] else goals[0]
