"""subo review, subo rejected"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath
from subo.errors import SuboError
from subo.pair import Kind

app = typer.Typer()

_Words = tuple[str, str] | None
_PAIR = "HYPONYM HYPERNYM"


@app.command()
def review(
    kb: KnowledgeBasePath,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a .csv or .tsv sheet to fill in.")
    ] = None,
    sheet: Annotated[Path | None, typer.Option("--from", help="Read a sheet that was filled in.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Show or write at most so many pairs.")] = None,
    accept: Annotated[_Words, typer.Option(metavar=_PAIR, help="Accept a pair.")] = None,
    reject: Annotated[_Words, typer.Option(metavar=_PAIR, help="Reject a pair.")] = None,
    add: Annotated[_Words, typer.Option(metavar=_PAIR, help="Add a link that the text lacks.")] = None,
    kind: Annotated[Kind | None, typer.Option(help="The kind of the added link.")] = None,
    forget: Annotated[_Words, typer.Option(metavar=_PAIR, help="Take back a verdict or a link.")] = None,
    correct: Annotated[_Words, typer.Option(metavar="TERM CORRECTED", help="Correct a term.")] = None,
    merge: Annotated[_Words, typer.Option(metavar="VARIANT PREFERRED", help="Merge two terms.")] = None,
) -> None:
    """Accept or reject pairs, least sure first, in the terminal or in a spreadsheet."""
    from subo.export.text import one_line
    from subo.kb import KnowledgeBase
    from subo.review import Review, read_sheet, write_sheet
    from subo.review.dialogue import ask_about_pairs

    changes: dict[Callable[[Review, str, str], None], _Words] = {
        Review.accept: accept,
        Review.reject: reject,
        Review.forget: forget,
        Review.correct_term: correct,
        Review.merge: merge,
    }
    if sum(map(bool, [output, sheet, add, *changes.values()])) > 1:
        raise SuboError("review does one thing at a time; for many changes at once, use a sheet")
    if kind and not add:
        raise SuboError("--kind goes with --add")
    if output:
        with KnowledgeBase.open(kb) as opened:
            count = write_sheet(opened, output, limit)
        return _say(
            f"Wrote {count:,} pairs. Put y or n under 'verdict', then: subo review {kb} --from {output}"
        )
    with KnowledgeBase.open(kb, write=True) as opened, Review(opened) as session:
        if sheet:
            for old, new in read_sheet(session, sheet):
                _say(one_line(f"{old}  ->  {new}"))
        elif add:
            session.add(*add, kind)
        elif chosen := [(change, words) for change, words in changes.items() if words]:
            [(change, words)] = chosen
            change(session, *words)
        elif not ask_about_pairs(session, limit):
            _say("No pair is left to judge.")
    counts = ", ".join(f"{count:,} {change}" for change, count in sorted(session.counts.items()))
    _say(f"{counts or 'Nothing changed'}.")


@app.command()
def rejected(kb: KnowledgeBasePath) -> None:
    """List the pairs that validation or you rejected, each with the reason and a sentence, as TSV."""
    from subo.export.cells import format_cell
    from subo.kb import KnowledgeBase

    with KnowledgeBase.open(kb) as opened:
        print("hyponym", "hypernym", "reason", "sentence", sep="\t")
        for pair in opened.pairs(rejected=True, relation=None):
            reason = "rejected in review" if pair.judgement else pair.objection or ""
            sentence = pair.evidence[0].sentence if pair.evidence else ""
            print(*map(format_cell, (pair.hyponym, pair.hypernym, reason, sentence)), sep="\t")


def _say(message: str) -> None:
    print(message, file=sys.stderr)
