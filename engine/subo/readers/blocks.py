"""Paragraphs and headings: how marked-up formats become one text, and where a text's opening ends."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from subo.document import Document

_LINE = re.compile(r"[^\r\n]+")
_ENDS_SENTENCE = re.compile(r"""[.!?…]["'»«“”’)\]]*\s*$""")
_MARKED_HEADING = re.compile(r"(?:=+|#+) |Section::::")
_WORDS_IN_HEADING = 5


class Block(NamedTuple):
    text: str
    is_heading: bool = False


def join_blocks(blocks: Iterable[Block], leads: bool, title: str | None = None) -> Document:
    """A blank line is a sure end of a sentence. The lead ends at the first heading that follows prose."""
    texts = []
    has_prose = False
    for block in blocks:
        if text := " ".join(block.text.split()):
            if block.is_heading and has_prose and leads:
                break
            has_prose = has_prose or (not block.is_heading and _is_prose(text))
            texts.append(text)
    return Document("\n\n".join(texts), title=title)


def plain_lead(text: str) -> str:
    """The text up to its first heading after prose or, if it has no such heading, its first paragraph."""
    lines = list(_LINE.finditer(text))
    first_paragraph_end = prose_end = None
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if prose_end and _is_heading(line[0].strip()) and following:
            return text[:prose_end]
        if _ENDS_SENTENCE.search(line[0][-20:]) and not _is_heading(line[0].strip()):
            prose_end = line.end()
    return text[:first_paragraph_end]


def _is_prose(text: str) -> bool:
    return bool(_ENDS_SENTENCE.search(text[-20:])) or len(text) > 200


def _is_heading(line: str) -> bool:
    return bool(_MARKED_HEADING.match(line)) or len(line.split()) <= 2
