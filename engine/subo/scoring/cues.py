"""The features of a claim that its own sentence and the lexicon give.

Each is named `group:cue`. They are the same for both languages, so that each learns from the other.
"""

from collections.abc import Mapping

from subo.kb import StoredSentence
from subo.lexicon.validation import Validator
from subo.scoring.claims import Claim
from subo.scoring.model import Cues
from subo.scoring.proposers import Proposer


class Scene:
    """One sentence, with all that is claimed in it."""

    def __init__(
        self,
        stored: StoredSentence,
        claims: list[Claim],
        validator: Validator,
        proposers: Mapping[str, Proposer],
    ) -> None:
        self.sentence, self.claims, self.validator, self.proposers = (
            stored.sentence,
            claims,
            validator,
            proposers,
        )

    def cues(self, claim: Claim) -> Cues:
        return {f"rule:{self.proposers[proposal.rule].digest}": 1.0 for proposal in claim.proposals}
