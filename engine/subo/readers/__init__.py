"""Turn users' files into documents."""

from subo.readers.reading import read_documents, read_records
from subo.readers.record import Record
from subo.readers.sources import Source, find_sources
from subo.readers.tables import Row, read_table

__all__ = ["Record", "Row", "Source", "find_sources", "read_documents", "read_records", "read_table"]
