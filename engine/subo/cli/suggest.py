"""`subo suggest`."""

from typing import Annotated

import typer

from subo.cli.options import Lang, Model

app = typer.Typer()


@app.command("suggest")
def suggest_command(
    sentence: Annotated[
        str, typer.Argument(help="With the hyponym in square brackets and the hypernym in curly ones.")
    ],
    lang: Lang,
    name: Annotated[str, typer.Option(help="The rule's name.")] = "suggested",
    shallow: Annotated[bool, typer.Option("--shallow", help="Write a pattern over tokens.")] = False,
    model: Model = None,
) -> None:
    """Draft a rule from a sentence with a marked pair."""
    from subo.authoring import suggest

    typer.echo(suggest(sentence, lang, name=name, shallow=shallow, model=model), nl=False)
