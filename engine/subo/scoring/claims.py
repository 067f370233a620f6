"""What a sentence claims: the proposals that point at the same two words, taken together."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from subo.kb import KnowledgeBase, StoredSentence
from subo.kb.judgements import Link, Wording
from subo.network import Mention
from subo.scoring.proposers import Proposer
from subo.sentence import Proposal

_TRUST = {"deep": 0, "shallow": 1, "tagger": 2}


class Claim(NamedTuple):
    link: Link
    """In the user's wording."""
    hyponym: Mention
    hypernym: Mention
    proposals: list[Proposal]
    proposers: list[Proposer]
    families: list[str]
    """Deep, shallow, tagger: those that agree on it."""


def read_claims(
    kb: KnowledgeBase, proposers: Mapping[str, Proposer]
) -> Iterator[tuple[StoredSentence, list[Claim]]]:
    """Where proposals differ on where a term begins, a deep rule is believed first and the tagger last."""
    wording = Wording(kb.connection)

    def trust(proposal: Proposal) -> tuple[int, int, int, str, str]:
        term, noun = proposal.hyponym.term, proposal.hypernym.noun
        return _TRUST[proposers[proposal.rule].family], term.start, noun.start, term.text, noun.text

    for stored, proposals in kb.proposals():
        groups: dict[tuple[int, int, str], list[Proposal]] = {}
        for proposal in proposals:
            ends = proposal.hyponym.term.end, proposal.hypernym.noun.end, proposal.relation
            groups.setdefault(ends, []).append(proposal)
        claims = []
        for _, group in sorted(groups.items()):
            _, hyponym, hypernym, relation = min(group, key=trust)
            link = wording.link(Link(hyponym.term.text, hypernym.noun.text, relation))
            agreeing = sorted({proposers[proposal.rule] for proposal in group})
            claims.append(
                Claim(link, hyponym, hypernym, group, agreeing, sorted({each.family for each in agreeing}))
            )
        yield stored, claims
