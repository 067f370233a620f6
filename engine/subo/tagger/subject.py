"""What a first sentence is about, by its document's title."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from operator import eq

from subo.network import Mention
from subo.sentence import Sentence
from subo.tagger.mentions import covering, term_tokens
from subo.tagger.words import ARTICLES, FINITE_VERBS, NOUNS, PREPOSITIONS, main_text

QUALIFIER = re.compile(r"\s\([^()]*\)\s*$")
"""As in "Bass (Instrument)"."""

LONGEST_ENDING = 3
POINTING = ("demonstrative", "possessive", "negative", "quantified")


def find_subject(sentence: Sentence, title: str | None) -> range | None:
    """The tokens of the title where the sentence opens with it, perhaps inflected or as a fuller name."""
    main = main_text([token.form for token in sentence.tokens])
    tokens = _spelling(sentence, main, _title_words(title or ""))
    if tokens is None:
        opening = min(sentence.network.mentions, key=lambda mention: mention.term.start, default=None)
        if not (title and opening and opening.is_name and shares_a_word(opening.term.text, title)):
            return None
        tokens = term_tokens(sentence, opening.term)
    elif mention := covering(sentence, tokens):
        tokens = term_tokens(sentence, mention.term)
    before = [sentence.tokens[position].tag for position in main if position < tokens.start]
    after = [sentence.tokens[position].tag for position in main if position >= tokens.stop]
    return tokens if _stands_as_subject(before, after) else None


def can_be_defined(sentence: Sentence, mention: Mention, title: str | None) -> bool:
    """ "Dieser Platz ist ein Knoten" defines nothing, and under another title nor does "Der Platz"."""
    determiner = next((a.value for a in sentence.network.attributes if a[:2] == (mention.node, "det")), None)
    if title and determiner == "definite" and not mention.is_name:
        return shares_a_word(mention.term.text, title)
    return determiner not in POINTING


def shares_a_word(text: str, title: str) -> bool:
    return any(_same_word(one, other) for one in _words(text) for other in _title_words(title))


def _spelling(sentence: Sentence, main: list[int], wanted: list[str]) -> range | None:
    found = [(position, word) for position in main for word in _words(sentence.tokens[position].form)]
    for start in range(len(found) - len(wanted) + 1 if wanted else 0):
        run = found[start : start + len(wanted)]
        if all(_same_word(word, other) for (_, word), other in zip(run, wanted, strict=True)):
            return range(run[0][0], run[-1][0] + 1)
    return None


def _stands_as_subject(before: Sequence[str], after: Sequence[str]) -> bool:
    """Not after the verb, and not as in "die Hauptstadt von Peru", "Perus Hauptstadt" or "Peru's capital"."""
    joints = list(takewhile((ARTICLES | PREPOSITIONS).__contains__, reversed(before)))
    is_attached = 0 < len(joints) < len(before) and before[-len(joints) - 1] in NOUNS
    is_owner = bool(after) and after[0] in ("POS", "NN", "NNS")
    return FINITE_VERBS.isdisjoint(before) and not is_attached and not is_owner


def _title_words(title: str) -> list[str]:
    return _words(QUALIFIER.sub("", title))


@lru_cache(maxsize=10_000)
def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def _same_word(one: str, other: str) -> bool:
    stem = sum(takewhile(bool, map(eq, one, other)))
    return one == other or max(len(one), len(other)) - stem <= min(LONGEST_ENDING, stem - 2)
