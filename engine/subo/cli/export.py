"""subo export"""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath
from subo.export.formats import DEFAULT_BASE_IRI, Format
from subo.pair import DEFAULT_MIN_SCORE

app = typer.Typer()

_SUFFIXES: dict[str, Format] = {
    ".tsv": "tsv",
    ".csv": "csv",
    ".pl": "prolog",
    ".ttl": "skos",
    ".graphml": "graphml",
    ".xml": "lmf",
}


@app.command()
def export(
    kb: KnowledgeBasePath,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="By default what the output's suffix stands for, or jsonl."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A file, in place of standard output.")
    ] = None,
    min_score: Annotated[float, typer.Option(help="Hold back pairs that score less.")] = DEFAULT_MIN_SCORE,
    accepted: Annotated[bool, typer.Option("--accepted", help="Only the pairs that you accepted.")] = False,
    relation: Annotated[str, typer.Option(help="Another relation that your rules conclude.")] = "SUB0",
    heads: Annotated[bool, typer.Option(help="In a taxonomy, put compounds under their heads.")] = True,
    base_iri: Annotated[str, typer.Option(help="What SKOS concepts' IRIs begin with.")] = DEFAULT_BASE_IRI,
) -> None:
    """Write the pairs (jsonl, tsv, csv, prolog) or the taxonomy (skos, graphml, lmf)."""
    from subo.export import write_export
    from subo.kb import KnowledgeBase

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    with KnowledgeBase.open(kb) as opened:
        pairs, held_back = write_export(
            opened,
            format or _SUFFIXES.get(output.suffix.lower() if output else "", "jsonl"),
            None if output == Path("-") else output,
            min_score=min_score,
            accepted=accepted,
            relation=relation,
            heads=heads,
            base_iri=base_iri,
        )
    sys.stdout.flush()
    summary = f"Exported {pairs:,} {'accepted ' * accepted}pair{'s' * (pairs != 1)}"
    held = f"held back {held_back:,} with a score under {min_score:g}"
    hint = " (--min-score 0 exports them too)" if held_back else ""
    print(f"{summary}." if accepted else f"{summary}; {held}{hint}.", file=sys.stderr)
