"""A premise on its own, as `subo search` takes it."""

from dataclasses import dataclass
from functools import cached_property

from subo.document import Language
from subo.dsl import syntax
from subo.dsl.automaton import Automaton
from subo.dsl.cues import CueFinder
from subo.dsl.logic import Call, Clause, Goal, Maybe, Variable
from subo.dsl.parser import parse_bare_premise, source_of
from subo.dsl.program import Program
from subo.dsl.resolver import Resolver
from subo.dsl.ruleset import RuleSet


@dataclass(frozen=True, eq=False)
class Premise:
    program: Program
    logic: Clause | Automaton

    @property
    def is_shallow(self) -> bool:
        return isinstance(self.logic, Automaton)

    @cached_property
    def variables(self) -> tuple[str, ...]:
        """Those that a solution can bind, in the order of the text."""
        if isinstance(self.logic, Automaton):
            return tuple(dict.fromkeys(item.capture for item in self.logic.items.values() if item.capture))
        return tuple(dict.fromkeys(map(str, visible_variables(self.logic.body))))

    def required_concepts(self, language: Language) -> list[frozenset[str]]:
        """A matching sentence has a member of each set: as a concept, form, lemma, head or prep."""
        finder = CueFinder(self.program, language, only_words=True)
        if isinstance(self.logic, Automaton):
            return finder.of_pattern(self.logic.pattern)
        return [cue for cue in finder.of_goal(self.logic.body, {}) if cue.isdisjoint(self.program.constants)]


def parse_premise(text: str, ruleset: RuleSet) -> Premise:
    """A deep premise or a shallow pattern, which may use the rule set's words, helpers and axioms."""
    premise = make_premise(parse_bare_premise(source_of("premise", text)), ruleset.program)
    if isinstance(premise.logic, Clause):
        ruleset.program.check_premise(premise.logic)
    return premise


def make_premise(written: syntax.Condition | syntax.Pattern, program: Program) -> Premise:
    if isinstance(written, syntax.Pattern):
        return Premise(program, Automaton(written, program.names))
    clause = Resolver(program.names).clause(written.at, "", Call(written.at, "", ()), written)
    program.dependencies.of(clause.body)
    return Premise(program, clause)


def visible_variables(body: Goal) -> list[Variable]:
    found = []
    for goal in body.asserted():
        found += [term for term in goal.terms if isinstance(term, Variable) and not term.is_free]
        if isinstance(goal, Maybe):
            found += visible_variables(goal.part)
    return found
