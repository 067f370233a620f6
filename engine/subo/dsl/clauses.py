"""Logic and pattern items as the text of Prolog clauses."""

import re
from collections.abc import Callable, Sequence
from textwrap import indent

from subo.dsl import syntax
from subo.dsl.automaton import END, TOKEN_KEYS, Item, Test
from subo.dsl.logic import (
    And,
    Call,
    Different,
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
from subo.dsl.resolver import is_constant
from subo.dsl.terms import atom, compound, functor, listed

MemberTest = Callable[[Words, str], str]


class ClauseWriter:
    """Writes the goals of one clause."""

    def __init__(
        self,
        member_test: MemberTest,
        helper_functor: Callable[[HelperCall], str],
        translated: set[tuple[str, Words]] | None,
    ) -> None:
        """`translated` gathers the relations and concepts that need an expansion; None writes them out."""
        self.member_test = member_test
        self.helper_functor = helper_functor
        self.translated = translated
        self.names: dict[Variable, str] = {}

    def term(self, term: str) -> str:
        if not isinstance(term, Variable):
            return atom(term)
        if term not in self.names:
            name = term.capitalize() if re.fullmatch("[a-z][a-z0-9_]*", term) else "V"
            taken = set(self.names.values())
            numbered = (f"{name}{number or ''}" for number in range(len(taken) + 1))
            self.names[term] = next(name for name in numbered if name not in taken)
        return self.names[term]

    def call(self, name: str, call: Call) -> str:
        return compound(name, *map(self.term, call.arguments))

    def goals(self, goal: Goal) -> list[str]:
        match goal:
            case And(parts=[Fact(arguments=[node, end]) as arc, Member(words=words) as test]) if (
                self.translated is not None and words.is_translation and test.variable == end and "#" in end
            ):
                self.translated.add((arc.name, words))
                return [compound(functor(arc.name), self.term(node), atom(words.label))]
            case And(parts=parts):
                return [text for part in parts for text in self.goals(part)]
            case Different(groups=[[first], [second]]):
                return [f"{self.term(first)} \\== {self.term(second)}"]
        return [self.goal(goal)]

    def goal(self, goal: Goal) -> str:
        match goal:
            case Fact():
                return self.call(functor(goal.name), goal)
            case HelperCall():
                return self.call(self.helper_functor(goal), goal)
            case Member():
                return self.member_test(goal.words, self.term(goal.variable))
            # Built-in = and \== take no inference, so the limit would not see a search made of them.
            case Equal():
                return compound("same", *map(self.term, goal.terms))
            case Unequal():
                return compound("different", listed(map(self.term, goal.terms)))
            case Different(groups=groups):
                terms = (listed(map(self.term, g)) if g[1:] else self.term(g[0]) for g in groups)
                return compound("different", listed(terms))
            case Not():
                return negation(self.goals(goal.part))
            case Maybe():
                absent = [f"{self.term(v)} = {atom(f'no {v}')}" for v in sorted(goal.own) if "#" not in v]
                return block([("(  ", self.goals(goal.part)), ("*->", ["true"]), (";  ", absent or ["true"])])
        assert isinstance(goal, Or)
        return block([(";  " if i else "(  ", self.goals(part)) for i, part in enumerate(goal.parts)])


def item_clause(number: int, item: Item, offset: int, roles: Sequence[str], member_test: MemberTest) -> str:
    """`item(Number, Text, From, To, Capture, Following)`; the numbers of one pattern begin after `offset`."""
    end, capture = "I", "none"
    match item.written:
        case syntax.TokenItem():
            end, goals = "J", token_goals(item.tests, member_test)
        case syntax.NounPhrase():
            end, goals = "J", phrase_goals(item, member_test)
            if item.capture:
                capture = f"{roles.index(item.capture) + 1}-Mention"
        case syntax.Edge(is_start=is_start):
            goals = ["I = 1" if is_start else "text_end(Text, I)"]
        case syntax.Lookahead(negated=negated):
            ahead = f"ahead(Text, {item_list(item.ahead, offset)}, I)"
            goals = ["position(Text, I)", negation([ahead]) if negated else ahead]
    following = item_list(list(item.following), offset)
    return clause(compound("item", str(offset + number), "Text", "I", end, capture, following), goals)


def item_list(numbers: Sequence[int], offset: int) -> str:
    return listed("end" if number == END else str(offset + number) for number in numbers)


def token_goals(tests: Sequence[Test], member_test: MemberTest) -> list[str]:
    fields, goals = dict.fromkeys(TOKEN_KEYS, "_"), []
    for test in tests:
        if is_constant(test.words) and not test.negated and sum(t.key == test.key for t in tests) == 1:
            fields[test.key] = atom(test.words.entries[0].text)
        else:
            fields[test.key] = test.key.capitalize()
            member = member_test(test.words, fields[test.key])
            goals.append(negation([member]) if test.negated else member)
    return [compound("token", "Text", "I", "J", *fields.values()), *goals]


def phrase_goals(item: Item, member_test: MemberTest) -> list[str]:
    goals = [f"{'rest_of_mention(Text, ' if item.after_token else 'mention('}I, J, Mention, Node, _, Kind)"]
    for number, test in enumerate(item.tests, 1):
        if test.key == "kind":
            holds = [member_test(test.words, "Kind")]
        else:
            holds = [f"attribute(Node, {atom(test.key)}, V{number})", member_test(test.words, f"V{number}")]
        goals += [negation(holds)] if test.negated else holds
    return goals


def clause(head: str, goals: Sequence[str]) -> str:
    body = indent(",\n".join(goals), "    ")
    return f"{head} :-\n{body}.\n"


def negation(goals: Sequence[str]) -> str:
    return f"\\+ {goals[0]}" if len(goals) == 1 and "\n" not in goals[0] else block([("\\+ (", goals)])


def block(branches: Sequence[tuple[str, Sequence[str]]]) -> str:
    texts = [(sign, ",\n".join(goals)) for sign, goals in branches]
    return "".join(f"{sign} {indent(text, ' ' * (len(sign) + 1)).lstrip()}\n" for sign, text in texts) + ")"
