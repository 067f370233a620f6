"""How well two noun phrases go together as a list, as class and example, or as an apposition.

Each is a sum of votes. Zero or less means that the two do not go together. `distance` counts the
open phrases between the two.
"""

from subo.builder.dictionary import ends_in, is_common_noun, is_kind_of, semantic_classes
from subo.builder.phrases import Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.document import Language

_OBLIQUE_PREPOSITIONS = ("von", "mit", "zu", "aus", "bei", "nach", "seit")


def list_affinity(
    partner: Phrase, phrase: Phrase, distance: int, conjunction: str, language: Language
) -> float:
    leader, group = partner.leader, partner.group
    votes = 3.0 - 0.5 * distance + 1.5 * _is_parsers_choice(partner, phrase)
    if phrase.prep in (partner.prep, leader.prep):
        votes += 3 * bool(phrase.prep)
    elif phrase.prep:
        votes -= 2 if leader.prep and conjunction and leader.role != "example" else 9
    if (partner.head.pos == "NUM") != (phrase.head.pos == "NUM"):
        votes -= 5
    if _is_other(phrase, language):
        is_kind = is_kind_of(partner.head.lemma, phrase.head.lemma, language)
        return votes + 1.5 + (group is not None) + 2 * is_kind + _likeness(partner, phrase, language)
    if group and not group.conjunction:
        votes += 1.5
    elif group and not conjunction:
        votes -= 1.5
    if leader.role in ("example", "appos") and not (group and group.conjunction):
        votes += 1.2
    if language == "de" and not phrase.prep:
        votes += _case_agreement(leader, phrase)
    return votes + _parallelism(partner, phrase, language)


def _parallelism(partner: Phrase, phrase: Phrase, language: Language) -> float:
    """Members of a list tend to look and mean alike."""
    votes = 2 * _likeness(partner, phrase, language)
    if partner.is_named == phrase.is_named:
        votes += (
            1.2
            + (bool(partner.apposition) == bool(phrase.apposition)) * partner.is_named
            - 0.5 * partner.is_named
        )
    elif not (_may_be_name(partner, language) or _may_be_name(phrase, language)):
        votes -= 1.2
    if (partner.kind == "pronoun") != (phrase.kind == "pronoun"):
        votes -= 1.5
    if not partner.is_named:
        votes += 0.5 if partner.plural == phrase.plural else -0.5
        first, second = partner.head.lower, phrase.head.lower
        votes += 2 * (len(first) > 4 and (first[:4] == second[:4] or first[-5:-1] == second[-5:-1]))
    if phrase.det == "indefinite":
        votes += 1.5 if partner.leader.det == "indefinite" else -1 if partner.leader.prep else 0
    elif phrase.det == partner.det:
        votes += 1 if phrase.det == "none" else 0.3
    return votes


def apposition_affinity(
    partner: Phrase, phrase: Phrase, distance: int, is_set_off: bool, language: Language
) -> float:
    """`is_set_off`: a comma or the sentence's end follows the phrase."""
    if phrase.prep or partner.kind == "pronoun" or phrase.head.pos == "NUM":
        return 0
    in_open_list = partner.group is not None and not partner.group.conjunction
    is_described_name = phrase.det == "indefinite" and _may_be_name(partner, language) and not partner.plural
    if (partner.is_named or is_described_name) and not phrase.is_named:
        votes = {"indefinite": 6.0, "none": 2.5}.get(phrase.det, 5.5 - 3 * in_open_list)
        votes += 2.5 * (
            phrase.det == "none" and not in_open_list and is_person(phrase, language) and not phrase.plural
        )
        votes -= 4 * _may_be_name(phrase, language)
    elif phrase.kind == "name" and not partner.is_named and partner.det != "none" and is_set_off:
        # "the president of France, Macron," but not "the village of Ceres, Fife,"
        votes = 4.0 - 2 * in_open_list + (1 if is_person(partner, language) else -3 * distance)
    elif phrase.det == "indefinite" and partner.det == "none" and not partner.group:
        votes = 4.0
    else:
        return 0
    votes += 1.5 * (phrase.role == "appos" and phrase.governor is partner) - 0.5 * distance
    return votes + (_case_agreement(partner.leader, phrase) if language == "de" else 0)


def example_affinity(host: Phrase, phrase: Phrase, distance: int, language: Language) -> float:
    votes = -0.8 * distance + (phrase.governor is host) + 2.5 * host.plural - 5 * host.is_named
    if host.det in ("definite", "possessive"):
        votes -= 0.5 if host.plural else 1.5
    if host.det == "quantified" or _is_other(host, language) or _is_counted(host, language):
        votes += 1.2
    if phrase.kind == "noun" and is_kind_of(phrase.head.lemma, host.head.lemma, language):
        votes += 3
    if phrase.kind == "name":
        may_be_person = len(phrase.core) > 1 and not phrase.head.is_whole and is_person(host, language)
        votes += 1.2 * (
            may_be_person or ends_in(host.head.lemma, VOCABULARY[language].classes_of_individuals, language)
        )
    votes -= host.leader.role == "example"
    return votes + 1.5 * _likeness(host, phrase, language)


def is_person(phrase: Phrase, language: Language) -> bool:
    return phrase.kind == "noun" and "person" in semantic_classes(phrase.head.lemma, language)


def _likeness(first: Phrase, second: Phrase, language: Language) -> float:
    """Above zero for nouns of one semantic class, below for a person and a thing."""
    if first.kind != "noun" or second.kind != "noun":
        return 0
    classes = [semantic_classes(phrase.head.lemma, language) for phrase in (first, second)]
    if not all(classes):
        return 0
    if ("person" in classes[0]) != ("person" in classes[1]):
        return -1
    return 1.3 if "person" in classes[0] else 0.6 if classes[0] & classes[1] else -0.1


def _may_be_name(phrase: Phrase, language: Language) -> bool:
    is_plain = (
        phrase.kind == "noun"
        and not phrase.modifiers
        and not phrase.apposition
        and phrase.det != "indefinite"
    )
    return is_plain and phrase.head.is_capitalised and not is_common_noun(phrase.head.lemma, language)


def _is_parsers_choice(partner: Phrase, phrase: Phrase) -> bool:
    voted = phrase.governor
    return phrase.role in ("conj", "appos") and isinstance(voted, Phrase) and voted.leader is partner.leader


def _is_other(phrase: Phrase, language: Language) -> bool:
    return any(word.lemma in VOCABULARY[language].others for word in phrase.words[:-1])


def _is_counted(phrase: Phrase, language: Language) -> bool:
    return any(
        word.pos == "NUM" or word.lemma in VOCABULARY[language].multitudes for word in phrase.modifiers
    )


def _case_agreement(leader: Phrase, phrase: Phrase) -> float:
    """Articles, adjectives and some endings show the case. A bare noun's is the tagger's guess."""
    head = phrase.head
    marked = phrase.determiner or (phrase.modifiers[0] if phrase.modifiers else None)
    is_oblique = leader.role == "gen" or leader.case in ("Gen", "Dat") or leader.prep in _OBLIQUE_PREPOSITIONS
    if marked is None:
        is_inflected = head.form in (head.lemma + "es", head.lemma + "en", head.lemma + "ern")
        return (1.5 if is_oblique else -2) if is_inflected and head.features.case in ("Gen", "Dat") else 0
    is_masculine = marked.lower.endswith("er") and not phrase.plural and head.features.gender == "Masc"
    if marked.lower in ("die", "das", "ein", "eine") or (
        marked.pos == "ADJ" and (marked.lower[-1] == "e" or is_masculine)
    ):
        return -5.5 if is_oblique else 0.5
    if marked.lower in ("des", "dem", "eines", "einem"):
        return 0.5 if is_oblique else -4
    return 0.8 if phrase.case == leader.case else -0.8
