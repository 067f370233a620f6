"""Where a run of nouns and names ends."""

from itertools import takewhile

from subo.builder.dictionary import ends_in, is_common_noun, is_word, semantic_classes
from subo.builder.inflection import is_genitive_name
from subo.builder.phrases import CORE_ROLES
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import NOMINAL, Word
from subo.document import Language

_REGNAL_NUMBERS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XIV", "XV", "XVI")


def core_end(words: list[Word], start: int, language: Language) -> int:
    extend = _german_extension if language == "de" else _english_extension
    stop = start + 1
    while stop < len(words) and not _follows_bracket(words, stop):
        step = _name_extension(words, stop, language) or extend(words, start, stop)
        if not step:
            break
        stop += step
    return stop


def _follows_bracket(words: list[Word], index: int) -> bool:
    """A bracket ends a phrase, though in "Anna (Annie) Smith" the name goes on."""
    before, word = words[index - 1], words[index]
    return word.first > before.stop + 2 and (before.features.plural or word.pos not in (*NOMINAL, "ADJ"))


def _name_extension(words: list[Word], index: int, language: Language) -> int:
    """How many words from `index` on carry a name on over particles and numbers: "von Bismarck", "11"."""
    before, word = words[index - 1], words[index]
    roles = VOCABULARY[language].roles
    after = words[index + 1] if index + 1 < len(words) else word
    if not before.is_capitalised or (before.pos != "PROPN" and before.lower not in roles):
        return 0
    if word.form == "," and after.form in ("Jr.", "Sr.", "Inc.", "Ltd."):
        return 2
    if word.form.rstrip(".") in _REGNAL_NUMBERS:
        return int(before.pos == "PROPN")
    if word.pos == "NUM":
        counts_next = after is not word and after.pos in ("NOUN", "ADJ", "NUM")
        return int(
            before.pos == "PROPN"
            and not counts_next
            and (word.head is before or before.head is word or len(word.form) < 3)
        )
    if language == "de" and word.form == "am" and after.pos == "PROPN" and not after.is_whole:
        return 2 * (before.pos == "PROPN")
    stop = index
    while stop < min(index + 2, len(words)) and _is_particle(words[stop], words[stop - 1], language):
        stop += 1
    if not (
        index < stop < len(words) and words[stop].is_capitalised and words[stop].pos in (*NOMINAL, "ADJ")
    ):
        return 0
    if word.lower in ("of", "for", "von", "zu") and (before.lower in roles or before.is_whole):
        return 0
    # "Otto von Bismarck", but "Die Blechtrommel von Günter Grass".
    is_author = word.lower == "von" and any(other.pos == "PROPN" for other in words[stop + 1 : stop + 2])
    return 0 if is_author or (word.lower == "von" and words[stop].pos != "PROPN") else stop - index + 1


def _is_particle(word: Word, before: Word, language: Language) -> bool:
    if word.form in ("the", "der", "dem"):
        return before.form in ("of", "van", "von", "for") and (language == "en" or word.pos != "DET")
    if language == "de" and word.form in ("in", "des", "zu"):
        return word.pos == "PROPN"
    return word.form in VOCABULARY[language].name_particles


def _german_extension(words: list[Word], start: int, index: int) -> int:
    before, word = words[index - 1], words[index]
    after = words[index + 1] if index + 1 < len(words) else None
    if word.pos == "ADJ" and word.form.istitle() and after and after.pos in NOMINAL:
        return 2 * (after.dep in ("mod", "appos") and before.pos == "NOUN")
    if word.pos not in NOMINAL or before.form.endswith("-"):
        return 0
    if before.pos == "NOUN" and _takes_no_name(before, word):
        return int(before.lemma == "August" and word.pos == "PROPN")
    last = [word, *takewhile(lambda later: later.pos == "PROPN", words[index + 1 : index + 4])][-1]
    if index == start + 1 and before.pos == "NOUN" and _is_genitive(before, last):
        return 0
    if before.dep == "gen" and before.head is word and word.pos == "NOUN" and is_genitive_name(before.form):
        return 0
    if word.pos == "PROPN" or (before.pos == "PROPN" and word.dep == "mod"):
        return 1
    hangs_together = word.head in words[start:index] or before.head is word or word.dep == "mod"
    if before.features.plural and word.dep in CORE_ROLES:
        return 0
    is_place = ends_in(before.lemma, VOCABULARY["de"].classes_of_individuals, "de") and word.dep == "gen"
    return int((hangs_together and word.dep != "gen") or is_place or not is_common_noun(word.lemma, "de"))


def _takes_no_name(noun: Word, following: Word) -> bool:
    vocabulary, lemma = VOCABULARY["de"], noun.lemma.lower()
    is_counted = lemma in vocabulary.partitives and following.pos == "NOUN"
    # "bis zu seinem Tod | König"
    is_office = (
        following.lower in vocabulary.roles
        and "person" not in semantic_classes(lemma, "de")
        and noun.dep == "obl"
    )
    return is_counted or is_office or lemma in vocabulary.times or not noun.form[0].isalpha()


def _is_genitive(noun: Word, name: Word) -> bool:
    """Tell "die Hauptstadt Italiens" from "der Hauptort Nevers"."""
    if name.is_whole or not name.form.endswith(("s", "Jesu", "Christi")):
        return False
    if set() < semantic_classes(noun.lemma, "de") <= {"event", "state", "attribute", "relation"}:
        return True
    is_named_often = ends_in(noun.lemma, VOCABULARY["de"].classes_of_individuals, "de")
    if is_named_often or "person" in semantic_classes(noun.lemma, "de"):
        return is_genitive_name(name.form) and (name.dep == "gen" or is_named_often)
    is_base_form = is_word(name.form, "de") and not is_genitive_name(name.form)
    return not is_base_form and (name.dep == "gen" or is_genitive_name(name.form))


def _english_extension(words: list[Word], start: int, index: int) -> int:
    before, word = words[index - 1], words[index]
    is_modifier = (
        before.dep in ("mod", "gen") and before.head is not None and before.head.start > before.start
    )
    if word.pos in ("ADJ", "NUM"):
        stop = index
        while stop < len(words) and words[stop].pos in ("ADJ", "NUM"):
            stop += 1
        is_inside = is_modifier or (word.form.istitle() and before.pos == "PROPN")
        return stop - index + 1 if is_inside and stop < len(words) and words[stop].pos in NOMINAL else 0
    if word.pos not in NOMINAL or is_modifier:
        return int(word.pos in NOMINAL)
    last = word
    while last.dep == "mod" and last.head and last.head.start > last.start:
        last = last.head
    if before.lower in VOCABULARY["en"].times:
        return 0
    if last.dep == "subj" and before.dep in ("obl", "obj"):
        return int(before.pos == word.pos == "PROPN")
    is_next_argument = before.features.plural or (last.dep in CORE_ROLES and before.dep == "iobj")
    return int(word.pos == "PROPN" or not is_next_argument)
