"""subo stats"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from subo.cli.options import KnowledgeBasePath
from subo.export.text import one_line

if TYPE_CHECKING:
    from subo.taxonomy import Statistics

app = typer.Typer()

_BAR = 40


@app.command()
def stats(
    kb: KnowledgeBasePath,
    format: Annotated[Literal["text", "json"], typer.Option(case_sensitive=False)] = "text",
) -> None:
    """Sum a knowledge base up: its text, pairs, taxonomy, scores and rules."""
    from subo.kb import KnowledgeBase
    from subo.taxonomy import statistics

    with KnowledgeBase.open(kb) as opened:
        numbers = statistics(opened)
    if format == "json":
        rules = [rule._asdict() for rule in numbers.rules]
        print(json.dumps(asdict(numbers) | {"rules": rules}, ensure_ascii=False))
    else:
        print(*_lines(numbers), sep="\n")


def _lines(numbers: "Statistics") -> Iterator[str]:
    parser = f", parsed by {numbers.model}" if numbers.model else ""
    text = {"documents": numbers.documents, "sentences": numbers.sentences}
    yield from _counts(f"Text ({numbers.language}{parser})", text)
    yield from _counts("Pairs", numbers.pairs)
    yield from _counts("Taxonomy", numbers.taxonomy)
    yield from _counts("Largest classes", numbers.largest_classes)
    yield from _scores(numbers.scores)
    yield from _rules(numbers)


def _counts(title: str, counts: dict[str, int]) -> Iterator[str]:
    yield title
    yield from (f"{count:>11,}  {one_line(name.replace('_', ' '))}" for name, count in counts.items())
    yield ""


def _scores(bins: list[int]) -> Iterator[str]:
    step = len(bins) // 10
    tenths = [sum(bins[start : start + step]) for start in range(0, len(bins), step)]
    yield "Scores"
    for number, count in reversed(list(enumerate(tenths))):
        bar = "█" * round(_BAR * count / max(*tenths, 1))
        yield f"{count:>11,}  from {number / 10:.1f}  {bar}".rstrip()
    yield ""


def _rules(numbers: "Statistics") -> Iterator[str]:
    yield "Rules"
    yield f"{'pairs':>11}{'exported':>11}{'alone':>11}{'mean score':>12}"
    for rule, pairs, exported, alone, mean in numbers.rules:
        if mean is not None:
            yield f"{pairs:>11,}{exported:>11,}{alone:>11,}{mean:>12.2f}  {rule}"
    if idle := [rule.rule for rule in numbers.rules if not rule.pairs]:
        yield f"Found nothing: {', '.join(idle)}"
