"""Read a stream as lines of text, in bounded memory."""

import io
import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from subo.document import HOLE, Document
from subo.errors import Skipped, SuboError
from subo.files import codec_of
from subo.readers.limits import MAX_DOCUMENT
from subo.readers.record import Record
from subo.readers.streams import READ_ERRORS, Stream, describe

_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_CONTROLS = bytes([*range(7), *range(14, 27), *range(28, 32)])
_SAMPLE = re.compile(rb"[\x80-\xff][^\n\r]{0,400}[\x80-\xff]{0,3}?(?![\x80-\xbf])")
_UNDECODED = re.compile("[\udc80-\udcff]")
_MISFIT = "bytes that do not fit the encoding of the rest of the file"


class Line(NamedTuple):
    text: str
    """With its line end as written."""
    place: str
    start: int
    """The offset of its first character in the file."""


def is_binary(head: bytes) -> bool:
    """A stray NUL does not make a text binary; binary data has some in every hundred bytes."""
    controls = len(head) - len(head.translate(None, _CONTROLS))
    return controls > 2 + len(head) // 100 and not head.startswith(_UTF16_MARKS)


def encoding_of(stream: Stream) -> str:
    if is_binary(stream.head):
        raise SuboError(f"{stream.place}: a binary file, not text")
    # The first line beyond ASCII decides. Asked about more, one damaged byte would garble a whole corpus.
    sample = _SAMPLE.search(stream.head)
    if sample is None:
        return "utf_8"
    data = stream.head[:2] if stream.head.startswith(_UTF16_MARKS) else sample[0]
    return codec_of(data, stream.place)


def read_lines(stream: Stream) -> Iterator[Line | Skipped]:
    """Damage ends the lines with a `Skipped`, so that a reader can still hand on what it has gathered."""
    encoding = encoding_of(stream)
    file = io.TextIOWrapper(io.BufferedReader(stream), encoding, errors="surrogateescape", newline="")
    start = 0
    for number in count(1):
        place = f"{stream.place}:{number}"
        try:
            text, length = _read_line(file)
        except READ_ERRORS as error:
            yield Skipped(place, describe(error))
            return
        if length == 0:
            return
        if length > MAX_DOCUMENT:
            yield Skipped(place, f"a line of {length:,} characters; the limit is {MAX_DOCUMENT:,}")
        elif not text.isascii() and _UNDECODED.search(text):
            yield Skipped(place, _MISFIT)
        else:
            yield Line(text, place, start)
        start += length


def _read_line(file: io.TextIOWrapper) -> tuple[str, int]:
    """Of a line past the limit, only the length is of use."""
    text = file.readline(MAX_DOCUMENT + 1)
    length = len(text)
    while len(text) > MAX_DOCUMENT and text[-1] not in "\r\n":
        text = file.readline(MAX_DOCUMENT + 1)
        length += len(text)
    return text, length


def read_whole_text(
    stream: Stream, limit: int, convert: Callable[[str, bool], Document]
) -> Iterator[Record | Skipped]:
    """A file that is one document. A damaged byte leaves a hole, since its line may hold markup."""
    text = stream.whole(limit).decode(encoding_of(stream), errors="surrogateescape")
    yield Record(_UNDECODED.sub(HOLE, text), stream.place, convert)
    if damage := _UNDECODED.search(text):
        yield Skipped(f"{stream.place}:{text.count(chr(10), 0, damage.start()) + 1}", _MISFIT)
