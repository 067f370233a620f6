"""Reading and writing the user's files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from charset_normalizer import from_bytes

from subo.errors import SuboError

# In order of preference: by likelihood, the library takes a short UTF-8 text such as "§" for Windows' "Â§".
_CODECS = {"utf_8": "utf_8_sig", "utf_16": "utf_16", "cp1252": "cp1252"}


def codec_of(data: bytes, place: str) -> str:
    fitting = {match.encoding for match in from_bytes(data, cp_isolation=list(_CODECS), threshold=100)}
    for encoding, codec in _CODECS.items():
        if encoding in fitting:
            return codec
    raise SuboError(f"{place}: not a text in UTF-8, UTF-16 or Windows-1252")


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SuboError(f"{path}: {error.strerror}") from error
    return data.decode(codec_of(data, str(path)))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch file that takes the place of `path` only once it is whole."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise SuboError(f"cannot write {path}: {error.strerror}") from error
    finally:
        scratch.unlink(missing_ok=True)
