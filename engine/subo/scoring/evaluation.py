"""How good a knowledge base is by a gold standard, with the paper's Tables 2 and 3."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path

from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.kb.judgements import Link
from subo.pair import DEFAULT_MIN_SCORE, Evidence, Pair
from subo.scoring.gold import Gold, Label, Place, load_gold
from subo.scoring.proposers import proposers_of

THRESHOLDS = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55, 0.5)

_Row = tuple[str, object]
"""A table, and a row in it."""


@dataclass
class Tally:
    wanted: int
    found: set[Hashable] = field(default_factory=set)
    mistakes: set[Hashable] = field(default_factory=set)

    def add(self, label: Label) -> None:
        self.found |= label.finds
        if not label.finds:
            self.mistakes.add(label.item)

    @property
    def right(self) -> int:
        return len(self.found)

    @property
    def wrong(self) -> int:
        return len(self.mistakes)

    @property
    def precision(self) -> float:
        return self.right / max(self.right + self.wrong, 1)

    @property
    def recall(self) -> float:
        return self.right / self.wanted

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.right + self.wrong + self.wanted)


@dataclass
class Evaluation:
    exported: Tally
    """The pairs that an export prints."""
    proposed: Tally
    """All pairs, before validation and scoring, as in the tables by rule and by method."""
    rejected: Tally
    """What validation removed."""
    by_score: dict[float, Tally]
    by_rule: dict[str, Tally]
    by_rule_on_first_sentences: dict[str, Tally]
    by_method: dict[str, Tally]
    """Pairs that only deep rules found, only shallow rules, both, or only the tagger."""


def evaluate(kb: KnowledgeBase, gold: str | Path | Gold, min_score: float = DEFAULT_MIN_SCORE) -> Evaluation:
    standard = load_gold(Path(gold)) if isinstance(gold, str | Path) else gold
    tallies: dict[_Row, Tally] = defaultdict(lambda: Tally(standard.size))
    families = {name: proposer.family for name, proposer in proposers_of(kb.rules).items()}
    for pair in kb.pairs(min_score=0, rejected=None):
        labelled = labelled_evidence(pair, standard)
        methods: dict[Hashable, set[str]] = defaultdict(set)
        for label, evidence in labelled:
            methods[label.item].add(families[evidence.rule])
        for label, evidence in labelled:
            rows: list[_Row] = [
                ("all", None),
                ("rule", evidence.rule),
                ("method", _method(methods[label.item])),
            ]
            rows += _standing(pair, min_score)
            for row in rows + [("first", evidence.rule)] * _opens_article(kb, evidence.sentence_id):
                tallies[row].add(label)
    if not tallies:
        raise SuboError(f"{gold} speaks of no pair in {kb.path}; extract the gold standard's own text first")

    def table(name: str) -> dict[str, Tally]:
        return dict(sorted((str(row), tally) for (kind, row), tally in tallies.items() if kind == name))

    return Evaluation(
        exported=tallies["exported", None],
        proposed=tallies["all", None],
        rejected=tallies["rejected", None],
        by_score={threshold: tallies["score", threshold] for threshold in THRESHOLDS},
        by_rule=table("rule"),
        by_rule_on_first_sentences=table("first"),
        by_method=table("method"),
    )


def labelled_evidence(pair: Pair, gold: Gold) -> list[tuple[Label, Evidence]]:
    link = Link(pair.hyponym, pair.hypernym)
    labelled = []
    for each in pair.evidence:
        place = Place(each.doc, each.sentence, each.sentence_start, each.hyponym_span, each.hypernym_span)
        if label := gold.label(link, place):
            labelled.append((label, each))
    return labelled


def _standing(pair: Pair, min_score: float) -> list[_Row]:
    if pair.judgement == "rejected":
        return []
    if pair.objection and not pair.judgement:
        return [("rejected", None)]
    rows: list[_Row] = [("score", least) for least in THRESHOLDS if pair.score >= least]
    return rows + [("exported", None)] * (pair.score >= min_score)


def _method(families: set[str]) -> str:
    rules = sorted(families - {"tagger"}) or ["tagger"]
    return "deep and shallow" if len(rules) == 2 else f"{rules[0]} only"


def _opens_article(kb: KnowledgeBase, sentence: int) -> bool:
    query = (
        "SELECT position = 0 AND title IS NOT NULL"
        " FROM sentences JOIN documents ON documents.id = document WHERE sentences.id = ?"
    )
    return bool(kb.connection.execute(query, (sentence,)).fetchone()[0])
