"""The nearest that a shallow pattern comes to matching: the cheapest way through its automaton, when
an item may be missing, a token may be in the way, and a test may fail."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from subo.authoring.near_miss import EXTRA_TOKEN, PART_MISSING, TEST_FAILS, WORD_DIFFERS, Failure
from subo.dsl import syntax
from subo.dsl.automaton import END, TOKEN_KEYS, Automaton, Item, Test
from subo.prolog.facts import token_rows
from subo.sentence import Sentence


class Way(NamedTuple):
    item: int
    position: int
    captured: frozenset[tuple[str, str]] = frozenset()
    failures: tuple[Failure, ...] = ()
    held: int = 0


class Move(NamedTuple):
    position: int
    failure: Failure | None = None
    concept: str | None = None


class ShallowSearch:
    def __init__(self, automaton: Automaton, sentence: Sentence) -> None:
        self.automaton = automaton
        self.sentence = sentence
        self.tokens = token_rows(sentence)
        self.lookaheads: dict[tuple[tuple[int, ...], int], bool] = {}

    def nearest(self, wanted: Mapping[str, str], budget: float = inf) -> Way | None:
        """`wanted` has the concept that each capture must take, if it matters."""
        starts = [Way(item, at) for at in range(len(self.tokens) + 1) for item in self.automaton.starts]
        return self.cheapest(starts, wanted, budget)

    def cheapest(self, starts: Sequence[Way], wanted: Mapping[str, str], budget: float) -> Way | None:
        order = count()
        waiting = [(0, 0, next(order), way) for way in starts]
        seen = set()
        while waiting:
            way = heappop(waiting)[-1]
            state = way.item, way.position, way.captured.intersection(wanted.items())
            if way.item == END and len(state[2]) == len(wanted):
                return way
            if way.item != END and state not in seen:
                seen.add(state)
                for new in self.onward(way):
                    if (cost := sum(failure.cost for failure in new.failures)) <= budget:
                        heappush(waiting, (cost, -new.held, next(order), new))
        return None

    def onward(self, way: Way) -> Iterator[Way]:
        item = self.automaton.items[way.item]
        for move in self.moves(item, way.position):
            captured = {(item.capture, move.concept)} if item.capture and move.concept else set()
            failures = (*way.failures, move.failure) if move.failure else way.failures
            for following in item.following:
                yield Way(
                    following, move.position, way.captured | captured, failures, way.held + (not move.failure)
                )
        if way.held and way.position < len(self.tokens):
            in_the_way = Failure(item.written.at, f"{self.words(way.position)} is in the way", EXTRA_TOKEN)
            yield way._replace(position=way.position + 1, failures=(*way.failures, in_the_way))

    def moves(self, item: Item, at: int) -> Iterator[Move]:
        place, there = item.written.at, f"the sentence has {self.words(at)}"
        match item.written:
            case syntax.Edge(is_start=is_start):
                holds = at == (0 if is_start else len(self.tokens))
                yield Move(at, None if holds else Failure(place, there, PART_MISSING))
            case syntax.Lookahead(negated=negated):
                holds = self.is_ahead(item.ahead, at) != negated
                yield Move(at, None if holds else Failure(place, there, TEST_FAILS))
            case syntax.NounPhrase():
                yield from self.phrase_moves(item, at)
                yield Move(at, Failure(place, f"no noun phrase starts at {self.words(at)}", 2 * PART_MISSING))
            case syntax.TokenItem():
                if at < len(self.tokens):
                    yield self.token_move(item, at)
                yield Move(at, Failure(place, there, WORD_DIFFERS + 1))

    def token_move(self, item: Item, at: int) -> Move:
        token = self.sentence.tokens[at]
        values = dict(zip(TOKEN_KEYS, self.tokens[at], strict=True))
        if all(self.passes(test, [values[test.key]]) for test in item.tests):
            return Move(at + 1)
        instead = f"the sentence has {self.words(at)} (lemma {token.lemma}, tag {token.tag})"
        return Move(at + 1, Failure(item.written.at, instead, WORD_DIFFERS))

    def phrase_moves(self, item: Item, at: int) -> Iterator[Move]:
        network = self.sentence.network
        for mention in (
            m for m in network.mentions if m.first <= at < m.stop and (item.after_token or m.first == at)
        ):
            failure = None
            for test in reversed(item.tests):
                values = [a.value for a in network.attributes if (a.node, a.key) == (mention.node, test.key)]
                values = ["name" if mention.is_name else "noun"] if test.key == "kind" else values
                if not self.passes(test, values):
                    has = f"{test.key} = {values[0]}" if values else f"no {test.key}"
                    failure = Failure(
                        item.written.at, f"{self.words(at, mention.stop)} has {has}", TEST_FAILS
                    )
            yield Move(mention.stop, failure, mention.concept)

    def passes(self, test: Test, values: Sequence[str]) -> bool:
        return test.words.texts(self.sentence.language).isdisjoint(values) == test.negated

    def is_ahead(self, items: tuple[int, ...], at: int) -> bool:
        if (items, at) not in self.lookaheads:
            way = self.cheapest([Way(item, at) for item in items], {}, budget=0)
            self.lookaheads[items, at] = way is not None
        return self.lookaheads[items, at]

    def words(self, first: int, stop: int | None = None) -> str:
        forms = [token.form for token in self.sentence.tokens[first : stop or first + 1]]
        return f'"{" ".join(forms)}"' if forms else "its end"
