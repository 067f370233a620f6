"""The features of a claim that its own sentence and the lexicon give.

Each is named `group:cue`. Most are the same for both languages, so that each learns from the other. The
words in a cue come from the text or the network; a model ignores the cues that it has no weight for.
"""

from collections.abc import Iterator

from subo.lexicon import Entry, Lexicon, category_of
from subo.network import Mention
from subo.scoring.claims import Claim
from subo.scoring.model import Cues
from subo.scoring.scene import Scene


def cues_of(claim: Claim, scene: Scene, lexicon: Lexicon, is_admissible: bool) -> Cues:
    form = f"{scene.construction(claim)} {'name' if claim.hyponym.is_name else 'noun'}"
    flags = [
        *_proposers(claim, scene),
        *_phrase("hyponym", claim.hyponym, scene, form),
        *_phrase("hypernym", claim.hypernym, scene, form),
        *_spelling(claim, scene, form),
        *_distance(claim, scene),
        *_rivals(claim, scene),
        *_words(claim, lexicon, form),
        f"lexicon:admissible {is_admissible}",
    ]
    return dict.fromkeys(flags, 1.0)


def _proposers(claim: Claim, scene: Scene) -> list[str]:
    families = "+".join(claim.families)
    return [
        *(f"rule:{proposer.digest}" for proposer in claim.proposers),
        f"agreement:{families}",
        f"agreement:{families} in {'lead' if scene.is_lead else 'text'}",
        f"agreement:{families} in {scene.sentence.language}",
    ]


def _phrase(position: str, mention: Mention, scene: Scene, form: str) -> list[str]:
    has = scene.attributes(mention).get
    return [
        f"phrase:{position} {has('kind')} {has('det')} {has('number')}",
        f"phrase:{position} {has('det')} in {form}",
        f"phrase:{position} {has('place')} {'prep' if has('prep') else 'bare'}",
        f"phrase:{position} before {scene.tag_after(mention)}",
    ]


def _spelling(claim: Claim, scene: Scene, form: str) -> Iterator[str]:
    """Signs that a name was cut in two, or that it is a German genitive."""
    sentence, hyponym, start = scene.sentence, claim.link.hyponym, claim.hypernym.noun.start
    yield f"spelling:{claim.hyponym.is_name} {min(hyponym.count(' '), 3)} spaces"
    if hyponym.endswith("s"):
        yield f"spelling:final s in {sentence.language} {form}"
    if sentence.language == "en" and start and sentence.text[start].isupper():
        yield "spelling:capital hypernym"


def _distance(claim: Claim, scene: Scene) -> list[str]:
    first, second, order = claim.hyponym, claim.hypernym, "hyponym first"
    if first.term.end > second.term.end:
        first, second, order = second, first, "hypernym first"
    between = scene.tags_between(first.stop, second.first)
    return [
        f"distance:{order} {len(between).bit_length()}",
        f"distance:{order} past {min(sum([tag[:1] == 'N' for tag in between]), 4)} nouns",
        f"distance:past a verb {any(tag[:1] == 'V' for tag in between)} {order}",
        f"distance:sentence {scene.length.bit_length()}",
    ]


def _rivals(claim: Claim, scene: Scene) -> Iterator[str]:
    lower, upper = claim.hyponym.term.end, claim.hypernym.noun.end
    strength = len(claim.proposers)
    for role, end in ("hyponym", lower), ("hypernym", upper):
        count, strongest = scene.uses[role, end]
        if count > 1:
            yield f"rival:shares the {role} with {'a stronger' if strongest > strength else 'another'}"
    if ("hyponym", upper) in scene.uses:
        yield "rival:hypernym is a hyponym"
    if ("hypernym", lower) in scene.uses:
        yield "rival:hyponym is a hypernym"


def _words(claim: Claim, lexicon: Lexicon, form: str) -> Iterator[str]:
    hyponym, hypernym, _ = claim.link.key
    lower, upper = lexicon.entry(hyponym), lexicon.entry(hypernym)
    kind = "name" if claim.hyponym.is_name else "noun"
    yield f"lexicon:{kind} {lower.source}"
    yield f"lexicon:hypernym {upper.source}"
    yield f"lexicon:{kind} under {_category(upper)}"
    yield f"lexicon:{form} under {_category(upper)}"
    yield f"lexicon:hypernym breadth {(upper.breadth.bit_length() + 1) // 2}"
    if kind == "noun":
        yield f"lexicon:hyponym breadth {(lower.breadth.bit_length() + 1) // 2}"
        if lower.source == "listed" and lower.breadth > 10 + upper.breadth:
            yield "lexicon:hyponym is the broader"
        yield f"lexicon:same category {_category(lower) == _category(upper)}"
        if lower.word and lexicon.is_under(lower.word, upper.word):
            yield "lexicon:listed as a kind"
    if hyponym.endswith(hypernym):
        yield "lexicon:hypernym ends the hyponym"
    yield f"rate:hyponym {lexicon.language} {lower.word or hyponym}"
    yield f"rate:hypernym {lexicon.language} {upper.word or hypernym}"


def _category(entry: Entry) -> str | None:
    return category_of(entry.readings[0]) if entry.readings else None
