"""The labelled text that the shipped scorer learns from, each set in a knowledge base of its own."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from benchmarks.gold import Part, load_gold

from subo.document import Document, Language
from subo.dsl import RuleSet
from subo.extraction import propose
from subo.kb import KnowledgeBase
from subo.kb.writing import Analysis, make_rows, store_rows
from subo.parsing import parser_for
from subo.scoring.examination import Examiner, Finding
from subo.scoring.fitting import Example
from subo.scoring.gold import AnnotatedDocuments, Gold, Label, Place
from subo.scoring.training import find_labelled
from subo.tagger.gold_file import GoldPair

GOLD_SETS = ("de-bio", "de-lead", "de-text", "en-lead", "en-text")


class Sample(NamedTuple):
    name: str
    kb: KnowledgeBase
    gold: Gold

    def examples(self) -> list[Example]:
        """Grouped by document."""
        findings = find_labelled(Examiner(self.kb), lambda finding: self.label(finding) is not None)
        return [
            Example(each.cues, bool(self.label(each).finds), each.stored.document.id) for each in findings
        ]

    def label(self, finding: Finding) -> Label | None:
        (_, document, sentence), claim = finding.stored, finding.claim
        terms = claim.hyponym.term, claim.hypernym.noun
        spans = ((sentence.start + term.start, sentence.start + term.end) for term in terms)
        return self.gold.label(claim.link, Place(document.id, sentence.text, sentence.start, *spans))


def gold_sample(name: str, rules: RuleSet, part: Part = "development", titled: bool = True) -> Sample:
    records = load_gold(name, part)
    documents = [
        Document(each["text"], each["id"], name, each.get("title") if titled else None) for each in records
    ]
    pairs = [msgspec.convert(each["gold"], list[GoldPair]) for each in records]
    gold = AnnotatedDocuments(zip(documents, pairs, strict=True))
    return Sample(name if titled else f"{name} untitled", knowledge_base(documents, name[:2], rules), gold)


def knowledge_base(documents: list[Document], language: Language, rules: RuleSet) -> KnowledgeBase:
    kb = KnowledgeBase.in_memory(language, rules)
    store_rows(kb.connection, make_rows(analyses(documents, language, rules)))
    return kb


def analyses(documents: list[Document], language: Language, rules: RuleSet) -> Iterator[Analysis]:
    for document, (sentences, _) in zip(documents, parser_for(language).parse(documents), strict=True):
        proposed = propose(sentences, rules, [document.title] * len(sentences))
        yield Analysis(document, sentences, [each.proposals for each in proposed])
