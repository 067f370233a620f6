"""What the shipped scorer is trained on, and how."""

from collections.abc import Sequence

from scripts.scorer.judged import judged_samples
from scripts.scorer.rule_examples import rule_samples
from scripts.scorer.samples import GOLD_SETS, Sample, gold_sample
from subo.dsl import RuleSet
from subo.scoring.fitting import Example, fit
from subo.scoring.model import Model
from subo.scoring.proposers import proposers_of


def all_samples(rules: RuleSet) -> list[Sample]:
    """The leads come a second time without their titles, as definitions stand in a user's plain text."""
    return [
        *(gold_sample(name, rules) for name in GOLD_SETS),
        *judged_samples(rules),
        *(gold_sample(name, rules, titled=False) for name in ("de-lead", "en-lead")),
        *rule_samples(rules),
    ]


def train_model(examples: Sequence[Example], rules: RuleSet) -> Model:
    """A rule that no labelled claim shows at work stays new to the model, so its pairs pass."""
    seen = {cue for example in examples for cue in example.cues}
    known = {each.digest: each.name for each in proposers_of(rules).values() if f"rule:{each.digest}" in seen}
    return fit(examples, Model(), known)
