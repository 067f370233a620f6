"""The experiments of Litz, Langer and Malaka, redone with their plain tagger on our data.

All measures count hypernym tokens, cross-validated on the development part of the gold sets.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import msgspec
from scripts.tagger import CORPORA, articles

from benchmarks.gold import load_gold
from subo.document import Document
from subo.sentence import Sentence
from subo.tagger import Example, Model, Tagger
from subo.tagger.baselines import evaluate_baseline
from subo.tagger.bootstrapping import bootstrap
from subo.tagger.evaluation import Tally, cross_validate, evaluate, folds
from subo.tagger.gold_file import GoldPair
from subo.tagger.hmm import Observation
from subo.tagger.labelling import label_by_description, label_by_gold
from subo.tagger.leads import parse_leads
from subo.tagger.subject import find_subject
from subo.tagger.words import label_words

FOLDS = 4
STEPS = 8
PAPER_LAMBDAS = (0.1, 0.0, 0.9)
CLEAR = 0.005
"""A smaller difference in F1 is about two tokens, and is called none."""

# Recall, precision, F1, accuracy and, in Table 1, the share of unknown tokens.
TABLE_1 = {
    0.0125: "0.767 0.696 0.729 0.936 42%",
    0.125: "0.802 0.722 0.760 0.943 28%",
    0.25: "0.818 0.720 0.766 0.944 25%",
    0.5: "0.807 0.742 0.773 0.947 21%",
    1: "0.802 0.750 0.776 0.948 19%",
}
TABLE_2 = {
    1.21 / 4.16: "0.919 0.792 0.851 0.963",
    2.49 / 4.16: "0.908 0.831 0.868 0.968",
    3.17 / 4.16: "0.895 0.844 0.869 0.969",
    1: "0.917 0.847 0.881 0.972",
}
TABLE_3 = {
    0: "0.606 0.946 0.738 0.951",
    1: "0.861 0.771 0.814 0.955",
    2: "0.913 0.831 0.870 0.969",
    3: "0.922 0.838 0.878 0.971",
    4: "0.930 0.844 0.885 0.972",
    5: "0.928 0.845 0.885 0.972",
    6: "0.924 0.846 0.883 0.972",
    7: "0.922 0.846 0.882 0.972",
}


class TestSet(NamedTuple):
    sentences: list[Sentence]
    gold: list[Example]
    unlabelled: list[Example]
    """First sentences of the same sort: biographies, or other articles."""


def load_sets() -> dict[str, TestSet]:
    documents = articles(*CORPORA["de"])
    sets = {}
    for name, is_biography in ("de-bio", True), ("de-lead", False):
        records = load_gold(name)
        leads = parse_leads((Document(record["text"], title=record["title"]) for record in records), "de")
        sentences = [lead.sentence for lead in leads]
        gold = [
            label_by_gold(sentence, record["title"], msgspec.convert(record["gold"], list[GoldPair]))
            for sentence, record in zip(sentences, records, strict=True)
        ]
        alike = [d for d in documents if ("* " in d.text[:120]) == is_biography][:2000]
        unlabelled = [label_words(s.tokens, find_subject(s, d.title)) for d, s in parse_leads(alike, "de")]
        sets[name] = TestSet(sentences, gold, unlabelled)
    return sets


def print_table(title: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row), "|")
    print()


def print_finding(finding: str, name: str, gain: float) -> None:
    print(f"- {finding}: {'repeats' if gain > CLEAR else 'does NOT repeat'} on {name} (F1 {gain:+.3f}).")


def measures(tally: Tally) -> str:
    return f"{tally.recall:.3f} {tally.precision:.3f} {tally.f1:.3f} {tally.accuracy:.3f}"


def plain(gold: list[Example], share: float = 1, **settings: object) -> Tally:
    return cross_validate(lambda part: Model.train(first(part, share), plain=True, **settings), gold, FOLDS)


def first(examples: list[Example], share: float) -> list[Example]:
    return examples[: round(share * len(examples))]


def tokens(examples: list[Example]) -> str:
    return f"{sum(map(len, examples)):,}"


def tables_1_and_2(sets: dict[str, TestSet]) -> None:
    leads = parse_leads([document for document in articles("de-described") if document.description], "de")
    described = [label_by_description(sentence, d.title, d.description) for d, sentence in leads]
    rows = []
    for share, paper in TABLE_1.items():
        model = Model.train(first(described, share), plain=True)
        cells = []
        for test in sets.values():
            known = [Observation(w.form) in model.counts.lexicon for example in test.gold for w in example]
            cells.append(f"{measures(evaluate(model, test.gold))} {known.count(False) / len(known):.0%}")
        rows.append([f"{share:.2%}", tokens(first(described, share)), paper, *cells])
    title = "Table 1: labels from descriptions (recall, precision, F1, accuracy, unknown tokens)"
    print_table(title, ["share", "our tokens", "paper", *sets], rows)

    corrected = {share: [plain(test.gold, share) for test in sets.values()] for share in TABLE_2}
    rows = [[f"{share:.0%}", paper, *map(measures, corrected[share])] for share, paper in TABLE_2.items()]
    print_table(
        "Table 2: corrected labels (recall, precision, F1, accuracy)", ["share", "paper", *sets], rows
    )
    for (name, test), clean in zip(sets.items(), corrected[1], strict=True):
        finding = f"Clean data ({tokens(next(folds(test.gold, FOLDS))[0])} tokens) beats much data"
        print_finding(finding, name, clean.f1 - evaluate(model, test.gold).f1)


def table_3(sets: dict[str, TestSet]) -> None:
    results = {
        name: {n: plain(test.gold, suffix_length=n) for n in (*TABLE_3, 10)} for name, test in sets.items()
    }
    papers = TABLE_3 | {10: TABLE_2[1]}
    rows = [[n, paper, *(measures(results[name][n]) for name in sets)] for n, paper in papers.items()]
    print_table("Table 3: suffix length (recall, precision, F1, accuracy)", ["length", "paper", *sets], rows)
    for name, by_length in results.items():
        others = max(tally.f1 for length, tally in by_length.items() if length not in (4, 5))
        print_finding("Suffix length 4 to 5 is best", name, max(by_length[4].f1, by_length[5].f1) - others)


def figure_3(sets: dict[str, TestSet]) -> None:
    weights = (0, 0.1, 0.3, 0.5, 0.7, 1)
    for name, test in sets.items():
        grid = {
            (one, two): plain(test.gold, lambdas=(one, two, max(1 - one - two, 0))).f1
            for one in weights
            for two in weights
            if one + two <= 1
        }
        rows = [[f"λ1 = {one}", *(grid.get((one, two), "") for two in weights)] for one in weights]
        print_table(f"Figure 3: F1 by lambdas, {name}", ["", *(f"λ2 = {two}" for two in weights)], rows)
        one, two, _ = Model.train(test.gold, plain=True).hmm.transitions.lambdas
        print(
            f"Deleted interpolation gives λ1 = {one:.2f}, λ2 = {two:.2f} and F1 {plain(test.gold).f1:.3f}."
            " The paper: 0.16, 0.25 and 0.881; at its best, λ1 = 0.1 and λ2 = 0, 0.883."
        )


def bootstrapped(test: TestSet, **settings: object) -> list[float]:
    """F1 before the first portion and after each."""
    curves = []
    for training, held_back in folds(test.gold, FOLDS):
        model = Model.train(training, plain=True, **settings)
        later = islice(bootstrap(model, test.unlabelled), STEPS)
        curves.append([evaluate(model, held_back), *(evaluate(each, held_back) for each in later)])
    return [sum(step, Tally()).f1 for step in zip(*curves, strict=True)]


def figures_4_and_5(sets: dict[str, TestSet]) -> None:
    runs = {
        "default": ({}, "0.881 to 0.904"),
        "λ 0.1, 0": ({"lambdas": PAPER_LAMBDAS}, "0.883 to 0.912"),
        "λ 0.1, 0, suffix 5": ({"lambdas": PAPER_LAMBDAS, "suffix_length": 5}, "to 0.913"),
    }
    gaps = ["-"] * (STEPS + 1)  # The unlabelled biographies run out early.
    curves = {(name, run): bootstrapped(sets[name], **runs[run][0]) for name in sets for run in runs}
    rows = [[name, run, runs[run][1], *curve, *gaps[len(curve) :]] for (name, run), curve in curves.items()]
    print_table(
        "Figure 4: F1 after each 5,000 bootstrapped tokens", ["set", "", "paper", *range(STEPS + 1)], rows
    )
    for name in sets:
        gains = [curves[name, run][-1] - curves[name, run][0] for run in runs]
        print_finding("Bootstrapping helps (mean of the three runs)", name, sum(gains) / len(gains))

    papers = {"every_noun": 0.55, "pattern_2": "under 0.85", "pattern_3": 0.85}
    rows = [
        [
            baseline,
            paper,
            *(evaluate_baseline(baseline, test.sentences, test.gold).f1 for test in sets.values()),
        ]
        for baseline, paper in papers.items()
    ]
    shipped = Tagger.shipped("de").model
    rows += [
        ["plain tagger, corrected labels", 0.881, *(curves[name, "default"][0] for name in sets)],
        [
            "the same, tuned and bootstrapped",
            0.913,
            *(curves[name, "λ 0.1, 0, suffix 5"][-1] for name in sets),
        ],
        [
            "our tagger, corrected labels",
            "",
            *(cross_validate(Model.train, t.gold, FOLDS).f1 for t in sets.values()),
        ],
        ["our tagger, as shipped", "", *(evaluate(shipped, test.gold).f1 for test in sets.values())],
    ]
    print_table("Figure 5: F1 of the approaches", ["approach", "paper", *sets], rows)


def redo_paper() -> None:
    sets = load_sets()
    for experiment in (tables_1_and_2, table_3, figure_3, figures_4_and_5):
        experiment(sets)
