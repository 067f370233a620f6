"""Corpus text as XML, RDF, spreadsheets and terminals can carry it."""

import re

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+")


def one_line(text: str) -> str:
    """Each run of white space and control characters becomes one space."""
    return _BLANKS.sub(" ", text).strip()
