"""The first sentences of documents, parsed without the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from subo.batches import batches
from subo.document import Document, Language
from subo.parsing import parser_for
from subo.parsing.segmentation import split_sentences
from subo.sentence import Sentence

BATCH = 500


class Lead(NamedTuple):
    document: Document
    sentence: Sentence


def parse_leads(documents: Iterable[Document], language: Language) -> Iterator[Lead]:
    """A document without a sentence gives no lead."""
    for batch in batches((_opening(document, language) for document in documents), BATCH):
        for document, parsed in zip(batch, parser_for(language).parse(batch), strict=True):
            if parsed.sentences:
                yield Lead(document, parsed.sentences[0])


def _opening(document: Document, language: Language) -> Document:
    text = document.text
    ends = (end for start, end in split_sentences(text, language) if text[start:end] != document.title)
    return document if document.conllu else replace(document, text=text[: next(ends, 0)])
