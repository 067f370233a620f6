"""A tagger and the baselines on the user's test data."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from subo.errors import SuboError
from subo.tagger.baselines import BASELINES, evaluate_baseline
from subo.tagger.evaluation import Tally, cross_validate, evaluate
from subo.tagger.hmm import Counts
from subo.tagger.tagger import RULE, Tagger
from subo.tagger.training_data import read_examples, read_gold_leads
from subo.tagger.words import HYPERNYM, Example


def evaluate_files(
    tagger: Tagger, inputs: Sequence[Path], labels: Literal["file", "gold"] = "file", folds: int | None = None
) -> dict[str, Tally]:
    """With `folds`, only the tagger's settings are used. Only gold has the parsed text for baselines."""
    if labels == "file":
        return {RULE: _measure(tagger, list(read_examples(inputs, tagger.language)), folds)}
    labelled = list(read_gold_leads(inputs, tagger.language))
    sentences, gold = [lead.sentence for lead, _ in labelled], [example for _, example in labelled]
    tallies = {RULE: _measure(tagger, gold, folds)}
    return tallies | {name: evaluate_baseline(name, sentences, gold) for name in BASELINES}


def _measure(tagger: Tagger, gold: list[Example], folds: int | None) -> Tally:
    if not any(word.label == HYPERNYM for example in gold for word in example):
        raise SuboError(f"the test set has no {HYPERNYM} tag")
    if folds is None:
        return evaluate(tagger.model, gold)
    return cross_validate(replace(tagger.model, counts=Counts()).extended, gold, folds)
