"""subo train"""

import sys
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath

app = typer.Typer()


@app.command()
def train(
    kb: KnowledgeBasePath,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the shipped scorer.")] = False,
) -> None:
    """Fit the scorer to your judgements, and score all pairs again."""
    from subo.kb import KnowledgeBase
    from subo.scoring import train, untrain

    with KnowledgeBase.open(kb, write=True, pairs=not reset) as opened:
        before = opened.count_pairs()
        if reset:
            untrain(opened)
            done = "Went back to the shipped scorer."
        else:
            accepted, rejected, rules = train(opened)
            done = f"Trained on {accepted:,} accepted and {rejected:,} rejected pairs."
            done += f" Now scored by their record: {', '.join(rules)}." * bool(rules)
        print(
            f"{done} An export now prints {opened.count_pairs():,} pairs, before {before:,}.", file=sys.stderr
        )
