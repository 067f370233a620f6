"""A search's result as a person reads it."""

from collections.abc import Iterator

from subo.workbench.drawing.labels import printable
from subo.workbench.searching import SearchResult

COMMONEST = 8


def format_search(result: SearchResult) -> str:
    sections = [_count(result), _commonest(result), _by_variable(result), _sentences(result)]
    return "\n\n".join(filter(None, ("\n".join(map(printable, lines)) for lines in sections)))


def _count(result: SearchResult) -> Iterator[str]:
    matches = "1 match" if result.matches == 1 else f"{result.matches:,} matches"
    narrowed = f" (the index chose {result.tried:,} to try)" if result.tried < result.stored else ""
    yield f"{matches} in {result.sentences:,} of {result.stored:,} sentences{narrowed}"


def _commonest(result: SearchResult) -> Iterator[str]:
    if result.bindings:
        yield "Commonest bindings, in sentences:"
    for bindings, count in result.bindings.most_common(COMMONEST):
        yield f"{count:>7,}  {', '.join(f'{name} = {value}' for name, value in bindings)}"


def _by_variable(result: SearchResult) -> Iterator[str]:
    """Where combinations hardly repeat, one variable's values often do."""
    for name, values in result.values.items():
        repeated = [f"{value} ({count:,})" for value, count in values.most_common(COMMONEST) if count > 1]
        if repeated and len(result.values) > 1:
            yield f"  {name}: {', '.join(repeated)}"


def _sentences(result: SearchResult) -> Iterator[str]:
    for hit in result.hits:
        document = hit.stored.document
        yield f"{document.source}, document {document.id}, sentence {hit.stored.id}"
        yield f"  {hit.marked}"
    if result.hits and (more := result.sentences - len(result.hits)):
        yield f"... and {more:,} more"
