"""CSV and TSV with a text column: a document a row."""

from collections.abc import Iterator

from subo.errors import Skipped
from subo.readers.record import Record
from subo.readers.streams import Stream
from subo.readers.tables import stream_table

_COLUMNS = {
    "text": ("content", "body", "abstract", "sentence", "inhalt", "satz"),
    "id": ("doc_id", "document_id"),
    "title": ("titel",),
    "description": ("beschreibung",),
}


def read_corpus_table(stream: Stream) -> Iterator[Record | Skipped]:
    for number, row in enumerate(stream_table(stream, _COLUMNS, required=1), 1):
        if isinstance(row, Skipped):
            yield row
        else:
            yield Record(
                row.cells["text"],
                row.place,
                id=row.cells["id"] or str(number),
                title=row.cells["title"] or None,
                description=row.cells["description"] or None,
            )
