"""Tell names from nouns, and find the name that stands beside a class noun: "Rockband | Rush"."""

from subo.builder.dictionary import (
    ends_in,
    is_common_noun,
    is_kind_of,
    is_listed_noun,
    is_place,
    is_word,
    look_up,
    semantic_classes,
)
from subo.builder.inflection import noun_lemma
from subo.builder.phrases import Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language
from subo.lexicon import lexicon_for

_WITHOUT_INDIVIDUALS = {"substance", "state", "attribute", "plant", "food"}
_SURNAMES_TOO = (
    "king",
    "dean",
    "earl",
    "lord",
    "judge",
    "pope",
    "bishop",
    "prince",
    "duke",
    "head",
    "general",
)


def split_off_apposition(phrase: Phrase, language: Language) -> Phrase | None:
    """Leave the class noun in `phrase`, and give what is set beside it."""
    core = phrase.core
    if len(core) < 2:
        return None
    if language == "en" and core[0].is_whole and core[0].pos == "PROPN" and not core[-1].is_capitalised:
        # the "Trashercize" program
        if phrase.det != "definite" or core[-1].features.plural:
            return None
        phrase.core, beside = core[1:], core[:1]
    elif 0 < (cut := _german_cut(phrase) if language == "de" else _english_cut(core)) < len(core):
        phrase.core, beside = core[:cut], core[cut:]
    else:
        return None
    kind = "noun" if len(beside) == 1 and _is_term_beside(phrase.head, beside[0], language) else "name"
    return Phrase(beside, kind, first=beside[0].first, stop=beside[-1].stop)


def _german_cut(phrase: Phrase) -> int:
    vocabulary = VOCABULARY["de"]
    first, second, last = phrase.core[0], phrase.core[1], phrase.core[-1]
    if (
        first.is_whole
        or first.form.isupper()
        or second.pos == "NUM"
        or second.form in vocabulary.name_particles
    ):
        return 0
    lemma = first.lemma if first.pos == "NOUN" else noun_lemma(first, "de")
    if second.is_whole:
        return int(first.pos == "NOUN")
    is_compound = not is_listed_noun(lemma, "de") and len(phrase.core) > 3
    if ends_in(lemma, vocabulary.name_formers, "de") and not (first.features.plural or is_compound):
        return 0
    if len(phrase.core) == 2 and (last.lower in VOCABULARY["en"].name_formers or len(last.form) == 1):
        return 0
    if is_place(second.form) and not _is_class_of_places(lemma):
        return 0
    if not second.is_capitalised:
        return int(first.pos == "NOUN" and phrase.det == "definite" and is_common_noun(lemma, "de"))
    if ends_in(lemma, vocabulary.classes_of_individuals, "de"):
        return 1
    if phrase.det == "indefinite" or _is_english_name(first, second):
        return 0
    is_described = any(word.pos == "ADJ" and word.form.islower() for word in phrase.modifiers)
    if phrase.det == "none" and not is_described:
        is_titled = "person" in semantic_classes(lemma, "de") or first.features.plural
        return int(first.pos == "NOUN" and is_common_noun(lemma, "de") and is_titled)
    if first.pos == "PROPN":
        return int(is_listed_noun(lemma, "de") and len(lemma) > 5)
    return int(is_described or is_common_noun(lemma, "de"))


def _is_class_of_places(lemma: str) -> bool:
    return ends_in(lemma, VOCABULARY["de"].classes_of_places, "de") or semantic_classes(lemma, "de") == {
        "place"
    }


def _is_english_name(first: Word, second: Word) -> bool:
    """In German text, "Internet Explorer" is no Internet."""
    if "person" in semantic_classes(first.lemma, "de") or is_kind_of(second.lemma, first.lemma, "de"):
        return False
    return look_up(first.lower, "en") == first.lower and is_listed_noun(second.lower, "en")


def _english_cut(core: list[Word]) -> int:
    vocabulary = VOCABULARY["en"]
    cut = len(core)
    while cut and (
        core[cut - 1].is_capitalised or core[cut - 1].form in (*vocabulary.name_particles, "the", ",")
    ):
        cut -= 1
    if cut == len(core):
        return cut - 1 if _is_english_apposition(core[-2], core[-1]) else 0
    if cut:
        is_label = len(core) == cut + 1 and len(core[-1].form) < 3 and not core[-1].is_whole
        is_name = core[cut].is_capitalised and not (
            len(core) == cut + 1 and core[-1].lower in vocabulary.roles
        )
        return cut if core[cut - 1].pos == "NOUN" and is_name and not is_label else 0
    roles = [
        index
        for index, word in enumerate(core[:-2])
        if word.lower in vocabulary.roles and not (index and word.lower in _SURNAMES_TOO)
    ]
    name = core[roles[-1] + 1 :] if roles else []
    is_name = all(
        word.pos == "PROPN" and word.lower not in vocabulary.roles | vocabulary.name_formers for word in name
    )
    return len(core) - len(name) if name and is_name else 0


def _is_english_apposition(first: Word, second: Word) -> bool:
    """Only the lexicon tells "the instrument cello" from "the instrument maker"."""
    if first.pos != "NOUN" or second.features.plural or is_listed_noun(f"{first.lemma} {second.lemma}", "en"):
        return False
    if first.lower in VOCABULARY["en"].word_nouns or any(map(str.isdigit, second.form)):
        return True
    readings = lexicon_for("en").entry(second.lemma).readings
    return len(readings) == 1 and is_kind_of(second.lemma, first.lemma, "en") and first.lemma != "author"


def _is_term_beside(noun: Word, word: Word, language: Language) -> bool:
    if noun.lemma.lower() in VOCABULARY[language].word_nouns:
        return is_common_noun(word.lemma, language) or word.pos == "NOUN"
    if (
        word.is_whole
        or _names_individuals(noun, language)
        or "person" in semantic_classes(noun.lemma, language)
    ):
        return False
    if word.pos == "NOUN" and (is_common_noun(word.lemma, language) or not word.is_capitalised):
        return True
    classes = semantic_classes(noun.lemma, language)
    return language == "de" and (
        is_kind_of(word.lemma, noun.lemma, language) or set() < classes <= _WITHOUT_INDIVIDUALS
    )


def _names_individuals(noun: Word, language: Language) -> bool:
    return ends_in(noun.lemma, VOCABULARY[language].classes_of_individuals, language)


def kind_of_phrase(phrase: Phrase, language: Language) -> str:
    """Name or noun, by the phrase alone."""
    head = phrase.head
    if phrase.det in ("indefinite", "negative") or (
        head.features.plural and head.pos == "NOUN" and len(phrase.core) == 1
    ):
        return "noun"
    if language == "de":
        is_name = head.pos == "PROPN" and (head.is_whole or not head.form.islower())
        return "name" if is_name or len(phrase.core) > 1 else "noun"
    if not head.is_capitalised or (head.lower in VOCABULARY[language].roles and not head.is_whole):
        return "noun"
    return "noun" if head.pos == "NOUN" and head.start <= 1 else "name"


def settle_kinds(phrases: list[Phrase], language: Language) -> None:
    """Think again where the clause or the list shows more than the phrase."""
    predicates = {phrase.governor: phrase for phrase in reversed(phrases) if phrase.role == "pred"}
    for phrase in phrases:
        if phrase.apposition and phrase.head.pos == "PROPN":
            phrase.head.lemma = noun_lemma(phrase.head, language)
        if phrase.kind == "pronoun" or phrase.apposition:
            continue
        verb = phrase.leader.governor
        if language == "de" and _has_naming_adjective(phrase):
            phrase.kind = "name"
        elif phrase.leader.role == "subj" and isinstance(verb, Word):
            _settle_subject(phrase, verb, predicates.get(verb), language)
        elif phrase.leader.role == "pred" and isinstance(verb, Word) and not verb.features.plural:
            # "ist Texter und Sänger": the form alone does not show the number.
            phrase.plural &= phrase.head.lemma != phrase.head.form and not phrase.head.form.endswith("-")
        if phrase.group and len(phrase.core) == 1 and not phrase.head.is_whole:
            _settle_member(phrase, phrase.group.members, language)
        if (
            phrase.leader.role == "example"
            and isinstance(verb, Phrase)
            and _is_mistagged_noun(phrase, verb, language)
        ):
            phrase.kind = "noun"
        if phrase.role == "alias" and isinstance(phrase.governor, Phrase):
            phrase.kind = (phrase.governor.apposition or phrase.governor).kind
        if phrase.kind == "noun" and phrase.head.pos == "PROPN" and not phrase.head.is_whole:
            phrase.head.lemma = noun_lemma(phrase.head, language)


def _has_naming_adjective(phrase: Phrase) -> bool:
    """As in "die Vereinigten Staaten" and "der Kölner Dom", but not "der Gemeine Rhabarber"."""
    if not phrase.modifiers or phrase.det != "definite" or phrase.leader.role == "pred":
        return False
    adjective = phrase.modifiers[-1]
    is_kind = semantic_classes(phrase.head.lemma, "de") & {"person", "animal", "plant", "food"}
    is_class_of_places = phrase.plural and adjective.form.endswith("er")
    return adjective.pos == "ADJ" and adjective.form.istitle() and not is_kind and not is_class_of_places


def _settle_subject(subject: Phrase, verb: Word, predicate: Phrase | None, language: Language) -> None:
    head = subject.head
    if verb.is_finite and verb.features.plural and not subject.group:
        # "Hepialidae are ...", "Desmogleine sind ..."
        if len(subject.core) == 1 and " " not in head.form and subject.det == "none":
            subject.kind, head.features = "noun", head.features._replace(plural=True)
        subject.plural = True
        return
    if verb.is_finite and not verb.features.past and not subject.group and subject.place == "title":
        # "Boxen ist ...": a title that takes the singular is its own dictionary form.
        head.lemma, head.features, subject.plural = head.form, head.features._replace(plural=False), False
    if not predicate or subject.det not in ("none", "definite") or subject.genitive:
        return
    if _is_mistagged_noun(subject, predicate, language):
        subject.kind = "noun"
    elif _is_mistagged_name(subject, predicate, language):
        subject.kind, subject.plural = "name", False


def _is_mistagged_name(subject: Phrase, its_class: Phrase, language: Language) -> bool:
    """As in "Safari ist ein Webbrowser": a countable noun would need an article."""
    head = subject.head
    if language == "en" and not head.is_capitalised:
        return False
    if _names_individuals(its_class.head, language):
        return subject.det == "none" or not is_listed_noun(head.lemma, language)
    if subject.det != "none":
        return False
    classes = semantic_classes(its_class.head.lemma, language)
    is_unknown = not is_common_noun(head.lemma, language) and not is_word(head.lower, language)
    is_somebody = subject.place == "title" and set() < classes <= {"person", "group", "institution"}
    return is_somebody or (is_unknown and bool(classes & {"person", "place", "institution", "artifact"}))


def _is_mistagged_noun(phrase: Phrase, its_class: Phrase, language: Language) -> bool:
    """As in "Jazz ist eine Musikrichtung": the tagger likes to call a bare noun a name."""
    head, classes = phrase.head, semantic_classes(its_class.head.lemma, language)
    if head.form.isupper() or _names_individuals(its_class.head, language):
        return False
    if classes and classes <= _WITHOUT_INDIVIDUALS:
        return True
    if len(phrase.core) > 1:
        return False
    is_of_kinds = bool(classes) and not classes & {"person", "place", "institution"}
    return (
        is_of_kinds
        and (language == "de" or phrase.leader.role == "subj")
        and is_listed_noun(head.lemma, language)
    )


def _settle_member(phrase: Phrase, members: list[Phrase], language: Language) -> None:
    """The odd one out in a list was mostly mistagged."""
    others = {other.kind for other in members if other is not phrase}
    is_class = members[0].role == "pred" and members[0].det == "indefinite"
    is_known = is_common_noun(noun_lemma(phrase.head, language), language)
    if phrase.kind == "name":
        if "noun" in others and (is_known or is_class) and (language == "de" or phrase.head.start == 0):
            phrase.kind = "noun"
    elif others == {"name"} and phrase.head.is_capitalised and not (is_known or is_class or phrase.modifiers):
        phrase.kind, phrase.plural = "name", False
