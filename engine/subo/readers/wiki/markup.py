"""From wiki markup to the prose that a reader of the page sees."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.parser import ParserError
from mwparserfromhell.wikicode import Wikicode

from subo.document import HOLE, Document
from subo.errors import SuboError
from subo.readers.blocks import Block, join_blocks
from subo.readers.limits import MAX_DOCUMENT
from subo.readers.wiki.nesting import balance
from subo.readers.wiki.tags import BREAK, strip_tags
from subo.readers.wiki.templates import expand
from subo.readers.wiki.tidying import tidy

_HEADING = re.compile(r"^(={1,6})([^\n]*=)[ \t]*$", re.MULTILINE)
_APPENDIX = re.compile(
    r"references?|notes?|footnotes|citations|sources|bibliography|further reading|external links?|see also"
    r"|works cited|(?:notes|references|sources) and \w+|literatur|weblinks?|einzelnachweise?"
    r"|anmerkungen|belege|quellen|fußnoten|siehe auch"
    r"|(?:einzelnachweise|anmerkungen|quellen|literatur|weblinks) und \w+"
)
_UNSEEN_LINK = re.compile(r"(?:file|image|category|datei|bild|kategorie)\s*:", re.IGNORECASE)
_OTHER_LANGUAGE = re.compile(r"(?:simple|[a-z]{2,3}(?:-[a-z]+)*):")
_UNCLOSED = re.compile(r"\{\{.*")
_SWITCH = re.compile(r"__[A-ZÄÖÜ_]{3,40}__")
_QUOTES = re.compile(r"'{2,}")
_HOLE_BEFORE_START = re.compile(rf"^[{HOLE} ]*{HOLE}(?= ?'''|[A-ZÄÖÜ][a-zäöüß]* )")
_DESCRIPTION = re.compile(r"\{\{\s*(?:Personendaten|[Ss]hort description)\s*\|")
_LONGEST_DESCRIPTION = 3000


def wiki_document(markup: str, leads: bool) -> Document:
    if len(markup) > MAX_DOCUMENT:
        raise SuboError(f"a page of {len(markup):,} characters; the limit is {MAX_DOCUMENT:,}")
    markup = strip_tags(markup)
    blocks = []
    for heading, body in _sections(markup):
        section = list(_paragraphs(_plain(body)))
        blocks += [Block(_line(heading), is_heading=True), *section] if section else []
        if leads:
            break
    return replace(join_blocks(blocks, leads=False), description=_description(markup))


def opening(markup: str) -> str:
    """The markup above the first heading, and the short description from wherever it stands."""
    for heading in _HEADING.finditer(markup):
        lead, rest = markup[: heading.start()], markup[heading.start() :]
        if lead.rfind("<!--") <= lead.rfind("-->"):
            start = _DESCRIPTION.search(rest)
            return f"{lead}== ==\n{rest[start.start() :][:_LONGEST_DESCRIPTION] if start else ''}"
        if heading.start() > 100_000:
            break
    return markup


def _sections(markup: str) -> Iterator[tuple[str, str]]:
    """Headings with their text. Lists of sources and links are left out, with all their subsections."""
    lead, *rest = _HEADING.split(markup)
    yield "", lead
    appendix_level = 0
    for marks, heading, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        heading = heading.strip("= ")
        if not appendix_level or len(marks) <= appendix_level:
            appendix_level = len(marks) if _APPENDIX.fullmatch(heading.lower()) else 0
        if not appendix_level:
            yield heading, body


def _description(markup: str) -> str | None:
    if not (start := _DESCRIPTION.search(markup)):
        return None
    template = _parse(markup[start.start() : start.start() + _LONGEST_DESCRIPTION]).nodes[0]
    if not isinstance(template, nodes.Template):
        return None
    description = tidy(_unstyled(_argument(template, "KURZBESCHREIBUNG") or _argument(template, 1)))
    return description if description.lower() not in ("", "none") else None


def _paragraphs(text: str) -> Iterator[Block]:
    """Lines run on into a paragraph, but a list item ends with its line."""
    paragraphs: list[list[str]] = [[]]
    for line in text.split("\n"):
        line = _HOLE_BEFORE_START.sub("", _UNCLOSED.sub(HOLE, line))
        if line.startswith(("|", "!")) or not line.strip(
            f"{HOLE} \t"
        ):  # Rows of a table that a template opened
            paragraphs.append([])
        elif line.startswith(BREAK):
            paragraphs += [[line], []]
        else:
            paragraphs[-1].append(line)
    for lines in paragraphs:
        for part in " ".join(lines).split(BREAK):
            if prose := tidy(_unstyled(part)):
                yield Block(prose)


def _line(markup: str) -> str:
    return tidy(_unstyled(_plain(markup)))


def _unstyled(text: str) -> str:
    return _QUOTES.sub(lambda quotes: "'" if len(quotes[0]) == 4 else "", _SWITCH.sub("", text))


def _plain(markup: str) -> str:
    return _render(_parse(markup))


def _parse(markup: str) -> Wikicode:
    try:
        # With style tags, one unbalanced '' leaves a whole infobox in the text.
        return mwparserfromhell.parse(balance(markup), skip_style_tags=True)
    except ParserError as error:
        raise SuboError("the wiki markup cannot be parsed") from error


def _render(code: Wikicode) -> str:
    return "".join(map(_render_node, code.nodes))


def _render_node(node: nodes.Node) -> str:
    match node:
        case nodes.Text():
            return node.value
        case nodes.Wikilink():
            return _link(node)
        case nodes.Template():
            return expand(_render(node.name), cache(partial(_argument, node)))
        case nodes.HTMLEntity():
            character = node.normalize()
            return character if character.isprintable() else " " * character.isspace()
        case nodes.ExternalLink():
            return _render(node.url)
        case nodes.Tag():  # After `strip_tags`, only list markers and rules are left.
            return BREAK
    return HOLE


def _link(link: nodes.Wikilink) -> str:
    target = _render(link.title).strip()
    if _UNSEEN_LINK.match(target) or (_OTHER_LANGUAGE.match(target) and not link.text):
        return ""
    return _render(link.text) if link.text else target.lstrip(":")


def _argument(template: nodes.Template, name: int | str) -> str:
    return _render(template.get(str(name)).value).strip() if template.has(str(name)) else ""
