"""Mend the tagger's common slips, and draw the distinctions that its tag set lacks."""

import re

from subo.builder.dictionary import is_listed_noun, is_word, look_up, semantic_classes
from subo.builder.inflection import is_plural
from subo.builder.words import NOMINAL, Word, make_word
from subo.document import HOLE, Language

_EDGE = make_word(".", ".", "", "", "punct", 0, "en")
_ADJECTIVE_ENDINGS = ("e", "er", "es", "en", "em")
_PARTICIPLE = re.compile(r"[a-zäöüß]{3,}(?:ende|ierte)[rms]")
_RELATIVES = ("der", "die", "das", "welche", "welcher", "welches")


def mend_word_classes(line: list[Word], language: Language) -> None:
    mend = _german_class if language == "de" else _english_class
    if (
        language == "en"
        and line
        and line[-1].form == "."
        and not any(word.is_finite or word.tag == "VB" for word in line)
    ):
        _restore_verb(line)
    padded = [_EDGE, *line, _EDGE, _EDGE]
    for index, word in enumerate(line):
        if HOLE in word.form:
            word.pos = "PRON"
        elif word.pos == "PUNCT" and len(word.form) == 1:
            continue
        elif not (word.form.isalpha() or any(map(str.isalnum, word.form)) or word.form in "%&$'’"):
            word.pos = "PUNCT"
        elif word.pos == "NUM" and word.form[0].isupper() and any(map(str.isdigit, word.form)):
            word.pos = "PROPN"
        elif language == "de" and word.pos == "DET" and _opens_relative_clause(line, index):
            word.pos = "REL"
        elif index == 0 and word.lower == "als" and _is_verb_second(line):
            word.pos = "ADP"
        else:
            word.pos = mend(padded[index], word, padded[index + 2], padded[index + 3])
        if word.pos == "NOUN" and (plural := is_plural(word, language)) != word.features.plural:
            word.features = word.features._replace(plural=plural)


def _restore_verb(line: list[Word]) -> None:
    """A sentence with no verb, such as "The city funds services", has one that was taken for a noun."""
    for before, word, after in zip(line, line[1:], line[2:], strict=False):
        agrees = (
            word.pos == "NOUN" and before.pos in NOMINAL and before.features.plural != word.features.plural
        )
        stem = word.lemma.lower().removesuffix("e")
        if (
            agrees
            and (after.pos != "PUNCT" or before.features.plural)
            and is_word(stem + "ed", "en")
            and is_word(stem + "ing", "en")
        ):
            word.pos, word.tag = "VERB", "VBZ" if word.features.plural else "VBP"
            word.features = word.features._replace(plural=before.features.plural)
            word.head, word.dep = None, "root"
            before.head, before.dep = word, "subj"
            for other in line:
                if other.head is None and other is not word:
                    other.head, other.dep = word, "conj" if other.pos == "VERB" else "obj"


def _is_verb_second(line: list[Word]) -> bool:
    """Tell "Als Polis wird ... bezeichnet" from "Als er kam, ..."."""
    verb = next((index for index, word in enumerate(line[:-1]) if word.pos == "VERB"), None)
    return verb is not None and line[verb].is_finite and line[verb + 1].pos not in ("PUNCT", "CCONJ")


def _opens_relative_clause(line: list[Word], index: int) -> bool:
    """In "ein Unternehmen, das Bücher druckt" only the verb's place shows that "das" is no article."""
    if line[index].form not in _RELATIVES or index < 2 or line[index - 1].form != ",":
        return False
    open_clause = next(
        (word for word in reversed(line[:index]) if word.pos in ("VERB", "SCONJ", "REL")), None
    )
    if open_clause and (open_clause.pos != "VERB" or open_clause.tag == "VMFIN"):
        return False
    verb = next((at for at in range(index + 2, len(line)) if line[at].pos in ("VERB", "REL", "SCONJ")), None)
    if verb is None or line[verb - 1].form in (",", "zu") or line[verb].pos != "VERB":
        return False
    if line[verb].is_past_participle and not (
        open_clause and open_clause.lower in ("ist", "war") and line[verb].form[:2] != "ge"
    ):
        return False
    return verb + 1 < len(line) and (line[verb + 1].form in (",", ".") or line[verb + 1].pos == "CCONJ")


def _german_class(before: Word, word: Word, after: Word, next_after: Word) -> str:
    form = word.form
    if word.pos in ("DET", "CCONJ") or (word.pos == "ADP" and len(form) < 8):
        return word.pos
    if form.endswith("-") and form[0].isalnum():
        return "NOUN" if word.is_capitalised else "ADJ"
    if form.startswith("-") and form[1:2].isalpha():
        return "NOUN"
    precedes_noun = after.pos in (*NOMINAL, "ADJ") or (
        (after.pos in ("CCONJ", "ADV") or after.form == ",") and next_after.pos == "ADJ"
    )
    if after.pos in NOMINAL and word.pos != "ADJ" and not word.is_finite and _PARTICIPLE.fullmatch(form):
        return "ADJ"
    if word.pos in NOMINAL:
        if (precedes_noun or (form.islower() and after.form in "–-")) and _is_german_adjective(word):
            return "ADJ"
        if (
            form.islower()
            and len(form) > 4
            and (look_up(form, "de") or "").islower()
            and before.pos != "PROPN"
        ):
            return "ADV" if word.pos == "NOUN" and before.pos != "NOUN" else word.pos
    elif word.pos == "ADJ" and form.istitle() and _is_only_a_noun(form):
        return "NOUN"
    elif word.pos == "ADJ" and form[0].isupper() and not (precedes_noun or after.pos == "CCONJ"):
        return "ADJ" if after.form in ',"„' or after.pos in ("ADV", "NUM") else "NOUN"
    elif word.pos in ("VERB", "ADV") and form[0].isupper():
        if before.pos != "PUNCT" or (after.is_finite and not is_word(word.lower, "de")):
            return "NOUN" if is_word(form, "de") else "PROPN"
    elif word.tag == "ADJD" and after.pos == "NOUN" and before.pos in ("DET", "ADJ"):
        return "ADJ"
    elif (
        word.tag in ("PIS", "PDS")
        and form != "man"
        and (precedes_noun or after.form == "nicht")
        and word.dep == "mod"
    ):
        return "DET"
    return word.pos


def _is_only_a_noun(form: str) -> bool:
    """In lower case, "Zeche" is at most a verb's form, while "Rote" is an adjective's."""
    verb = look_up(form.lower(), "de") or ""
    return form.endswith("e") and verb == form.lower() + "n" and is_listed_noun(form, "de")


def _is_german_adjective(word: Word) -> bool:
    last = word.form.rpartition("-")[2]
    if not last.endswith(_ADJECTIVE_ENDINGS) or len(last) < 5:
        return False
    if last.endswith(("ische", "ischen", "isches")) and not is_listed_noun(last.rstrip("ns"), "de"):
        return not last.endswith(("fische", "fischen", "fisches", "tischen", "tisches")) or last.islower()
    if last.endswith("ischer") and not last.lower().endswith(("fischer", "mischer", "wischer")):
        return True
    lemma = look_up(last.lower(), "de") or ""
    is_inflected = lemma.islower() and lemma != last.lower() and not lemma.endswith(("en", "rn", "ln"))
    if last.islower():
        return is_inflected or word.pos == "NOUN" or (last.endswith("er") and len(last) > 6)
    return is_inflected and word.start == 0 and word.pos == "NOUN" and not is_listed_noun(last, "de")


def _english_class(before: Word, word: Word, after: Word, next_after: Word) -> str:
    modifies = word.dep == "mod" and word.head is not None and word.head.start > word.start
    if word.pos == "ADP":
        return "SCONJ" if word.dep == "mark" else "ADV" if word.dep in ("aux", "mod") else "ADP"
    if word.pos == "REL" and (modifies or word.dep == "mark"):
        return "DET" if modifies else "SCONJ"
    if word.pos == "VERB" and (verbal := _english_verbal_class(before, word, after, modifies)):
        return verbal
    if word.pos in ("VERB", "ADV") and word.form.istitle() and before.pos != "PUNCT":
        return "PROPN"
    continues_attribute = (after.form == "," or after.pos == "CCONJ") and before.pos in ("DET", "ADJ", "NOUN")
    if word.pos == "NOUN" and continues_attribute and not word.features.plural:
        # "a research and development program", "a non-profit, independent project"
        is_unknown = next_after.pos in ("ADJ", "ADV") and "-" in word.form and not _may_be_noun(word)
        if (
            modifies and before.pos != "NOUN" and "person" not in semantic_classes(word.lower, "en")
        ) or is_unknown:
            return "ADJ"
    has_adjective_form = word.form.islower() and (
        "-" in word.form or word.form.endswith(("less", "ous", "al", "ic"))
    )
    if word.pos == "NOUN" and modifies and has_adjective_form and not _may_be_noun(word):
        return "ADJ"
    if word.pos == "ADJ" and not modifies and after.pos not in (*NOMINAL, "ADJ") and _may_be_noun(word):
        is_conjoined_noun = word.dep == "conj" and word.head is not None and word.head.pos in NOMINAL
        has_article = before.lower in ("a", "an") or (
            before.pos == "ADJ" and word.dep in ("subj", "obj", "pred")
        )
        goes_on = after.form == "," and next_after.pos in ("ADJ", "ADV")
        if is_conjoined_noun or (has_article and not goes_on) or (word.dep == "subj" and before is _EDGE):
            return "NOUN"
    return word.pos


def _english_verbal_class(before: Word, word: Word, after: Word, modifies: bool) -> str | None:
    """Participles and gerunds that work as adjectives or nouns."""
    if word.tag == "VBG":
        is_compound = after.pos == "NOUN" and is_listed_noun(f"{word.lower} {after.lemma}", "en")
        is_subject = word.dep == "subj" and (after.is_finite or after.pos == "PUNCT")
        if is_compound or is_subject or (modifies and before.pos == "NOUN"):
            return "NOUN"
    opens_as_noun = before is _EDGE and word.tag in ("VB", "VBN") and (after.is_finite or after.form == ",")
    ends_list = before.form == "," and after is _EDGE and word.tag == "VBZ"
    opens_list = (
        before.form == ":" and word.tag == "VB" and after.pos == "NOUN" and is_listed_noun(word.lower, "en")
    )
    has_examples = before.pos == "CCONJ" and after.lower == "such" and word.tag == "VB"
    if opens_as_noun or ends_list or opens_list or has_examples:
        return "NOUN"
    is_enclosed = before.lower in ("a", "an", "the") and after.pos in ("NOUN", "ADJ")
    return "ADJ" if is_enclosed or (modifies and not word.is_finite) else None


def _may_be_noun(word: Word) -> bool:
    names_person = "-" not in word.form and word.lower.endswith(("ist", "er", "ian"))
    return names_person or is_listed_noun(word.lower, "en")
