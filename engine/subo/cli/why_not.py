"""`subo why-not`."""

from typing import Annotated

import typer

from subo.cli.options import Lang, Model

app = typer.Typer()


@app.command("why-not")
def why_not_command(
    rules: Annotated[str, typer.Argument(help="A rule file, a folder of them or 'builtin'.")],
    sentence: str,
    lang: Lang,
    pair: Annotated[
        tuple[str, str] | None, typer.Option(metavar="HYPONYM HYPERNYM", help="The pair that you expected.")
    ] = None,
    rule: Annotated[str | None, typer.Option(help="Try only the rule of this name.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many of the nearest rules to show.")] = 3,
    title: Annotated[str | None, typer.Option(help="The title of the sentence's document.")] = None,
    model: Model = None,
) -> None:
    """Show where the nearest rules stop on a sentence, and what it has there instead."""
    from subo.authoring import why_not

    diagnoses = why_not([rules], sentence, lang, pair=pair, rule=rule, limit=limit, title=title, model=model)
    typer.echo("\n\n".join(map(str, diagnoses)))
