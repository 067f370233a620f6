"""How well two noun phrases go together as a list, as class and example, or as an apposition.

Each is a sum of votes. Zero or less means that the two do not go together.
"""

from subo.builder.dictionary import semantic_classes
from subo.builder.phrases import Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.document import Language


def list_affinity(
    partner: Phrase, phrase: Phrase, frontier: list[Phrase], conjunction: str, language: Language
) -> float:
    leader = partner.leader
    votes = 3.0 - 0.4 * _distance(partner, frontier) + 1.5 * _is_parsers_choice(partner, phrase)
    if phrase.prep:
        same = phrase.prep in (partner.prep, leader.prep)
        votes += 3 if same else -2 if leader.prep and conjunction and leader.role != "example" else -9
    if _is_other(phrase, language):
        return votes + 1.5 * (partner.head.pos != "NUM") + (partner.group is not None)
    votes += 1.2 if partner.is_named == phrase.is_named else -1.2
    votes += 2 * _likeness(partner, phrase, language)
    if (partner.head.pos == "NUM") != (phrase.head.pos == "NUM"):
        votes -= 5
    if (partner.kind == "pronoun") != (phrase.kind == "pronoun"):
        votes -= 1.5
    if not partner.is_named:
        votes += 0.5 if partner.plural == phrase.plural else -0.5
    if phrase.det == "indefinite":
        votes += 1.5 if leader.det == "indefinite" else -1 if leader.prep else 0
    elif phrase.det == "none" and partner.det == "none":
        votes += 0.5
    if partner.group and not partner.group.conjunction:
        votes += 1.5
    elif partner.group and not conjunction:
        votes -= 1.5
    if leader.role in ("example", "appos") and not (partner.group and partner.group.conjunction):
        votes += 1.2
    if language == "de" and not phrase.prep:
        votes += _case_agreement(leader, phrase)
    return votes


def apposition_affinity(partner: Phrase, phrase: Phrase, frontier: list[Phrase], language: Language) -> float:
    if phrase.prep or partner.kind == "pronoun":
        return 0
    describes_name = partner.is_named and phrase.kind != "name" and not phrase.apposition
    names_description = phrase.kind == "name" and not partner.is_named and partner.det != "none"
    if describes_name:
        votes = 5.5 if phrase.det != "none" or phrase.kind == "pronoun" else 2.5
    elif names_description:
        votes = 4.0
    else:
        return 0
    votes += 1.5 * (phrase.role == "appos" and phrase.governor is partner) - 0.4 * _distance(
        partner, frontier
    )
    if partner.group and not partner.group.conjunction and not describes_name:
        votes -= 2
    return votes + (_case_agreement(partner.leader, phrase) if language == "de" else 0)


def example_affinity(host: Phrase, phrase: Phrase, frontier: list[Phrase], language: Language) -> float:
    votes = -0.8 * _distance(host, frontier) + (phrase.governor is host) + 2 * host.plural - 4 * host.is_named
    if host.det == "definite" and not host.plural:
        votes -= 1
    return votes + 1.5 * _likeness(host, phrase, language) + 1.5 * _is_other(host, language)


def _distance(partner: Phrase, frontier: list[Phrase]) -> int:
    return len(frontier) - 1 - frontier.index(partner) if partner in frontier else len(frontier) + 1


def _is_parsers_choice(partner: Phrase, phrase: Phrase) -> bool:
    voted = phrase.governor
    return phrase.role in ("conj", "appos") and isinstance(voted, Phrase) and voted.leader is partner.leader


def _is_other(phrase: Phrase, language: Language) -> bool:
    others = VOCABULARY[language].others
    return any(word.lemma in others for word in phrase.words[:-1])


def _case_agreement(leader: Phrase, phrase: Phrase) -> float:
    """Articles and adjectives show the case; a bare noun's case is the tagger's guess."""
    marked = phrase.determiner or (phrase.modifiers[0] if phrase.modifiers else None)
    is_oblique = (
        leader.role == "gen"
        or leader.case in ("Gen", "Dat")
        or leader.prep in ("von", "mit", "zu", "aus", "bei")
    )
    if marked is None:
        return 0
    if marked.lower in ("die", "das", "ein", "eine") or (marked.pos == "ADJ" and marked.lower.endswith("e")):
        return -4 if is_oblique else 0.5
    if marked.lower in ("des", "dem", "eines", "einem"):
        return 0.5 if is_oblique else -4
    return 0.8 if phrase.case == leader.case else -0.8


def _likeness(first: Phrase, second: Phrase, language: Language) -> float:
    """1 for nouns of one semantic class, -1 for a person and a thing, 0 where it is not known."""
    if first.kind != "noun" or second.kind != "noun":
        return 0
    classes = [semantic_classes(phrase.head.lemma, language) for phrase in (first, second)]
    if not all(classes):
        return 0
    if ("person" in classes[0]) != ("person" in classes[1]):
        return -1
    return 0.7 if classes[0] & classes[1] else -0.2
