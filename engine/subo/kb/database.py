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
from subo.kb import judgements, pairs

APPLICATION_ID = int.from_bytes(b"subo")
FORMAT_VERSION = 1


def connect(path: Path, write: bool) -> sqlite3.Connection:
    """A writer has no implicit transactions; a reader stays in one. Any other file is left untouched."""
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
    else:
        connection.execute("PRAGMA query_only = ON")
        connection.execute("BEGIN")
    return connection


def connect_in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _create_tables(connection)
    return connection


def create_if_missing(path: Path, **settings: object) -> bool:
    """Make an empty knowledge base, which appears only once it is whole. True if there was none."""
    if not _is_blank(path):
        return False
    with sole_writer(path):
        if not _is_blank(path):
            return False
        # SQLite would replay the log of a deleted namesake, left by a killed run, into the new file.
        remove(path)
        with replacing(path.resolve()) as scratch, closing(connect_in_memory()) as model:
            store_settings(model, **settings)
            scratch.write_bytes(model.serialize())
            _use_write_ahead_log(scratch, path)
    return True


def remove(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        _beside(path, suffix).unlink(missing_ok=True)


def files_of(path: Path) -> set[Path]:
    """The knowledge base and the files that stand beside it while it is open."""
    return {_beside(path, suffix) for suffix in ("", "-wal", "-shm", "-lock")}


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


@contextmanager
def private_pair_tables(connection: sqlite3.Connection) -> Iterator[None]:
    """Let a reader fill pair tables of its own. They last, and SQLite finds temporary tables first."""
    connection.execute("PRAGMA query_only = OFF")
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(pairs.SCHEMA)
        for (statement,) in model.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL"):
            connection.execute(statement.replace("CREATE TABLE", "CREATE TEMP TABLE", 1))
    yield
    connection.execute("PRAGMA query_only = ON")


def _use_write_ahead_log(scratch: Path, path: Path) -> None:
    try:
        with closing(sqlite3.connect(scratch)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        raise SuboError(f"cannot write {path}: {error}") from error


def _is_blank(path: Path) -> bool:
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
    except sqlite3.OperationalError as error:
        raise SuboError(f"cannot open {path}: {error}") from error
    except sqlite3.DatabaseError as error:
        raise SuboError(f"{path}: not a subo knowledge base, or a damaged one ({error})") from error
    if application != APPLICATION_ID:
        raise SuboError(f"{path}: not a subo knowledge base")
    if version > FORMAT_VERSION:
        raise SuboError(f"{path}: has format {version}, and this subo reads {FORMAT_VERSION}; upgrade subo")


def _create_tables(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for schema in files("subo.kb").joinpath("schema.sql").read_text("utf-8"), pairs.SCHEMA, judgements.SCHEMA:
        connection.executescript(schema)
