"""Web pages, without their navigation, scripts and footnote marks."""

import re
from collections.abc import Iterator

from lxml import etree

from subo.document import HOLE, Document
from subo.errors import Skipped, SuboError
from subo.readers.blocks import Block, join_titled
from subo.readers.limits import MAX_HTML_NESTING, MAX_MARKUP
from subo.readers.lines import read_whole_text
from subo.readers.record import Record
from subo.readers.streams import Stream

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "nav"),
    *("ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
}
_UNSEEN = {
    *("button", "del", "footer", "iframe", "nav", "noscript", "rp", "rt", "script", "select", "style", "svg"),
    *("template", "textarea", "title"),
}
_UNSEEN_ROLES = {"banner", "contentinfo", "doc-noteref", "navigation", "search"}
_UNSEEN_CLASSES = {"headerlink", "mw-editsection", "navbox", "noprint", "references", "sr-only"}
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none")
# Browsers show what follows the end tag; the parser would drop it.
_STOPS_PARSER = re.compile(r"</html\s*>|\0", re.IGNORECASE)
_SPACE = re.compile(r"\s+")


def read_html(stream: Stream) -> Iterator[Record | Skipped]:
    yield from read_whole_text(stream, MAX_MARKUP, html_document)


def html_document(html: str, leads: bool, title: str | None = None) -> Document:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(_STOPS_PARSER.sub("", html).encode(), parser)
    if root is None:
        return Document("")
    mains = root.xpath("//main | //*[@role='main']")
    content = mains[0] if len(mains) == 1 else root
    return join_titled(_blocks(content), leads, title or root.findtext(".//title"))


def _blocks(root: etree._Element) -> Iterator[Block]:
    pieces: list[str] = []
    depth = open_headings = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS:
            yield Block("".join(pieces), is_heading=open_headings > 0)
            pieces = []
        step = 1 if event == "start" else -1
        depth += step
        open_headings += step * (element.tag in _HEADINGS)
        if depth > MAX_HTML_NESTING:
            raise SuboError(f"elements are nested more than {MAX_HTML_NESTING:,} deep")
        if event == "end":
            pieces.append(_SPACE.sub(" ", element.tail or "") if element is not root else "")
        elif (replacement := _replacement(element)) is not None:
            pieces.append(replacement)
            walk.skip_subtree()
        else:
            pieces.append(
                (element.text or "") if element.tag == "pre" else _SPACE.sub(" ", element.text or "")
            )
    yield Block("".join(pieces))


def _replacement(element: etree._Element) -> str | None:
    """What stands for an element whose content is not read."""
    classes = element.get("class", "").split()
    if element.tag == "math" or "mwe-math-element" in classes:
        return HOLE
    if element.tag == "br":
        return "\n"
    is_code = element.tag == "pre" and (len(element) > 0 or bool(classes))
    is_footnote_mark = element.tag == "sup" and element.find("a") is not None
    is_hidden = element.tag not in ("html", "body") and (
        element.get("hidden") is not None or _NOT_DISPLAYED.search(element.get("style", ""))
    )
    is_furniture = element.get("role") in _UNSEEN_ROLES or not _UNSEEN_CLASSES.isdisjoint(classes)
    return "" if element.tag in _UNSEEN or is_code or is_footnote_mark or is_hidden or is_furniture else None
