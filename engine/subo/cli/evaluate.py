"""subo evaluate"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from subo.cli.options import KnowledgeBasePath
from subo.pair import DEFAULT_MIN_SCORE

if TYPE_CHECKING:
    from subo.scoring.evaluation import Tally

app = typer.Typer()


@app.command()
def evaluate(
    kb: KnowledgeBasePath,
    gold: Annotated[
        Path,
        typer.Argument(metavar="GOLD", help="JSON Lines documents with their pairs, or a table of pairs."),
    ],
    min_score: Annotated[float, typer.Option(min=0, max=1, help="As for export.")] = DEFAULT_MIN_SCORE,
) -> None:
    """Measure precision, recall and F1: in all, by rule, by score, and deep against shallow."""
    from subo.kb import KnowledgeBase
    from subo.scoring import evaluate

    with KnowledgeBase.open(kb) as opened:
        result = evaluate(opened, gold, min_score)
    _print_tallies("pairs", {"exported": result.exported, "proposed": result.proposed})
    print(f"Validation rejected {result.rejected.right} right and {result.rejected.wrong} wrong pairs.\n")
    first = result.by_rule_on_first_sentences
    _print_table(
        ("rule", "precision", "first sentences", "matches"),
        (
            (rule, _precision(tally), _precision(first.get(rule)), tally.right + tally.wrong)
            for rule, tally in result.by_rule.items()
        ),
    )
    _print_tallies("score", {f">= {least:.2f}": tally for least, tally in result.by_score.items()})
    _print_tallies("found by", result.by_method)


def _precision(tally: "Tally | None") -> str:
    return f"{tally.precision:.3f}" if tally and tally.right + tally.wrong else "-"


def _print_tallies(title: str, tallies: Mapping[str, "Tally"]) -> None:
    _print_table(
        (title, "precision", "recall", "F1", "right", "wrong"),
        (
            (name, _precision(tally), f"{tally.recall:.3f}", f"{tally.f1:.3f}", tally.right, tally.wrong)
            for name, tally in tallies.items()
        ),
    )


def _print_table(header: Sequence[str], body: Iterable[Sequence[object]]) -> None:
    rows = [header, *([str(cell) for cell in row] for row in body)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        print(name.ljust(first), *map(str.rjust, cells, widths), sep="  ")
    print()
