"""A trained scorer as plain numbers: a linear SVM, with its calibration multiplied into the weights."""

import math
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import msgspec

from subo.errors import SuboError
from subo.kb import KnowledgeBase

FORMAT = 1

Cues = dict[str, float]
"""The features of a claim by name, as in `group:cue`. A cue that is left out is 0."""


class Model(msgspec.Struct, frozen=True):
    format: int = FORMAT
    bias: float = 0.0
    weights: dict[str, float] = {}
    """In log odds."""
    rules: dict[str, str] = {}
    """The rules that the model has seen at work, by digest. Their names are only for the reader."""

    def weigh(self, cues: Mapping[str, float]) -> float:
        weights = self.weights
        return sum([weights[cue] * value for cue, value in cues.items() if cue in weights])

    def plus(self, other: "Model") -> "Model":
        weights = self.weights | {cue: self.weights.get(cue, 0) + add for cue, add in other.weights.items()}
        return Model(bias=self.bias + other.bias, weights=weights, rules=self.rules | other.rules)

    def dumps(self) -> str:
        return msgspec.json.format(msgspec.json.encode(self, order="deterministic"), indent=0).decode()


def probability(log_odds: float) -> float:
    return 0.5 + math.tanh(log_odds / 2) / 2


@cache
def shipped_model() -> Model:
    return msgspec.json.decode(files("subo.scoring").joinpath("model.json").read_bytes(), type=Model)


def trained_model(kb: KnowledgeBase) -> Model:
    """What `train` has learned from the user. It is added to the shipped model, and so outlives it."""
    data = kb.setting("scorer") or {}
    if data.get("format", FORMAT) > FORMAT:
        raise SuboError(f"{kb.path}: its scorer was trained by a newer subo; upgrade, or train with --reset")
    return msgspec.convert(data, Model)
