"""Fitting the SVM to labelled claims, and calibrating it.

The result corrects a given model: the shipped one when a user trains, an empty one when we do. The SVM's
margins on claims that it has not seen decide how large the correction is, so a few labels move little.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
from sklearn.svm import LinearSVC

from subo.scoring.model import Cues, Model

FOLDS = 5
_COST = 0.015
_RATE_SMOOTHING = 3
_RATED = "rate:"
"""Cues such as `rate:hypernym stadt`. The SVM sees one feature for each position: the word's rate."""


class Example(NamedTuple):
    cues: Cues
    is_right: bool
    group: str
    """Examples of one group are too alike to be tested against each other."""


def fit(examples: Sequence[Example], base: Model, new_rules: Mapping[str, str]) -> Model:
    """`new_rules` are those that `base` does not know, by digest, and that the examples show at work."""
    labels = np.array([example.is_right for example in examples])
    groups = [example.group for example in examples]
    folds = list(StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels, groups))
    vectorizer = DictVectorizer()
    features = vectorizer.fit_transform(_with_rates_out_of_fold(examples, folds))
    features.indices, features.indptr = features.indices.astype(np.int32), features.indptr.astype(np.int32)
    svm = LinearSVC(C=_COST, dual=False)
    margins = cross_val_predict(svm, features, labels, cv=folds, method="decision_function")
    svm.fit(features, labels)

    own = [f"rule:{digest}" for digest in new_rules] if base.weights else []
    columns = [margins, np.ones(len(labels)), *([cue in each.cues for each in examples] for cue in own)]
    offsets = np.array([base.bias + base.weigh(example.cues) for example in examples])
    slope, shift, *own_weights = _calibrate(np.column_stack(columns), offsets, labels)

    weights = dict(zip(vectorizer.feature_names_, slope * svm.coef_[0], strict=True))
    weights |= {cue: weights.get(cue, 0) + extra for cue, extra in zip(own, own_weights, strict=True)}
    weights |= {cue: weights.get(_position(cue), 0) * rate for cue, rate in _rates(examples).items()}
    rounded = {cue: round(float(weight), 3) for cue, weight in weights.items()}
    kept = {cue: weight for cue, weight in rounded.items() if weight}
    return Model(bias=round(float(slope * svm.intercept_[0] + shift), 3), weights=kept, rules=dict(new_rules))


def _calibrate(columns: np.ndarray, offsets: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Platt's sigmoid on top of `offsets`, which scikit-learn's calibration has no place for."""
    penalties = np.array([0.2, 2.0, *[0.2] * (columns.shape[1] - 2)])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = offsets + columns @ weights
        value = np.sum(np.logaddexp(0, log_odds) - labels * log_odds) + penalties @ weights**2 / 2
        return value, columns.T @ (expit(log_odds) - labels) + penalties * weights

    bounds = [(0, None)] + [(None, None)] * (columns.shape[1] - 1)
    return np.array(minimize(loss, np.zeros(columns.shape[1]), jac=True, bounds=bounds).x)


def _with_rates_out_of_fold(
    examples: Sequence[Example], folds: Iterable[tuple[np.ndarray, np.ndarray]]
) -> list[Cues]:
    """A rate that counted the example's own label would give that label away."""
    rated: list[Cues] = [{} for _ in examples]
    for others, fold in folds:
        rates = _rates([examples[index] for index in others])
        for index in fold:
            for cue, value in examples[index].cues.items():
                rated[index] |= (
                    {_position(cue): rates.get(cue, 0)} if cue.startswith(_RATED) else {cue: value}
                )
    return rated


def _rates(examples: Sequence[Example]) -> dict[str, float]:
    """How far the smoothed correctness rate of each word seen twice lies from the average, times 4."""
    average = sum(example.is_right for example in examples) / len(examples)
    seen, right = Counter[str](), Counter[str]()
    for example in examples:
        words = [cue for cue in example.cues if cue.startswith(_RATED)]
        seen.update(words)
        right.update(words * example.is_right)
    return {
        cue: 4 * (right[cue] - average * count) / (count + _RATE_SMOOTHING)
        for cue, count in seen.items()
        if count > 1
    }


def _position(cue: str) -> str:
    return cue.partition(" ")[0]
