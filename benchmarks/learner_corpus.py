"""The text that the learner's benchmarks, and the shipped learned rules, are learned from."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from benchmarks.gold import DATA, SETS, Record, load_gold
from benchmarks.learner_seeds import records
from subo.document import Language
from subo.extraction import extract
from subo.kb import KnowledgeBase
from subo.sentence import Sentence

CORPORA = {
    "de": (("de-described", 1442, 400), ("de-articles", 1500, 600), ("de-leads", 6500, 3000)),
    "en": (("en-leads", 12000, 3000), ("en-articles", 400, 6000)),
}
"""For each file, how many documents are taken, and how many characters of each."""
MAX_SENTENCES = 45_000


def add_corpus_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--kb",
        type=Path,
        action="append",
        default=[],
        help="read this knowledge base, and parse nothing for its language; may be repeated",
    )


def training_sentences(language: Language, given: list[Path]) -> Iterator[Sentence]:
    """No article of a gold set is among them."""
    scored = [record for name in SETS if name.startswith(language) for record in load_gold(name, "all")]
    titles = {record.get("title") or record.get("article") for record in scored}
    for path in [path for path in given if _language_of(path) == language] or [_parsed(language)]:
        with KnowledgeBase.open(path, pairs=False) as kb:
            stored = islice(kb.sentences(), MAX_SENTENCES)
            yield from (each.sentence for each in stored if each.document.title not in titles)


def _language_of(path: Path) -> Language:
    with KnowledgeBase.open(path, pairs=False) as kb:
        return kb.language


def _parsed(language: Language) -> Path:
    """Kept between runs, so that only the first parses."""
    folder = Path(tempfile.gettempdir()) / "subo-learner"
    folder.mkdir(exist_ok=True)
    text, kb = folder / f"{language}.jsonl", folder / f"{language}.db"
    text.write_text("".join(json.dumps(record) + "\n" for record in _documents(language)))
    # Only the networks are wanted, so with rules that never change the file stays usable.
    extract([text], kb, language, rules="builtin/published")
    return kb


def _documents(language: Language) -> Iterator[Record]:
    for name, documents, characters in CORPORA[language]:
        for record in islice(records(DATA / "text" / f"{name}.jsonl.gz"), documents):
            text = record["text"][:characters]
            yield {
                "id": f"{name} {record['id']}",
                "title": record["title"],
                "text": text[: text.rfind(".") + 1] or text,
            }
