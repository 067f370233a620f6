"""XML, written piece by piece: the libraries for GraphML and WN-LMF build a whole document first."""

from xml.sax.saxutils import escape, quoteattr

from subo.export.text import one_line

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

Attributes = dict[str, str | float | None]


def start_tag(name: str, attributes: Attributes) -> str:
    """An attribute that is None is left out."""
    given = {key: one_line(str(value)) for key, value in attributes.items() if value is not None}
    return f"<{name}{''.join(f' {key}={quoteattr(value)}' for key, value in given.items())}>"


def element(name: str, attributes: Attributes, *children: str) -> str:
    tag = start_tag(name, attributes)
    return f"{tag}{''.join(children)}</{name}>" if children else f"{tag[:-1]}/>"


def text_element(name: str, attributes: Attributes, text: str) -> str:
    return element(name, attributes, escape(one_line(text)))
