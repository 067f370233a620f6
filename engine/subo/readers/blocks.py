"""Paragraphs and headings: how a marked-up format becomes one text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from subo.document import Document

_SENTENCE_END = re.compile(r"""[.!?…]["'»«“”’)\]]*\s*$""")


class Block(NamedTuple):
    text: str
    is_heading: bool = False


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text.rstrip()[-8:]))


def join_blocks(blocks: Iterable[Block], leads: bool, title: str | None = None) -> Document:
    """A blank line between blocks keeps a sentence from running on into the next one."""
    kept = [Block(text, block.is_heading) for block in blocks if (text := _squeeze(block.text))]
    if leads:
        kept = kept[: lead_length(kept)]
    return Document("\n\n".join(block.text for block in kept), title=title)


def join_titled(blocks: Iterable[Block], leads: bool, title: str | None = None) -> Document:
    """A heading at the very top is the title, and no part of the text."""
    kept = [block for block in blocks if block.text.strip()]
    if len(kept) > 1 and kept[0].is_heading and not ends_sentence(kept[0].text):
        title = kept.pop(0).text
    return join_blocks(kept, leads, " ".join((title or "").split()) or None)


def lead_length(blocks: list[Block]) -> int:
    """The lead ends at the first heading after prose or, where none follows, with the first paragraph."""
    prose = (
        index for index, block in enumerate(blocks) if not block.is_heading and ends_sentence(block.text)
    )
    first = next(prose, 0)
    return next((index for index in range(first + 1, len(blocks)) if blocks[index].is_heading), first + 1)


def _squeeze(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))
