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
    return tokens if _stands_as_subject(before) and not _is_owner(sentence, tokens) else None


def can_be_defined(sentence: Sentence, mention: Mention, title: str | None) -> bool:
    """Not "dieser Platz", and under another title not "der Platz" either."""
    determiner = next((a.value for a in sentence.network.attributes if a[:2] == (mention.node, "det")), None)
    if determiner in POINTING or _is_owner(sentence, term_tokens(sentence, mention.term)):
        return False
    is_description = determiner == "definite" and not mention.is_name
    return not (title and is_description) or shares_a_word(mention.noun.text, title)


def shares_a_word(text: str, title: str) -> bool:
    return any(_same_word(one, other) for one in _words(text) for other in _title_words(title))


def _spelling(sentence: Sentence, main: list[int], wanted: list[str]) -> range | None:
    found = [(position, word) for position in main for word in _words(sentence.tokens[position].form)]
    for start in range(len(found) - len(wanted) + 1 if wanted else 0):
        run = found[start : start + len(wanted)]
        if all(_same_word(word, other) for (_, word), other in zip(run, wanted, strict=True)):
            return range(run[0][0], run[-1][0] + 1)
    return None


def _stands_as_subject(before: Sequence[str]) -> bool:
    """Before the verb, but not as in "die Hauptstadt von Peru"; or as in "In der Physik ist ein Feld"."""
    joints = list(takewhile((ARTICLES | PREPOSITIONS).__contains__, reversed(before)))
    if len(joints) == len(before):
        return True
    *earlier, last = before[: len(before) - len(joints)]
    if last in FINITE_VERBS:
        fits = before[0] in PREPOSITIONS and ARTICLES.issuperset(joints)
    else:
        fits = not (joints and last in NOUNS)
    return fits and FINITE_VERBS.isdisjoint(earlier)


def _is_owner(sentence: Sentence, tokens: range) -> bool:
    """As in "Perus Hauptstadt" and "Peru's capital"."""
    return any(token.tag in ("POS", "NN", "NNS") for token in sentence.tokens[tokens.stop : tokens.stop + 1])


def _title_words(title: str) -> list[str]:
    return _words(QUALIFIER.sub("", title))


@lru_cache(maxsize=10_000)
def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def _same_word(one: str, other: str) -> bool:
    stem = sum(takewhile(bool, map(eq, one, other)))
    return one == other or max(len(one), len(other)) - stem <= min(LONGEST_ENDING, stem - 2)
