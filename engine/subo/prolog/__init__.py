"""Matching rules in SWI-Prolog."""

from subo.dsl.terms import atom
from subo.prolog.bridge import PrologError, call
from subo.prolog.facts import sentence_facts
from subo.prolog.matcher import Matcher, Matches, Proved
from subo.prolog.proof import Proof, Step, proof_arcs
from subo.prolog.solutions import Found, Solution

__all__ = [
    "Found",
    "Matcher",
    "Matches",
    "PrologError",
    "Proof",
    "Proved",
    "Solution",
    "Step",
    "atom",
    "call",
    "proof_arcs",
    "sentence_facts",
]
