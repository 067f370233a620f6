"""The SQLite file under a knowledge base: its format version, and its one writer among many readers."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from subo.errors import SuboError
from subo.files import replacing

APPLICATION_ID = int.from_bytes(b"subo")
FORMAT_VERSION = 1


def connect(path: Path, write: bool) -> sqlite3.Connection:
    """A connection without implicit transactions. A file that is no knowledge base is left untouched."""
    if not path.is_file():
        raise SuboError(f"{path}: {'not a file' if path.exists() else 'no such knowledge base'}")
    if write and not os.access(path, os.W_OK):
        raise SuboError(f"{path}: the knowledge base is write-protected")
    try:
        connection = sqlite3.connect(_address(path), uri=True, isolation_level=None, timeout=30)
    except sqlite3.Error as error:
        raise SuboError(f"{path}: {error}") from error
    try:
        _check_format(connection, path)
    except BaseException:
        connection.close()
        raise
    if write:
        # With a write-ahead log, a power cut can then lose the last batches but cannot harm the file.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA journal_size_limit = 67108864")
    return connection


def connect_in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _create_tables(connection)
    return connection


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    """Give a new database that appears at `path` only once it is whole."""
    with replacing(path) as scratch, closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        _create_tables(connection)
        yield connection
        connection.execute("PRAGMA journal_mode = WAL")
        # SQLite would replay the log of a deleted namesake, left by a killed run, into the new file.
        for suffix in ("-wal", "-shm"):
            _beside(path, suffix).unlink(missing_ok=True)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """SQLite's own lock ends with each transaction; this one lasts, and dies with its process."""
    if not path.parent.is_dir():
        raise SuboError(f"{path}: there is no folder {path.parent}")
    lock = FileLock(_beside(path, "-lock"), blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise SuboError(f"{path}: another process is writing to it; try again when that has ended") from None
    except OSError as error:
        raise SuboError(f"cannot write {path}: {error.strerror}") from error
    try:
        yield
    finally:
        with suppress(OSError):  # filelock notices when the file it has just locked is gone.
            Path(lock.lock_file).unlink()
        lock.release()


def store_settings(connection: sqlite3.Connection, **settings: object) -> None:
    rows = [(key, json.dumps(value)) for key, value in settings.items()]
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)


def shadow_pair_tables(connection: sqlite3.Connection) -> None:
    """Give this connection empty pair tables of its own: SQLite finds temporary tables first."""
    from subo.kb.pairs import SCHEMA

    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(SCHEMA)
        for (statement,) in model.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL"):
            connection.execute(statement.replace("CREATE TABLE", "CREATE TEMP TABLE", 1))


def is_blank(path: Path) -> bool:
    """True where a knowledge base can be made without destroying anything."""
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


def _address(path: Path) -> str:
    # Readers ask for "rw" too, because the last connection to close must be able to remove the log.
    frozen = not os.access(path.resolve().parent, os.W_OK) and not _beside(path, "-wal").exists()
    return f"{path.resolve().as_uri()}?{'immutable=1' if frozen else 'mode=rw'}"


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    try:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.DatabaseError as error:
        raise SuboError(f"{path}: not a subo knowledge base, or a damaged one ({error})") from error
    if application != APPLICATION_ID:
        raise SuboError(f"{path}: not a subo knowledge base")
    if version > FORMAT_VERSION:
        raise SuboError(f"{path}: has format {version}, and this subo reads {FORMAT_VERSION}; upgrade subo")


def _create_tables(connection: sqlite3.Connection) -> None:
    from subo.kb import judgements, pairs

    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for schema in files("subo.kb").joinpath("schema.sql").read_text("utf-8"), pairs.SCHEMA, judgements.SCHEMA:
        connection.executescript(schema)
