"""A rule's match as text and as the arcs to draw."""

from collections.abc import Iterator, Sequence

from subo.network import Arc
from subo.prolog import Proof, Proved, proof_arcs


def format_proof(proof: Proof, indent: str = "") -> Iterator[str]:
    """A line a step, with what an axiom or a helper rests on indented under it."""
    for step in proof:
        yield f"{indent}{step}{f'  by axiom {step.axiom}' if step.axiom else ''}"
        yield from format_proof(step.premises, f"{indent}  ")


def conclusion(proved: Proved) -> Arc:
    proposal = proved.proposal
    return Arc(proposal.relation, proposal.hyponym.concept, proposal.hypernym.concept)


def matched_arcs(matches: Sequence[Proved]) -> set[Arc]:
    return {arc for proved in matches for arc in proof_arcs(proved.proof)}
