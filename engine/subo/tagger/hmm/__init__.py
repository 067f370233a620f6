"""Brants's Trigrams'n'Tags: a second-order hidden Markov model that knows nothing of hypernyms."""

from subo.tagger.hmm.counts import Counts, Observation
from subo.tagger.hmm.model import Hmm, Settings

__all__ = ["Counts", "Hmm", "Observation", "Settings"]
