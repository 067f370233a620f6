"""The rules' own `yes` sentences: short and plain, as manuals write and the gold sets hardly ever do."""

from collections.abc import Iterator

from scripts.scorer.samples import Sample, knowledge_base
from subo.document import Document
from subo.dsl import RuleSet
from subo.kb.judgements import Key, Link
from subo.scoring.gold import Label, Place


class Promised:
    def __init__(self, pairs: set[tuple[str, Key]]) -> None:
        self.pairs = pairs
        self.size = len(pairs)

    def label(self, link: Link, place: Place) -> Label | None:
        item = place.doc, link.key
        return Label(item, frozenset([item])) if item in self.pairs else None


def rule_samples(rules: RuleSet) -> Iterator[Sample]:
    for language in "de", "en":
        examples = [
            each for rule in rules.rules for each in rule.examples if each.holds and each.language == language
        ]
        documents = [Document(each.sentence, each.sentence) for each in dict.fromkeys(examples)]
        pairs = {(each.sentence, Link(*pair).key) for each in examples for pair in each.pairs}
        yield Sample(f"{language}-rules", knowledge_base(documents, language, rules), Promised(pairs))
