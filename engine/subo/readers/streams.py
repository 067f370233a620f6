"""Open a file, packed or not, so that its first bytes can be looked at before it is read."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from typing import Any

from subo.errors import SuboError

HEAD_SIZE = 1 << 20
READ_ERRORS = (
    OSError,
    EOFError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    UnicodeError,
)

_UNPACKERS: dict[bytes | tuple[bytes, ...], Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    tuple(b"BZh%d" % level + block for level in range(1, 10) for block in (b"1AY&SY", b"\x17rE8P")): bz2.open,
    b"\xfd7zXZ\x00": lzma.open,
}


class Stream(io.RawIOBase):
    """Bytes whose `head` is known in advance, even from a pipe.

    An error met in the head is kept until the reader gets there, so what lies before it is not lost.
    """

    def __init__(self, file: Any, place: str, packed: "Stream | None" = None) -> None:
        self.place = place
        self.file = file
        self._packed = packed
        self._handed_out = 0
        self._error: Exception | None = None
        self._unread = io.BytesIO()
        try:
            while self._unread.tell() < HEAD_SIZE and (block := file.read1(1 << 16)):
                self._unread.write(block)
        except READ_ERRORS as error:
            self._error = error
            if not self._unread.tell():
                raise
        self.head = self._unread.getvalue()
        self._unread.seek(0)

    def readable(self) -> bool:
        return True

    @property
    def position(self) -> int:
        """About how many bytes of the file, as it is stored, the reader has got through."""
        if self._packed is None:
            return self._handed_out
        return self._packed.position * self._handed_out // max(self._handed_out, len(self.head), 1)

    def readinto(self, buffer: Any) -> int:
        size = self._unread.readinto(buffer)
        if not size:
            if self._error:
                raise self._error
            block = self.file.read1(len(buffer))
            size = len(block)
            buffer[:size] = block
        self._handed_out += size
        return size

    def whole(self, limit: int) -> bytes:
        data = io.BufferedReader(self).read(limit + 1)
        if len(data) > limit:
            raise SuboError(f"{self.place}: larger than the limit of {limit:,} bytes for its format")
        return data


def unpack(file: Any, place: str) -> Stream:
    """Packing is known by its signature, so it works on standard input and under any name."""
    stream = Stream(file, place)
    for signature, unpacker in _UNPACKERS.items():
        if stream.head.startswith(signature):
            return Stream(unpacker(io.BufferedReader(stream)), place, packed=stream)
    return stream


def describe(error: Exception) -> str:
    if isinstance(error, EOFError):
        return "the file is cut off before its end"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return f"the file is damaged ({error})"
