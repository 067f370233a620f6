"""Cut a text into sentences, and a sentence into its main line and its brackets.

The parser's own sentence boundaries are not used: it breaks at the "; †" in a biography's brackets
and reads on through "im Jahr 2003. Jazz ist".
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from subo.builder.dictionary import is_word
from subo.builder.vocabulary import VOCABULARY
from subo.document import Language
from subo.network import Span

_WRAPPING_WIDTHS = range(36, 133)
_LONGEST_BRACKET = 700
_BLOCK = re.compile(r"\S[^\n]*(?:\n[ ]*\S[^\n]*)*")
_BULLET = re.compile(r" *(?:[•▪◦·]|[-*] (?!\d)|\d{1,2}\) )")
_LINE = re.compile(r"[^\n]+")
_STOP = re.compile(r"""[.!?…](?:["”“»«’')\]]{0,3})(?=\s+["„“»«‚‘'(\[]{0,2}(\w+\.?))""")
_BRACKET = re.compile(r"[()\[\]]")
_ORDINAL = re.compile(r"(?:\d{1,2}[./–-]{1,2})*\d{1,2}|[IVX]{1,5}")
_DOTTED = re.compile(r"[^\W\d]|(?:\w{1,3}\.)+[^\W\d]{1,2}")


def split_sentences(text: str, language: Language) -> Iterator[Span]:
    for start, end in _paragraphs(text, language):
        paragraph = text[start:end]
        for left, right in pairwise([0, *_sentence_ends(paragraph, language), len(paragraph)]):
            piece = paragraph[left:right]
            if any(map(str.isalpha, piece)):
                yield start + right - len(piece.lstrip()), start + left + len(piece.rstrip())


def find_brackets(text: str) -> list[Span]:
    """The balanced brackets, inner ones first. Those inside a word, as in "NAD(P)H", are left out."""
    opened: list[int] = []
    pairs = []
    for match in _BRACKET.finditer(text):
        if match[0] in "([":
            opened.append(match.start())
        elif opened:
            start = opened.pop()
            in_word = text[start - 1 : start].isalnum() and text[start + 1 : match.start()].isalpha()
            if not in_word and match.end() - start <= _LONGEST_BRACKET:
                pairs.append((start, match.end()))
    return pairs


def _paragraphs(text: str, language: Language) -> Iterator[Span]:
    for block in _BLOCK.finditer(text):
        lines = list(_LINE.finditer(text, *block.span()))
        width = max(len(line[0].rstrip()) for line in lines)
        start = block.start()
        for line, following in pairwise(lines):
            if not _runs_on(line[0].rstrip(), following[0], width, language):
                yield start, line.end()
                start = following.start()
        yield start, block.end()


def _runs_on(line: str, following: str, width: int, language: Language) -> bool:
    """Was the line wrapped, or is it a heading, a list item or a whole paragraph?"""
    vocabulary = VOCABULARY[language]
    next_word = following.split(None, 1)[0]
    last_word = line.rsplit(None, 1)[-1]
    if _BULLET.match(following):
        return False
    if line.endswith(",") or (last_word.islower() and last_word.title() in vocabulary.sentence_openers):
        return True
    if next_word.islower() and line[-1] not in ".!?":
        return True
    # A line that lost a hyphenated word's end to cleaning looks longer than it was.
    is_full = width in _WRAPPING_WIDTHS and len(line) + len(next_word) >= 0.75 * width
    return is_full and next_word not in vocabulary.sentence_openers


def _sentence_ends(paragraph: str, language: Language) -> Iterator[int]:
    bracketed = {
        offset
        for start, end in find_brackets(paragraph)
        if paragraph[end - 2] not in ".!?" or paragraph[max(start - 2, 0)] not in ".!?("
        for offset in range(start, end)
    }
    for stop in _STOP.finditer(paragraph):
        before = paragraph[max(stop.start() - 40, 0) : stop.start()].split() or [""]
        if stop.start() not in bracketed and _ends_sentence(before, stop[0][0], stop[1], language):
            yield stop.end()


def _ends_sentence(before: list[str], mark: str, after: str, language: Language) -> bool:
    vocabulary = VOCABULARY[language]
    word = before[-1].lstrip("([\"„“'")
    if mark != ".":
        return after[0].isupper()
    if word.lower() in vocabulary.inner_abbreviations or "".join(before[-2:]).lower() in (
        "z.b",
        "d.h",
        "u.a",
    ):
        return False
    if after[0].islower():
        return len(word) > 5 and is_word(word, language)
    is_ordinal = language == "de" and (
        _ORDINAL.fullmatch(word)
        or (word.isdigit() and len(before) > 1 and before[-2] in ("der", "die", "zum"))
    )
    if is_ordinal or _DOTTED.fullmatch(word) or word.lower() in vocabulary.abbreviations:
        return after in vocabulary.sentence_openers
    return True
