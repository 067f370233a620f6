"""Finding an article's title in its first sentence."""

import re
import unicodedata
from collections.abc import Sequence
from os.path import commonprefix

from subo.sentence import Sentence
from subo.tagger.mentions import covering, term_tokens
from subo.tagger.words import main_text

QUALIFIER = re.compile(r"\s+\([^()]*\)\s*$")
"""As in "Bass (Instrument)"."""

LONGEST_ENDING = 3


def find_subject(sentence: Sentence, title: str | None) -> range | None:
    """The tokens that spell the title, perhaps inflected or with further names, as a whole term."""
    wanted = _pieces(QUALIFIER.sub("", title or ""))
    forms = [token.form for token in sentence.tokens]
    pieces = [(position, piece) for position in main_text(forms) for piece in _pieces(forms[position])]
    for start in range(len(pieces) - len(wanted) + 1 if wanted else 0):
        run = pieces[start : start + len(wanted)]
        if all(_same_word(piece, word) for (_, piece), word in zip(run, wanted, strict=True)):
            return _whole(sentence, range(run[0][0], run[-1][0] + 1))
    return None


def shares_a_word(text: str, title: str) -> bool:
    return any(_same_word(a, b) for a in _pieces(text) for b in _pieces(QUALIFIER.sub("", title)))


def _whole(sentence: Sentence, tokens: range) -> range:
    mention = covering(sentence, tokens)
    return term_tokens(sentence, mention.term) if mention else tokens


def _pieces(text: str) -> Sequence[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def _same_word(one: str, other: str) -> bool:
    stem = len(commonprefix([one, other]))
    return one == other or (stem >= 3 and max(len(one), len(other)) - stem <= min(LONGEST_ENDING, stem - 2))
