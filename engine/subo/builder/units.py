"""Join tokens that are one word to a reader: "C#", "well-known", "such as", a quoted title."""

import re
from functools import cache

from subo.builder.dictionary import is_common_noun
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import NOMINAL, Word, join
from subo.document import Language

QUOTES = frozenset("\"„“”»«‚‘’'")
_INNER_SIGNS = frozenset("-–’'&_@·•.")
_LONGEST_QUOTED_NAME = 12


def join_spelled_as_one(line: list[Word], text: str, language: Language) -> None:
    """Undo the tokeniser's cuts inside a word."""
    index = 0
    while index < len(line) - 1:
        stop = index + 1
        while stop < len(line) and line[stop - 1].end == line[stop].start and _continues_word(line, stop):
            stop += 1
        if stop > index + 1:
            parts = line[index:stop]
            last = next((part for part in reversed(parts) if part.pos not in ("PUNCT", "NUM")), parts[0])
            tag, pos, features = last.tag, last.pos, last.features
            word = join(line, index, stop, text)
            word.tag, word.pos, word.features = tag, pos, features
            if pos not in (*NOMINAL, "ADJ", "NUM") or parts[-1].form in "#++":
                _guess_class(word, language)
        index += 1


def _continues_word(line: list[Word], index: int) -> bool:
    before, word = line[index - 1], line[index]
    if word.form in ("#", "+", "++"):
        return before.form[-1].isalnum() or before.form == "+"
    if word.form in _INNER_SIGNS or word.form == "/":
        after = line[index + 1] if index + 1 < len(line) else None
        if not (after and after.start == word.end and before.form[-1].isalnum() and after.form[0].isalnum()):
            return False
        return word.form != "/" or not any(map(str.islower, before.form + after.form))
    return (
        index > 1 and (before.form in _INNER_SIGNS or before.form == "/") and _continues_word(line, index - 1)
    )


def _guess_class(word: Word, language: Language) -> None:
    if language == "en" and word.dep == "mod":
        word.tag, word.pos = "JJ", "ADJ"
    elif word.is_capitalised:
        word.tag, word.pos = "NE" if language == "de" else "NNP", "PROPN"
    elif language == "en" and word.dep in ("subj", "obj", "conj"):
        word.tag, word.pos = "NN", "NOUN"


def join_fixed_phrases(line: list[Word], text: str, language: Language) -> None:
    phrases = _fixed_phrases(language)
    for index, word in enumerate(line):
        for parts, pos in phrases.get(word.lower, ()):
            if [part.lower for part in line[index : index + len(parts)]] == parts:
                _reclassify(
                    join(line, index, index + len(parts), text) if len(parts) > 1 else word, parts, pos
                )
                break


def _reclassify(word: Word, parts: list[str], pos: str) -> None:
    if len(parts) > 1 or not (word.is_finite or word.tag == "VB" or (pos == "CCONJ" and word.pos == "ADV")):
        word.pos = pos
        word.lower = word.lemma = " ".join(parts)


@cache
def _fixed_phrases(language: Language) -> dict[str, list[tuple[list[str], str]]]:
    """By first word, longest first."""
    vocabulary = VOCABULARY[language]
    classes = {
        "MARKER": vocabulary.example_markers,
        "CCONJ": vocabulary.conjunctions,
        "ADV": vocabulary.idioms,
    }
    entries = sorted((phrase.split(), pos) for pos, phrases in classes.items() for phrase in phrases)
    by_first: dict[str, list[tuple[list[str], str]]] = {}
    for parts, pos in sorted(entries, key=lambda entry: -len(entry[0])):
        by_first.setdefault(parts[0], []).append((parts, pos))
    return by_first


def join_quoted_names(line: list[Word], text: str, language: Language) -> None:
    """Make one name of a short capitalised quotation, whatever its words are."""
    opening = None
    for word in list(line):
        if word.form not in QUOTES or word.pos == "POSS":
            continue
        if opening is None or text[word.start - 1] == " ":
            opening = word if text[word.end : word.end + 1].strip() else None
            continue
        first, stop = line.index(opening) + 1, line.index(word)
        opening = None
        while stop > first and line[stop - 1].form in ",.":
            stop -= 1
        if 0 < stop - first <= _LONGEST_QUOTED_NAME and _reads_as_name(line[first:stop], language):
            name = join(line, first, stop, text)
            name.pos, name.is_whole = "PROPN", True


def _reads_as_name(words: list[Word], language: Language) -> bool:
    if language == "de" and len(words) == 1:
        return words[0].is_capitalised and not (
            words[0].pos == "NOUN" and is_common_noun(words[0].lemma, "de")
        )
    return words[0].is_capitalised


def join_title(line: list[Word], text: str, title: str, language: Language) -> Word | None:
    """Where a sentence names its document's title, that is one term. Gives its last word."""
    for found in re.finditer(re.escape(title), text, re.IGNORECASE):
        inside = [index for index, word in enumerate(line) if found.start() <= word.start < found.end()]
        if inside and line[inside[0]].start == found.start() and line[inside[-1]].end <= found.end() + 1:
            break
    else:
        return None
    words = line[inside[0] : inside[-1] + 1]
    if words[-1].pos == "NOUN" and all(word.pos == "ADJ" for word in words[:-1]):
        for word in words[:-1]:
            word.is_whole = True
        return words[-1]
    is_name = words[-1].is_capitalised and (len(words) > 1 or words[0].pos != "NOUN")
    if language == "en" and len(words) == 1 and words[0].start == 0:
        is_name = words[0].pos == "PROPN"
    tag, features, lemma = words[-1].tag, words[-1].features, words[-1].lemma
    word = join(line, inside[0], inside[-1] + 1, text)
    word.pos, word.is_whole, word.tag, word.features = "PROPN" if is_name else "NOUN", True, tag, features
    if not is_name and tag in ("NN", "NNS"):
        word.lemma = " ".join([*word.form.split()[:-1], lemma])
    return word
