"""What goes before the wiki parser sees a page: comments, HTML-like tags and tables.

They are two fifths of a page, and left unclosed they make the parser backtrack.
"""

import re

from subo.document import HOLE

_UNSEEN = (
    "ref references gallery imagemap timeline includeonly templatestyles mapframe graph inputbox categorytree"
)
_FORMULAS = "math chem ce hiero score syntaxhighlight source pre"
_CONTENT = dict.fromkeys(_UNSEEN.split(), "") | dict.fromkeys(_FORMULAS.split(), HOLE) | {"table": "\n\n"}
_OPENING = re.compile(rf"<(?:!--|({'|'.join(_CONTENT)}|nowiki)(?=[\s/>])[^<>]*>)", re.IGNORECASE)
_CLOSING = {name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in [*_CONTENT, "nowiki"]}
_BLOCK_TAG = re.compile(
    r"</?(?:blockquote|br|center|d[dlt]|div|h[1-6r]|li|[ou]l|p|poem|table|t[dhr])(?=[\s/>])[^<>]*>",
    re.IGNORECASE,
)
_INLINE_TAG = re.compile(
    r"</?(?:abbr|b|bdi|big|cite|code|del|dfn|em|font|i|ins|kbd|mark|noinclude|nowiki|onlyinclude|q|r[bpt]|ref|ruby"
    r"|s|samp|section|small|span|strike|strong|su[bp]|time|tt|u|var|wbr)(?=[\s/>])[^<>]*>",
    re.IGNORECASE,
)
_TABLE_EDGE = re.compile(r"^[ :]*(?:(\{\|)|\|\}(?!\}))|^(?===)", re.MULTILINE)
_ESCAPES = {ord(sign): f"&#{ord(sign)};" for sign in "[]{}|'<>*=_"}

BREAK = "\x1e"
"""Ends a block without starting a line, where `*` or `=` would be markup."""


def strip_tags(markup: str) -> str:
    markup = _strip_tables(_strip_elements(markup))
    return _INLINE_TAG.sub("", _BLOCK_TAG.sub(BREAK, markup)).replace("<", "&lt;")


def _strip_elements(markup: str) -> str:
    pieces, position = [], 0
    never_closed = set()
    while opening := _OPENING.search(markup, position):
        pieces.append(markup[position : opening.start()])
        name, position = (opening[1] or "").lower(), opening.end()
        if not name:
            end = markup.find("-->", position)
            position = len(markup) if end < 0 else end + len("-->")
            if pieces[-1].endswith("\n") and markup.startswith("\n", position):
                position += 1
        elif not opening[0].endswith("/>") and name not in never_closed:
            if closing := _CLOSING[name].search(markup, position):
                content = markup[position : closing.start()]
                pieces.append(content.translate(_ESCAPES) if name == "nowiki" else _CONTENT[name])
                position = closing.end()
            else:
                never_closed.add(name)
    return "".join(pieces) + markup[position:]


def _strip_tables(markup: str) -> str:
    """A template may close a table unseen, so the next heading ends it too."""
    pieces, position, depth = [], 0, 0
    for edge in _TABLE_EDGE.finditer(markup):
        if edge[1]:
            if depth == 0:
                pieces.append(markup[position : edge.start()] + "\n")
            depth += 1
        elif depth:
            depth = depth - 1 if edge[0] else 0
            position = edge.end()
    return "".join(pieces) + ("" if depth else markup[position:])
