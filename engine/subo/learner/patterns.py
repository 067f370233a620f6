"""Patterns, and where they lie in a network.

A pattern is a small network whose anonymous nodes are variables. In a training network the known
pair is renamed to A1 and A2, so that patterns can name it like any other concept.
"""

from collections.abc import Collection, Iterator, Mapping

from subo.learner.coding import nodes_of
from subo.network import Arc, is_anonymous

Pattern = tuple[Arc, ...]
Binding = Mapping[str, str]
"""The node that each variable stands for."""

# The dot makes them concepts, and no word is spelled like them.
A1 = ".a1"
A2 = ".a2"

MENTION = "MENTION"
"""Stands for SUB and PRED alike, so that one rule serves singular and plural."""


def renamed(arcs: Collection[Arc], names: Mapping[str, str]) -> tuple[Arc, ...]:
    return tuple(
        Arc(relation, names.get(source, source), names.get(target, target))
        for relation, source, target in arcs
    )


def variables_of(pattern: Pattern) -> list[str]:
    return [node for node in nodes_of(pattern) if is_anonymous(node)]


def solutions(pattern: Pattern, arcs: Collection[Arc], bound: Binding | None = None) -> Iterator[Binding]:
    """Every way to lay the pattern on the arcs with each variable on a node of its own, as rules match."""
    bound = bound or {}
    if not pattern:
        yield bound
        return
    relation, source, target = pattern[0]
    for arc in arcs:
        if arc.relation == relation:
            binding = dict(bound)
            if _bind(source, arc.source, binding) and _bind(target, arc.target, binding):
                yield from solutions(pattern[1:], arcs, binding)


def embeddings(pattern: Pattern, arcs: Collection[Arc]) -> Iterator[Binding]:
    """The solutions that put variables on anonymous nodes only. No other can compress."""
    return (binding for binding in solutions(pattern, arcs) if all(map(is_anonymous, binding.values())))


def contains(whole: Collection[Arc], part: Pattern) -> bool:
    return next(embeddings(part, whole), None) is not None


def isomorphic(one: Pattern, other: Pattern) -> bool:
    return len(one) == len(other) and contains(one, other)


def _bind(term: str, node: str, binding: dict[str, str]) -> bool:
    if not is_anonymous(term):
        return term == node
    if term not in binding and node not in binding.values():
        binding[term] = node
    return binding.get(term) == node
