"""A hidden Markov model that finds the hypernyms in first sentences (Litz, Langer and Malaka)."""

from subo.tagger.hmm import Settings
from subo.tagger.model import Model
from subo.tagger.tagger import Tagger

__all__ = ["Model", "Settings", "Tagger"]
