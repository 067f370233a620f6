"""subo doctor"""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def doctor(
    fetch: Annotated[bool, typer.Option("--fetch", help="Fetch what is missing now.")] = False,
) -> None:
    """Say which SWI-Prolog and spaCy models were found. Exit 1 if one is missing."""
    from subo import runtime

    findings = runtime.doctor(fetch)
    for finding in findings:
        print(f"{finding.part:<16} {finding.state}")
    if not all(finding.ready for finding in findings):
        raise typer.Exit(1)
