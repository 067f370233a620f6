"""Undo what editors and typesetters do to words, and remember where each letter came from.

"Zeichen<soft hyphen>system", a decomposed "ü" and "Musik-<line end>instrument" must parse like the
clean words, while spans still point into the text as it was given.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from subo.builder.dictionary import is_word
from subo.document import Language

_UNTIDY = re.compile(
    r"""(?P<invisible>\u00ad[ \t]*\r?\n[ \t]*|[\u00ad\u200b\u200e\u200f\u2060\ufeff]
                   |\x1b\[[\d;]{0,20}m|</?(?:b|i|u|em|strong|span|sub|sup)>)
      | (?P<composable>[^\W\d_][\u0300-\u036f]+|[\ufb00-\ufb06])
      | (?P<broken>(?<=\w)-[ \t]*\r?\n[ \t]*(?!(?:und|oder|bzw|sowie|bis|als|and|or|to)\b)(?=\w))
      | (?P<line_end>\r\n?|[\x0b\x0c\x85\u2028\u2029])
      | (?P<space>&nbsp;|</?(?:p|br)\ ?/?>|[\x00-\x09\x0e-\x1f\u00a0\u2000-\u200a\u202f\u205f\u3000])
      | (?P<hyphen>[\u2010\u2011])""",
    re.VERBOSE,
)
_REPLACEMENTS = {"invisible": "", "line_end": "\n", "space": " ", "hyphen": "-"}
_WORD = re.compile(r"\w{1,60}")


@dataclass(frozen=True)
class CleanText:
    text: str
    origins: Sequence[int]
    """For each offset in `text`, its end included, the offset in the given text."""


def clean(text: str, language: Language) -> CleanText:
    pieces: list[str] = []
    origins: list[int] = []
    done = 0
    for match in _UNTIDY.finditer(text):
        replacement = _replacement(match, language)
        pieces += text[done : match.start()], replacement
        origins += range(done, match.start())
        origins += [match.start()] * len(replacement)
        done = match.end()
    if not pieces:
        return CleanText(text, range(len(text) + 1))
    origins += range(done, len(text) + 1)
    return CleanText("".join(pieces) + text[done:], origins)


def _replacement(match: re.Match[str], language: Language) -> str:
    if match.lastgroup == "composable":
        return unicodedata.normalize("NFKC", match[0])
    if match.lastgroup == "broken":
        return "" if _is_hyphenated_word(match, language) else "-"
    return _REPLACEMENTS[str(match.lastgroup)]


def _is_hyphenated_word(match: re.Match[str], language: Language) -> bool:
    """Tell "instru-ment" from "Baden-Württemberg" and "well-known"."""
    before = _WORD.findall(match.string, max(match.start() - 60, 0), match.start())[-1]
    after = _WORD.findall(match.string, match.end(), match.end() + 60)[0]
    if not after.islower():
        return False
    if is_word(before + after, language):
        return True
    if language == "de" and before.istitle():
        return True
    return not (is_word(before, language) and is_word(after, language))
