"""Where a run of nouns and names ends, and which part of it is class noun and which is name."""

from subo.builder.dictionary import compound_splits, is_common_noun
from subo.builder.phrases import CORE_ROLES
from subo.builder.vocabulary import VOCABULARY, Words
from subo.builder.words import NOMINAL, Word
from subo.document import Language
from subo.lexicon import lexicon_for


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
    """A plural's bracket ends its phrase; in "Anna (Annie) Smith" the name goes on."""
    return words[index].first > words[index - 1].stop + 2 and words[index - 1].features.plural


def _name_extension(words: list[Word], index: int, language: Language) -> int:
    """How many words from `index` on carry a name on over particles and numbers: "von Bismarck", "11"."""
    before, word = words[index - 1], words[index]
    if not before.is_capitalised or (
        before.pos != "PROPN" and before.lower not in VOCABULARY[language].roles
    ):
        return 0
    if word.pos == "NUM" or word.form.rstrip(".") in (
        "I",
        "II",
        "III",
        "IV",
        "V",
        "VI",
        "VII",
        "VIII",
        "XIV",
    ):
        after = words[index + 1] if index + 1 < len(words) else None
        counts_next = after is not None and after.pos in ("NOUN", "ADJ", "NUM") and word.pos == "NUM"
        return int(before.pos == "PROPN" and not counts_next and (word.head is before or word.pos != "NUM"))
    stop = index
    while stop < min(index + 2, len(words)) and _is_particle(words[stop], words[stop - 1], language):
        stop += 1
    if index < stop < len(words) and words[stop].is_capitalised and words[stop].pos in (*NOMINAL, "ADJ"):
        is_office = before.lower in VOCABULARY[language].roles and word.lower in ("of", "for", "von")
        needs_name = language == "de" and word.lower in ("von", "zu") and words[stop].pos != "PROPN"
        return 0 if is_office or needs_name else stop - index + 1
    return 0


def _is_particle(word: Word, before: Word, language: Language) -> bool:
    if word.form in ("the", "der", "dem"):
        return before.form in ("of", "van", "von", "for") and (language == "en" or word.pos != "DET")
    if language == "de" and word.form in ("in", "des", "zu"):
        return word.pos == "PROPN"
    return word.form in VOCABULARY[language].name_particles


def _german_extension(words: list[Word], start: int, index: int) -> int:
    before, word = words[index - 1], words[index]
    vocabulary = VOCABULARY["de"]
    if (
        word.pos == "ADJ"
        and word.form.istitle()
        and index + 1 < len(words)
        and words[index + 1].pos in NOMINAL
    ):
        return 2 * (words[index + 1].dep in ("mod", "appos") and before.pos == "NOUN")
    if word.pos not in NOMINAL or before.form.endswith("-"):
        return 0
    if before.pos == "NOUN" and (before.lemma.lower() in vocabulary.times or _is_partitive(before, word)):
        return int(before.lemma == "August" and word.pos == "PROPN")
    run = [word, *(words[index + 1 : index + 2] if word.head in words[index + 1 : index + 2] else [])]
    is_genitive = run[-1].form.endswith(("s", "'", "’")) and "Gen" in (
        run[-1].features.case,
        run[-1].dep.title(),
    )
    if before.pos == "NOUN" and is_genitive and (run[-1].dep == "gen" or before.features.case != "Gen"):
        return 0
    if before.dep == "gen" and before.form.endswith("s") and before.head is word:
        return 0
    if word.pos == "PROPN":
        return 1
    hangs_together = word.head in words[start:index] or before.head is word or word.dep == "mod"
    return int((hangs_together and word.dep != "gen") or not is_common_noun(word.lemma, "de"))


def _is_partitive(noun: Word, following: Word) -> bool:
    is_counted = noun.lemma.lower() in VOCABULARY["de"].partitives and following.pos == "NOUN"
    return is_counted or not noun.form[0].isalpha()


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
    if word.pos not in NOMINAL:
        return 0
    if is_modifier:
        return 1
    last = word
    while last.dep == "mod" and last.head and last.head.start > last.start:
        last = last.head
    if before.lower in VOCABULARY["en"].times or (last.dep == "subj" and before.dep in ("obl", "obj")):
        return int(before.pos == word.pos == "PROPN" and before.lower not in VOCABULARY["en"].times)
    return int(
        word.pos == "PROPN"
        or not (before.features.plural or (last.dep in CORE_ROLES and before.dep == "iobj"))
    )


def split_core(core: list[Word], language: Language) -> tuple[list[Word], list[Word]]:
    """The class noun and what is set beside it: "Rockband | Rush". The second part may be empty."""
    cut = _german_cut(core) if language == "de" else _english_cut(core)
    return (core[:cut], core[cut:]) if 0 < cut < len(core) else (core, [])


def _german_cut(core: list[Word]) -> int:
    vocabulary = VOCABULARY["de"]
    if len(core) < 2 or core[0].is_whole or not (core[1].is_capitalised or core[1].is_whole):
        return 0
    first = core[0]
    is_class = first.pos == "NOUN" or ends_in(first, vocabulary.classes_of_individuals)
    if not is_class or core[1].pos == "NUM" or first.form.isupper():
        return 0
    if ends_in(first, vocabulary.name_formers) and not (core[1].is_whole or first.features.plural):
        return 0
    return 1


def _english_cut(core: list[Word]) -> int:
    cut = len(core)
    particles = VOCABULARY["en"].name_particles | {"the"}
    while cut and (core[cut - 1].is_capitalised or (core[cut - 1].form in particles and cut < len(core))):
        cut -= 1
    if cut:
        is_label = len(core) == cut + 1 and len(core[-1].form) < 3 and not core[-1].is_whole
        if cut == len(core) > 1 and _is_english_apposition(core[-2], core[-1]):
            return cut - 1
        return cut if core[cut - 1].pos == "NOUN" and not is_label else 0
    roles = [index for index, word in enumerate(core[:-2]) if word.lower in VOCABULARY["en"].roles]
    if roles and all(word.pos == "PROPN" for word in core[roles[-1] + 1 :]):
        return roles[-1] + 1
    return 0


def _is_english_apposition(first: Word, second: Word) -> bool:
    """ "the instrument cello" looks like "the instrument maker"; only the lexicon tells them apart."""
    lexicon = lexicon_for("en")
    if first.pos != "NOUN" or second.features.plural or f"{first.lemma} {second.lemma}" in lexicon:
        return False
    return len(lexicon.entry(second.lemma).readings) == 1 and lexicon.is_under(second.lemma, first.lemma)


def ends_in(word: Word, nouns: Words) -> bool:
    """Is the word one of `nouns`, or a German compound of one?"""
    lemma = word.lemma
    return lemma.lower() in nouns or any(lemma[cut:].lower() in nouns for cut in compound_splits(lemma))
