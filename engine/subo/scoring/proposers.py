"""Who proposed a pair, and whether the model has ever seen them at work.

A rule is known by what it says, not by its name. The model's silence about a new rule must not hide that
rule's pairs, so their scores are held in a range above the default threshold.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from subo.dsl import RuleSet, rule_digest
from subo.dsl.ruleset import digest
from subo.pair import DEFAULT_MIN_SCORE
from subo.scoring.model import Model
from subo.tagger.tagger import RULE as TAGGER

_NEW_RULE = (DEFAULT_MIN_SCORE, 0.9)
_AROUND_PRECISION = 0.1


class Proposer(NamedTuple):
    digest: str
    name: str
    family: Literal["deep", "shallow", "tagger"]
    precision: float | None = None
    """As the rule's file states it."""


@lru_cache(maxsize=4)
def proposers_of(rules: RuleSet) -> dict[str, Proposer]:
    """By the name that their proposals carry."""
    proposers = [
        Proposer(rule_digest(rule), rule.name, "shallow" if rule.is_shallow else "deep", rule.precision)
        for rule in rules.rules
    ]
    if rules.uses_tagger:
        proposers.append(
            Proposer(digest(rules.tagger_model) if rules.tagger_model else TAGGER, TAGGER, "tagger")
        )
    return {proposer.name: proposer for proposer in proposers}


def in_company(model: Model, proposers: Mapping[str, Proposer]) -> Model:
    """The model holds it against a pair when its other rules keep silent. Without them, it knows no rule."""
    present = sum(proposer.digest in model.rules for proposer in proposers.values())
    return model if 2 * present >= len(model.rules) else replace(model, rules={})


def bounds(proposers: Sequence[Proposer], model: Model) -> tuple[float, float]:
    """The lowest and the highest estimate for a claim by these proposers."""
    ranges = [(0.0, 1.0) if each.digest in model.rules else _range(each.precision) for each in proposers]
    return max(low for low, _ in ranges), max(high for _, high in ranges)


def _range(precision: float | None) -> tuple[float, float]:
    if precision is None:
        return _NEW_RULE
    return max(precision - _AROUND_PRECISION, 0), min(precision + _AROUND_PRECISION, 1)
