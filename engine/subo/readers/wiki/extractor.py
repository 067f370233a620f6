"""WikiExtractor's output: `<doc id="…" title="…">`, the title again, a paragraph a line, `</doc>`."""

import html
import re
from collections.abc import Iterator

from subo.document import Document
from subo.errors import Skipped
from subo.readers.blocks import Block, join_blocks
from subo.readers.leads import is_heading_line
from subo.readers.limits import MAX_DOCUMENT
from subo.readers.lines import Line, read_lines
from subo.readers.record import Record
from subo.readers.streams import Stream
from subo.readers.wiki.tidying import tidy

_ATTRIBUTE = re.compile(r' (id|title)="(.*?)"(?= \w+="|>)')
_LINK = re.compile(r"</?a\b[^<>]*>")


def read_extractor_output(stream: Stream) -> Iterator[Record | Skipped]:
    opening, lines, number = None, list[str](), 0
    for line in read_lines(stream):
        if isinstance(line, Skipped):
            yield line
        elif line.text.startswith("<doc "):
            if opening:
                yield Skipped(opening.place, "<doc> without its </doc>")
            opening, lines, number = line, [], number + 1
        elif line.text.startswith("</doc>"):
            yield _record(opening, lines, number) if opening else Skipped(line.place, "</doc> without <doc>")
            opening = None
        elif opening and line.start - opening.start <= 2 * MAX_DOCUMENT and line.text.strip():
            lines.append(line.text.strip())
    if opening:
        raise EOFError


def _record(opening: Line, lines: list[str], number: int) -> Record:
    attributes = {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(opening.text[:5000])}
    title = attributes.get("title")
    if lines and html.unescape(lines[0]) == title:
        lines = lines[1:]
    return Record("\n".join(lines), opening.place, _document, attributes.get("id") or str(number), title)


def _document(content: str, leads: bool) -> Document:
    lines = (tidy(_LINK.sub("", html.unescape(line))) for line in content.split("\n"))
    blocks = (Block(line.removeprefix("Section::::"), is_heading_line(line)) for line in lines if line)
    return join_blocks(blocks, leads)
