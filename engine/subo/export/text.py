"""Corpus text as XML, RDF, spreadsheets and terminals can carry it."""

import json
import re

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+")
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def one_line(text: str) -> str:
    """Each run of white space and control characters becomes one space."""
    return _BLANKS.sub(" ", text).strip()


def json_line(value: object) -> str:
    """JSON leaves some characters as they are at which Python's `splitlines`, and editors, break lines."""
    return _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))
