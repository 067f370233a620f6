"""A run on the terminal: changes go to standard output, progress and the summary to standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich import progress as bars
from rich.console import Console

from subo.export.text import one_line
from subo.extraction.summary import BrokenRun, Changes, Progress, Summary

LOG_INTERVAL = 30
"""Seconds between two lines of progress where standard error is no terminal."""


@contextmanager
def watching(if_broken: str) -> Iterator[Progress]:
    """Show progress while the block runs, and end the program with advice if it breaks off."""
    try:
        with _bar() if sys.stderr.isatty() else _log() as progress:
            yield progress
    except KeyboardInterrupt:
        _say(f"subo: interrupted. {if_broken}")
        raise SystemExit(130) from None
    except BrokenRun as error:
        _say(f"subo: {error}. {if_broken}")
        raise SystemExit(1) from None


def show_extraction(summary: Summary, kb: Path) -> None:
    for skipped in summary.skipped:
        _say(f"skipped {skipped}")
    for source in summary.not_synced:
        _say(f"{source} could not be read whole, so none of its documents count as gone")
    if summary.moved:
        old, new = next(iter(summary.moved.items()))
        _say(f"{_count(len(summary.moved), 'known file')} moved, such as {old} to {new}")
    _show_stopped(summary)
    if summary.changes:
        _list(summary.changes)
    documents = {"changed": summary.changed, "unchanged": summary.unchanged, "dropped": summary.dropped}
    parts = [f"{_count(summary.added, 'document')} added"]
    parts += [f"{number:,} {what}" for what, number in documents.items() if number]
    skips = f"; {len(summary.skipped):,} skipped" if summary.skipped else ""
    _say(f"{', '.join(parts)}; {_count(summary.sentences, 'sentence')} parsed{skips}. {_total(summary, kb)}")


def show_application(summary: Summary, kb: Path, show: int) -> None:
    for rule, changes in summary.changes_by_rule.items():
        print(f"{rule}: {_balance(changes)}")
        _list(changes, show, indent="  ")
    _show_stopped(summary)
    _say(f"{_count(summary.sentences, 'sentence')} matched. {_total(summary, kb)}")


@contextmanager
def _bar() -> Iterator[Progress]:
    columns = bars.BarColumn(), bars.TaskProgressColumn(), "{task.description}", bars.TimeRemainingColumn()
    console = Console(stderr=True)
    with bars.Progress(*columns, console=console, transient=True, speed_estimate_period=300) as bar:
        task = bar.add_task("starting", total=None)

        def update(summary: Summary) -> None:
            total = None if summary.share_done is None else 1
            bar.update(task, total=total, completed=summary.share_done, description=_so_far(summary))

        yield _at_most_every(0.2, update)


@contextmanager
def _log() -> Iterator[Progress]:
    def update(summary: Summary) -> None:
        _say(("" if summary.share_done is None else f"{summary.share_done:4.0%} ") + _so_far(summary))

    yield _at_most_every(LOG_INTERVAL, update)


def _at_most_every(seconds: float, progress: Progress) -> Progress:
    last = time.monotonic()

    def update(summary: Summary) -> None:
        nonlocal last
        if time.monotonic() - last >= seconds:
            last = time.monotonic()
            progress(summary)

    return update


def _so_far(summary: Summary) -> str:
    passed = f", {_count(summary.unchanged, 'document')} unchanged" if summary.unchanged else ""
    return _count(summary.sentences, "sentence") + passed


def _show_stopped(summary: Summary) -> None:
    for rule, times in summary.stopped.items():
        _say(
            f"the rule {rule} reached the inference limit and was stopped on {_count(times, 'sentence')},"
            f" first on: {summary.first_stopped_at[rule]:.100}"
        )


def _list(changes: Changes, limit: int | None = None, indent: str = "") -> None:
    for sign, links in ("+", changes.gained), ("-", changes.lost):
        for link in links[:limit]:
            relation = "" if link.relation == "SUB0" else f" ({link.relation})"
            print(indent + one_line(f"{sign} {link}{relation}"))
        if limit and len(links) > limit:
            print(f"{indent}{sign} and {len(links) - limit:,} more")


def _total(summary: Summary, kb: Path) -> str:
    return f"{kb} has {_count(summary.pairs, 'pair')}" + (
        f": {_balance(summary.changes)}." if summary.changes else "."
    )


def _balance(changes: Changes) -> str:
    return f"{len(changes.gained):,} gained, {len(changes.lost):,} lost"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _say(message: str) -> None:
    print(one_line(message), file=sys.stderr)
