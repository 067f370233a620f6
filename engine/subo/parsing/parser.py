"""The front door of parsing: documents in, sentences with their networks out."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from subo.builder import NetworkBuilder
from subo.builder.words import Tree
from subo.document import Document, Language
from subo.errors import Skipped, SuboError
from subo.network import Span
from subo.parsing import schemes
from subo.parsing.cleaning import CleanText, clean
from subo.parsing.conllu_trees import read_trees
from subo.parsing.segmentation import split_sentences
from subo.runtime import DEFAULT_MODELS
from subo.sentence import Sentence

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

MAX_SENTENCE_LENGTH = 5_000
"""In characters. Anything longer is a table or a text without full stops."""

_SENTENCES_AT_ONCE = 512


class Parsed(NamedTuple):
    sentences: list[Sentence]
    skipped: list[Skipped]


class Parser:
    """Parses with a spaCy model, which is loaded when first needed: CoNLL-U input needs none."""

    def __init__(self, language: Language, model: str | None = None) -> None:
        if language not in DEFAULT_MODELS:
            raise SuboError(f"unknown language {language!r}: choose de or en")
        self.language = language
        self._model_name = model or DEFAULT_MODELS[language]

    @cached_property
    def nlp(self) -> "Pipeline":
        from subo.parsing.spacy_trees import load_pipeline

        return load_pipeline(self._model_name, self.language)

    @property
    def model(self) -> str:
        return "{lang}_{name}-{version}".format_map(self.nlp.meta)

    def sentences(self, text: str, title: str | None = None) -> list[Sentence]:
        [(sentences, skipped)] = self.parse([Document(text, source="text", title=title)])
        if skipped:
            raise SuboError(str(skipped[0]))
        return sentences

    def parse(self, documents: Sequence[Document]) -> list[Parsed]:
        plans = [self._plan(document) for document in documents if document.conllu is None]
        trees = self._trees([text.text[start:end] for text, spans, _ in plans for start, end in spans])
        planned = iter(plans)
        results = []
        for document in documents:
            if document.conllu is None:
                text, spans, skipped = next(planned)
                placed = zip((start for start, _ in spans), islice(trees, len(spans)), strict=True)
                results.append(Parsed(self._build(document, text, placed), skipped))
            else:
                text = CleanText(document.text, range(len(document.text) + 1))
                results.append(Parsed(self._build(document, text, self._given_trees(document)), []))
        return results

    def _plan(self, document: Document) -> tuple[CleanText, list[Span], list[Skipped]]:
        text = clean(document.text, self.language)
        spans: list[Span] = []
        skipped = []
        for start, end in split_sentences(text.text, self.language):
            if end - start > MAX_SENTENCE_LENGTH:
                place = f"{document.source}, document {document.id}, character {text.origins[start]}"
                reason = f"a sentence of {end - start:,} characters; the limit is {MAX_SENTENCE_LENGTH:,}"
                skipped.append(Skipped(place, reason))
            elif spans or text.text[start:end] != document.title:
                spans.append((start, end))
        return text, spans, skipped

    def _trees(self, texts: list[str]) -> Iterator[Tree]:
        from subo.parsing.spacy_trees import parse_sentences

        reshape = schemes.from_tiger if self.language == "de" else schemes.from_clearnlp
        for start in range(0, len(texts), _SENTENCES_AT_ONCE):
            for tree in parse_sentences(self.nlp, texts[start : start + _SENTENCES_AT_ONCE], self.language):
                for line in tree.lines:
                    reshape(line)
                yield tree

    def _given_trees(self, document: Document) -> Iterator[tuple[int, Tree]]:
        for start, tree in read_trees(document.conllu or "", document.text, self.language):
            schemes.from_universal([word for line in tree.lines for word in line])
            yield start, tree

    def _build(
        self, document: Document, text: CleanText, trees: Iterator[tuple[int, Tree]]
    ) -> list[Sentence]:
        title = clean(document.title, self.language).text if document.title else None
        builder = NetworkBuilder(self.language, title)
        sentences = []
        for position, (start, tree) in enumerate(trees):
            origins = text.origins[start : start + len(tree.text) + 1]
            tokens, network = builder.build(tree, [origin - origins[0] for origin in origins])
            given = document.text[origins[0] : origins[-1]]
            sentences.append(Sentence(given, origins[0], position, self.language, tokens, network))
        return sentences


@cache
def parser_for(language: Language, model: str | None = None) -> Parser:
    """The one parser of this process for a language and model."""
    return Parser(language, model)
