"""From text to a knowledge base: read, parse, match, store, score."""

from subo.extraction.applying import apply
from subo.extraction.extracting import extract
from subo.extraction.in_memory import find_pairs
from subo.extraction.proposing import propose
from subo.extraction.summary import BrokenRun, Changes, Summary

__all__ = ["BrokenRun", "Changes", "Summary", "apply", "extract", "find_pairs", "propose"]
