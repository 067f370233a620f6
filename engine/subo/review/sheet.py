"""Review through a spreadsheet: a table goes out, and comes back with verdicts, corrections and new rows."""

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from subo.errors import SuboError
from subo.export.cells import format_cell, parse_cell
from subo.files import replacing
from subo.kb import KnowledgeBase
from subo.kb.judgements import Key, Link, Verdict
from subo.kb.pairs import find_pair, unjudged_pairs
from subo.pair import Kind, Pair
from subo.readers import read_table
from subo.review.review import Review

_HEADER = ("verdict", "hyponym", "hypernym", "kind", "score", "sentence", "objection", "relation", "original")
_READ = {
    "hyponym": ("unterbegriff",),
    "hypernym": ("oberbegriff",),
    "verdict": ("judgement", "judgment", "urteil"),
    "kind": (),
    "relation": (),
    "original": (),
}

_VERDICTS: dict[str, Verdict] = {
    **dict.fromkeys(("y", "yes", "j", "ja", "1", "1.0", "+", "ok", "true", "wahr", "accept"), "accepted"),
    **dict.fromkeys(("n", "no", "nein", "0", "0.0", "-", "false", "falsch", "reject"), "rejected"),
    "accepted": "accepted",
    "rejected": "rejected",
}
_KINDS: dict[str, Kind | None] = {"": None, "subclass": "subclass", "instance": "instance"}


def write_sheet(kb: KnowledgeBase, path: str | Path, limit: int | None = None) -> int:
    """Write the pairs not yet judged, least sure first, as CSV or, by the suffix, TSV. Gives their number."""
    path = Path(path)
    if path.suffix.lower() not in (".csv", ".tsv"):
        raise SuboError(f"{path}: name the sheet .csv or .tsv; every spreadsheet opens these")
    if path.exists():
        raise SuboError(f"{path}: exists and may hold verdicts; delete it or choose another name")
    count = 0
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as out:
        writer = csv.writer(out, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerow(_HEADER)
        for pair in islice(unjudged_pairs(kb.connection), limit):
            writer.writerow(map(format_cell, _row(pair)))
            count += 1
    return count


def read_sheet(review: Review, path: str | Path) -> list[tuple[Link, Link]]:
    """Take over a sheet whole, or not at all. Gives the corrections, each from the old words to the new."""
    rows = read_table(Path(path), _READ, required=3)
    if not rows:
        raise SuboError(f"{path}: has no rows")
    verdicts: dict[Key, tuple[Verdict, str]] = {}
    corrections = []
    with review.kb.transaction():
        for place, raw in rows:
            cells = {name: parse_cell(cell) for name, cell in raw.items()}
            link = Link(cells["hyponym"], cells["hypernym"], cells["relation"].upper() or "SUB0")
            try:
                if (old := _original(review, cells["original"], link)) and review.correct_pair(old, link):
                    corrections.append((old, link))
                if verdict := _judge(review, link, cells):
                    earlier, there = verdicts.setdefault(review.current(link).key, (verdict, place))
                    if earlier != verdict:
                        raise SuboError(f"'{link}' is {verdict} here, and {earlier} at {there}")
            except SuboError as error:
                raise SuboError(f"{place}: {error}") from None
    return corrections


def _row(pair: Pair) -> tuple[str, ...]:
    sentence = pair.evidence[0].sentence if pair.evidence else ""
    said = pair.hyponym, pair.hypernym, pair.kind, str(pair.score), sentence, pair.objection or ""
    return "", *said, pair.relation, str(Link(pair.hyponym, pair.hypernym))


def _original(review: Review, cell: str, link: Link) -> Link | None:
    """The pair that a row was written for, if its words have been edited since."""
    if not cell or cell == str(link):
        return None
    for old in _splits(cell, link.relation):
        if find_pair(review.kb.connection, review.current(old)):
            return old
    raise SuboError(f"the knowledge base has no pair '{cell}'; empty the column 'original' to add a link")


def _splits(text: str, relation: str) -> Iterator[Link]:
    parts = text.split(" < ")
    return (Link(" < ".join(parts[:at]), " < ".join(parts[at:]), relation) for at in range(1, len(parts)))


def _judge(review: Review, link: Link, cells: dict[str, str]) -> Verdict | None:
    answer, kind = cells["verdict"].lower(), cells["kind"].lower()
    if answer in ("", "?"):
        return None
    if answer not in _VERDICTS:
        raise SuboError(f"the verdict '{cells['verdict']}' is neither yes nor no; write y or n, or nothing")
    if kind not in _KINDS:
        raise SuboError(f"the kind '{cells['kind']}' is neither subclass nor instance")
    review.judge(link, _VERDICTS[answer], _KINDS[kind])
    return _VERDICTS[answer]
