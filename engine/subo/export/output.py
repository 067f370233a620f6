"""Where an export goes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from subo.errors import SuboError
from subo.files import replacing

if TYPE_CHECKING:  # `subo --help` loads this module.
    from subo.kb import KnowledgeBase

Output = str | Path | TextIO

_SQLITE_HEADER = b"SQLite format 3\0"


def name_of(kb: KnowledgeBase) -> str:
    """What an export is called inside itself."""
    return kb.path.stem if kb.path else "taxonomy"


@contextmanager
def open_output(output: Output, kb: KnowledgeBase | None = None) -> Iterator[TextIO]:
    """A file appears whole or not at all, and never in the place of a knowledge base."""
    if not isinstance(output, str | Path):
        yield output
        return
    try:
        with _target(Path(output), kb) as path, path.open("w", encoding="utf-8", newline="") as out:
            yield out
    except OSError as error:
        raise SuboError(f"cannot write {output}: {error.strerror}") from error


@contextmanager
def _target(path: Path, kb: KnowledgeBase | None) -> Iterator[Path]:
    if (kb and _belongs_to(kb, path)) or _is_database(path):
        raise SuboError(f"will not overwrite the knowledge base {path}; choose another file for the output")
    if path.exists() and not path.is_file():
        yield path  # A pipe or a device is written to, not replaced.
    else:
        with replacing(path.resolve() if path.is_symlink() else path) as scratch:
            yield scratch


def _belongs_to(kb: KnowledgeBase, path: Path) -> bool:
    """By name alone: to open and close the file would release SQLite's locks on it."""
    if kb.path is None:
        return False
    companions = [f"{kb.path.resolve()}-{suffix}" for suffix in ("wal", "shm", "journal")]
    return str(path.resolve()) in companions or (path.exists() and path.samefile(kb.path))


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
