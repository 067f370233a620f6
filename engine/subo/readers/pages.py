"""From printed lines to prose: running headers go, broken words and paragraphs are joined again."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from subo.document import Document
from subo.readers.blocks import Block, ends_sentence, lead_length

_PAGE_NUMBER = re.compile(r"(?i:page|seite|s\.|p\.)?[-– ]*(?:\d+|[ivx]+)(?: ?(?:/|of|von) ?\d+)?[-– ]*")
_BULLET = re.compile(r"[•▪◦‣●■\uf0b7]|[-*] ")
_LEADER = re.compile(r"(?:\. ?){5}")
_WORD = re.compile(r"\w+(?:-\w+)*")
_CONJUNCTIONS = {"und", "oder", "bzw", "sowie", "bis", "and", "or"}
_HYPHENATED = {"self", "well", "non", "based", "known", "related"}


class PrintedLine(NamedTuple):
    text: str
    size: int
    is_bold: bool
    right: float
    width: float
    top: float
    in_margin: bool


def pages_document(pages: list[list[PrintedLine]], leads: bool) -> Document:
    pages = _without_running_lines(pages)
    lines = [line for page in pages for line in page]
    if not lines:
        return Document("")
    body = _Body(pages)
    paragraphs: list[list[str]] = []
    is_heading, page_starts, length = [], [], 0
    previous = None
    for page in pages:
        page_starts.append(length)
        for line in page:
            if previous is None or body.starts_paragraph(previous, line, page):
                length += 2 * bool(paragraphs)
                paragraphs.append([])
                is_heading.append(line.size > body.size or line.is_bold)
            else:
                paragraphs[-1][-1] = body.line_end(previous.text, line.text)
                length += len(paragraphs[-1][-1]) - len(previous.text)
            if line is page[0]:
                page_starts[-1] = length
            paragraphs[-1].append(line.text)
            length += len(line.text)
            previous = line
    blocks = [Block("".join(texts), heading) for texts, heading in zip(paragraphs, is_heading, strict=True)]
    text = "\n\n".join(block.text for block in blocks[: lead_length(blocks) if leads else None])
    return Document(text, page_starts=tuple(page_starts))


class _Body:
    """What the running text of one document looks like."""

    def __init__(self, pages: list[list[PrintedLine]]) -> None:
        lines = [line for page in pages for line in page]
        sizes: Counter[int] = Counter()
        for line in lines:
            sizes[line.size] += len(line.text)
        self.size = sizes.most_common(1)[0][0]
        steps = [
            b.top - a.top for a, b in pairwise(lines) if b.top > a.top + 1 and a.size == b.size == self.size
        ]
        self.leading = sorted(steps)[len(steps) // 4] if steps else self.size
        self.words = {word.lower() for line in lines for word in _WORD.findall(line.text)}

    def starts_paragraph(self, previous: PrintedLine, line: PrintedLine, page: list[PrintedLine]) -> bool:
        if _BULLET.match(line.text) or _LEADER.search(previous.text):
            return True
        if previous.text.endswith(("-", "\xad")) and line.size == previous.size:
            return False
        if line.text[0].islower() and not ends_sentence(previous.text) and line.size == previous.size:
            return False
        if (line.size, line.is_bold) != (previous.size, previous.is_bold):
            return True
        step = line.top - previous.top
        if line is not page[0] and (
            abs(step) < 1 or step > 1.4 * self.leading * line.size / (self.size or 1)
        ):
            return True
        return _had_room(previous, line, page)

    def line_end(self, text: str, following: str) -> str:
        """`text` as it must end for `following` to be appended."""
        if text.endswith("\xad"):
            return text[:-1]
        if not re.search(r"\w[-‐]$", text[-2:]):
            return text + " "
        left = text[:-1].rsplit(maxsplit=1)[-1].lstrip('(„“"').lower()
        right = word[0] if (word := _WORD.match(following)) else ""
        if right in _CONJUNCTIONS:  # Film- und Theaterschauspieler
            return text + " "
        if left + right.lower() in self.words:
            return text[:-1]
        is_compound = f"{left}-{right}" in self.words or not _HYPHENATED.isdisjoint((left, right))
        return text if is_compound or not (right[:1].islower() and text[-2].islower()) else text[:-1]


def _had_room(previous: PrintedLine, line: PrintedLine, page: list[PrintedLine]) -> bool:
    """Whether the next line's first word would have fitted on this one, which then was ended on purpose."""
    left = previous.right - previous.width
    edges = sorted(
        other.right for other in page[:300] if abs(other.right - other.width - left) < 3 * previous.size
    )
    edge = edges[len(edges) * 4 // 5] if edges else previous.right
    word = (len(line.text.split()[0]) + 4) * line.width / len(line.text)
    return previous.right + word < edge


def _without_running_lines(pages: list[list[PrintedLine]]) -> list[list[PrintedLine]]:
    """A header or footer lies in the margin and comes again at the same height, but for its numbers."""

    def key(line: PrintedLine) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text).strip(), round(line.top / 4)

    repeats = Counter(each for page in pages for each in {key(line) for line in page if line.in_margin})

    def is_running(line: PrintedLine) -> bool:
        return line.in_margin and (repeats[key(line)] > 1 or bool(_PAGE_NUMBER.fullmatch(line.text)))

    # A short chapter's header comes only once, but at the height of all the others.
    heights = Counter(each for page in pages for each in {key(line)[1] for line in page if is_running(line)})
    usual = {height for height, count in heights.items() if count > max(2, len(pages) // 2)}
    return [[line for line in page if not is_running(line) and key(line)[1] not in usual] for page in pages]
