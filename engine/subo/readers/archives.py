"""Zip and tar archives, read like folders without unpacking them to disk."""

import tarfile
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import IO

from subo.errors import Skipped, SuboError
from subo.readers.formats import choose_reader
from subo.readers.record import Record
from subo.readers.sources import is_hidden, printable
from subo.readers.streams import READ_ERRORS, Stream, describe, unpack


def read_zip(stream: Stream) -> Iterator[Record | Skipped]:
    if not stream.file.seekable():
        raise SuboError(f"{stream.place}: a zip archive cannot be read from a pipe")
    try:
        with zipfile.ZipFile(stream.file) as archive:
            for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
                if not entry.filename.endswith("/"):
                    with archive.open(entry) as file:
                        yield from _read_member(file, entry.filename, stream.place)
    except (RuntimeError, ValueError) as error:
        raise SuboError(
            f"{stream.place}: the archive needs a password, is damaged or is packed in an unknown way"
        ) from error


def read_tar(stream: Stream) -> Iterator[Record | Skipped]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        while entry := archive.next():
            if entry.isfile() and (file := archive.extractfile(entry)):
                yield from _read_member(file, entry.name, stream.place)
        # The library takes a cut between two files for the end; a whole archive ends in two empty blocks.
        if len(archive.fileobj.read(tarfile.BLOCKSIZE)) < tarfile.BLOCKSIZE:
            raise EOFError


def _read_member(file: IO[bytes], name: str, archive: str) -> Iterator[Record | Skipped]:
    """A document's id is led by its file's name, since the archive is the source of them all."""
    path = PurePosixPath(printable(name))
    if any(map(is_hidden, path.parts)):
        return
    place = f"{archive}/{path}"
    try:
        stream = unpack(file, place)
        reader = choose_reader(stream, path.name)
        if reader in (read_zip, read_tar):
            raise SuboError("an archive within an archive; unpack the outer one")
        for record in reader(stream):
            yield record if isinstance(record, Skipped) else replace(record, id=f"{path}:{record.id}")
    except READ_ERRORS as error:
        yield Skipped(place, describe(error))
    except SuboError as error:
        yield Skipped(place, str(error).removeprefix(f"{place}: "))
