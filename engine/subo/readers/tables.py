"""Tables as people save them: any separator and letter case, empty rows, a title above the header."""

import csv
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, islice
from pathlib import Path
from typing import NamedTuple

from subo.errors import Skipped, SuboError
from subo.readers.limits import MAX_DOCUMENT
from subo.readers.lines import Line, read_lines
from subo.readers.streams import READ_ERRORS, Stream, describe, unpack

Columns = Mapping[str, Sequence[str]]
"""Each column's name, with the other names that a header may give it, in lower case."""

_SEPARATORS = "\t;,|"
_LINES_TO_JUDGE = 50


class Row(NamedTuple):
    place: str
    """File and line, for messages."""
    cells: dict[str, str]
    """By column name, stripped. Every column is there; one that the file lacks is empty."""


class _Cells(NamedTuple):
    place: str
    values: list[str]


class _Layout(NamedTuple):
    separator: str
    skip: int
    """Rows before the data."""
    positions: dict[str, int]
    width: int | None = None
    """Cells in the header, if there is one."""


def read_table(path: Path, columns: Columns, required: int, header_optional: bool = False) -> list[Row]:
    """Read a CSV or TSV file whose header has at least the first `required` of `columns`.

    Where the header is optional and missing, the columns are taken in the order given.
    A row that cannot be read raises `SuboError`.
    """
    try:
        with path.open("rb") as file:
            rows = list(stream_table(unpack(file, str(path)), columns, required, header_optional))
    except READ_ERRORS as error:
        raise SuboError(f"{path}: {describe(error)}") from error
    for row in rows:
        if isinstance(row, Skipped):
            raise SuboError(str(row))
    return [_composed(row) for row in rows if isinstance(row, Row)]


def _composed(row: Row) -> Row:
    """Terms are looked up by their letters, and a Mac may save an umlaut as two."""
    return Row(row.place, {name: unicodedata.normalize("NFC", cell) for name, cell in row.cells.items()})


def stream_table(
    stream: Stream, columns: Columns, required: int, header_optional: bool = False
) -> Iterator[Row | Skipped]:
    if stream.head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SuboError(f"{stream.place}: a workbook, not a text table; save it as CSV")
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT))
    lines = read_lines(stream)
    top = list(islice(lines, _LINES_TO_JUDGE))
    samples = {separator: _values(_split_rows(top, separator)) for separator in _SEPARATORS}
    if not any(samples.values()):
        yield from (line for line in top if isinstance(line, Skipped))
        return
    layout = _by_header(samples, columns, required)
    if layout is None and header_optional:
        layout = _by_position(samples, columns, required)
    if layout is None:
        raise SuboError(f"{stream.place}: {_expectation(list(columns)[:required], header_optional)}")
    skip = layout.skip
    for row in _split_rows(chain(top, lines), layout.separator):
        if isinstance(row, Skipped):
            yield row
        elif (skip := skip - 1) < 0:
            yield _name_cells(row, layout, columns)


def _values(rows: Iterable[_Cells | Skipped]) -> list[list[str]]:
    return [row.values for row in rows if isinstance(row, _Cells)]


def _by_header(samples: Mapping[str, list[list[str]]], columns: Columns, required: int) -> _Layout | None:
    layouts = []
    for separator, rows in samples.items():
        for index, row in enumerate(rows):
            names = [" ".join(cell.casefold().lstrip("#").replace("_", " ").split()) for cell in row]
            positions = _positions(names, columns)
            if all(column in positions for column in list(columns)[:required]):
                layouts.append(_Layout(separator, index + 1, positions, len(row)))
    return max(layouts, key=lambda layout: (len(layout.positions), -layout.skip, layout.width), default=None)


def _positions(names: list[str], columns: Columns) -> dict[str, int]:
    positions: dict[str, int] = {}
    for column, others in columns.items():
        for name in (column, *others):
            if (spaced := name.replace("_", " ")) in names:
                positions.setdefault(column, names.index(spaced))
    return positions


def _by_position(samples: Mapping[str, list[list[str]]], columns: Columns, required: int) -> _Layout | None:
    full_rows = {
        separator: [index for index, row in enumerate(rows) if len(row) >= required and all(row[:required])]
        for separator, rows in samples.items()
    }
    separator = max(full_rows, key=lambda separator: len(full_rows[separator]))
    if not full_rows[separator]:
        return None
    return _Layout(separator, full_rows[separator][0], {name: index for index, name in enumerate(columns)})


def _expectation(names: list[str], header_optional: bool) -> str:
    wanted = f"the column{'s' * (len(names) > 1)} {', '.join(names)}"
    if header_optional:
        return f"expected {wanted}, separated by tabs, commas or semicolons"
    return f"found no header row with {wanted}"


def _name_cells(row: _Cells, layout: _Layout, columns: Columns) -> Row | Skipped:
    if layout.width and any(row.values[layout.width :]):
        advice = f"put a cell that contains {layout.separator!r} in double quotes"
        return Skipped(row.place, f"{len(row.values)} cells under a header of {layout.width}; {advice}")
    found = {name: row.values[index] for name, index in layout.positions.items() if index < len(row.values)}
    return Row(row.place, dict.fromkeys(columns, "") | found)


def _split_rows(lines: Iterable[Line | Skipped], separator: str) -> Iterator[_Cells | Skipped]:
    """Rows with content. A line whose quotes are not CSV's (`"Faust" is a play`) is taken as it stands."""
    source = iter(lines)
    ahead: deque[Line | Skipped] = deque()

    def continued(first: Line) -> Iterator[str]:
        yield first.text
        for index in count():
            if index == len(ahead):
                ahead.extend(islice(source, 1))
            if index == len(ahead) or isinstance(line := ahead[index], Skipped):
                return
            yield line.text

    while line := ahead.popleft() if ahead else next(source, None):
        if isinstance(line, Skipped):
            yield line
            continue
        reader = csv.reader(continued(line), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            values = next(reader)
            for _ in range(reader.line_num - 1):
                ahead.popleft()
        except csv.Error:
            values = line.text.split(separator)
        values = [value.strip() for value in values]
        if any(values) and not line.text.startswith("```") and not _is_comment(line.text, values):
            yield _Cells(line.place, values)


def _is_comment(line: str, values: list[str]) -> bool:
    return line.startswith("# ") and not any(values[1:])
