"""subo network"""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from subo.cli.options import Lang, Model, Rules

app = typer.Typer()

_BY_SUFFIX: dict[str, Literal["text", "prolog", "svg", "dot"]] = {
    ".svg": "svg",
    ".dot": "dot",
    ".gv": "dot",
    ".pl": "prolog",
    ".txt": "text",
    "": "text",
}


@app.command()
def network(
    sentence: Annotated[str, typer.Argument(metavar="SENTENCE")],
    lang: Lang,
    format: Annotated[
        Literal["text", "prolog", "svg", "dot"] | None,
        typer.Option(case_sensitive=False, help="By default text, or what the output file's suffix says."),
    ] = None,
    rules: Rules = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The file to write.")] = None,
    model: Model = None,
) -> None:
    """Show a sentence's network and, with --rules, what matches it."""
    from subo.export.output import open_output
    from subo.workbench import show_network

    format = format or _BY_SUFFIX.get(output.suffix.lower() if output else "")
    if format is None:
        raise typer.BadParameter("end it in .svg, .dot, .pl or .txt, or give --format", param_hint="--output")
    shown = show_network(sentence, lang, format, rules or (), model)
    with open_output(output or sys.stdout) as out:
        out.write(shown)
