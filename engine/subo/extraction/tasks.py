"""What a worker does with a batch. It needs no file and no knowledge base, so it can run anywhere."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from itertools import islice
from threading import Lock
from typing import NamedTuple

from subo.collector import collector_paused
from subo.document import Document, Language
from subo.dsl import RuleSet
from subo.errors import Skipped, SuboError
from subo.extraction.proposing import Proposed, propose
from subo.kb.blocks import Block
from subo.kb.writing import Analysis, EvidenceRow, Rows, evidence_rows, make_rows
from subo.parsing import parser_for
from subo.readers import Record
from subo.sentence import Sentence

VERSION = version("subo")

# A Dask worker may have many threads, but they share one parser, which is not made for that.
_one_at_a_time = Lock()

Stop = tuple[str, str]
"""A rule, and the sentence on which it reached the inference limit."""


class Recipe(NamedTuple):
    language: Language
    rules: RuleSet
    model: str | None = None
    version: str = VERSION


class Extracted(NamedTuple):
    rows: Rows
    refused: dict[int, Skipped]
    """Records that were left out, by their number in the batch."""
    stops: list[Stop]
    model: str | None
    """None if all documents brought their own parse."""


class StoredBlock(NamedTuple):
    id: int
    data: bytes
    sentences: list[tuple[int, str, str | None]]
    """Each one's id, its text and its document's title."""


class Matched(NamedTuple):
    evidence: list[EvidenceRow]
    sentences: int
    stops: list[Stop]


@collector_paused()
def extract_batch(recipe: Recipe, records: Sequence[Record]) -> Extracted:
    _check_version(recipe)
    read = dict(enumerate(record.document(recipe.language) for record in records))
    refused = {number: it for number, it in read.items() if isinstance(it, Skipped)}
    kept = {number: (records[number], it) for number, it in read.items() if isinstance(it, Document)}
    with _one_at_a_time:
        model = _load_tools(recipe, [document for _, document in kept.values()])
        try:
            rows, stops = _analyse(recipe, list(kept.values()))
        except Exception:
            refused |= {number: fault for number in kept if (fault := _fault(recipe, *kept[number]))}
            rows, stops = _analyse(recipe, [kept[number] for number in kept if number not in refused])
    return Extracted(rows, dict(sorted(refused.items())), stops, model)


@collector_paused()
def match_blocks(recipe: Recipe, blocks: Sequence[StoredBlock]) -> Matched:
    _check_version(recipe)
    ids, sentences, titles = [], [], []
    for stored in blocks:
        block = Block(stored.data, recipe.language)
        for id, text, title in stored.sentences:
            ids.append(id)
            sentences.append(block.sentence(id - stored.id, text))
            titles.append(title)
    with _one_at_a_time:
        found = propose(sentences, recipe.rules, titles)
    evidence = [
        row
        for id, sentence, (proposals, _) in zip(ids, sentences, found, strict=True)
        for row in evidence_rows(id, sentence, proposals)
    ]
    return Matched(evidence, len(sentences), _stops(sentences, found))


def _load_tools(recipe: Recipe, documents: list[Document]) -> str | None:
    """Now, so that a missing Prolog or model is not blamed on a document. Gives the model's name."""
    propose([], recipe.rules, [])
    if recipe.model or any(document.conllu is None for document in documents):
        return parser_for(recipe.language, recipe.model).model
    return None


def _fault(recipe: Recipe, record: Record, document: Document) -> Skipped | None:
    """One document that cannot be analysed must not bar the way to the million after it."""
    try:
        _analyse(recipe, [(record, document)])
    except SuboError as error:
        return Skipped(record.place, str(error))
    except Exception as error:
        return Skipped(record.place, f"subo failed on this document: {error!r:.200}")
    return None


def _analyse(recipe: Recipe, read: list[tuple[Record, Document]]) -> tuple[Rows, list[Stop]]:
    parses = parser_for(recipe.language, recipe.model).parse([document for _, document in read])
    sentences, titles = [], []
    for (record, document), parse in zip(read, parses, strict=True):
        sentences += [_in_whole_text(sentence, record) for sentence in parse.sentences]
        titles += [document.title] * len(parse.sentences)
    found = propose(sentences, recipe.rules, titles)
    each_sentence, each_found = iter(sentences), (proposals for proposals, _ in found)
    analyses = [
        Analysis(
            document,
            list(islice(each_sentence, len(parse.sentences))),
            list(islice(each_found, len(parse.sentences))),
            record.digest,
            record.start,
            [skipped.reason for skipped in parse.skipped],
        )
        for (record, document), parse in zip(read, parses, strict=True)
    ]
    return make_rows(analyses), _stops(sentences, found)


def _in_whole_text(sentence: Sentence, record: Record) -> Sentence:
    """A later part of a long text does not open it, so its positions count from 1."""
    if not record.start:
        return sentence
    return replace(sentence, start=sentence.start + record.start, position=sentence.position + 1)


def _stops(sentences: Sequence[Sentence], found: Sequence[Proposed]) -> list[Stop]:
    return [
        (rule, each.text) for each, (_, stopped) in zip(sentences, found, strict=True) for rule in stopped
    ]


def _check_version(recipe: Recipe) -> None:
    if recipe.version != VERSION:
        raise SuboError(f"a worker has subo {VERSION}, and this machine {recipe.version}; they must be equal")
