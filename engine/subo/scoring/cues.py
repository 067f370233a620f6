"""The features of a claim that its own sentence and the lexicon give.

Each is named `group:cue`. Most are the same for both languages, so that each learns from the other.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from subo.kb import StoredSentence
from subo.lexicon import Entry, category_of
from subo.lexicon.validation import Validator
from subo.network import Mention, word_key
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
        self.sentence, self.claims = stored.sentence, claims
        self.validator, self.lexicon, self.proposers = validator, validator.lexicon, proposers
        self.is_lead = stored.sentence.position == 0 and bool(stored.document.title)
        self.attributes: dict[str, dict[str, str]] = defaultdict(dict)
        for node, key, value in stored.sentence.network.attributes:
            self.attributes[node][key] = value
        self.roles: dict[str, set[str]] = defaultdict(set)
        for relation, source, target in stored.sentence.network.arcs:
            self.roles[source].add(f"has {relation}")
            self.roles[target].add(f"is {relation}")

    def cues(self, claim: Claim) -> Cues:
        flags = [
            *self._proposers(claim),
            *self._phrase("hyponym", claim.hyponym),
            *self._phrase("hypernym", claim.hypernym),
            *self._distance(claim),
            *self._rivals(claim),
            *self._lexicon(claim),
        ]
        return dict.fromkeys(flags, 1.0)

    def is_name(self, claim: Claim) -> bool:
        """A noun for a living thing needs an article, so in "Jaguar is a car maker" it is a name."""
        lower = claim.hyponym
        if lower.is_name or not self.sentence.text[lower.term.start].isupper():
            return lower.is_name
        attributes = self.attributes[lower.node]
        return (
            (attributes.get("det"), attributes.get("number")) == ("none", "singular")
            and "is ARG1" in self.roles[lower.node]
            and any("ANIMATE" in each.plus for each in self.lexicon.entry(claim.link.hyponym).readings[:1])
            and self.validator.admit(claim.link.hyponym, claim.link.hypernym).objection is not None
        )

    def defines(self, claim: Claim) -> bool:
        place = self.attributes[claim.hyponym.node].get("place")
        is_subject = place == "opening" or "is ARG1" in self.roles[claim.hyponym.node]
        follows = len(self.sentence.tokens) - claim.hypernym.stop
        return place == "title" or (is_subject and claim.hyponym.stop < claim.hypernym.stop and follows > 2)

    def _proposers(self, claim: Claim) -> Iterator[str]:
        proposers = [self.proposers[proposal.rule] for proposal in claim.proposals]
        yield from (f"rule:{proposer.digest}" for proposer in proposers)
        families = "+".join(sorted({proposer.family for proposer in proposers}))
        yield f"agreement:{families}"
        yield f"agreement:{families} in {'lead' if self.is_lead else 'text'}"
        yield f"agreement:{families} in {self.sentence.language}"

    def _phrase(self, position: str, mention: Mention) -> Iterator[str]:
        attributes = self.attributes[mention.node]
        kind = "name" if mention.is_name else "noun"
        yield f"phrase:{position} {kind}"
        yield f"phrase:{position} {kind} {attributes.get('det')} {attributes.get('number')}"
        yield f"phrase:{position} place {attributes.get('place')}"
        yield f"phrase:{position} case {attributes.get('case')}"
        if "prep" in attributes:
            yield f"phrase:{position} after a preposition"
        yield from (f"role:{position} {role}" for role in sorted(self.roles[mention.node]))

    def _distance(self, claim: Claim) -> Iterator[str]:
        first, second = sorted((claim.hyponym, claim.hypernym), key=lambda mention: mention.term.end)
        order = "hyponym first" if first is claim.hyponym else "hypernym first"
        yield f"distance:{order} {max(second.first - first.stop, 0).bit_length()}"
        yield f"distance:sentence {len(self.sentence.tokens).bit_length()}"

    def _rivals(self, claim: Claim) -> Iterator[str]:
        lower, upper = claim.hyponym.term.end, claim.hypernym.noun.end
        for other in self.claims:
            if other is claim:
                continue
            ends = other.hyponym.term.end, other.hypernym.noun.end
            stronger = "stronger" if len(other.proposals) > len(claim.proposals) else "other"
            if ends == (upper, lower):
                yield "rival:reversed"
            elif ends[0] == lower:
                yield f"rival:{stronger} hypernym"
            elif ends[1] == upper:
                yield f"rival:{stronger} hyponym"
            elif ends[0] == upper:
                yield "rival:hypernym is a hyponym"
            elif ends[1] == lower:
                yield "rival:hyponym is a hypernym"

    def _lexicon(self, claim: Claim) -> Iterator[str]:
        hyponym, hypernym, _ = claim.link
        lexicon, is_name = self.lexicon, claim.hyponym.is_name
        lower, upper = lexicon.entry(hyponym), lexicon.entry(hypernym)
        kind = "name" if is_name else "noun"
        yield f"lexicon:{kind} {lower.source}"
        yield f"lexicon:hypernym {upper.source}"
        yield f"lexicon:{kind} under {_category(upper)}"
        yield f"lexicon:hypernym breadth {(lexicon.breadth(upper.word).bit_length() + 1) // 2}"
        if not is_name:
            yield f"lexicon:hyponym breadth {(lexicon.breadth(lower.word).bit_length() + 1) // 2}"
            yield f"lexicon:same category {_category(lower) == _category(upper)}"
            if lexicon.is_under(lower.word, upper.word):
                yield "lexicon:listed as a kind"
            if self.validator.admit(hyponym, hypernym).objection:
                yield "lexicon:objection"
        if word_key(hyponym).endswith(word_key(hypernym)):
            yield "lexicon:hypernym ends the hyponym"
        language = self.sentence.language
        yield f"rate:hyponym {language} {lower.word or word_key(hyponym)}"
        yield f"rate:hypernym {language} {upper.word or word_key(hypernym)}"


def _category(entry: Entry) -> str | None:
    return category_of(entry.readings[0]) if entry.readings else None
