"""How far the scores can be trusted, for each language on its lead and text sets together.

python -m benchmarks.scorer               out of fold on the development part, five folds by sentence
python -m benchmarks.scorer --ablation    the same without each group of cues
python -m benchmarks.scorer --held-out    the shipped model on the held-out part
"""

import argparse
import math
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from scripts.scorer.samples import Sample, gold_sample
from scripts.scorer.training import all_samples, train_model

from subo.dsl import RuleSet, load_rules
from subo.pair import DEFAULT_MIN_SCORE
from subo.scoring import rescore
from subo.scoring.evaluation import Tally, labelled_evidence
from subo.scoring.fitting import Example
from subo.scoring.gold import Label

FOLDS = 5
SETS = {
    "de": ("de-lead", "de-text"),
    "en": ("en-lead", "en-text"),
    "new text": ("de-articles", "de-computing", "de-leads", "en-articles", "en-leads"),
}


class Scored(NamedTuple):
    label: Label
    score: float
    is_rejected: bool

    @property
    def is_right(self) -> bool:
        return bool(self.label.finds)


def scored(sample: Sample, is_tested: Callable[[str], bool]) -> Iterator[Scored]:
    """Each mention with the score of its pair, as an export shows it."""
    mentions = {}
    for pair in sample.kb.pairs(min_score=0, rejected=None):
        for label, evidence in labelled_evidence(pair, sample.gold):
            if is_tested(evidence.doc):
                mentions.setdefault(label.item, Scored(label, pair.score, bool(pair.objection)))
    return iter(mentions.values())


def fold_of(document: str) -> int:
    return zlib.crc32(document.encode()) % FOLDS


def out_of_fold(samples: list[Sample], examples: list[Example], rules: RuleSet) -> dict[str, list[Scored]]:
    found = defaultdict(list)
    tested = [sample for sample in samples if any(sample.name in names for names in SETS.values())]
    for fold in range(FOLDS):
        model = train_model([each for each in examples if fold_of(each.group) != fold], rules)
        for sample in tested:
            rescore(sample.kb, model)
            found[sample.name] += scored(sample, lambda document, fold=fold: fold_of(document) == fold)
    return found


def tally(mentions: list[Scored], wanted: int, least: float) -> Tally:
    result = Tally(wanted)
    for mention in mentions:
        if mention.score >= least:
            result.add(mention.label)
    return result


def calibration_error(mentions: list[Scored]) -> float:
    """The gap between mean score and precision in ten equal bins, weighted by their size."""
    gaps = defaultdict(float)
    for mention in mentions:
        gaps[min(int(mention.score * 10), 9)] += mention.score - mention.is_right
    return sum(map(abs, gaps.values())) / len(mentions)


def log_loss(mentions: list[Scored]) -> float:
    kept = [each for each in mentions if not each.is_rejected]
    return -fmean(math.log(each.score if each.is_right else 1 - each.score) for each in kept)


def groups(samples: list[Sample], found: dict[str, list[Scored]]) -> Iterator[tuple[str, list[Scored], int]]:
    for title, names in SETS.items():
        if chosen := [sample for sample in samples if sample.name in names]:
            mentions = [each for sample in chosen for each in found[sample.name]]
            yield title, mentions, sum(sample.gold.size for sample in chosen)


def report(samples: list[Sample], found: dict[str, list[Scored]]) -> None:
    for title, mentions, wanted in groups(samples, found):
        proposed, exported, sure = (tally(mentions, wanted, least) for least in (0, DEFAULT_MIN_SCORE, 0.9))
        lost = tally([each for each in mentions if each.is_rejected], wanted, 0)
        print(
            f"{title}: {len(mentions)} mentions\n"
            f"  score >= 0.9: precision {sure.precision:.3f},"
            f" {sure.right / proposed.right:.0%} of the right ones\n"
            f"  calibration error {calibration_error(mentions):.3f}\n"
            f"  F1 {exported.f1:.3f} (P {exported.precision:.3f}), unscored {proposed.f1:.3f}"
            f" (P {proposed.precision:.3f})\n"
            f"  validation removes {lost.wrong} wrong and {lost.right} right"
            f" ({lost.right / proposed.right:.1%})"
        )


def ablate(samples: list[Sample], examples: list[Example], rules: RuleSet) -> None:
    print("| without", *(f"{title}: log loss, F1" for title in SETS), sep=" | ", end=" |\n")
    for group in ["nothing", *sorted({cue.split(":")[0] for each in examples for cue in each.cues})]:
        fewer = [
            each._replace(cues={cue: value for cue, value in each.cues.items() if not cue.startswith(group)})
            for each in examples
        ]
        cells = (
            f"{log_loss(mentions):.3f}, {tally(mentions, wanted, DEFAULT_MIN_SCORE).f1:.3f}"
            for _, mentions, wanted in groups(samples, out_of_fold(samples, fewer, rules))
        )
        print(f"| {group}", *cells, sep=" | ", end=" |\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--ablation", action="store_true")
    parser.add_argument("--held-out", action="store_true")
    options, rules = parser.parse_args(), load_rules()
    if options.held_out:
        samples = [gold_sample(name, rules, "held-out") for name in SETS["de"] + SETS["en"]]
        for sample in samples:
            rescore(sample.kb)
        return report(samples, {sample.name: list(scored(sample, lambda _: True)) for sample in samples})
    samples = all_samples(rules)
    examples = [example for sample in samples for example in sample.examples()]
    report(samples, out_of_fold(samples, examples, rules))
    if options.ablation:
        ablate(samples, examples, rules)


if __name__ == "__main__":
    main()
