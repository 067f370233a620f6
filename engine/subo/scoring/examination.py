"""Looking at each claim in its sentence: validation, and the cues for the model."""

from collections.abc import Iterator
from typing import NamedTuple

from subo.kb import KnowledgeBase, StoredSentence
from subo.lexicon.additions import lexicon_of
from subo.lexicon.validation import Validator
from subo.network import Arc
from subo.scoring.claims import Claim, read_claims
from subo.scoring.cues import Scene
from subo.scoring.model import Cues
from subo.scoring.proposers import proposers_of
from subo.scoring.survey import Survey


class Finding(NamedTuple):
    stored: StoredSentence
    claim: Claim
    cues: Cues
    is_name: bool
    is_defined: bool
    """The sentence is about the hyponym, and says more of it than its class."""
    is_backwards: bool
    """The claim reads a close apposition from its end: "the instrument cello" as instrument < cello."""


class Examiner:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.kb = kb
        self.lexicon = lexicon_of(kb)
        self.validator = Validator(self.lexicon)
        self.proposers = proposers_of(kb.rules)

    def findings(self, survey: Survey) -> Iterator[Finding]:
        for stored, claims in read_claims(self.kb, self.proposers):
            survey.add_properties(stored.sentence.network)
            scene = Scene(stored, claims, self.validator, self.proposers)
            for claim in claims:
                is_backwards = self._is_backwards(claim, claims, stored)
                yield Finding(
                    stored, claim, scene.cues(claim), scene.is_name(claim), scene.defines(claim), is_backwards
                )

    def _is_backwards(self, claim: Claim, claims: list[Claim], stored: StoredSentence) -> bool:
        lower, upper = claim.hyponym, claim.hypernym
        return (
            lower.node == upper.node
            and any((other.hyponym, other.hypernym) == (upper, lower) for other in claims)
            and Arc("TUPL", lower.concept, upper.concept) in stored.sentence.network.arcs
            and not self.lexicon.is_under(claim.link.hyponym, claim.link.hypernym)
        )
