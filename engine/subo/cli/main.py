"""The `subo` command."""

import importlib
import sys

import typer

import subo
from subo.errors import SuboError

# The modules of the commands, in the order of the help.
_MODULES = (
    "extract", "export", "tree", "why", "report", "stats", "shell", "network", "search", "check", "why_not",
    "suggest", "compile", "learn", "tagger", "review", "train", "evaluate", "lexicon", "doctor",
)  # fmt: skip

app = typer.Typer(help=subo.__doc__, no_args_is_help=True, pretty_exceptions_enable=False)
for _module in _MODULES:
    app.add_typer(importlib.import_module(f"subo.cli.{_module}").app)


def main() -> None:
    try:
        app()
    except SuboError as error:
        print(f"subo: {error}", file=sys.stderr)
        raise SystemExit(2) from None
