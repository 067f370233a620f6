"""Markdown, read by way of the HTML that it stands for."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from subo.document import Document
from subo.errors import Skipped, SuboError
from subo.readers.html import html_document
from subo.readers.limits import MAX_DOCUMENT, MAX_NESTING
from subo.readers.lines import read_whole_text
from subo.readers.record import Record
from subo.readers.streams import Stream

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*\n", re.DOTALL)
_TITLE = re.compile(r"^title ?[:=](.*)", re.MULTILINE)
_FOOTNOTE_MARK = re.compile(r"\[\^[\w-]{1,40}\](?:(?<=\]):(?= ))?")


def read_markdown(stream: Stream) -> Iterator[Record | Skipped]:
    yield from read_whole_text(stream, MAX_DOCUMENT, _document)


def _document(markdown: str, leads: bool) -> Document:
    markdown = markdown.replace("\r\n", "\n").replace("\r", "\n")
    title = None
    if front := _FRONT_MATTER.match(markdown):
        markdown = markdown[front.end() :]
        title = named[1].strip(" \"'") if (named := _TITLE.search(front[2])) else None
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 1}).enable(["table", "strikethrough"])
    tokens = parser.parse(_FOOTNOTE_MARK.sub("", markdown))
    # Past its limit the library drops text without a word.
    if any(token.level >= MAX_NESTING for token in tokens):
        raise SuboError(f"lists and quotations are nested more than {MAX_NESTING} deep")
    return html_document(parser.renderer.render(tokens, parser.options, {}), leads, title)
