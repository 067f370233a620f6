"""Which networks a Prolog session works on."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from subo.errors import SuboError
from subo.kb import KnowledgeBase

MOST_UNASKED = 200_000
"""More networks than this are loaded only on demand."""
_NETWORKS_A_GIGABYTE = 100_000


@dataclass(frozen=True, slots=True)
class Choice:
    """Those with any of the words and those of any of the documents; all, if none is named."""

    words: Sequence[str] = ()
    documents: Sequence[str] = ()

    def __str__(self) -> str:
        return ", ".join([*(f"word {w}" for w in self.words), *(f"document {d}" for d in self.documents)])

    def sentence_ids(self, kb: KnowledgeBase) -> set[int] | None:
        if not self.words and not self.documents:
            return None
        words = [unicodedata.normalize("NFC", word) for word in self.words]
        ids = set(kb.sentence_ids(words)) if words else set()
        for document in self.documents:
            if not (own := kb.document_sentence_ids(document)):
                raise SuboError(f"no document with the id {document} has a sentence")
            ids.update(own)
        return ids


def too_many(count: int) -> SuboError:
    return SuboError(
        f"{count:,} networks would take up to {count / _NETWORKS_A_GIGABYTE:.0f} GB. Choose some with"
        " networks(word(Lemma)) or networks(document(Id)), or take all with networks(all);"
        " the options --word, --document and --all-networks do the same."
    )
