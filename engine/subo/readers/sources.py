"""From the inputs that a user names to the files that are read."""

import os
import stat
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from subo.errors import SuboError
from subo.readers.formats import choose_reader
from subo.readers.streams import READ_ERRORS, describe, unpack

STDIN = "-"


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    """The path below the folder that was named, or the file's own name: it survives a move."""
    path: Path | None
    """Absolute; None for standard input."""
    place: str
    """The path as the user wrote it."""
    size: int = 0
    in_folder: bool = False

    def open(self) -> AbstractContextManager[BinaryIO]:
        return self.path.open("rb") if self.path else nullcontext(sys.stdin.buffer)


def find_sources(inputs: Iterable[str | Path]) -> list[Source]:
    """Every file once, in a fixed order. A named file that is missing or of no use is refused at once."""
    sources: dict[Path | None, Source] = {}
    for name in inputs:
        for source in _expand(name):
            sources.setdefault(source.path, source)
    return _with_distinct_names(list(sources.values()))


def _expand(name: str | Path) -> list[Source]:
    if str(name) == STDIN:
        return [Source(STDIN, None, "standard input")]
    path = Path(name)
    try:
        if path.is_dir():
            found = [_source(file, file.relative_to(path), in_folder=True) for file in _walk(path, set())]
            if not found:
                raise SuboError(f"{path}: the folder has no files")
            return found
        path.stat()
        source = _source(path, Path(path.name), in_folder=False)
        if path.is_file():  # A pipe cannot be read twice.
            with source.open() as file:
                stream = unpack(file, source.place)
                next(choose_reader(stream, path.name)(stream), None)
        return [source]
    except READ_ERRORS as error:
        raise SuboError(f"{path}: {describe(error)}") from error


def _source(path: Path, name: Path, in_folder: bool) -> Source:
    absolute = path.parent.resolve() / path.name
    try:
        size = path.stat().st_size
    except OSError:
        size = 0
    return Source(printable(name.as_posix()), absolute, printable(str(path)), size, in_folder)


def printable(name: str) -> str:
    return os.fsencode(name).decode(errors="backslashreplace")


def is_hidden(name: str) -> bool:
    """What systems and Word leave in a folder is no input."""
    return name.startswith((".", "~$")) or name in ("Thumbs.db", "desktop.ini", "__MACOSX")


def _walk(path: Path, seen: set[Path]) -> Iterator[Path]:
    """Files only, since a pipe would block. What cannot be opened is left for the reader to report."""
    try:
        mode = path.stat().st_mode
        is_new_folder = stat.S_ISDIR(mode) and path.resolve() not in seen
        children = sorted(path.iterdir()) if is_new_folder else []
    except OSError:
        yield path
        return
    if stat.S_ISREG(mode):
        yield path
    elif is_new_folder:
        seen.add(path.resolve())
    for child in children:
        if not is_hidden(child.name):
            yield from _walk(child, seen)


def _with_distinct_names(sources: list[Source]) -> list[Source]:
    """Where `a/x.txt` and `b/x.txt` would share a name, both get their folders in front."""
    while True:
        by_name = defaultdict(list)
        for source in sources:
            by_name[source.name].append(source)
        longer = [_with_folder(source) if len(by_name[source.name]) > 1 else source for source in sources]
        if longer == sources:
            return sources
        sources = longer


def _with_folder(source: Source) -> Source:
    if source.path is None:
        return source
    parts = source.path.parts[1:][-source.name.count("/") - 2 :]
    return replace(source, name=printable("/".join(parts)))
