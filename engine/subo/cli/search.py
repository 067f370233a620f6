"""subo search"""

import sys
from typing import Annotated, Literal

import typer

from subo.cli.options import KnowledgeBasePath, Rules

app = typer.Typer()


@app.command()
def search(
    kb: KnowledgeBasePath,
    premise: Annotated[str, typer.Argument(metavar="PREMISE", help="A rule's premise or a shallow pattern.")],
    limit: Annotated[
        int | None, typer.Option(min=0, help="Sentences to show: 10 as text, all as jsonl. All are counted.")
    ] = None,
    format: Annotated[Literal["text", "jsonl"], typer.Option(case_sensitive=False)] = "text",
    rules: Rules = None,
    full_scan: Annotated[bool, typer.Option("--full-scan", help="Do without the concept index.")] = False,
) -> None:
    """Try a premise on the stored networks."""
    from subo.export.text import json_line
    from subo.kb import KnowledgeBase
    from subo.workbench import format_search, search

    limit = 10 if limit is None and format == "text" else limit
    with KnowledgeBase.open(kb, pairs=False) as opened:
        result = search(opened, premise, rules=rules or (), limit=limit, use_index=not full_scan)
    if format == "text":
        print(format_search(result))
    else:
        sys.stdout.writelines(f"{json_line(hit.record())}\n" for hit in result.hits)
    if result.stopped:
        print(
            f"The premise took too much work on {len(result.stopped):,} sentences, the first being number"
            f" {result.stopped[0]}; their matches are missing.",
            file=sys.stderr,
        )
