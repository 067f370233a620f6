"""The sentences behind links and terms. They stay in the knowledge base until they are asked for."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from subo.kb import KnowledgeBase
from subo.pair import Evidence, Pair
from subo.sentence import Proposal, Sentence
from subo.taxonomy.link import Link
from subo.taxonomy.taxonomy import Taxonomy


class Citation(NamedTuple):
    """A sentence that states a pair, with all the rules that found it there."""

    evidence: Evidence
    rules: list[str]

    @property
    def place(self) -> str:
        page = f", page {self.evidence.page}" if self.evidence.page else ""
        return f"{self.evidence.source}, document {self.evidence.doc}{page}"


def cite(kb: KnowledgeBase, pair: Pair | None) -> list[Citation]:
    """Best first."""
    if pair is None:
        return []
    citations: dict[int, Citation] = {}
    for stored in kb.pairs(hyponym=pair.hyponym, hypernym=pair.hypernym, min_score=0):
        for evidence in stored.evidence:
            rules = citations.setdefault(evidence.sentence_id, Citation(evidence, [])).rules
            if evidence.rule not in rules:
                rules.append(evidence.rule)
    return list(citations.values())


class Gloss(NamedTuple):
    sentence: str
    place: str
    defines: bool
    """True of "A duck is a bird", but not of "He feeds ducks and other birds"."""


class Glossary:
    """Finds the sentence that says best what a term is."""

    def __init__(self, kb: KnowledgeBase, taxonomy: Taxonomy) -> None:
        self._kb = kb
        self._links: dict[str, list[Link]] = defaultdict(list)
        for link in chain(taxonomy.links(), taxonomy.implied):
            self._links[link.child].append(link)
        self._defined = {
            (stored.id, stored.sentence.start + proposal.hyponym.term.start)
            for stored, proposals in kb.proposals()
            for proposal in proposals
            if _defines(stored.sentence, proposal)
        }

    def gloss(self, reading: str) -> Gloss | None:
        citations = (citation for link in self._links[reading] for citation in cite(self._kb, link.pair))
        best = max(citations, key=self._merit, default=None)
        return Gloss(best.evidence.sentence, best.place, defines=self._merit(best)[0]) if best else None

    def _merit(self, citation: Citation) -> tuple[bool, bool]:
        """Whether it defines the term, and whether it opens its document."""
        evidence = citation.evidence
        return (evidence.sentence_id, evidence.hyponym_span[0]) in self._defined, evidence.sentence_start == 0


def _defines(sentence: Sentence, proposal: Proposal) -> bool:
    """The term, then a verb, then its class. Verbs' tags begin with V in both tag sets."""
    between = sentence.tokens[proposal.hyponym.stop : proposal.hypernym.first]
    return any(token.tag.startswith("V") for token in between)
