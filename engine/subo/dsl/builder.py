"""Lark's parse tree into the typed tree. A method has the name of its production in the grammar."""

import re
from dataclasses import replace
from typing import Any, cast, get_args

from lark import Token, Tree

from subo.document import Language
from subo.dsl import syntax
from subo.dsl.limits import MAX_ARGUMENTS, MAX_NESTING
from subo.dsl.source import Place, Problem, RuleSyntaxError, Source, unknown
from subo.dsl.syntax import Call, Condition, Example, Pattern, SetName, Test, Values, Word

Bounds = tuple[int, int]
REPEATS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
NESTING = ("premise", "pattern", "values", "negation", "optional")


class TreeBuilder:
    def __init__(self, source: Source) -> None:
        self.source = source

    def build(self, tree: Tree[Token], depth: int = 0) -> Any:
        meta = tree.meta
        at = Place(self.source, *((0, 0) if meta.empty else (meta.start_pos, meta.end_pos)))
        depth += tree.data in NESTING
        if depth > MAX_NESTING:
            raise RuleSyntaxError(Problem(at, f"nested more than {MAX_NESTING} deep"))
        parts = [self.build(part, depth) if isinstance(part, Tree) else part for part in tree.children]
        return getattr(self, tree.data)(at, *parts)

    def file(self, at: Place, *statements: syntax.Statement) -> tuple[syntax.Statement, ...]:
        return statements

    def import_file(self, at: Place, name: Token) -> syntax.Import:
        return syntax.Import(at, text_of(name))

    def words(self, at: Place, name: Token, values: Values) -> syntax.WordSet:
        return syntax.WordSet(at, str(name), values)

    def concept(self, at: Place, name: Token, values: Values) -> syntax.Translation:
        return syntax.Translation(at, name.lower(), values)

    def phrase(self, at: Place, name: Token, pattern: Pattern) -> syntax.Phrase:
        return syntax.Phrase(at, str(name), pattern)

    def define(self, at: Place, head: Call, premise: Condition) -> syntax.Helper:
        return syntax.Helper(at, head.relation, head, premise)

    def axiom(self, at: Place, name: Token, head: Call, premise: Condition) -> syntax.Axiom:
        return syntax.Axiom(at, str(name), head, premise)

    def rule(
        self, at: Place, name: Token, head: Call, premise: Condition | Pattern, *notes: Example | float
    ) -> syntax.Rule:
        examples = tuple(note for note in notes if isinstance(note, Example))
        precisions = [note for note in notes if isinstance(note, float)]
        if len(precisions) > 1:
            raise RuleSyntaxError(Problem(at, "a rule has one precision"))
        return syntax.Rule(at, str(name), head, premise, None, examples, next(iter(precisions), None))

    def shallow(self, at: Place, first: Token, second: Token | None, *rest: Any) -> syntax.Rule:
        language = self.language(first) if second else None
        return replace(self.rule(at, second or first, *rest), language=language)

    def yes(self, at: Place, language: Token, sentence: Token, *pairs: tuple[str, str]) -> Example:
        return Example(at, True, self.language(language), text_of(sentence), pairs)

    def no(self, at: Place, language: Token, sentence: Token) -> Example:
        return Example(at, False, self.language(language), text_of(sentence))

    def pair(self, at: Place, hyponym: Token, hypernym: Token) -> tuple[str, str]:
        return text_of(hyponym).strip(), text_of(hypernym).strip()

    def precision(self, at: Place, number: Token) -> float:
        if float(number) > 1:
            raise RuleSyntaxError(Problem(at, "a precision lies between 0 and 1"))
        return float(number)

    def values(self, at: Place, *parts: Values) -> Values:
        return Values(at, tuple(value for part in parts for value in part.alternatives))

    def word(self, at: Place, token: Token, language: Language | None = None) -> Values:
        return Values(at, (Word(at, text_of(token), token.type == "STRING", language),))

    def set_name(self, at: Place, token: Token) -> Values:
        return Values(at, (SetName(at, token[1:]),))

    def words_of_language(self, at: Place, language: Token, *words: Token) -> Values:
        code = self.language(language)
        return self.values(at, *(self.word(self.place(word), word, code) for word in words))

    def premise(self, at: Place, *parts: Condition) -> Condition:
        return syntax.AnyOf(at, parts) if parts[1:] else parts[0]

    def conjunction(self, at: Place, *parts: Condition) -> Condition:
        flat = (inner for part in parts for inner in syntax.conjuncts(part))
        return syntax.AllOf(at, tuple(flat)) if parts[1:] else parts[0]

    def group(self, at: Place, part: Condition | Pattern) -> Condition | Pattern:
        return replace(part, at=at)

    def relation(self, at: Place, name: Token) -> str:
        if name.type == "FOLL_OF_LIST":
            return "FOLL"
        return syntax.IS_A if name.upper() == "SUBO" else name.upper()

    def call(self, at: Place, relation: str, *arguments: Values) -> Call:
        if len(arguments) > MAX_ARGUMENTS:
            raise RuleSyntaxError(Problem(at, f"a relation has at most {MAX_ARGUMENTS} arguments"))
        return Call(at, relation, arguments)

    def path(self, at: Place, *parts: str | Bounds | Values | None) -> syntax.Path:
        least, most = next((part for part in parts if isinstance(part, tuple)), (1, 1))
        relations = tuple(dict.fromkeys(part for part in parts if isinstance(part, str)))
        return syntax.Path(at, relations, least, most, tuple(p for p in parts if isinstance(p, Values)))

    def bounds(self, at: Place, first: Token, last: Token | None) -> Bounds:
        least, most = int(first), int(last or first)
        if most < max(least, 1):
            raise RuleSyntaxError(
                Problem(at, "the upper bound must be at least 1 and at least the lower one")
            )
        return least, most

    def attribute(self, at: Place, variable: Token, key: Token) -> syntax.Attribute:
        return syntax.Attribute(at, str(variable), str(key))

    def comparison(self, at: Place, name: Token, sign: Token, right: Values) -> Condition:
        return syntax.Comparison(at, self.word(self.place(name), name), right, sign != "=")

    def attribute_test(
        self, at: Place, left: syntax.Attribute, sign: Token, right: Values | syntax.Attribute
    ) -> Condition:
        return syntax.Comparison(at, left, right, sign != "=")

    def negation(self, at: Place, part: Condition) -> Condition:
        return syntax.Negation(at, part)

    def optional(self, at: Place, part: Condition) -> Condition:
        return syntax.OptionalPart(at, part)

    def pattern(self, at: Place, *parts: Pattern) -> Pattern:
        return syntax.Choice(at, parts) if parts[1:] else parts[0]

    def sequence(self, at: Place, *parts: Pattern) -> Pattern:
        return syntax.Series(at, parts) if parts[1:] else parts[0]

    def repeat(self, at: Place, part: Pattern, bounds: tuple[int, int | None]) -> Pattern:
        return syntax.Repeat(at, part, *bounds)

    def repeat_sign(self, at: Place, sign: Token) -> tuple[int, int | None]:
        return REPEATS[sign]

    def ahead(self, at: Place, part: Pattern) -> Pattern:
        return syntax.Lookahead(at, part, negated=False)

    def not_ahead(self, at: Place, part: Pattern) -> Pattern:
        return syntax.Lookahead(at, part, negated=True)

    def form(self, at: Place, text: Token) -> Pattern:
        forms = [Values(at, (Word(at, form, quoted=True),)) for form in text_of(text).split()]
        if not forms:
            raise RuleSyntaxError(Problem(at, "an empty word matches nothing; [] is any token"))
        return self.sequence(at, *(self.token(at, Test(at, "form", form)) for form in forms))

    def lemma_in_set(self, at: Place, name: Token) -> Pattern:
        return self.token(at, Test(at, "lemma", self.set_name(at, name)))

    def token(self, at: Place, *tests: Test) -> Pattern:
        return syntax.TokenItem(at, tests)

    def noun_phrase(self, at: Place, capture: Token | None, *tests: Test) -> Pattern:
        return syntax.NounPhrase(at, tests, capture and str(capture))

    def phrase_name(self, at: Place, name: Token) -> Pattern:
        return syntax.PhraseName(at, str(name))

    def sentence_start(self, at: Place) -> Pattern:
        return syntax.Edge(at, is_start=True)

    def sentence_end(self, at: Place) -> Pattern:
        return syntax.Edge(at, is_start=False)

    def test(self, at: Place, key: Token, sign: Token, values: Values) -> Test:
        return Test(at, str(key), values, sign != "=")

    def language(self, code: Token) -> Language:
        if code.lower() not in get_args(Language):
            raise RuleSyntaxError(Problem(self.place(code), unknown("language", code, get_args(Language))))
        return cast(Language, code.lower())

    def place(self, token: Token) -> Place:
        return Place(self.source, token.start_pos or 0, token.end_pos or 0)


def text_of(token: Token) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1]) if token.type == "STRING" else str(token)
