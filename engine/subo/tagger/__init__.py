"""A hidden Markov model that finds the hypernyms in first sentences (Litz, Langer and Malaka)."""

from subo.tagger.comparison import evaluate_files
from subo.tagger.model import Model
from subo.tagger.tagger import Tagger
from subo.tagger.token_file import format_example
from subo.tagger.training_data import read_examples, read_leads
from subo.tagger.words import Example, Word

__all__ = [
    "Example",
    "Model",
    "Tagger",
    "Word",
    "evaluate_files",
    "format_example",
    "read_examples",
    "read_leads",
]
