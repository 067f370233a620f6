"""Gold pairs: JSON Lines documents that list where each pair stands."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from subo.document import Document
from subo.errors import SuboError
from subo.files import read_text
from subo.network import Span


class GoldPair(msgspec.Struct):
    hyponym_spans: list[Span]
    hypernym_spans: list[Span]
    defining: bool = True
    """False for a pair that is not about the sentence's subject."""
    optional: bool = False


class GoldDocument(msgspec.Struct):
    text: str
    gold: list[GoldPair]
    title: str | None = None
    id: str | int | None = None

    def __post_init__(self) -> None:
        for pair in self.gold:
            for start, end in pair.hyponym_spans + pair.hypernym_spans:
                if not 0 <= start < end <= len(self.text):
                    raise ValueError(f"the span [{start}, {end}] does not lie in the text")


def read_gold(path: Path) -> Iterator[tuple[Document, list[GoldPair]]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = msgspec.json.decode(line, type=GoldDocument)
        except msgspec.DecodeError as error:
            raise SuboError(f"{path}:{number}: not a document with gold pairs: {error}") from error
        name = number if record.id is None else record.id
        yield Document(record.text, str(name), str(path), record.title), record.gold
