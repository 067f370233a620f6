"""Shallow patterns as position automata (Glushkov's construction).

Each token test, noun phrase, sentence edge or lookahead is an item, and knows the items that may come
next. `"a" "b"* "c"` has three items: 1 leads to 2 or 3, 2 leads to 2 or 3, and 3 leads to the end.
A matcher that remembers which item it has tried where needs time linear in the sentence's length.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from subo.dsl import syntax
from subo.dsl.limits import MAX_DEPTH, MAX_ITEMS
from subo.dsl.logic import Words
from subo.dsl.names import Names, descend
from subo.dsl.resolver import attribute_values
from subo.dsl.source import Problem, RuleError, unknown

END = 0
TOKEN_KEYS = ("form", "lemma", "tag")
Leaf = syntax.TokenItem | syntax.NounPhrase | syntax.Edge | syntax.Lookahead


class Test(NamedTuple):
    key: str
    words: Words
    negated: bool


@dataclass
class Item:
    written: Leaf
    tests: tuple[Test, ...] = ()
    capture: str | None = None
    ahead: tuple[int, ...] = ()
    """The first items of a lookahead's own pattern."""
    following: dict[int, None] = field(default_factory=dict)
    after_token: bool = False
    """The last item that took anything was a token. It may have been a noun phrase's first word, as in
    `"other" NP`, so a noun phrase may have begun earlier."""


class Fragment(NamedTuple):
    first: tuple[int, ...] = ()
    last: tuple[int, ...] = ()
    skippable: bool = True
    """It can match without any item."""


class Automaton:
    def __init__(self, pattern: syntax.Pattern, names: Names) -> None:
        self.items: dict[int, Item] = {}
        self.pattern = pattern
        self.names = names
        starts = self.closed(self.fragment(pattern, (), 0))
        self.starts, self.items = split_by_predecessor(starts, self.items)
        tests = (test for item in self.items.values() for test in item.tests)
        self.values = frozenset(entry.text for test in tests for entry in test.words.entries)

    def closed(self, fragment: Fragment) -> tuple[int, ...]:
        self.link(fragment.last, (END,))
        return (*fragment.first, END) if fragment.skippable else fragment.first

    def fragment(self, pattern: syntax.Pattern, within: tuple[str, ...], depth: int) -> Fragment:
        if depth > MAX_DEPTH:
            raise RuleError(Problem(self.pattern.at, f"nested more than {MAX_DEPTH} deep, with its phrases"))
        match pattern:
            case syntax.Series(parts=parts):
                return self.series([self.fragment(part, within, depth + 1) for part in parts])
            case syntax.Choice(parts=parts):
                return choice([self.fragment(part, within, depth + 1) for part in parts])
            case syntax.Repeat():
                return self.repeat(pattern, within, depth + 1)
            case syntax.PhraseName(name=name):
                key = self.names.phrases.use(name, pattern.at)
                phrase = self.names.phrases.statements[key][0]
                return self.fragment(phrase.pattern, descend(within, key, pattern.at, "phrase"), depth)
            case syntax.Lookahead():
                return self.add(self.lookahead(pattern, within, depth + 1))
            case syntax.Edge():
                return self.add(Item(pattern))
            case syntax.NounPhrase():
                return self.add(Item(pattern, tuple(map(self.phrase_test, pattern.tests)), pattern.capture))
            case syntax.TokenItem():
                return self.add(Item(pattern, tuple(map(self.token_test, pattern.tests))))

    def add(self, item: Item) -> Fragment:
        if len(self.items) >= MAX_ITEMS:
            message = (
                f"a pattern may have at most {MAX_ITEMS} items, with its phrases and repeats written out"
            )
            raise RuleError(Problem(self.pattern.at, message))
        number = len(self.items) + 1
        self.items[number] = item
        return Fragment((number,), (number,), skippable=False)

    def series(self, fragments: list[Fragment]) -> Fragment:
        whole = Fragment()
        for part in fragments:
            self.link(whole.last, part.first)
            whole = Fragment(
                whole.first + part.first * whole.skippable,
                part.last + whole.last * part.skippable,
                whole.skippable and part.skippable,
            )
        return whole

    def repeat(self, repeat: syntax.Repeat, within: tuple[str, ...], depth: int) -> Fragment:
        copies = [self.fragment(repeat.part, within, depth) for _ in range(repeat.most or 1)]
        if repeat.most is None:
            self.check_progress(repeat, copies[0])
            self.link(copies[0].last, copies[0].first)
        rest = Fragment()
        for copy in reversed(copies[repeat.least :]):
            rest = choice([self.series([copy, rest]), Fragment()])
        return self.series([*copies[: repeat.least], rest])

    def check_progress(self, repeat: syntax.Repeat, body: Fragment) -> None:
        """The matcher relies on every loop taking a token."""
        waiting, seen = list(body.first), set()
        while waiting:
            number = waiting.pop()
            if number not in seen and isinstance(self.items[number].written, syntax.Edge | syntax.Lookahead):
                if number in body.last:
                    raise RuleError(Problem(repeat.at, "this repeats a lookahead or an edge without a token"))
                seen.add(number)
                waiting += self.items[number].following

    def lookahead(self, lookahead: syntax.Lookahead, within: tuple[str, ...], depth: int) -> Item:
        known = len(self.items)
        ahead = self.closed(self.fragment(lookahead.part, within, depth))
        for item in list(self.items.values())[known:]:
            # A phrase serves as a lookahead too; only a capture written right there is a mistake.
            at = item.written.at
            if (
                item.capture
                and at.source == lookahead.at.source
                and lookahead.at.start <= at.start < lookahead.at.end
            ):
                raise RuleError(Problem(at, "a lookahead captures nothing"))
            item.capture = None
        return Item(lookahead, ahead=ahead)

    def link(self, sources: tuple[int, ...], targets: tuple[int, ...]) -> None:
        for source in sources:
            self.items[source].following.update(dict.fromkeys(targets))

    def token_test(self, test: syntax.Test) -> Test:
        if test.key not in TOKEN_KEYS:
            hint = "; a noun phrase's tests follow NP without a space"
            raise RuleError(Problem(test.at, unknown("token test", test.key, TOKEN_KEYS).rstrip("?") + hint))
        return Test(test.key, self.names.lemmas(test.values), test.negated)

    def phrase_test(self, test: syntax.Test) -> Test:
        return Test(test.key, attribute_values(self.names, test.at, test.key, test.values), test.negated)


def split_by_predecessor(
    starts: Iterable[int], items: dict[int, Item]
) -> tuple[tuple[int, ...], dict[int, Item]]:
    """Set `after_token`, with two copies of an item that is reached both ways."""
    states: list[tuple[int, bool]] = []
    numbers = {(END, False): END}

    def renumbered(olds: Iterable[int], after_token: bool) -> tuple[int, ...]:
        reached = [(n, after_token and n != END and not is_token(items[n])) for n in olds]
        for state in reached:
            if state not in numbers:
                states.append(state)
                numbers[state] = len(states)
        return tuple(numbers[state] for state in reached)

    new_starts, copies = renumbered(starts, False), {}
    for number, (old, after_token) in enumerate(states, 1):
        item = items[old]
        onward = is_token(item) or (after_token and not isinstance(item.written, syntax.NounPhrase))
        following = dict.fromkeys(renumbered(item.following, onward))
        ahead = renumbered(item.ahead, after_token)
        copies[number] = replace(item, ahead=ahead, following=following, after_token=after_token)
    return new_starts, copies


def is_token(item: Item) -> bool:
    return isinstance(item.written, syntax.TokenItem)


def choice(fragments: list[Fragment]) -> Fragment:
    return Fragment(
        tuple(number for fragment in fragments for number in fragment.first),
        tuple(number for fragment in fragments for number in fragment.last),
        any(fragment.skippable for fragment in fragments),
    )
