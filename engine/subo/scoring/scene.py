"""One sentence with all that is claimed in it, arranged for quick questions."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from subo.kb import StoredSentence
from subo.network import Mention
from subo.scoring.claims import Claim
from subo.sentence import Token

_LINKING = frozenset(("ARG1", "ARG2", "EQU", "SUBM", "TUPL"))


class Scene:
    def __init__(self, stored: StoredSentence, claims: list[Claim]) -> None:
        self.sentence = stored.sentence
        self.is_lead = stored.sentence.position == 0 and bool(stored.document.title)
        self._places, self._tags = _outside_brackets(stored.sentence.tokens)
        self.length = len(self._tags)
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

    def tags_between(self, start: int, stop: int) -> list[str]:
        return self._tags[bisect_left(self._places, start) : bisect_left(self._places, stop)]

    def tag_after(self, mention: Mention) -> str:
        at = bisect_left(self._places, mention.stop)
        return self._tags[at] if at < self.length else "end"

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
        """The sentence defines the hyponym and says more than its class, or else several rules agree."""
        lower, upper = claim.hyponym, claim.hypernym
        place = self.attributes(lower).get("place")
        if len(claim.families) > 1 and not self.is_subject(lower):
            return True
        goes_on = lower.stop < upper.stop < len(self.sentence.tokens) - 2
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


def _outside_brackets(tokens: Sequence[Token]) -> tuple[list[int], list[str]]:
    """The places and tags of the tokens that the parser saw as one clause. Brackets add no distance."""
    places: list[int] = []
    openings: list[int] = []
    for place, token in enumerate(tokens):
        if token.form in (")", "]") and openings:
            del places[openings.pop() :]
            continue
        if token.form in ("(", "["):
            openings.append(len(places))
        places.append(place)
    return places, [tokens[place].tag for place in places]
