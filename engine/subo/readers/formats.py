"""Which reader a file needs."""

import importlib
import re
from collections.abc import Callable, Iterator
from pathlib import PurePath

from subo.errors import Skipped, SuboError
from subo.readers.lines import encoding_of
from subo.readers.record import Record
from subo.readers.streams import Stream

Reader = Callable[[Stream], Iterator[Record | Skipped]]

# Readers are named, not imported: loading the PDF and Word libraries would slow every start.
_BY_SUFFIX = {
    ".conllu": "conllu.read_conllu",
    ".conll": "conllu.read_conllu",
    ".csv": "corpus_table.read_corpus_table",
    ".tsv": "corpus_table.read_corpus_table",
    ".tab": "corpus_table.read_corpus_table",
    ".docx": "docx.read_docx",
    ".htm": "html.read_html",
    ".html": "html.read_html",
    ".xhtml": "html.read_html",
    ".md": "markdown.read_markdown",
    ".markdown": "markdown.read_markdown",
    ".pdf": "pdf.read_pdf",
}
_BY_OPENING = {
    r"(?:<\?xml[^>]*>\s*)?<mediawiki\b": "wiki.read_dump",
    r"<doc \w+=": "wiki.read_extractor_output",
    r"(?i)(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b": "html.read_html",
    r'\[\s*\{\s*"|\{[ \t]*[\r\n]\s*"': "jsonl.read_json",
    r'\{\s*"': "jsonl.read_jsonl",
    r"(?:#[^\r\n]*[\r\n]+)*1(?:-\d+)?(?:\t[^\t\r\n]+){9}[\r\n]": "conllu.read_conllu",
    r"(?i)(?:(?:id|title)[\t,;]){1,2}text\b": "corpus_table.read_corpus_table",
}
_JSON = {".json", ".jsonl", ".ndjson"}
_NO_PROSE = {".css", ".js", ".svg", ".xml", ".rtf", ".ps", ".eps", ".py", ".subo"}


def choose_reader(stream: Stream, name: str) -> Reader:
    """By the name's suffix or, since pipes and WikiExtractor's files have none, by the first characters."""
    suffix = PurePath(re.sub(r"\.(gz|bz2|xz)$", "", name.lower())).suffix
    module, function = _reader_name(stream, suffix).split(".")
    reader: Reader = getattr(importlib.import_module(f"subo.readers.{module}"), function)
    return reader


def _reader_name(stream: Stream, suffix: str) -> str:
    if stream.head.startswith(b"%PDF-"):
        return _BY_SUFFIX[".pdf"]
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if stream.head.startswith(b"PK\x03\x04"):
        if suffix == ".zip":
            return "archives.read_zip"
        if b"word/" in stream.head:
            return _BY_SUFFIX[".docx"]
    if stream.head[257:263] in (b"ustar\0", b"ustar "):
        return "archives.read_tar"
    opening = stream.head[:16384].decode(encoding_of(stream), errors="ignore").lstrip()
    for pattern, reader in _BY_OPENING.items():
        if re.match(pattern, opening):
            return reader
    if suffix in _NO_PROSE or opening.startswith(("<?xml", "{\\rtf")):
        raise SuboError(f"{stream.place}: not in a format that subo reads; save its text as .txt or .jsonl")
    return "jsonl.read_jsonl" if suffix in _JSON else "text.read_plain_text"
