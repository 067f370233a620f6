"""subo why"""

from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath

app = typer.Typer()


@app.command()
def why(
    kb: KnowledgeBasePath,
    hyponym: Annotated[str, typer.Argument(metavar="HYPONYM")],
    hypernym: Annotated[str, typer.Argument(metavar="HYPERNYM")],
    limit: Annotated[int, typer.Option(min=0, help="Sentences to show for each pair.")] = 3,
) -> None:
    """Show the evidence for a link, with rule and proof. Exit 1 if there is none."""
    from subo.kb import KnowledgeBase
    from subo.workbench import format_explanation, why

    with KnowledgeBase.open(kb) as opened:
        explanation = why(opened, hyponym, hypernym, limit)
    print(format_explanation(explanation))
    if not explanation:
        raise typer.Exit(1)
