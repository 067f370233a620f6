"""subo report"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath

app = typer.Typer()


@app.command()
def report(
    kb: KnowledgeBasePath,
    output: Annotated[Path, typer.Option("--output", "-o", help="The HTML file to write.")],
    networks: Annotated[
        int | None,
        typer.Option(min=0, show_default="1000", help="Draw so many networks whole, the rest in part."),
    ] = None,
    heads: Annotated[bool, typer.Option(help="Put compounds under their heads.")] = True,
) -> None:
    """Write one HTML file in which to browse the taxonomy and its evidence, offline."""
    from rich.console import Console

    from subo.kb import KnowledgeBase
    from subo.report import NETWORKS, write_report

    with KnowledgeBase.open(kb) as opened, Console(stderr=True).status("Drawing the networks"):
        terms, links, left_out = write_report(
            opened, output, networks=NETWORKS if networks is None else networks, heads=heads
        )
    print(f"Wrote {output}, with {terms:,} terms and {links:,} links.", file=sys.stderr)
    if left_out:
        print("Left out:", *left_out, sep="\n  ", file=sys.stderr)
