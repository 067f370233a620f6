"""Choosing the pairs, and handing them to the writer of a format."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, NamedTuple, TextIO, get_args

from subo.errors import SuboError
from subo.export import tables
from subo.export.formats import DEFAULT_BASE_IRI, Format
from subo.export.output import Output, name_of, open_output
from subo.pair import DEFAULT_MIN_SCORE

if TYPE_CHECKING:  # `subo --help` loads this module.
    from subo.kb import KnowledgeBase

_TAXONOMY_FORMATS = ("skos", "graphml", "lmf")


class Exported(NamedTuple):
    pairs: int
    held_back: int
    """Pairs that only their score kept out."""


def write_export(
    kb: KnowledgeBase,
    format: Format = "jsonl",
    output: Output | None = None,
    *,
    min_score: float = DEFAULT_MIN_SCORE,
    accepted: bool = False,
    relation: str = "SUB0",
    heads: bool = True,
    base_iri: str = DEFAULT_BASE_IRI,
) -> Exported:
    """Write the pairs, or the taxonomy built from them, to a file, a stream or standard output."""
    if format not in get_args(Format):
        raise SuboError(f"unknown format '{format}': choose one of {', '.join(get_args(Format))}")
    if not 0 <= min_score <= 1:
        raise SuboError(f"a score lies between 0 and 1, and {min_score:g} does not")
    relation = _known_relation(kb, relation)
    if format in _TAXONOMY_FORMATS and relation != "SUB0":
        raise SuboError(f"{format} holds the taxonomy; export {relation} pairs as jsonl, tsv, csv or prolog")
    with open_output(sys.stdout if output is None else output, kb) as out:
        if format in _TAXONOMY_FORMATS:
            _write_taxonomy(kb, format, out, min_score, accepted, heads, base_iri)
        else:
            _write_pairs(kb, format, out, min_score, accepted, relation)
    chosen = kb.count_pairs(min_score=min_score, accepted=accepted, relation=relation)
    return Exported(chosen, kb.count_pairs(min_score=0, accepted=accepted, relation=relation) - chosen)


def _known_relation(kb: KnowledgeBase, name: str) -> str:
    relation = name.upper().replace("SUBO", "SUB0")
    if relation == "SUB0" or kb.count_pairs(min_score=0, relation=relation):
        return relation
    known = sorted({"SUB0", *(rule.relation for rule in kb.rules.rules)})
    if relation not in known:
        raise SuboError(f"no rule of this knowledge base concludes {name}, only {', '.join(known)}")
    return relation


def _write_pairs(
    kb: KnowledgeBase, format: Format, out: TextIO, min_score: float, accepted: bool, relation: str
) -> None:
    pairs = kb.pairs(min_score=min_score, accepted=accepted, relation=relation)
    if format == "prolog":
        from subo.shell import write_prolog

        write_prolog(pairs, out)
    else:
        {"jsonl": tables.write_jsonl, "tsv": tables.write_tsv, "csv": tables.write_csv}[format](pairs, out)


def _write_taxonomy(
    kb: KnowledgeBase,
    format: Format,
    out: TextIO,
    min_score: float,
    accepted: bool,
    heads: bool,
    base_iri: str,
) -> None:
    # networkx and rdflib take longer to load than most tables take to write.
    from subo.export import graphml, lmf, skos
    from subo.taxonomy import build_taxonomy

    base_iri = skos.check_base_iri(base_iri)
    taxonomy = build_taxonomy(kb, min_score, accepted, heads)
    if format == "skos":
        skos.write_skos(kb, taxonomy, out, name_of(kb), base_iri)
    elif format == "lmf":
        lmf.write_lmf(kb, taxonomy, out, name_of(kb))
    else:
        graphml.write_graphml(kb, taxonomy, out)
