"""The network behind a piece of evidence: whole with its proof, or only what lies between the two terms."""

from dataclasses import replace

import networkx as nx

from subo.network import Arc, Network, is_anonymous
from subo.pair import Evidence
from subo.prolog import Matcher
from subo.sentence import Sentence
from subo.workbench.drawing import draw_svg
from subo.workbench.explaining import is_behind
from subo.workbench.proofs import conclusion, matched_arcs


def draw_whole(sentence: Sentence, evidence: Evidence, matcher: Matcher) -> str:
    own = [proved for proved in matcher.prove(sentence) if is_behind(evidence, sentence, proved)]
    deepest = sorted(own, key=lambda proved: not proved.proof)[:1]
    return draw_svg(
        _with(sentence, sentence.network.arcs), matched_arcs(deepest), [*map(conclusion, deepest)]
    )


def draw_excerpt(sentence: Sentence, evidence: Evidence) -> str | None:
    """It takes a fraction of the time and the room. None if the tagger found a term that is no node."""
    mentions = sentence.network.mentions
    lower = [m for m in mentions if sentence.start + m.term.start == evidence.hyponym_span[0]]
    upper = [m for m in mentions if sentence.start + m.noun.start == evidence.hypernym_span[0]]
    if not lower or not upper:
        return None
    nodes = _between(sentence.network, lower[0].node, upper[0].node)
    near = nodes | {
        arc.target for arc in sentence.network.arcs if arc.source in nodes and not is_anonymous(arc.target)
    }
    arcs = tuple(arc for arc in sentence.network.arcs if near.issuperset(arc[1:]))
    return draw_svg(_with(sentence, arcs), inferred=[Arc("SUB0", lower[0].concept, upper[0].concept)])


def _between(network: Network, one: str, other: str) -> set[str]:
    graph = nx.Graph()
    graph.add_edges_from(arc[1:] for arc in network.arcs if is_anonymous(arc.target))
    try:
        return set(nx.shortest_path(graph, one, other))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return {one, other}


def _with(sentence: Sentence, arcs: tuple[Arc, ...]) -> Sentence:
    """The page shows the text already, and without the nodes' attributes a drawing is half as tall."""
    return replace(sentence, text="", network=Network(arcs))
