"""Scores and readings for the pairs that the rules and the tagger propose."""

from subo.scoring.evaluation import Evaluation, evaluate
from subo.scoring.rescoring import rescore
from subo.scoring.training import train, untrain

__all__ = ["Evaluation", "evaluate", "rescore", "train", "untrain"]
