"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from subo.document import Language

KnowledgeBasePath = Annotated[Path, typer.Argument(metavar="KB", help="The knowledge base.")]
Lang = Annotated[Language, typer.Option("--lang", case_sensitive=False, help="The text's language.")]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rules", help="A rule file, a folder of them, 'tagger' or 'builtin'. May be repeated."),
]
Model = Annotated[str | None, typer.Option(help="Another spaCy model, by name or path.")]
