"""PDF files that hold text: from glyphs to lines. `subo.readers.pages` makes prose of the lines."""

import io
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTContainer, LTPage, LTTextLine
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import dict_value

from subo.document import HOLE, Document
from subo.errors import Skipped, SuboError
from subo.readers.limits import MAX_PACKAGE
from subo.readers.pages import PrintedLine, pages_document
from subo.readers.record import Record
from subo.readers.streams import Stream

# It warns of every oddity in a file's fonts and colours, none of which a user can mend.
logging.getLogger("pdfminer").setLevel(logging.CRITICAL)

_SCAN = "the PDF has no text that can be read. If it is a scan, run OCR on it first"
_UNKNOWN_GLYPH = re.compile(r"\(cid:\d+\)|[\ud800-\udfff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LOOSE_UMLAUT = re.compile("¨ ?([aouAOU])")


def read_pdf(stream: Stream) -> Iterator[Record | Skipped]:
    data = stream.whole(MAX_PACKAGE)
    try:
        with _refusing_damage():
            if not any(map(_lines, _layouts(data))):
                raise SuboError(_SCAN)
            pages = enumerate(PDFPage.get_pages(io.BytesIO(data)), 1)
            pictures = [str(number) for number, page in pages if _is_picture(page)]
    except SuboError as error:
        raise SuboError(f"{stream.place}: {error}") from error
    yield Record(data, stream.place, _document)
    if pictures:
        yield Skipped(f"{stream.place}, page {', '.join(pictures)}", "a picture or scan without text")


def _document(data: bytes, leads: bool) -> Document:
    with _refusing_damage():
        pages = [_lines(layout) for layout in _layouts(data)]
    document = pages_document(pages, leads)
    if 2 * document.text.count(HOLE) >= len(document.text.replace(" ", "")):
        raise SuboError(_SCAN)
    return document


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except SuboError:
        raise
    except PDFEncryptionError as error:
        raise SuboError("the PDF needs a password") from error
    except Exception as error:  # On a damaged file the library raises errors of every kind.
        raise SuboError("not a PDF, or one that is damaged or cut off") from error


def _is_picture(page: PDFPage) -> bool:
    resources = dict_value(page.resources)
    objects = dict_value(resources.get("XObject", {})).values()
    kinds = {getattr(item.resolve().get("Subtype"), "name", None) for item in objects}
    return kinds == {"Image"} and not dict_value(resources.get("Font", {}))


def _layouts(data: bytes) -> Iterator[LTPage]:
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    interpreter = PDFPageInterpreter(resources, device)
    for page in PDFPage.get_pages(io.BytesIO(data)):
        interpreter.process_page(page)
        yield device.get_result()


def _lines(page: LTPage) -> list[PrintedLine]:
    """In the order in which the file draws them, which follows columns better than a guess from positions."""
    glyphs = list(_glyphs(page))
    lines = page.group_objects(LAParams(char_margin=3), glyphs) if glyphs else []
    return [_printed(line, page) for line in lines if line.get_text().strip()]


def _glyphs(container: LTContainer[Any]) -> Iterator[LTChar]:
    for item in container:
        if isinstance(item, LTContainer):
            yield from _glyphs(item)
        elif isinstance(item, LTChar) and item.upright:
            yield item


def _printed(line: LTTextLine, page: LTPage) -> PrintedLine:
    glyphs = [item for item in line if isinstance(item, LTChar)]
    size = Counter(round(glyph.size) for glyph in glyphs).most_common(1)[0][0]
    baseline = min(glyph.y0 for glyph in glyphs if round(glyph.size) == size)
    text = "".join(item.get_text() for item in line if not _is_footnote_mark(item, size, baseline))
    text = _LIGATURE.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    text = _LOOSE_UMLAUT.sub(lambda vowel: unicodedata.normalize("NFC", f"{vowel[1]}\u0308"), text)
    return PrintedLine(
        " ".join(_UNKNOWN_GLYPH.sub(HOLE, text).split()),
        size=size,
        is_bold=all("bold" in str(glyph.fontname).lower() for glyph in glyphs if glyph.get_text().strip()),
        right=line.x1,
        width=line.width,
        top=page.height - baseline,
        in_margin=not 0.12 * page.height < baseline < 0.88 * page.height,
    )


def _is_footnote_mark(item: object, size: int, baseline: float) -> bool:
    return (
        isinstance(item, LTChar)
        and item.get_text().isdigit()
        and item.size < 0.85 * size
        and item.y0 > baseline + 0.2 * size
    )
