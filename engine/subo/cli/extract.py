"""`subo extract` and `subo apply`."""

from pathlib import Path
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath, Lang, Model, Rules

app = typer.Typer()

Jobs = Annotated[int | None, typer.Option(min=1, show_default="all cores", help="Processes to work in.")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask scheduler's cluster.")
]


@app.command()
def extract(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Files, folders, or - for a pipe.")],
    kb: Annotated[Path, typer.Option("--kb", help="The knowledge base to make or add to.")],
    lang: Lang,
    rules: Rules = None,
    model: Model = None,
    leads: Annotated[bool, typer.Option("--leads", help="Take only each article's opening.")] = False,
    sync: Annotated[bool, typer.Option("--sync", help="Drop documents that are gone.")] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Read text into a knowledge base. Run it again to add what is new, or to finish a broken run."""
    from subo import extraction
    from subo.extraction import display

    with display.watching("What was stored is kept; the same command finishes the run.") as progress:
        summary = extraction.extract(
            inputs,
            kb,
            lang,
            rules or "builtin",
            model=model,
            leads=leads,
            sync=sync,
            jobs=jobs,
            cluster=cluster,
            progress=progress,
        )
    display.show_extraction(summary, kb)
    if summary.skipped:
        raise typer.Exit(3)


@app.command()
def apply(
    kb: KnowledgeBasePath,
    rules: Rules = None,
    show: Annotated[int, typer.Option(min=0, help="How many gained and lost pairs to list for a rule.")] = 10,
    jobs: Jobs = None,
    cluster: Cluster = None,
) -> None:
    """Match rules again over the stored networks, replacing the pairs, and say what changed."""
    from subo import extraction
    from subo.extraction import display

    with display.watching("The knowledge base is as it was.") as progress:
        summary = extraction.apply(kb, rules or "builtin", jobs=jobs, cluster=cluster, progress=progress)
    display.show_application(summary, kb, show)
