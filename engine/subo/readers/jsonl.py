"""JSON Lines: an object a line, with `text` and optionally `id`, `title` and `description`."""

from collections.abc import Iterator
from typing import Any

import msgspec

from subo.errors import Skipped, SuboError
from subo.readers.limits import MAX_MARKUP
from subo.readers.lines import Line, encoding_of, read_lines
from subo.readers.record import Record
from subo.readers.streams import Stream


def read_jsonl(stream: Stream) -> Iterator[Record | Skipped]:
    lines = (line for line in read_lines(stream) if isinstance(line, Skipped) or not line.text.isspace())
    for number, line in enumerate(lines, 1):
        yield line if isinstance(line, Skipped) else _parse_line(line, number)


def read_json(stream: Stream) -> Iterator[Record | Skipped]:
    """One array of such objects, or one object over several lines."""
    try:
        value = msgspec.json.decode(stream.whole(MAX_MARKUP).decode(encoding_of(stream)))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise SuboError(f"{stream.place}: neither JSON Lines nor one JSON array ({error})") from error
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        yield _record(item, f"{stream.place}, item {number}", number)


def _parse_line(line: Line, number: int) -> Record | Skipped:
    try:
        # Files joined with `cat` keep each file's byte order mark.
        value = msgspec.json.decode(line.text.lstrip("\ufeff"))
    except (msgspec.DecodeError, RecursionError) as error:
        return Skipped(line.place, f"not valid JSON: {str(error).removeprefix('JSON is malformed: ')}")
    return _record(value, line.place, number)


def _record(value: Any, place: str, number: int) -> Record | Skipped:
    if not isinstance(value, dict):
        return Skipped(place, 'expected a JSON object with a "text" field, one a line')
    if not isinstance(value.get("text"), str):
        return Skipped(place, '"text" is not a string' if "text" in value else 'no "text" field')
    return Record(
        value["text"],
        place,
        id=_scalar(value.get("id")) or str(number),
        title=_scalar(value.get("title")),
        description=_scalar(value.get("description")),
    )


def _scalar(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value or None
    return msgspec.json.encode(value).decode()
