"""Plain text. A file is one document; a long one comes in parts, so that all cores work on it."""

from collections.abc import Iterator

from subo.errors import Skipped
from subo.readers.lines import Line, read_lines
from subo.readers.record import Record
from subo.readers.streams import Stream

PART_SIZE = 100_000


def read_plain_text(stream: Stream) -> Iterator[Record | Skipped]:
    for part in _parts(read_lines(stream)):
        if isinstance(part, Skipped):
            yield part
        elif (text := "".join(line.text for line in part)).strip():
            place = part[0].place if part[0].start else stream.place
            yield Record(text, place, start=part[0].start)


def _parts(lines: Iterator[Line | Skipped]) -> Iterator[list[Line] | Skipped]:
    part: list[Line] = []
    for line in lines:
        if isinstance(line, Skipped):
            yield from (part, line)
            part = []
            continue
        part.append(line)
        if _may_end(line.text, size=line.start + len(line.text) - part[0].start):
            yield part
            part = []
    yield part


def _may_end(line: str, size: int) -> bool:
    """End at a blank line; failing that after a full stop; failing that anywhere."""
    if size < PART_SIZE:
        return False
    return line.isspace() or (size > 2 * PART_SIZE and line.rstrip().endswith(".")) or size > 4 * PART_SIZE
