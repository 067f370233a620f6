"""What the report shows for a link: its best sentences, marked, and their networks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from subo.kb import KnowledgeBase
from subo.pair import DEFAULT_MIN_SCORE, Evidence
from subo.prolog import Matcher
from subo.taxonomy import Link, Taxonomy
from subo.taxonomy.evidence import Citation, cite
from subo.workbench.explaining import is_behind
from subo.workbench.networks import format_network

SENTENCES_A_LINK = 5


class LinkEvidence:
    """Drawings are large, so they go to the links that matter most, and to their best sentences first."""

    def __init__(self, kb: KnowledgeBase, taxonomy: Taxonomy, links: Sequence[Link], networks: int) -> None:
        self._kb = kb
        self._matcher = Matcher(kb.rules)
        self._drawings = self._share_out(networks, sorted(links, key=lambda link: _rank(taxonomy, link)))
        self.sentences_left_out = self.networks_left_out = 0

    def describe(self, links: Sequence[Link]) -> list[dict[str, object]]:
        return [self._describe(link) for link in links]

    def _share_out(self, networks: int, ranked: list[Link]) -> dict[Link, int]:
        stated = [link for link in ranked if link.pair][:networks]
        available = {link: len(cite(self._kb, link.pair)) for link in stated}
        turns = [link for turn in range(SENTENCES_A_LINK) for link in stated if turn < available[link]]
        return Counter(turns[:networks])

    def _describe(self, link: Link) -> dict[str, object]:
        citations = cite(self._kb, link.pair)
        shown, drawings = citations[:SENTENCES_A_LINK], self._drawings[link]
        self.sentences_left_out += len(citations) - len(shown)
        self.networks_left_out += len(shown) - drawings
        return {
            "count": len(citations),
            "pair": [link.pair.hyponym, link.pair.hypernym] if link.pair else None,
            "sentences": [self._sentence(citation, rank < drawings) for rank, citation in enumerate(shown)],
        }

    def _sentence(self, citation: Citation, drawn: bool) -> dict[str, object]:
        [(_, document, _)] = self._kb.texts([citation.evidence.sentence_id])
        return {
            "title": document.title,
            "parts": _marked_parts(citation.evidence),
            "place": citation.place,
            "rules": citation.rules,
            "network": self._draw(citation.evidence) if drawn else None,
        }

    def _draw(self, evidence: Evidence) -> str:
        [stored] = self._kb.sentences([evidence.sentence_id])
        matches = self._matcher.prove(stored.sentence)
        own = [proved for proved in matches if is_behind(evidence, stored.sentence, proved)]
        deepest = sorted(own, key=lambda proved: not proved.proof)[:1]
        # Without the nodes' attributes, a drawing is half as tall.
        plain = replace(stored.sentence, network=replace(stored.sentence.network, attributes=()))
        return format_network(plain, deepest, "svg")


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
