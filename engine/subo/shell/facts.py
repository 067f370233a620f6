"""Pairs and networks as Prolog terms."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from subo.kb import StoredSentence
from subo.network import is_anonymous
from subo.pair import DEFAULT_MIN_SCORE, Pair
from subo.prolog import atom

Part = Literal["arcs", "attributes", "mentions"]

_common_atom = lru_cache(maxsize=10_000)(atom)


def fact(name: str, *arguments: str | float) -> str:
    return (
        f"{name}({', '.join(atom(each) if isinstance(each, str) else _number(each) for each in arguments)})"
    )


def _number(value: float) -> str:
    # Python writes 1e-05, but a Prolog float needs its dot.
    return repr(value) if isinstance(value, int) or "." in repr(value) else f"{value:.1e}"


def pair_facts(pair: Pair) -> Iterator[str]:
    yield fact("pair", pair.hyponym, pair.hypernym, pair.score)
    if pair.score >= DEFAULT_MIN_SCORE and pair.relation == "SUB0":
        yield fact(
            "link", pair.hyponym, pair.hypernym, pair.kind, pair.hyponym_reading, pair.hypernym_reading
        )


def findings(pair: Pair) -> list[tuple[str, int]]:
    """Each rule with each sentence in which it found the pair, once."""
    return list(dict.fromkeys((evidence.rule, evidence.sentence_id) for evidence in pair.evidence))


def network_facts(stored: StoredSentence, part: Part) -> Iterator[str]:
    """A network among others: its anonymous nodes and its arcs carry the sentence's number."""
    number, network = stored.id, stored.sentence.network

    def node(name: str) -> str:
        return f"s{number}{name}" if is_anonymous(name) else _common_atom(name)

    if part == "arcs":
        return (f"{name.lower()}({node(x)},{node(y)},{number})" for name, x, y in network.arcs)
    if part == "attributes":
        return (f"attribute({node(x)},{key},{_common_atom(value)})" for x, key, value in network.attributes)
    return (
        f"mention({number},{node(m.node)},{node(m.concept)},{atom(m.term.text)})" for m in network.mentions
    )
