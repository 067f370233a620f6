"""Word files: the body with its tables and text boxes, as it reads with all changes accepted."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from subo.document import HOLE, Document
from subo.errors import SuboError
from subo.readers.blocks import Block, join_titled
from subo.readers.limits import MAX_MARKUP, MAX_PACKAGE
from subo.readers.record import Record
from subo.readers.streams import Stream

_SIGNS = {
    qn("w:tab"): " ",
    qn("w:br"): "\n",
    qn("w:cr"): "\n",
    qn("w:noBreakHyphen"): "-",
    qn("m:oMath"): HOLE,
}
# A text box is stored twice, and moved text also at its old place.
_PARAGRAPHS = ".//w:p[not(ancestor::*[local-name()='Fallback'])]"
_PIECES = ".//w:r[not(ancestor::w:moveFrom or w:rPr/w:vanish)]/* | .//m:oMath"


def read_docx(stream: Stream) -> Iterator[Record]:
    data = stream.whole(MAX_PACKAGE)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            sizes = {entry.filename: entry.file_size for entry in package.infolist()}
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise SuboError(
            f"{stream.place}: not a Word file, or one that is damaged or needs a password"
        ) from error
    if not any(name.startswith("word/") for name in sizes):
        raise SuboError(f"{stream.place}: not a Word file")
    markup = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
    if markup > MAX_MARKUP or sum(sizes.values()) > MAX_PACKAGE:
        limits = f"{MAX_MARKUP:,} bytes of XML and {MAX_PACKAGE:,} in all"
        raise SuboError(f"{stream.place}: unpacked, it is larger than the limit of {limits}")
    yield Record(data, stream.place, _document)


def _document(data: bytes, leads: bool) -> Document:
    try:
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        blocks = [_block(paragraph, styles) for paragraph in document.element.body.xpath(_PARAGRAPHS)]
    except Exception as error:  # The library passes on whatever its zip and XML readers raise.
        raise SuboError("not a Word file, or a damaged one") from error
    return join_titled(blocks, leads)


def _block(paragraph: Any, styles: dict[str, str]) -> Block:
    style = styles.get(paragraph.style, "")
    if style.startswith("toc "):
        return Block("")
    own = (piece for piece in paragraph.xpath(_PIECES) if next(piece.iterancestors(qn("w:p"))) is paragraph)
    text = "".join(
        (piece.text or "") if piece.tag == qn("w:t") else _SIGNS.get(piece.tag, "") for piece in own
    )
    return Block(text, is_heading=style.startswith(("heading", "title")))
