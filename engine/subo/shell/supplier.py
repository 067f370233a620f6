"""Answers to what pairs.pl and networks.pl ask. Each public method is a request of its name."""

import logging
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from typing import Any

from subo.batches import batches
from subo.dsl import RuleSet, compile_rules, load_rules
from subo.errors import SuboError
from subo.kb import KnowledgeBase, StoredSentence
from subo.network import RELATIONS
from subo.prolog import Matcher, atom
from subo.shell import choice
from subo.shell.banner import banner
from subo.shell.choice import Choice
from subo.shell.facts import Part, fact, findings, network_facts, pair_facts
from subo.workbench import format_explanation, format_network, why

log = logging.getLogger(__name__)

_PAGE = 5000
"""Terms in a reply. Ctrl-C is heard between replies."""
_SLOW = 20_000
"""From this many sentences on, loading takes long enough to say so."""


def answer(supplier: "Supplier", request: list[Any]) -> str:
    name, *arguments = request
    try:
        return str(getattr(supplier, name)(*arguments))
    except SuboError as error:
        return fact("refused", str(error))


class Supplier:
    def __init__(self, kb: KnowledgeBase, specs: Sequence[str], chosen: Choice | None) -> None:
        self._kb = kb
        self._total = kb.count_sentences()
        self._specs = specs
        self._ruleset: RuleSet | None = load_rules(specs) if specs else None
        self._matcher: Matcher | None = None
        self._chosen = chosen
        self._ids = chosen.sentence_ids(kb) if chosen else None
        self._cursors: dict[int, Iterator[list[str]]] = {}
        self._numbers = count()

    def banner(self) -> str:
        return atom(banner(self._kb))

    def loading(self) -> str:
        return "ok"

    loaded = loading

    def more(self, cursor: int) -> str:
        page = next(self._cursors[cursor], None)
        return "end" if page is None else _page(page, cursor)

    def close(self, cursor: int) -> str:
        del self._cursors[cursor]
        return "ok"

    def pairs(self) -> str:
        pairs = self._kb.pairs(min_score=0, evidence=False)
        return self._stream(term for pair in pairs for term in pair_facts(pair))

    def evidence(self, hyponym: str | None, hypernym: str | None) -> str:
        pairs = self._kb.pairs(min_score=0, hyponym=hyponym, hypernym=hypernym)
        return self._stream(
            fact("evidence", pair.hyponym, pair.hypernym, *found)
            for pair in pairs
            for found in findings(pair)
        )

    def texts(self, sentence: int | None) -> str:
        return self._stream(
            term
            for id, document, text in self._kb.texts(None if sentence is None else [sentence])
            for term in (fact("sentence", id, text), fact("document", id, document.id, document.source))
        )

    def why(self, hyponym: str, hypernym: str) -> str:
        return atom(format_explanation(why(self._kb, hyponym, hypernym)))

    def relations(self) -> str:
        return f"[{','.join(relation.lower() for relation in RELATIONS)}]"

    def network(self, sentence: int) -> str:
        for stored in self._kb.sentences([sentence]):
            return atom(format_network(stored.sentence))
        raise SuboError(f"there is no sentence {sentence}")

    def choose(self, words: list[str], documents: list[str]) -> str:
        chosen = Choice(words, documents)
        self._chosen, self._ids = chosen, chosen.sentence_ids(self._kb)
        return atom(self._share())

    def warn_of_part(self) -> str:
        if self._size() < self._total:
            log.warning("Answering from only %s.", self._share())
        return "ok"

    def networks(self, part: Part) -> str:
        if self._chosen is None and self._total > choice.MOST_UNASKED:
            raise choice.too_many(self._total)
        if self._size() >= _SLOW:
            log.warning("Loading the %s of %s...", part, self._share())
        return self._stream(
            term for stored in self._kb.sentences(self._ids) for term in network_facts(stored, part)
        )

    def matches(self, concepts: list[str], sentences: list[int]) -> str:
        limits = [self._ids, set(sentences) or None]
        if concepts:
            limits.append(set(self._kb.sentence_ids(*([concept] for concept in concepts))))
        sets = [ids for ids in limits if ids is not None]
        stored = self._kb.sentences(set.intersection(*sets) if sets else None)
        return self._open(map(self._matched, batches(stored, 200)))

    def clauses(self) -> str:
        return atom(compile_rules(self._ruleset or self._kb.rules))

    def rules(self, specs: Sequence[str]) -> str:
        ruleset = load_rules(specs)
        self._specs, self._ruleset, self._matcher = specs, ruleset, None
        return atom(f"Rules read from {', '.join(specs)}: {len(ruleset.rules)}")

    def reload(self) -> str:
        if not self._specs:
            raise SuboError(
                "these rules are stored in the knowledge base; name a file first: rules('mine.subo')"
            )
        return self.rules(self._specs)

    def _matched(self, batch: list[StoredSentence]) -> list[str]:
        self._matcher = self._matcher or Matcher(self._ruleset or self._kb.rules)
        terms = []
        for stored, matches in zip(
            batch, self._matcher.match([each.sentence for each in batch]), strict=True
        ):
            for rule in matches.stopped:
                log.warning("The rule %s was stopped on sentence %d: too much work.", rule, stored.id)
            terms += [
                fact("subo", found.hyponym.concept, found.hypernym.concept, found.rule, stored.id)
                for found in matches.proposals
                if found.relation == "SUB0"
            ]
        return list(dict.fromkeys(terms))

    def _size(self) -> int:
        return self._total if self._ids is None else len(self._ids)

    def _share(self) -> str:
        if self._ids is None:
            return f"all {self._total:,} networks"
        return f"{len(self._ids):,} of {self._total:,} networks ({self._chosen})"

    def _stream(self, terms: Iterator[str]) -> str:
        first = list(islice(terms, _PAGE))
        if len(first) < _PAGE:
            return _page(first, "last")
        return self._open(chain([first], batches(terms, _PAGE)))

    def _open(self, pages: Iterator[list[str]]) -> str:
        cursor = next(self._numbers)
        self._cursors[cursor] = pages
        return _page([], cursor)


def _page(terms: list[str], cursor: int | str) -> str:
    return f"page([{','.join(terms)}],{cursor})"
