"""Read sources from end to end, keeping what can be kept."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from subo.document import Document, Language
from subo.errors import Skipped, SuboError
from subo.readers.formats import choose_reader
from subo.readers.record import Record
from subo.readers.sources import Source, find_sources
from subo.readers.streams import READ_ERRORS, describe, unpack


def read_documents(
    inputs: Iterable[str | Path], leads: bool = False, language: Language | None = None
) -> Iterator[Document | Skipped]:
    """The documents in files, folders and standard input (`-`), and what had to be left out.

    A missing or unusable file raises `SuboError` at the call, before anything is read.
    With a `language`, a text that is plainly in another one is left out.
    """
    return (
        record if isinstance(record, Skipped) else record.document(language)
        for source in find_sources(inputs)
        for record in read_records(source, leads)
    )


def read_records(source: Source, leads: bool = False) -> Iterator[Record | Skipped]:
    """Only the cheap half of reading: `Record.document` does the rest, in any process."""
    has_begun = False
    try:
        with source.open() as file:
            stream = unpack(file, source.place)
            for record in choose_reader(stream, source.name)(stream):
                has_begun = True
                if isinstance(record, Skipped):
                    yield record
                elif not (leads and record.start):
                    content = record.shorten(record.content) if leads and record.shorten else record.content
                    # A zip archive is read past the stream, by seeking.
                    position = (stream.position or file.tell()) if file.seekable() else 0
                    yield replace(record, content=content, source=source.name, position=position, leads=leads)
    except READ_ERRORS as error:
        yield Skipped(source.place, describe(error))
    except SuboError as error:
        if not source.in_folder and not has_begun:
            raise
        yield Skipped(source.place, str(error).removeprefix(f"{source.place}: "))
