"""Looking at each claim in its sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from subo.kb import KnowledgeBase, StoredSentence
from subo.lexicon.additions import lexicon_of
from subo.lexicon.validation import Validator
from subo.scoring.claims import Claim, read_claims
from subo.scoring.cues import cues_of
from subo.scoring.model import Cues
from subo.scoring.proposers import proposers_of
from subo.scoring.scene import Scene
from subo.scoring.survey import Survey


class Finding(NamedTuple):
    stored: StoredSentence
    claim: Claim
    cues: Cues
    is_name: bool
    insists: bool
    is_backwards: bool


class Examiner:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.kb = kb
        self.lexicon = lexicon_of(kb)
        self.validator = Validator(self.lexicon)
        self.proposers = proposers_of(kb.rules)

    def findings(self, survey: Survey) -> Iterator[Finding]:
        for stored, claims in read_claims(self.kb, self.proposers):
            survey.add_properties(stored.sentence.network)
            scene = Scene(stored, claims)
            for claim in claims:
                yield self._examine(stored, claim, scene)

    def _examine(self, stored: StoredSentence, claim: Claim, scene: Scene) -> Finding:
        hyponym, hypernym, _ = claim.link
        is_admissible = claim.hyponym.is_name or not self.validator.admit(hyponym, hypernym).objection
        is_name = claim.hyponym.is_name or (not is_admissible and self._must_be_name(claim, scene))
        is_backwards = scene.is_backwards(claim) and not self.lexicon.is_under(hyponym, hypernym)
        cues = cues_of(claim, scene, self.lexicon, is_admissible)
        return Finding(stored, claim, cues, is_name, scene.insists(claim), is_backwards)

    def _must_be_name(self, claim: Claim, scene: Scene) -> bool:
        """A noun for a living thing needs an article, so in "Jaguar is a car maker" it is a name."""
        readings = self.lexicon.entry(claim.link.hyponym).readings
        return scene.is_bare_subject(claim.hyponym) and "ANIMATE" in readings[0].plus
