"""The opening of a text that has no markup to say where its headings are."""

import re

from subo.readers.blocks import Block, ends_sentence, lead_length

_LINE = re.compile(r"\S[^\r\n]*")
_BLANK_LINE = re.compile(r"(?:[^\S\r\n]*(?:\r\n|\r(?!\n)|\n)){2}")
_MARKED_HEADING = re.compile(r"==|#+ |Section::::")
_COPULA = re.compile(r"\b(?:is|are|was|were|ist|sind|war|waren)\b")
_WIDEST_WRAPPED_LINE = 100


def plain_lead(text: str) -> str:
    """Always a prefix, so that offsets into it are offsets into the text."""
    lines = list(_LINE.finditer(text))
    has_blank_lines = any(_BLANK_LINE.match(text, line.end()) for line in lines[:-1])
    is_wrapped = all(len(line[0]) <= _WIDEST_WRAPPED_LINE for line in lines)
    blocks: list[Block] = []
    ends: list[int] = []
    is_open = False
    for line in lines:
        follows_sentence = not is_open or ends_sentence(blocks[-1].text)
        is_heading = follows_sentence and line is not lines[-1] and is_heading_line(line[0])
        if is_open and not is_heading:
            del blocks[-1], ends[-1]
        blocks.append(Block(line[0], is_heading))
        ends.append(line.end())
        is_open = (
            not is_heading and not _BLANK_LINE.match(text, line.end()) and (has_blank_lines or is_wrapped)
        )
    return text[: ends[lead_length(blocks) - 1]] if blocks else text


def is_heading_line(line: str) -> bool:
    """WikiExtractor ends headings with a full stop, so a very short line counts even with one."""
    if _MARKED_HEADING.match(line):
        return True
    if not line[0].isalnum() or line[0].islower() or line.rstrip()[-1] in ",;:-" or _COPULA.search(line):
        return False
    return len(line) < 50 and len(line.split()) <= (3 if ends_sentence(line) else 6)
