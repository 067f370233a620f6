"""Take sentences as another parser left them, in Universal Dependencies."""

from collections.abc import Iterator

import conllu

from subo.builder.words import WORD_CLASSES, Tree, Word, make_word
from subo.document import Language
from subo.parsing.segmentation import find_brackets

# For files without STTS or Penn tags: the first row whose universal tag and feature fit.
_TAGS = [
    ("NOUN", "Number=Plur", "NN", "NNS"),
    ("NOUN", "", "NN", "NN"),
    ("PROPN", "", "NE", "NNP"),
    ("ADJ", "amod", "ADJA", "JJ"),
    ("ADJ", "", "ADJD", "JJ"),
    ("DET", "Poss=Yes", "PPOSAT", "PRP$"),
    ("DET", "", "ART", "DT"),
    ("PRON", "PronType=Rel", "PRELS", "WDT"),
    ("PRON", "Poss=Yes", "PPOSAT", "PRP$"),
    ("PRON", "", "PPER", "PRP"),
    ("VERB", "VerbForm=Part", "VVPP", "VBN"),
    ("VERB", "VerbForm=Inf", "VVINF", "VB"),
    ("VERB", "Tense=Past", "VVFIN", "VBD"),
    ("VERB", "Number=Plur", "VVFIN", "VBP"),
    ("VERB", "", "VVFIN", "VBZ"),
    ("ADP", "", "APPR", "IN"),
    ("CCONJ", "", "KON", "CC"),
    ("SCONJ", "", "KOUS", "IN"),
    ("NUM", "", "CARD", "CD"),
    ("PART", "case", "PTKZU", "POS"),
    ("PART", "", "ADV", "RB"),
    ("ADV", "", "ADV", "RB"),
    ("PUNCT", "", "$.", "."),
]


def read_trees(source: str, text: str, language: Language) -> Iterator[tuple[int, Tree]]:
    """Each sentence of `source`, with the offset at which it stands in `text`."""
    position = 0
    for tokens in conllu.parse(source):
        words = _words(tokens, text, position, language)
        if not words:
            continue
        start, position = words[0].start, words[-1].end
        for word in words:
            word.start -= start
            word.end -= start
        yield start, _set_brackets_aside(text[start:position], words)


def _words(tokens: conllu.TokenList, text: str, position: int, language: Language) -> list[Word]:
    words: dict[int, Word] = {}
    covered = start = 0
    for token in tokens:
        number = token["id"]
        if isinstance(number, tuple) and number[1] == ".":
            continue
        # The parts of "im" (in, dem) share its span.
        if isinstance(number, tuple) or number > covered:
            start = text.index(token["form"], position)
            position = start + len(token["form"])
        if isinstance(number, tuple):
            covered = number[2]
            continue
        features = "|".join(f"{key}={value}" for key, value in (token["feats"] or {}).items())
        lemma = token["form"] if token["lemma"] == "_" else token["lemma"].split("|")[0]
        tag = _tag(token, features, language)
        words[number] = make_word(token["form"], lemma, tag, features, token["deprel"], start, language)
        words[number].end = position
    for token in tokens:
        if token["id"] in words:
            words[token["id"]].head = words.get(token["head"])
    return list(words.values())


def _tag(token: conllu.Token, features: str, language: Language) -> str:
    # For nouns and names the universal tag is the surer one, unless the word is a name's adjective.
    is_nominal = token["upos"] in ("NOUN", "PROPN") and token["xpos"] != "ADJA"
    if token["xpos"] in WORD_CLASSES[language] and not is_nominal:
        return str(token["xpos"])
    universal = "VERB" if token["upos"] == "AUX" else token["upos"]
    for upos, feature, stts, penn in _TAGS:
        if upos == universal and (feature in features or feature == token["deprel"]):
            return stts if language == "de" else penn
    return "FM" if language == "de" else "FW"


def _set_brackets_aside(text: str, words: list[Word]) -> Tree:
    asides: list[list[Word]] = []
    brackets: list[Word] = []
    for start, end in find_brackets(text):
        inside = [word for word in words if start <= word.start < end]
        if len(inside) >= 2 and inside[0].form in "([" and inside[-1].form in ")]":
            asides.append(inside[1:-1])
            brackets += inside[0], inside[-1]
            words = [word for word in words if not start <= word.start < end]
    return Tree(text, [words, *asides], brackets)
