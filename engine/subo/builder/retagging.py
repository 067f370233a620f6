"""Mend the tagger's common slips, and draw the distinctions that its tag set lacks."""

from subo.builder.dictionary import is_plural, is_word
from subo.builder.words import NOMINAL, Word
from subo.document import HOLE, Language

_ARGUMENTS = ("subj", "obj", "pred", "conj", "appos")


def mend_word_classes(line: list[Word], language: Language) -> None:
    mend = _german_class if language == "de" else _english_class
    for index, word in enumerate(line):
        before = line[index - 1] if index else None
        after = line[index + 1] if index + 1 < len(line) else None
        if HOLE in word.form:
            word.pos = "PRON"
        elif word.pos in NOMINAL and not any(map(str.isalnum, word.form)) and word.form != "%":
            word.pos = "PUNCT"
        else:
            word.pos = mend(before, word, after)
        if word.pos == "NOUN" and (plural := is_plural(word, language)) != word.features.plural:
            word.features = word.features._replace(plural=plural)


def _german_class(before: Word | None, word: Word, after: Word | None) -> str:
    is_inner_capital = before is not None and before.pos != "PUNCT" and word.form[0].isupper()
    if word.tag == "TRUNC" or (word.form.endswith("-") and word.form[0].isalnum()):
        return "NOUN" if word.is_capitalised else "ADJ"
    if word.form.startswith("-") and word.form[1:2].isalpha():
        return "NOUN"
    if (
        word.pos == "ADJ"
        and word.form[0].isupper()
        and not (after and after.pos in (*NOMINAL, "ADJ", "CCONJ"))
    ):
        return "NOUN" if not after or after.form not in ',"„' else "ADJ"
    if word.pos in ("VERB", "ADV") and word.form[0].isupper():
        if is_inner_capital or (after and after.is_finite and not is_word(word.lower, "de")):
            return "NOUN" if is_word(word.form, "de") else "PROPN"
    if (
        word.pos == "ADV"
        and word.tag == "ADJD"
        and before
        and before.tag == "ART"
        and after
        and after.pos == "NOUN"
    ):
        return "ADJ"
    if word.pos in NOMINAL and word.form.islower() and after and after.pos == "NOUN":
        if (
            before
            and before.pos in ("DET", "ADJ", "ADP")
            and word.form.endswith(("e", "er", "es", "en", "em"))
        ):
            return "ADJ"
    return word.pos


def _english_class(before: Word | None, word: Word, after: Word | None) -> str:
    modifies = word.dep == "mod" and word.head is not None and word.head.start > word.start
    if word.pos == "ADP":
        return "SCONJ" if word.dep == "mark" else "ADV" if word.dep in ("aux", "mod") else "ADP"
    if word.pos == "REL" and (modifies or word.dep == "mark"):
        return "DET" if modifies else "SCONJ"
    if word.pos == "VERB" and not word.is_finite and modifies:
        return "NOUN" if word.tag == "VBG" and before and before.pos == "NOUN" else "ADJ"
    if word.pos == "VERB" and word.tag == "VBG" and word.dep == "subj" and after and after.is_finite:
        return "NOUN"
    if word.pos in ("VERB", "ADV") and word.form.istitle() and before and before.pos != "PUNCT":
        return "PROPN"
    if word.pos == "ADJ" and word.dep in _ARGUMENTS and not (after and after.pos in (*NOMINAL, "ADJ")):
        is_conjoined_noun = word.dep == "conj" and word.head is not None and word.head.pos in NOMINAL
        has_article = before is not None and (before.lower in ("a", "an") or before.pos == "ADJ")
        if is_conjoined_noun or has_article or (word.dep == "subj" and not before):
            return "NOUN"
    return word.pos
