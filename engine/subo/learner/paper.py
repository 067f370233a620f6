"""The paper's procedure: one search over all training networks, then dependency resolution."""

from collections.abc import Sequence

import networkx as nx

from subo.learner.compression import Compression, resolve_dependencies
from subo.learner.patterns import A1, A2, Pattern
from subo.learner.readings import CLASSIFIERS, Reading
from subo.learner.rule import LearnedRule, assess
from subo.learner.trials import try_pattern
from subo.learner.yardstick import Yardstick
from subo.network import is_anonymous


def paper_rules(
    global_best: Sequence[Compression], networks: int, readings: Sequence[Reading], yardstick: Yardstick
) -> list[LearnedRule]:
    """Precision is estimated for the reader's sake; no pattern is dropped for it."""
    usable = [found for found in global_best if _is_a_premise(found.pattern)]
    return [
        assess(try_pattern(found.pattern, readings), (), yardstick, found.bits_saved)
        for found in resolve_dependencies(usable, networks)
    ]


def _is_a_premise(pattern: Pattern) -> bool:
    """In a rule, a1 and a2 are nouns' concepts, and a shared `present.0` does not connect two clauses."""
    ends = ([node for node in arc[1:] if is_anonymous(node) or node in (A1, A2)] for arc in pattern)
    graph = nx.Graph([(nodes[0], nodes[-1]) for nodes in ends if nodes])
    nouns = {arc.target for arc in pattern if arc.relation in CLASSIFIERS}
    return {A1, A2} <= nouns and nx.is_connected(graph)
