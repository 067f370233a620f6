"""`subo check`."""

from typing import Annotated

import typer

from subo.cli.options import Model

app = typer.Typer()


@app.command("check")
def check_command(
    rules: Annotated[list[str], typer.Argument(help="Rule files, folders of them or 'builtin'.")],
    model: Model = None,
) -> None:
    """Lint rules and run their yes and no sentences. Exits with 1 if there is an error."""
    from subo.authoring import check

    result = check(rules, model)
    for problem in result.problems:
        typer.echo(problem)
    typer.echo(result.summary())
    raise typer.Exit(0 if result.passed else 1)
