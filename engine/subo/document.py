"""A text as a reader hands it on, whatever file it came from."""

from dataclasses import dataclass
from typing import Literal

Language = Literal["de", "en"]


@dataclass(frozen=True, slots=True)
class Document:
    """All spans are character offsets into `text`, end exclusive."""

    text: str
    id: str = "1"
    source: str = ""
    title: str | None = None
    description: str | None = None
    """An editor's short description, from which the tagger's training data is made."""
    page_starts: tuple[int, ...] = ()
    """The offset at which each page begins, where the source has pages."""
    conllu: str | None = None
    """Another parser's trees for `text`, used in place of our own parse."""


HOLE = "\ufffc"
"""Stands where a reader dropped something that was part of a sentence. No pair is read across it."""
