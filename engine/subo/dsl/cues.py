"""What a sentence must contain for a premise to have a chance.

The answer is a list of sets, of each of which the sentence must have one member. For
`SUBS(e, "nennen" | "heißen") & OBJ(e, x)` they are {nennen, heißen}, {SUBS} and {OBJ}. A list may
ask too little, never too much.
"""

from collections.abc import Iterable, Mapping
from functools import reduce

from subo.document import Language
from subo.dsl import syntax
from subo.dsl.logic import ATTRIBUTE, LANGUAGE, And, Fact, Goal, HelperCall, Member, Or, Variable
from subo.dsl.planner import COMMON_RELATIONS
from subo.dsl.program import Program
from subo.network import ATTRIBUTES

Cue = frozenset[str]
Cues = list[Cue]
IMPOSSIBLE: Cues = [frozenset()]
KEPT = 6
COMMON = {*COMMON_RELATIONS, *(value for values in ATTRIBUTES.values() for value in values or ())}


class CueFinder:
    """Cues are relations, concepts, attribute values, forms, lemmas and tags; or only the words."""

    def __init__(self, program: Program, language: Language, only_words: bool = False) -> None:
        self.program = program
        self.language = language
        self.only_words = only_words
        self.known: dict[tuple[str, tuple[Cue | None, ...]], Cues] = {}

    def of_goal(self, goal: Goal, limits: Mapping[str, Cue]) -> Cues:
        """`limits` has the values that the variables are known to be confined to."""
        match goal:
            case And(parts=parts):
                members: dict[str, Cue] = {
                    p.variable: p.words.texts(self.language) for p in parts if isinstance(p, Member)
                }
                return all_of(self.of_goal(part, {**limits, **members}) for part in parts)
            case Or(parts=parts):
                return any_of(self.of_goal(part, limits) for part in parts)
            case HelperCall(name=name, arguments=arguments):
                return self.of_helper(name, tuple(values_of(term, limits) for term in arguments))
            case Fact():
                return self.of_fact(goal, limits)
        return []

    def of_fact(self, fact: Fact, limits: Mapping[str, Cue]) -> Cues:
        if fact.name == LANGUAGE:
            return [] if fact.arguments == (self.language,) else IMPOSSIBLE
        terms = fact.arguments[2:] if fact.name == ATTRIBUTE else fact.arguments
        cues = [values for term in terms if (values := values_of(term, limits)) is not None]
        if fact.name == ATTRIBUTE:
            return cues if self.counts(fact.arguments[1]) else []
        return cues if self.only_words else [*cues, frozenset({fact.name})]

    def of_helper(self, name: str, arguments: tuple[Cue | None, ...]) -> Cues:
        if (name, arguments) not in self.known:
            self.known[name, arguments] = any_of(
                self.of_goal(c.body, {t: v for t, v in zip(c.head.arguments, arguments, strict=True) if v})
                for c in self.program.helpers[name]
            )
        return self.known[name, arguments]

    def of_pattern(self, pattern: syntax.Pattern) -> Cues:
        names = self.program.names
        match pattern:
            case syntax.Series(parts=parts):
                return all_of(map(self.of_pattern, parts))
            case syntax.Choice(parts=parts):
                return any_of(map(self.of_pattern, parts))
            case syntax.Repeat(least=0) | syntax.Lookahead(negated=True):
                return []
            case syntax.Repeat() | syntax.Lookahead():
                return self.of_pattern(pattern.part)
            case syntax.PhraseName(name=name):
                return self.of_pattern(
                    names.phrases.statements[names.phrases.key(name, pattern.at)][0].pattern
                )
            case syntax.TokenItem(tests=tests) | syntax.NounPhrase(tests=tests):
                # A phrase's kind is read off its concept, so the network need not have the attribute.
                wanted = [test for test in tests if not test.negated and test.key != "kind"]
                return [names.lemmas(t.values).texts(self.language) for t in wanted if self.counts(t.key)]
        return []

    def counts(self, key: str) -> bool:
        return key in ("form", "lemma", "head", "prep") or not self.only_words


def values_of(term: str, limits: Mapping[str, Cue]) -> Cue | None:
    return limits.get(term) if isinstance(term, Variable) else frozenset({term})


def all_of(parts: Iterable[Cues]) -> Cues:
    kept: Cues = []
    for cue in sorted(
        {cue for part in parts for cue in part}, key=lambda cue: (commonness(cue), sorted(cue))
    ):
        if len(kept) < KEPT and not any(other <= cue for other in kept):
            kept.append(cue)
    return kept


def any_of(parts: Iterable[Cues]) -> Cues:
    return reduce(lambda left, right: all_of([[a | b for a in left for b in right]]), parts, IMPOSSIBLE)


def commonness(cue: Cue) -> int:
    return sum(500 if c in COMMON else 100 if c.isupper() or c in ("present.0", ",") else 1 for c in cue)
