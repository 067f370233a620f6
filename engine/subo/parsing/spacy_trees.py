"""Let spaCy parse a sentence with its brackets set aside, and each bracket on its own."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

import spacy
from spacy.language import Language as Pipeline
from spacy.tokens import Doc

from subo.builder.words import Tree, Word, make_word
from subo.document import Language
from subo.errors import SuboError
from subo.parsing.segmentation import find_brackets
from subo.runtime import find_model

_BATCH_SIZE = 64
_WORDS_KEPT = 25_000


class _Piece(NamedTuple):
    """A sentence's main line or one bracket's content, tokenised."""

    doc: Doc
    starts: list[int]


def load_pipeline(name: str, language: Language) -> Pipeline:
    """NumPy's BLAS would be faster than spaCy's own BLIS, but its sums depend on a sentence's batch."""
    try:
        nlp = spacy.load(find_model(name), exclude=["ner", "senter"])
    except (OSError, ValueError) as error:
        raise SuboError(f"cannot load the spaCy model {name}: {error}") from error
    if nlp.lang != language or not nlp.has_pipe("parser"):
        raise SuboError(f"the spaCy model {name} has no parser for {language!r}")
    # A table that is first filled inside a memory zone would point into freed memory afterwards.
    nlp("Subo is a rule engine.")
    return nlp


def parse_sentences(nlp: Pipeline, texts: Sequence[str], language: Language) -> list[Tree]:
    # Outside a zone spaCy keeps every word that it sees. That is quicker, so the first ones may stay.
    zone = nlp.memory_zone() if len(nlp.vocab) > _WORDS_KEPT else nullcontext()
    with zone:
        layouts = [_layout(text) for text in texts]
        pieces = [[_tokenise(nlp, line, offset) for offset, line in layout] for layout in layouts]
        docs = nlp.pipe((piece.doc for sentence in pieces for piece in sentence), batch_size=_BATCH_SIZE)
        trees = []
        for text, layout, sentence in zip(texts, layouts, pieces, strict=True):
            lines = [_words(next(docs), piece.starts, language) for piece in sentence]
            edges = [edge for offset, line in layout[1:] for edge in (offset - 1, offset + len(line))]
            trees.append(Tree(text, lines, [_bracket(text[edge], edge, language) for edge in edges]))
        return trees


def _layout(text: str) -> list[tuple[int, str]]:
    """The main line, then the brackets' contents, each with its offset. Blanks keep the offsets right."""
    asides = []
    for start, end in find_brackets(text):
        asides.append((start + 1, text[start + 1 : end - 1]))
        text = text[:start] + " " * (end - start) + text[end:]
    return [(0, text), *asides]


def _tokenise(nlp: Pipeline, line: str, offset: int) -> _Piece:
    tokens = [(token.text, offset + token.idx) for token in nlp.tokenizer(line) if not token.is_space]
    if tokens and tokens[-1][0].endswith(".") and tokens[-1][0][-2:-1].isdigit():
        # The German tokeniser takes a final "2003." for an ordinal.
        form, start = tokens.pop()
        tokens += (form[:-1], start), (".", start + len(form) - 1)
    doc = Doc(
        nlp.vocab,
        words=[form for form, _ in tokens],
        sent_starts=[index == 0 for index in range(len(tokens))],
    )
    return _Piece(doc, [start for _, start in tokens])


def _words(doc: Doc, starts: list[int], language: Language) -> list[Word]:
    words = [
        make_word(token.text, token.lemma_, token.tag_, str(token.morph), token.dep_, start, language)
        for token, start in zip(doc, starts, strict=True)
    ]
    for word, token in zip(words, doc, strict=True):
        if token.head.i != token.i:
            word.head = words[token.head.i]
    return words


def _bracket(sign: str, start: int, language: Language) -> Word:
    tag = "$(" if language == "de" else "-LRB-" if sign in "([" else "-RRB-"
    return make_word(sign, sign, tag, "", "punct", start, language)
