"""Learns rules from known pairs by minimum description length."""

from subo.learner.learning import Learned, learn
from subo.learner.rule import LearnedRule
from subo.learner.rule_file import format_rules
from subo.learner.seed_files import read_seeds
from subo.learner.settings import Settings

__all__ = ["Learned", "LearnedRule", "Settings", "format_rules", "learn", "read_seeds"]
