"""What a search finds in one sentence."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from subo.network import Mention
from subo.prolog.proof import Proof, read_proof
from subo.sentence import Sentence


class Solution(NamedTuple):
    bindings: dict[str, str]
    """Nodes and concepts by variable. That of an absent optional part or of another alternative has none."""
    proof: Proof = ()
    tokens: range = range(0)
    """The tokens that a shallow pattern matched."""
    mentions: tuple[Mention, ...] = ()
    """The noun phrases that it captured, in the order of `bindings`."""


class Found(NamedTuple):
    solutions: list[Solution]
    stopped: bool
    """The premise or an axiom exceeded the inference limit, so solutions may be missing."""


def deep_solutions(rows: list[Any], variables: Sequence[str], sentence: Sentence) -> list[Solution]:
    return [
        Solution(
            {name: value for name, value in zip(variables, values, strict=True) if value}, read_proof(proof)
        )
        for values, proof in rows
    ]


def shallow_solutions(rows: list[Any], variables: Sequence[str], sentence: Sentence) -> list[Solution]:
    """For each longest match, every combination of what it captures."""
    solutions: dict[object, Solution] = {}
    reached = 0
    for start, end, captures in rows:
        tokens = range(start - 1, end - 1)
        captured: dict[str, list[Mention]] = {}
        for role, index in sorted(set(map(tuple, captures))):
            captured.setdefault(variables[role - 1], []).append(sentence.network.mentions[index])
        if not captured and end <= reached:
            continue
        reached = max(reached, end)
        for mentions in product(*captured.values()):
            bindings = {name: mention.concept for name, mention in zip(captured, mentions, strict=True)}
            solutions.setdefault(mentions or tokens, Solution(bindings, (), tokens, mentions))
    return list(solutions.values())
