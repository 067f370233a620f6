"""Why a premise holds, down to the arcs of the network."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from subo.dsl.logic import ATTRIBUTE
from subo.network import Arc


class Step(NamedTuple):
    """An arc or attribute of the network, or what an axiom or a helper concluded from `premises`."""

    relation: str
    arguments: tuple[str, ...]
    axiom: str | None = None
    is_helper: bool = False
    premises: tuple["Step", ...] = ()

    def __str__(self) -> str:
        if self.relation == ATTRIBUTE:
            return "{}.{} = {}".format(*self.arguments)
        return f"{self.relation}({', '.join(self.arguments)})"


Proof = tuple[Step, ...]


def read_proof(rows: Sequence[Any]) -> Proof:
    return tuple(read_step(*row) for row in rows)


def read_step(functor: str, arguments: list[str], reason: list[str], premises: list[Any]) -> Step:
    relation = functor if functor == ATTRIBUTE else re.split("[#+-]", functor)[0].upper()
    axiom = reason[1] if reason[0] == "axiom" else None
    return Step(relation, tuple(arguments), axiom, reason[0] == "helper", read_proof(premises))


def proof_arcs(proof: Proof) -> list[Arc]:
    """The network's own arcs that the proof rests on."""
    return list(dict.fromkeys(leaves(proof)))


def leaves(proof: Proof) -> Iterator[Arc]:
    for step in proof:
        if step.axiom or step.is_helper:
            yield from leaves(step.premises)
        elif step.relation != ATTRIBUTE:
            yield Arc(step.relation, *step.arguments)
