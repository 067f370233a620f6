"""A document as it was found in its file, before the costly work of cleaning it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from subo.document import Document, Language
from subo.errors import Skipped, SuboError
from subo.readers.language import language_fault
from subo.readers.leads import plain_lead
from subo.readers.limits import MAX_DOCUMENT


def plain_text(text: str, leads: bool) -> Document:
    return Document(plain_lead(text) if leads else text)


@dataclass(frozen=True, slots=True)
class Record:
    """Cheap to make and to pickle, so that one process reads while many call `document`."""

    content: str | bytes
    place: str
    """Where a person finds it: the file as they named it, with the line or the page's title."""
    convert: Callable[[Any, bool], Document] = plain_text
    """From `content` and `leads` to a document; raises `SuboError` where it cannot."""
    id: str = "1"
    title: str | None = None
    description: str | None = None
    start: int = 0
    """A long text comes in parts that share its id; this is the part's offset in the whole."""
    shorten: Callable[[Any], str] | None = None
    """A cheap way to drop from `content` what its lead does not need."""
    source: str = ""
    position: int = 0
    """Bytes of the source read so far, for showing progress; 0 in a pipe."""
    leads: bool = False

    @property
    def size(self) -> int:
        return len(self.content)

    @property
    def digest(self) -> bytes:
        """Equal digests mean equal documents, wherever the file lies."""
        digest = hashlib.blake2b(digest_size=16)
        digest.update(repr((self.title, self.description, self.start, self.leads)).encode())
        digest.update(self.content.encode() if isinstance(self.content, str) else self.content)
        return digest.digest()

    def document(self, language: Language | None = None) -> Document | Skipped:
        try:
            document = self.convert(self.content, self.leads)
        except SuboError as error:
            return Skipped(self.place, str(error))
        if (length := len(document.text)) > MAX_DOCUMENT:
            return Skipped(self.place, f"a document of {length:,} characters; the limit is {MAX_DOCUMENT:,}")
        if language and (fault := language_fault(document.text, language)):
            return Skipped(self.place, fault)
        return replace(
            document,
            id=self.id,
            source=self.source,
            title=self.title or document.title,
            description=self.description or document.description,
        )
