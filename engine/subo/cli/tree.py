"""subo tree"""

from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath
from subo.pair import DEFAULT_MIN_SCORE

app = typer.Typer()


@app.command()
def tree(
    kb: KnowledgeBasePath,
    term: Annotated[str | None, typer.Argument(help="A term. Without one, the top terms are shown.")] = None,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="Leave out links that score less.")
    ] = DEFAULT_MIN_SCORE,
    depth: Annotated[
        int | None, typer.Option(min=1, max=100, help="Levels to show. By default as many as fit a screen.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, help="Links to show at each term.")] = 20,
    heads: Annotated[bool, typer.Option(help="Put compounds under their heads.")] = True,
) -> None:
    """Show a term's ancestors and descendants, with scores."""
    from subo.kb import KnowledgeBase
    from subo.taxonomy import format_tree

    with KnowledgeBase.open(kb) as opened:
        outline = format_tree(opened, term, min_score=min_score, heads=heads, depth=depth, limit=limit)
    print(outline or "The taxonomy is empty.")
