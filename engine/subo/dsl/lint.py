"""Mistakes that show in a single statement."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from subo.dsl import syntax
from subo.dsl.automaton import Automaton
from subo.dsl.logic import Call, Clause, Equal, Goal, Unequal, Variable, Variables
from subo.dsl.names import Names, duplicate
from subo.dsl.resolver import wrong_arity
from subo.dsl.source import Problem

RESERVED = (syntax.IS_A, "LANGUAGE")
Places = set[tuple[str, int]]
"""Argument places, as the name of a relation or helper with the argument's index."""


def duplicates(statements: Sequence[syntax.Statement], names: Names) -> Iterator[Problem]:
    yield from names.sets.duplicates()
    yield from names.phrases.duplicates()
    yield from names.helpers.duplicates(has_clauses=True)
    # Evidence and reports know rules and axioms by name alone, so theirs are unique over all files.
    named: dict[str, syntax.Statement] = {}
    for statement in (s for s in statements if isinstance(s, syntax.Rule | syntax.Axiom)):
        if statement.name == "tagger":
            yield Problem(statement.at, "duplicate name: evidence from the tagger has the name tagger")
        first = named.setdefault(statement.name, statement)
        if first is not statement:
            yield duplicate(type(first).__name__.lower(), statement, first)


def head_problems(statement: syntax.Helper | syntax.Axiom, names: Names) -> Iterator[Problem]:
    head = statement.head
    if head.relation in RESERVED:
        yield Problem(head.at, f"{head.relation} cannot be the head of a helper or an axiom")
    if isinstance(statement, syntax.Axiom):
        arity = names.arities[head.relation]
    else:
        if head.relation in names.arities:
            yield Problem(head.at, f"duplicate name: {head.relation} is a relation; only an axiom adds to it")
        arity = len(names.helpers.statements[names.helpers.key(head.relation, head.at)][0].head.arguments)
    if len(head.arguments) != arity:
        yield Problem(head.at, wrong_arity(head.relation, arity, len(head.arguments)))


def rule_head_problems(head: Call) -> Iterator[Problem]:
    if len(head.arguments) != 2 or len({v for v in head.variables if not v.is_free}) != 2:
        yield Problem(head.at, "a rule's head has two variables, the hyponym and the hypernym")


def misspelt_conclusion(head: Call) -> Iterator[Problem]:
    if head.name != syntax.IS_A and get_close_matches(head.name, [syntax.IS_A], cutoff=0.7):
        message = (
            f"these pairs have the relation {head.name} and are not exported as is-a; did you mean SUB0?"
        )
        yield Problem(head.at, message, "warning")


def missing_head_variables(clause: Clause) -> Iterator[Problem]:
    for variable in sorted(clause.head.variables - clause.body.variables):
        name = "_" if "#" in variable else variable
        yield Problem(clause.head.at, f"the premise lacks the head variable {name}")


def disconnected_parts(clause: Clause, given: Variables = frozenset()) -> Iterator[Problem]:
    """Conditions that share no variable with the rest. A helper's `given` arguments count as linked."""
    links = [goal for goal in clause.body.walk() if isinstance(goal, Call | Equal) and goal.variables]
    named = [goal for goal in links if not all(variable.is_free for variable in goal.variables)]
    reached = set(given or (named[0].variables if named else ()))
    while new := [goal for goal in links if goal.variables & reached and goal.variables - reached]:
        reached.update(*(goal.variables for goal in new))
    for goal in [goal for goal in named if not goal.variables & reached][:1]:
        yield Problem(goal.at, "the premise is not connected: this shares no variable with what comes before")


def single_uses(clause: Clause) -> Iterator[Problem]:
    # A path is written out as several goals with one place.
    uses = {
        (term, goal.at.start, goal.at.end): goal
        for goal in (clause.head, *clause.body.walk())
        for term in goal.terms
        if isinstance(term, Variable) and not term.is_free
    }
    counts = Counter(variable for variable, _, _ in uses)
    for (variable, _, _), goal in uses.items():
        if counts[variable] == 1 and (goal.terms.count(variable) == 1 or isinstance(goal, Unequal)):
            yield Problem(
                goal.at, f"the variable {variable} is used only once; if that is meant, write _", "warning"
            )


def mention_places(definitions: Sequence[Clause]) -> Places:
    """The places at which the concept of a SUB or PRED arc can come out."""
    places = {("SUB", 1), ("PRED", 1)}
    while new := {
        (clause.head.name, index)
        for clause in definitions
        for mentioned in [mentioned_variables(clause.body, places)]
        for index, term in enumerate(clause.head.arguments)
        if term in mentioned
    }.difference(places):
        places |= new
    return places


def mentioned_variables(body: Goal, places: Places) -> set[str]:
    goals = list(body.asserted())
    calls = (goal for goal in goals if isinstance(goal, Call))
    found = {term for call in calls for i, term in enumerate(call.arguments) if (call.name, i) in places}
    equalities = [set(goal.terms) for goal in goals if isinstance(goal, Equal)]
    while new := [terms for terms in equalities if terms & found and terms - found]:
        found.update(*new)
    return found


def unmentioned_head_variables(rule: Clause, places: Places) -> Iterator[Problem]:
    for variable in sorted(rule.head.variables - mentioned_variables(rule.body, places)):
        message = f"{variable} must be the concept of a noun phrase, by SUB or PRED"
        yield Problem(rule.head.at, message)


def capture_problems(head: Call, automaton: Automaton) -> Iterator[Problem]:
    roles = [str(term) for term in head.arguments]
    captures = {item.capture: item.written.at for item in automaton.items.values() if item.capture}
    for name, at in captures.items():
        if name not in roles:
            yield Problem(at, f"{name} is not a variable of the head, which has {' and '.join(roles)}")
    for role in roles:
        if role not in captures:
            yield Problem(head.at, f"the pattern lacks the head variable {role}; capture it as {role}:NP")
