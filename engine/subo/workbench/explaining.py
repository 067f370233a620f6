"""Why one term is under another: the sentences, the rules, and the proofs."""

import unicodedata
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from subo.dsl import Rule
from subo.kb import KnowledgeBase
from subo.network import word_key
from subo.pair import DEFAULT_MIN_SCORE, Evidence, Pair
from subo.prolog import Matcher, Proved
from subo.sentence import Sentence


class Finding(NamedTuple):
    """One rule's match. The tagger has neither a rule nor a proof."""

    evidence: Evidence
    rule: Rule | None
    proved: Proved | None


class Grounds(NamedTuple):
    pair: Pair
    sentences: list[list[Finding]]
    """The best of the sentences that state the pair, each with all that found it there."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """False when nothing links the two terms."""

    hyponym: str
    hypernym: str
    stated: Grounds | None
    """The pair itself, whatever its score."""
    chain: list[Grounds]
    """Unless that pair is believed, the shortest chain that isa/2 follows from one term to the other."""
    instead: list[Pair]
    """Failing both, what the hyponym is said to be, and the pair the other way round."""

    def __bool__(self) -> bool:
        return bool(self.stated or self.chain)


def why(kb: KnowledgeBase, hyponym: str, hypernym: str, limit: int | None = 3) -> Explanation:
    """Explain with at most `limit` sentences a pair. Letter case does not count."""
    hyponym, hypernym = (unicodedata.normalize("NFC", term.strip()) for term in (hyponym, hypernym))
    stated = _stated(kb, hyponym, hypernym)
    chain = [] if stated and stated.score >= DEFAULT_MIN_SCORE else _chain(kb, hyponym, hypernym)
    if not stated and not chain:
        instead = [*kb.pairs(hyponym=hyponym, evidence=False), *kb.pairs(hyponym=hypernym, hypernym=hyponym)]
        return Explanation(hyponym, hypernym, None, [], instead)
    prover = _Prover(kb, limit)
    return Explanation(
        hyponym, hypernym, prover.grounds(stated) if stated else None, list(map(prover.grounds, chain)), []
    )


def is_behind(evidence: Evidence, sentence: Sentence, proved: Proved) -> bool:
    """Whether the match is of the very words that the evidence points to."""
    starts = proved.proposal.hyponym.term.start, proved.proposal.hypernym.noun.start
    return starts == (evidence.hyponym_span[0] - sentence.start, evidence.hypernym_span[0] - sentence.start)


def _stated(kb: KnowledgeBase, hyponym: str, hypernym: str) -> Pair | None:
    """The hypernym may be the class noun or, as the taxonomy may show it, the whole phrase."""
    for pair in kb.pairs(hyponym=hyponym, hypernym=hypernym, min_score=0, rejected=None):
        return pair
    pairs = kb.pairs(hyponym=hyponym, min_score=0)
    return next((pair for pair in pairs if word_key(pair.hypernym_phrase) == word_key(hypernym)), None)


def _chain(kb: KnowledgeBase, hyponym: str, hypernym: str) -> list[Pair]:
    """Breadth first, by the rule of isa.pl."""
    goals = {pair.hypernym_reading for pair in kb.pairs(hypernym=hypernym, evidence=False)}
    paths = deque([pair] for pair in kb.pairs(hyponym=hyponym, evidence=False))
    seen = set()
    while paths and goals:
        path = paths.popleft()
        reading = path[-1].hypernym_reading
        if reading in goals:
            return [next(kb.pairs(hyponym=pair.hyponym, hypernym=pair.hypernym)) for pair in path]
        if reading not in seen:
            seen.add(reading)
            paths.extend([*path, pair] for pair in _onward(kb, path[-1]))
    return []


def _onward(kb: KnowledgeBase, last: Pair) -> Iterator[Pair]:
    for pair in kb.pairs(hyponym=last.hypernym, evidence=False):
        if pair.kind == "subclass" and pair.hyponym_reading == last.hypernym_reading:
            yield pair


class _Prover:
    """Proofs are not stored: the stored rules make them again on the stored network."""

    def __init__(self, kb: KnowledgeBase, limit: int | None) -> None:
        self._kb, self._limit = kb, limit
        self._rules = {rule.name: rule for rule in kb.rules.rules}
        self._matcher = Matcher(kb.rules)

    def grounds(self, pair: Pair) -> Grounds:
        ids = list(dict.fromkeys(evidence.sentence_id for evidence in pair.evidence))[: self._limit]
        return Grounds(pair, [self._findings(pair, id) for id in ids])

    def _findings(self, pair: Pair, id: int) -> list[Finding]:
        [stored] = self._kb.sentences([id])
        matches = self._matcher.prove(stored.sentence)
        findings: dict[str, Finding] = {}
        for evidence in (evidence for evidence in pair.evidence if evidence.sentence_id == id):
            own = (proved for proved in matches if proved.proposal.rule == evidence.rule)
            proved = next((proved for proved in own if is_behind(evidence, stored.sentence, proved)), None)
            findings.setdefault(evidence.rule, Finding(evidence, self._rules.get(evidence.rule), proved))
        return list(findings.values())
