"""`subo compile`."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command("compile")
def compile_command(
    rules: Annotated[list[str], typer.Argument(help="Rule files, folders of them or 'builtin'.")],
) -> None:
    """Print the rules as Horn clauses, in a file that plain swipl can load."""
    from subo.dsl import compile_rules, load_rules

    typer.echo(compile_rules(load_rules(rules)).encode(), nl=False)
