"""A knowledge base in numbers."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import networkx as nx

from subo.kb import KnowledgeBase
from subo.pair import DEFAULT_MIN_SCORE
from subo.taxonomy.building import build_taxonomy
from subo.taxonomy.taxonomy import Taxonomy

SCORE_BINS = 20

_RULES = """
WITH found AS (SELECT DISTINCT pair, rule FROM support),
     counted AS (SELECT pair, rule, count(*) OVER (PARTITION BY pair) AS finders FROM found)
SELECT rule, count(*), sum(score >= :min_score), sum(score >= :min_score AND finders = 1), avg(score)
FROM counted JOIN pairs ON pairs.id = pair
GROUP BY rule ORDER BY 3 DESC, 2 DESC, rule
"""


class RuleYield(NamedTuple):
    rule: str
    pairs: int = 0
    exported: int = 0
    """Those of its pairs that are exported by default."""
    alone: int = 0
    """Those of the exported that no other rule found."""
    mean_score: float | None = None


@dataclass(frozen=True, slots=True)
class Statistics:
    language: str
    model: str | None
    documents: int
    sentences: int
    pairs: dict[str, int]
    taxonomy: dict[str, int]
    largest_classes: dict[str, int]
    """By the number of terms right under them."""
    rules: list[RuleYield]
    scores: list[int]
    """The number of pairs in each of `SCORE_BINS` equal steps from 0 to 1."""


def statistics(kb: KnowledgeBase) -> Statistics:
    taxonomy = build_taxonomy(kb)
    return Statistics(
        kb.language,
        kb.model,
        kb.count_documents(),
        kb.count_sentences(),
        _count_pairs(kb),
        _measure(taxonomy),
        _largest_classes(taxonomy),
        rule_yields(kb),
        score_histogram(kb),
    )


def rule_yields(kb: KnowledgeBase) -> list[RuleYield]:
    """The most productive rule first, and last those that found nothing."""
    rows = kb.connection.execute(_RULES, {"min_score": DEFAULT_MIN_SCORE})
    yields = {row[0]: RuleYield(*row) for row in rows}
    return [*yields.values(), *(RuleYield(rule.name) for rule in kb.rules.rules if rule.name not in yields)]


def score_histogram(kb: KnowledgeBase) -> list[int]:
    scores = (pair.score for pair in kb.pairs(min_score=0, evidence=False))
    # Rounded first, or 0.35 * 20 could fall a hair short of 7.
    bins = Counter(min(int(round(score * SCORE_BINS, 6)), SCORE_BINS - 1) for score in scores)
    return [bins[number] for number in range(SCORE_BINS)]


def _count_pairs(kb: KnowledgeBase) -> dict[str, int]:
    exported, standing = kb.count_pairs(), kb.count_pairs(min_score=0)
    return {
        "exported": exported,
        "held_back": standing - exported,
        "rejected": kb.count_pairs(rejected=True),
        "accepted": kb.count_pairs(accepted=True),
        "of_other_relations": kb.count_pairs(min_score=0, relation=None) - standing,
    }


def _measure(taxonomy: Taxonomy) -> dict[str, int]:
    instances = sum(map(taxonomy.is_instance, taxonomy))
    return {
        "classes": len(taxonomy) - instances,
        "instances": instances,
        "top_terms": len(taxonomy.tops()),
        "links": taxonomy.graph.number_of_edges(),
        "links_by_head": sum(link.origin == "head" for link in taxonomy.links()),
        "implied_links": sum(link.origin != "head" for link in taxonomy.implied),
        "broken_cycles": len(taxonomy.cycles),
        "longest_chain": nx.dag_longest_path_length(taxonomy.graph),
    }


def _largest_classes(taxonomy: Taxonomy) -> dict[str, int]:
    sizes = Counter(taxonomy.label(link.parent) for link in taxonomy.links())
    return dict(sizes.most_common(10))
