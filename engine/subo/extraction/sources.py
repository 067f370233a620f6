"""Which file is which.

A file is known by its path. A file at an unknown path is new, unless it is one that has vanished from a
known path. Its name alone does not show that: next year's `data.jsonl` must not overwrite this year's,
which was deleted to make room. So a move is believed only where the content bears it out.
"""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice, takewhile
from pathlib import Path
from sqlite3 import Connection

from subo.readers import Record, Source, read_records

STREAM = "-"
"""The one source of all that came from standard input or another pipe."""

SAMPLE_SIZE = 200


def real_path(source: Source) -> Path | None:
    """None for a pipe."""
    path = source.path and Path(os.path.realpath(source.path))
    return path if path and (source.in_folder or path.is_file()) else None


def stored_paths(connection: Connection) -> dict[Path, int]:
    rows = connection.execute("SELECT path, id FROM sources WHERE path NOT NULL")
    return {Path(os.fsdecode(path)): id for path, id in rows}


def has_vanished(path: Path) -> bool:
    """A file that we may not look at is still there."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def follow_moves(connection: Connection, sources: Sequence[Source], leads: bool) -> dict[Path, Path]:
    """Store the new paths of the files that have moved, and return them by their old paths."""
    known = stored_paths(connection)
    new = {path: source for source in sources if (path := real_path(source)) and path not in known}
    if not new:
        return {}
    links = {Path(os.path.realpath(old)): old for old in known}  # A move may leave a link behind.
    moves = {links[path]: path for path in new if path in links}
    if vanished := {id: path for path, id in known.items() if has_vanished(path)}:
        unclaimed = {path: source for path, source in new.items() if path not in links}
        by_content = _moved_files(connection, vanished, unclaimed, leads)
        moves |= by_content | _moved_with_their_folders(by_content, list(vanished.values()), set(unclaimed))
    for old, path in moves.items():
        connection.execute("UPDATE sources SET path = ? WHERE id = ?", (bytes(path), known[old]))
        if old.name != path.name:
            name = _free_name(connection, new[path].name, path)
            connection.execute("UPDATE sources SET name = ? WHERE id = ?", (name, known[old]))
    return moves


def register(connection: Connection, source: Source) -> str:
    """The name under which the knowledge base knows the source from now on."""
    path = real_path(source)
    if path is None:
        return STREAM
    if row := connection.execute("SELECT name FROM sources WHERE path = ?", (bytes(path),)).fetchone():
        return str(row[0])
    name = _free_name(connection, source.name, path)
    connection.execute("INSERT INTO sources (name, path) VALUES (?, ?)", (name, bytes(path)))
    return name


def _free_name(connection: Connection, name: str, path: Path) -> str:
    def is_free(name: str) -> bool:
        return not connection.execute("SELECT 1 FROM sources WHERE name = ?", (name,)).fetchone()

    return next(each for each in _names(name, path) if each != STREAM and is_free(each))


def _names(name: str, path: Path) -> Iterator[str]:
    """`x.txt`, then `b/x.txt`, then `a/b/x.txt`."""
    yield name
    for folder in reversed(path.parts[1 : -name.count("/") - 1]):
        name = f"{os.fsencode(folder).decode(errors='backslashreplace')}/{name}"
        yield name
    yield from (f"{name} ({number})" for number in count(2))


def _moved_files(
    connection: Connection, vanished: dict[int, Path], new: dict[Path, Source], leads: bool
) -> dict[Path, Path]:
    """A file has moved if at least half of its documents are unchanged, or all if it was renamed too."""
    connection.execute("CREATE TEMP TABLE orphans (digest, name, source, PRIMARY KEY (digest, name, source))")
    connection.executemany(
        "INSERT OR IGNORE INTO orphans SELECT digest, name, source FROM documents WHERE source = ?",
        zip(vanished),
    )
    candidates = [
        (-same, -_shared_ending(vanished[id], path), vanished[id], path)
        for path, source in new.items()
        for id, same, changed in _compare(connection, source, leads)
        if changed <= (same if vanished[id].name == path.name else 0)
    ]
    connection.execute("DROP TABLE orphans")
    moves, unclaimed = {}, set(new)
    for *_, old, path in sorted(candidates):
        if old not in moves and path in unclaimed:
            moves[old] = path
            unclaimed.remove(path)
    return moves


def _compare(connection: Connection, source: Source, leads: bool) -> Iterator[tuple[int, int, int]]:
    """Each vanished source that shares documents with the file's opening, and how many agree and differ."""
    sample = islice(read_records(source, leads), SAMPLE_SIZE)
    keys = [(each.digest, each.id, each.start) for each in sample if isinstance(each, Record)]
    holders = "SELECT source FROM orphans WHERE digest = ? AND name = ?"
    namesake = "SELECT 1 FROM documents WHERE source = ? AND name = ? AND start = ?"
    agreeing = Counter(
        id for digest, name, _ in keys for (id,) in connection.execute(holders, (digest, name))
    )
    for id, same in agreeing.items():
        shared = sum(bool(connection.execute(namesake, (id, *key[1:])).fetchone()) for key in keys)
        yield id, same, shared - same


def _moved_with_their_folders(
    moves: dict[Path, Path], vanished: list[Path], new: set[Path]
) -> dict[Path, Path]:
    """Changed files follow their folder, if at least as many unchanged ones show where that went."""
    folders = Counter(
        (old.parents[depth - 1], path.parents[depth - 1])
        for old, path in moves.items()
        if (depth := _shared_ending(old, path))
    )
    left, unclaimed = [old for old in vanished if old not in moves], new - set(moves.values())
    followers: dict[Path, Path] = {}
    for (old_folder, folder), witnesses in folders.most_common():
        guesses = {
            old: folder / old.relative_to(old_folder) for old in left if old.is_relative_to(old_folder)
        }
        found = {old: path for old, path in guesses.items() if path in unclaimed and old not in followers}
        if len(found) <= witnesses:
            followers |= found
            unclaimed -= set(found.values())
    return followers


def _shared_ending(old: Path, new: Path) -> int:
    """How many parts at their ends two paths have in common."""
    return sum(takewhile(bool, map(str.__eq__, old.parts[:0:-1], new.parts[:0:-1])))
