"""Which reader a file needs."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePath

from subo.errors import Skipped
from subo.readers.corpus_table import read_corpus_table
from subo.readers.jsonl import read_jsonl
from subo.readers.lines import encoding_of
from subo.readers.record import Record
from subo.readers.streams import Stream
from subo.readers.text import read_plain_text

Reader = Callable[[Stream], Iterator[Record | Skipped]]

_PACKING = re.compile(r"\.(gz|bz2|xz)$")
_BY_SUFFIX: dict[str, Reader] = {
    ".jsonl": read_jsonl,
    ".ndjson": read_jsonl,
    ".csv": read_corpus_table,
    ".tsv": read_corpus_table,
}
_BY_OPENING: dict[str, Reader] = {
    r'\s*\{\s*"': read_jsonl,
}


def choose_reader(stream: Stream, name: str) -> Reader:
    """By the name's suffix or, since pipes and WikiExtractor's files have none, by the first characters."""
    suffix = PurePath(_PACKING.sub("", name.lower())).suffix
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    opening = stream.head[:8192].decode(encoding_of(stream), errors="ignore")
    for pattern, reader in _BY_OPENING.items():
        if re.match(pattern, opening):
            return reader
    return read_plain_text
