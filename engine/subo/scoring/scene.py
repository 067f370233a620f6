"""One sentence with all that is claimed in it, arranged for quick questions."""

from collections import defaultdict

from subo.kb import StoredSentence
from subo.network import Mention
from subo.scoring.claims import Claim

_LINKING = frozenset(("ARG1", "ARG2", "EQU", "SUBM", "TUPL"))


class Scene:
    def __init__(self, stored: StoredSentence, claims: list[Claim]) -> None:
        self.sentence = stored.sentence
        self.is_lead = stored.sentence.position == 0 and bool(stored.document.title)
        network = stored.sentence.network
        self._arcs = {tuple(arc) for arc in network.arcs if arc[0] in _LINKING}
        self._copula_roles = {target: role for role, _, target in sorted(self._arcs) if role[0] == "A"}
        self._attributes: dict[str, dict[str, str]] = defaultdict(dict)
        for node, key, value in network.attributes:
            self._attributes[node][key] = value
        self.uses: dict[tuple[str, int], tuple[int, int]] = {}
        """For a role and the end of a term: the claims that use it so, and the most proposers of any."""
        for claim in claims:
            for use in ("hyponym", claim.hyponym.term.end), ("hypernym", claim.hypernym.noun.end):
                count, strongest = self.uses.get(use, (0, 0))
                self.uses[use] = count + 1, max(strongest, len(claim.proposers))

    def attributes(self, mention: Mention) -> dict[str, str]:
        return self._attributes[mention.node]

    def construction(self, claim: Claim) -> str:
        """What joins the two words in the network, whichever rule saw it."""
        lower, upper = claim.hyponym.node, claim.hypernym.node
        if lower == upper:
            return "close apposition"
        if ("EQU", lower, upper) in self._arcs:
            return "apposed class"
        if ("EQU", upper, lower) in self._arcs:
            return "apposed member"
        if ("SUBM", lower, upper) in self._arcs:
            return "example"
        if lower in self._copula_roles:
            return "subject" if self.is_subject(claim.hyponym) else "predicate"
        return "other forward" if claim.hyponym.stop < claim.hypernym.stop else "other backward"

    def is_subject(self, mention: Mention) -> bool:
        return self._copula_roles.get(mention.node) == "ARG1"

    def is_bare_subject(self, mention: Mention) -> bool:
        """Singular, capitalised and without an article, as a name would be."""
        has = self.attributes(mention).get
        is_capital = self.sentence.text[mention.term.start].isupper()
        return is_capital and self.is_subject(mention) and (has("det"), has("number")) == ("none", "singular")

    def insists(self, claim: Claim) -> bool:
        """The sentence defines the hyponym and says more than its class, or lists it beyond doubt."""
        lower, upper = claim.hyponym, claim.hypernym
        place = self.attributes(lower).get("place")
        if upper.stop < lower.stop:
            return place == "title" or len(claim.families) > 1
        goes_on = len(self.sentence.tokens) - upper.stop > 2
        return place == "title" or (goes_on and (place == "opening" or self.is_subject(lower)))

    def is_backwards(self, claim: Claim) -> bool:
        """Both ways through a close apposition are claimed, and this one is "instrument < cello"."""
        lower, upper = claim.hyponym, claim.hypernym
        return (
            ("TUPL", lower.concept, upper.concept) in self._arcs
            and lower.node == upper.node
            and ("hyponym", upper.term.end) in self.uses
            and ("hypernym", lower.noun.end) in self.uses
        )
