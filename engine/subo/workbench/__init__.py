"""The rule writer's tools: look at a network, try a premise, ask for a pair's proof."""

from subo.workbench.explaining import Explanation, why
from subo.workbench.explanation_text import format_explanation
from subo.workbench.networks import format_network, show_network
from subo.workbench.search_text import format_search
from subo.workbench.searching import Hit, SearchResult, search

__all__ = [
    "Explanation",
    "Hit",
    "SearchResult",
    "format_explanation",
    "format_network",
    "format_search",
    "search",
    "show_network",
    "why",
]
