"""subo shell and subo query"""

import sys
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Annotated, Any, Literal

import typer

from subo.cli.options import KnowledgeBasePath, Rules

app = typer.Typer()

Words = Annotated[
    list[str] | None, typer.Option("--word", help="Only the networks with this lemma. May be repeated.")
]
Documents = Annotated[
    list[str] | None,
    typer.Option("--document", help="Only the networks of this document id. May be repeated."),
]
AllNetworks = Annotated[bool, typer.Option("--all-networks", help="Load all networks, however many.")]


@app.command()
def shell(
    kb: KnowledgeBasePath,
    rules: Rules = None,
    words: Words = None,
    documents: Documents = None,
    all_networks: AllNetworks = False,
) -> None:
    """Open the SWI-Prolog toplevel on a knowledge base."""
    from subo.kb import KnowledgeBase
    from subo.shell import open_shell

    with KnowledgeBase.open(kb) as opened:
        status = open_shell(
            opened, rules=rules or (), words=words or (), documents=documents or (), all_networks=all_networks
        )
    raise typer.Exit(status)


@app.command()
def query(
    kb: KnowledgeBasePath,
    goal: Annotated[str, typer.Argument(metavar="GOAL", help="""A Prolog goal, such as "isa(X, 'Tier')".""")],
    format: Annotated[
        Literal["tsv", "jsonl"], typer.Option(case_sensitive=False, help="One solution a line.")
    ] = "tsv",
    limit: Annotated[int | None, typer.Option(min=1, help="Stop after this many solutions.")] = None,
    time_limit: Annotated[float, typer.Option(min=0, help="In seconds, without loading; 0 for none.")] = 60,
    rules: Rules = None,
    words: Words = None,
    documents: Documents = None,
    all_networks: AllNetworks = False,
) -> None:
    """Print the solutions of a Prolog goal. Exit 1 if time runs out."""
    from subo.kb import KnowledgeBase
    from subo.shell import OutOfTime, query

    with KnowledgeBase.open(kb) as opened:
        solutions = query(
            opened,
            goal,
            time_limit=time_limit,
            rules=rules or (),
            words=words or (),
            documents=documents or (),
            all_networks=all_networks,
            output=2 if format == "jsonl" else None,
        )
        try:
            with closing(solutions):
                printed = _print_solutions(islice(solutions, limit), format)
        except OutOfTime as error:
            print(f"subo: {error} (see --time-limit)", file=sys.stderr)
            raise typer.Exit(1) from None
    if printed == 0:
        print("No solutions.", file=sys.stderr)
    elif printed == limit:
        print(f"Stopped at --limit {limit}; there may be more solutions.", file=sys.stderr)


def _print_solutions(solutions: Iterator[dict[str, Any]], format: str) -> int:
    from subo.export.cells import format_cell
    from subo.export.text import json_line

    printed = 0
    for printed, solution in enumerate(solutions, 1):
        if format == "jsonl":
            print(json_line(solution), flush=True)
            continue
        if printed == 1 and solution:
            print(*solution, sep="\t")
        cells = (format_cell(v) if isinstance(v, str) else json_line(v) for v in solution.values())
        print("\t".join(cells) if solution else "true", flush=True)
    return printed
