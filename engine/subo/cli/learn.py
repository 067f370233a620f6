"""`subo learn`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath
from subo.errors import SuboError

app = typer.Typer()

RELATION_NAMES = {"IS_A": "SUB0", "ISA": "SUB0", "SUBO": "SUB0", "PART_OF": "PARS", "MEMBER_OF": "ELMT"}
LOG_INTERVAL = 5
"""Seconds between two lines of progress where standard error is no terminal."""


@app.command("learn")
def learn_command(
    path: KnowledgeBasePath,
    seeds: Annotated[
        list[Path] | None,
        typer.Option(
            help="Known pairs: a TSV or CSV of hyponym and hypernym, or a WN-LMF wordnet. May be repeated."
            " Without it, the knowledge base's surest pairs."
        ),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The rule file to write.")] = None,
    relation: Annotated[str, typer.Option(help="What the seeds state, such as PARS for part-of.")] = "SUB0",
    min_precision: Annotated[
        float, typer.Option(min=0, max=0.9, help="The least estimated precision.")
    ] = 0.5,
    min_support: Annotated[int, typer.Option(min=1, help="The least number of seeds that a rule finds.")] = 3,
    seconds: Annotated[float | None, typer.Option("--time", min=0, help="A time budget in seconds.")] = None,
    max_sentences: Annotated[int, typer.Option(min=1, help="Of more sentences, read a sample.")] = 100_000,
    paper: Annotated[bool, typer.Option("--paper", help="Follow the paper's procedure exactly.")] = False,
    beam: Annotated[int, typer.Option(min=1, help="Patterns that the search keeps of each length.")] = 20,
    look_ahead: Annotated[
        int | None,
        typer.Option(min=0, help="Lengths without gain that the search passes: 2, or 0 with --paper."),
    ] = None,
) -> None:
    """Learn rules from known pairs."""
    from subo.export.output import open_output
    from subo.kb import KnowledgeBase
    from subo.learner import LearnSettings, format_learned, learn, read_seeds

    relation = relation.upper().replace("-", "_")
    relation = RELATION_NAMES.get(relation, relation)
    settings = LearnSettings(
        relation, paper, beam, look_ahead, min_support, min_precision, max_sentences, seconds
    )
    if output and output.resolve() in [file.resolve() for file in seeds or ()]:
        raise SuboError(f"will not overwrite the seeds in {output}; choose another file for the rules")
    with KnowledgeBase.open(path, pairs=not seeds) as kb, open_output(output or sys.stdout, kb) as out:
        pairs = chain.from_iterable(read_seeds(file, kb.language, relation) for file in seeds or ())
        with _watching() as progress:
            progress("reading the seeds" if seeds else "taking the knowledge base's surest pairs as seeds")
            learned = learn(kb, pairs if seeds else None, settings, progress)
            progress("parsing the examples")
            text = format_learned(learned)
        out.write(text)
    stop = f" Cut short by {learned.stopped_by}." if learned.stopped_by else ""
    typer.echo(f"Rules written: {len(learned.rules)} ({learned.counts}).{stop}", err=True)
    if learned.stopped_by == "an interrupt":
        raise typer.Exit(130)


@contextmanager
def _watching() -> Iterator[Callable[[str], None]]:
    from rich.console import Console

    last = float("-inf")

    def log(message: str) -> None:
        nonlocal last
        if time.monotonic() - last >= LOG_INTERVAL:
            last = time.monotonic()
            typer.echo(message, err=True)

    try:
        with Console(stderr=True).status("starting") as status:
            yield status.update if sys.stderr.isatty() else log
    except KeyboardInterrupt:
        typer.echo("subo: interrupted; no rules were written.", err=True)
        raise typer.Exit(130) from None
