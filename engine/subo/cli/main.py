"""The `subo` command."""

import importlib
import pkgutil
import sys

import typer

import subo.cli
from subo.errors import SuboError

app = typer.Typer(help=subo.__doc__, no_args_is_help=True, pretty_exceptions_enable=False)
for module in pkgutil.iter_modules(subo.cli.__path__):
    if module.name not in ("main", "options"):
        app.add_typer(importlib.import_module(f"subo.cli.{module.name}").app)


def main() -> None:
    try:
        app()
    except SuboError as error:
        print(f"subo: {error}", file=sys.stderr)
        raise SystemExit(2) from None
