"""More labelled claims, from articles that no gold set draws on.

The rules were written with the gold sets' development part in view, so they do better there than on new
text. `judged.tsv` has model-labelled claims from new text, as offsets into the shared corpora.
"""

import csv
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.gold import DATA

from scripts.scorer.samples import Sample, knowledge_base
from subo.document import Document
from subo.dsl import RuleSet
from subo.kb.judgements import Link
from subo.scoring.gold import Label, Place

LABELS = Path(__file__).with_name("judged.tsv")

Ends = tuple[str, int, int]
"""A sentence, as `document:start:end`, and where in it the hyponym and the hypernym end."""


class JudgedClaims:
    """It has no opinion on a claim that was not there to be judged."""

    def __init__(self, verdicts: dict[Ends, bool]) -> None:
        self.verdicts = verdicts
        self.size = sum(verdicts.values())

    def label(self, link: Link, place: Place) -> Label | None:
        ends = place.doc, place.hyponym_span[1], place.hypernym_span[1]
        return Label(ends, frozenset([ends] * self.verdicts[ends])) if ends in self.verdicts else None


def judged_samples(rules: RuleSet) -> Iterator[Sample]:
    corpora: dict[str, dict[Ends, bool]] = defaultdict(dict)
    with LABELS.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            ends = row["sentence"], int(row["hyponym_end"]), int(row["hypernym_end"])
            corpora[row["corpus"]][ends] = row["right"] == "1"
    for corpus, verdicts in corpora.items():
        documents = _sentences(corpus, sorted({sentence for sentence, _, _ in verdicts}))
        yield Sample(corpus, knowledge_base(documents, corpus[:2], rules), JudgedClaims(verdicts))


def read_corpus(corpus: str) -> dict[str, dict[str, str]]:
    with gzip.open(DATA / "text" / f"{corpus}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return {record["id"]: record for record in map(json.loads, lines)}


def _sentences(corpus: str, places: list[str]) -> list[Document]:
    """Each stands alone, as in the gold sets. Only a first sentence has its title."""
    records = read_corpus(corpus)
    documents = []
    for place in places:
        id, start, end = place.rsplit(":", 2)
        title = records[id]["title"] if start == "0" else None
        documents.append(Document(records[id]["text"][int(start) : int(end)], place, corpus, title))
    return documents
