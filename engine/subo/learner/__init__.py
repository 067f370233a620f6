"""Learns rules from known pairs by minimum description length."""

from subo.learner.learning import Learned, learn
from subo.learner.rule import LearnedRule
from subo.learner.rule_file import format_learned
from subo.learner.seed_files import read_seeds
from subo.learner.settings import LearnSettings

__all__ = ["LearnSettings", "Learned", "LearnedRule", "format_learned", "learn", "read_seeds"]
