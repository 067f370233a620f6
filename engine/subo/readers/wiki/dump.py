"""The articles of a MediaWiki XML dump.

The stream is cut at `</page>` and each page is parsed alone. So memory stays flat over millions of
pages, and a damaged page costs only itself.
"""

import codecs
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from subo.errors import Skipped
from subo.readers.limits import MAX_MARKUP
from subo.readers.lines import encoding_of
from subo.readers.record import Record
from subo.readers.streams import Stream
from subo.readers.wiki.markup import opening, wiki_document

_REDIRECT = re.compile(r"\s*#(?:redirect|weiterleitung)\s*:?\s*\[\[", re.IGNORECASE)
_DISAMBIGUATION = re.compile(
    r"\{\{\s*(?:begriffsklärung|dab|disambig|disamb|geodis|hndis|numberdis|mathdab"
    r"|(?!italic|about|redirect|other)(?:[\w-]+ ){0,3}disambiguation(?: cleanup)?)\s*[|}]",
    re.IGNORECASE,
)
_NAMESPACE = re.compile(r"<namespace [^>]*>([^<]+)</namespace>")


def read_dump(stream: Stream) -> Iterator[Record | Skipped]:
    encoding = encoding_of(stream)
    prefixes = tuple(f"{name}:" for name in _NAMESPACE.findall(stream.head.decode(encoding, "ignore")))
    for line, xml in _pages(stream, encoding):
        place = f"{stream.place}:{line}"
        if xml is None:
            yield Skipped(place, f"a page of more than {MAX_MARKUP:,} characters; use a dump without history")
        elif article := _article(xml, place, prefixes):
            yield article


def _pages(stream: Stream, encoding: str) -> Iterator[tuple[int, str | None]]:
    """Each page with its first line's number; None for one that is too long."""
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
    line, pending, pieces, size, tail = 1, "", list[str](), 0, ""
    first_line = None
    while block := stream.read(1 << 16):
        text = pending + decoder.decode(block)
        tail = (tail + text[len(pending) :]).rstrip()[-200:]
        # A tag may straddle two blocks.
        cut = text.rfind("<", -len("</page>"))
        text, pending = (text[:cut], text[cut:]) if cut >= 0 and ">" not in text[cut:] else (text, "")
        for piece in re.split(r"(</?page>)", text):
            if piece == "<page>":
                if first_line:
                    yield first_line, "".join(pieces)
                first_line, pieces, size = line, [], 0
            if first_line and (size := size + len(piece)) <= MAX_MARKUP:
                pieces.append(piece)
            if piece == "</page>":
                yield first_line or line, None if size > MAX_MARKUP else "".join(pieces)
                first_line, pieces, size = None, [], 0
            line += piece.count("\n")
    if "</mediawiki>" not in tail:
        raise EOFError


def _article(xml: str, place: str, prefixes: tuple[str, ...]) -> Record | Skipped | None:
    try:
        page = ElementTree.fromstring(xml.encode(errors="surrogateescape"))
    except ElementTree.ParseError as error:
        return Skipped(place, f"the page is not valid XML: {ErrorString(error.code)}")
    title = page.findtext("title") or ""
    # Old dumps have no <ns>; there only the title tells.
    namespace = page.findtext("ns") or ("other" if title.startswith(prefixes) else "0")
    if namespace.strip() != "0" or page.find("redirect") is not None:
        return None
    place = f"{place} ({title})"
    text = page.findtext("revision[last()]/text")
    if text is None or (not text and page.find("revision[last()]/text[@id]") is not None):
        return Skipped(place, "the page has no text; use a pages-articles dump, not a stub")
    if _REDIRECT.match(text) or _is_disambiguation(title, text):
        return None
    return Record(text, place, wiki_document, id=page.findtext("id") or title, title=title, shorten=opening)


def _is_disambiguation(title: str, text: str) -> bool:
    return (
        title.endswith(("(disambiguation)", "(Begriffsklärung)"))
        or "__DISAMBIG__" in text
        or bool(_DISAMBIGUATION.search(text))
    )
