"""What the report shows for a link: its best sentences, marked, and their networks."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from subo.kb import KnowledgeBase, StoredSentence
from subo.pair import DEFAULT_MIN_SCORE, Evidence
from subo.prolog import Matcher
from subo.report.drawings import draw_excerpt, draw_whole
from subo.taxonomy import Link, Taxonomy
from subo.taxonomy.evidence import Citation, cite

SENTENCES_A_LINK = 5


class LinkEvidence:
    """Whole networks are large, so they go to the links that matter most. The others get an excerpt."""

    def __init__(self, kb: KnowledgeBase, taxonomy: Taxonomy, links: Sequence[Link], networks: int) -> None:
        self._kb = kb
        self._matcher = Matcher(kb.rules)
        self._whole = self._share_out(networks, sorted(links, key=lambda link: _rank(taxonomy, link)))
        self.sentences_left_out = self.networks_left_out = 0

    def describe(self, links: Sequence[Link]) -> list[dict[str, object]]:
        citations = [cite(self._kb, link.pair) for link in links]
        ids = {citation.evidence.sentence_id for own in citations for citation in own[:SENTENCES_A_LINK]}
        stored = {each.id: each for each in self._kb.sentences(ids)}
        return [self._link(link, own, stored) for link, own in zip(links, citations, strict=True)]

    def _share_out(self, networks: int, ranked: list[Link]) -> Counter[Link]:
        """Every link's best sentence has its turn before any link's second."""
        stated = [link for link in ranked if link.pair][:networks]
        available = {link: len(cite(self._kb, link.pair)) for link in stated}
        turns = [link for turn in range(SENTENCES_A_LINK) for link in stated if turn < available[link]]
        return Counter(turns[:networks])

    def _link(
        self, link: Link, citations: list[Citation], stored: dict[int, StoredSentence]
    ) -> dict[str, object]:
        shown, whole = citations[:SENTENCES_A_LINK], self._whole[link]
        self.sentences_left_out += len(citations) - len(shown)
        self.networks_left_out += len(shown) - whole
        return {
            "count": len(citations),
            "pair": [link.pair.hyponym, link.pair.hypernym] if link.pair else None,
            "sentences": [
                self._sentence(citation, stored[citation.evidence.sentence_id], rank < whole)
                for rank, citation in enumerate(shown)
            ],
        }

    def _sentence(self, citation: Citation, stored: StoredSentence, is_whole: bool) -> dict[str, object]:
        sentence, evidence = stored.sentence, citation.evidence
        network = (
            draw_whole(sentence, evidence, self._matcher) if is_whole else draw_excerpt(sentence, evidence)
        )
        return {
            "parts": _marked_parts(evidence),
            "title": stored.document.title,
            "place": citation.place,
            "rules": citation.rules,
            "network": network,
            "isWhole": is_whole,
        }


def in_text_order(kb: KnowledgeBase, links: list[Link], min_score: float) -> list[Link]:
    """Sentences are stored in blocks, and are read many times faster in their order."""
    first = {
        (p.hyponym, p.hypernym): p.evidence[0].sentence_id
        for p in kb.pairs(min_score=min_score)
        if p.evidence
    }
    return sorted(
        links, key=lambda link: first.get((link.pair.hyponym, link.pair.hypernym), 0) if link.pair else 0
    )


def _rank(taxonomy: Taxonomy, link: Link) -> tuple[bool, int, float]:
    """Links that are shown by default first, and of those the ones that much else hangs on."""
    score = link.score or 0.0
    return score < DEFAULT_MIN_SCORE, -taxonomy.graph.in_degree(link.child), -score


def _marked_parts(evidence: Evidence) -> list[tuple[str, str]]:
    """The sentence, cut up here because JavaScript counts characters differently."""
    roles = [""] * len(evidence.sentence)
    for role, span in ("hyponym", evidence.hyponym_span), ("hypernym", evidence.hypernym_span):
        start, end = (offset - evidence.sentence_start for offset in span)
        roles[start:end] = [role] * (end - start)
    parts, start = [], 0
    for role, run in groupby(roles):
        end = start + len(list(run))
        parts.append((evidence.sentence[start:end], role))
        start = end
    return parts
