"""Tell names from nouns where only the whole clause shows it."""

from subo.builder.cores import ends_in
from subo.builder.dictionary import noun_lemma, semantic_classes
from subo.builder.phrases import Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language
from subo.lexicon import lexicon_for


def settle_kinds(phrases: list[Phrase], language: Language) -> None:
    predicates = {phrase.governor: phrase for phrase in reversed(phrases) if phrase.role == "pred"}
    for phrase in phrases:
        verb = phrase.governor
        if (
            phrase.role == "subj"
            and isinstance(verb, Word)
            and phrase.kind != "pronoun"
            and not phrase.apposition
        ):
            _settle_subject(phrase, verb, predicates.get(verb), language)
        if phrase.kind == "noun" and phrase.head.pos == "PROPN" and not phrase.head.is_whole:
            phrase.head.lemma = noun_lemma(phrase.head, language)


def _settle_subject(subject: Phrase, verb: Word, predicate: Phrase | None, language: Language) -> None:
    is_single_word = len(subject.core) == 1 and " " not in subject.head.form
    if verb.is_finite and verb.features.plural and not subject.group:
        # "Hepialidae are ...", "Desmogleine sind ..."
        subject.plural = True
        if is_single_word and subject.det == "none":
            subject.kind = "noun"
            subject.head.features = subject.head.features._replace(plural=True)
    elif (
        predicate
        and subject.det in ("none", "definite")
        and subject.head.is_capitalised
        and not subject.genitive
    ):
        is_listed = subject.head.lemma in lexicon_for(language)
        if ends_in(predicate.head, VOCABULARY[language].classes_of_individuals):
            if subject.det == "none" or subject.place == "title" or not is_listed:
                subject.kind, subject.plural = "name", False
        elif is_single_word and is_listed and _may_be_one_kind(subject, predicate, language):
            # "Jazz ist eine Musikrichtung": the tagger calls any bare noun a name.
            subject.kind = "noun"


def _may_be_one_kind(subject: Phrase, predicate: Phrase, language: Language) -> bool:
    classes = semantic_classes(predicate.head.lemma, language)
    opens = language == "de" or subject.head.start == 0
    return opens and not subject.head.form.isupper() and not classes & {"person", "place", "institution"}
