"""Pairs as JSON Lines, TSV and CSV, one pair a line."""

import csv
from collections.abc import Iterable
from typing import TextIO

from subo.export.cells import format_cell
from subo.export.text import json_line
from subo.pair import Evidence, Pair

COLUMNS = (
    "hyponym",
    "hypernym",
    "kind",
    "score",
    "hypernym_phrase",
    "hyponym_reading",
    "hypernym_reading",
    "judgement",
    "sentences",
    "rules",
    "source",
    "doc",
    "sentence",
)


def write_jsonl(pairs: Iterable[Pair], out: TextIO) -> None:
    for pair in pairs:
        print(json_line(pair_record(pair)), file=out)


def write_tsv(pairs: Iterable[Pair], out: TextIO) -> None:
    """Unquoted, for `cut` and `awk`: no cell holds a tab or a line break."""
    print(*COLUMNS, sep="\t", file=out)
    for pair in pairs:
        print(*_row(pair), sep="\t", file=out)


def write_csv(pairs: Iterable[Pair], out: TextIO) -> None:
    out.write("\ufeff")  # Without this mark, Excel garbles the umlauts.
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    writer.writerows(map(_row, pairs))


def pair_record(pair: Pair) -> dict[str, object]:
    return {
        "hyponym": pair.hyponym,
        "hypernym": pair.hypernym,
        "kind": pair.kind,
        "score": pair.score,
        "hypernym_phrase": pair.hypernym_phrase,
        "hyponym_reading": pair.hyponym_reading,
        "hypernym_reading": pair.hypernym_reading,
        "relation": pair.relation,
        "judgement": pair.judgement,
        "evidence": [_evidence_record(evidence) for evidence in pair.evidence],
    }


def _evidence_record(evidence: Evidence) -> dict[str, object]:
    return {
        "doc": evidence.doc,
        "source": evidence.source,
        "page": evidence.page,
        "rule": evidence.rule,
        "sentence": evidence.sentence,
        "sentence_start": evidence.sentence_start,
        "hyponym_span": evidence.hyponym_span,
        "hypernym_span": evidence.hypernym_span,
        "hypernym_phrase": evidence.hypernym_phrase,
    }


def _row(pair: Pair) -> list[str]:
    first = pair.evidence[0] if pair.evidence else None
    cells = (
        pair.hyponym,
        pair.hypernym,
        pair.kind,
        str(pair.score),
        pair.hypernym_phrase,
        pair.hyponym_reading,
        pair.hypernym_reading,
        pair.judgement or "",
        str(len({evidence.sentence_id for evidence in pair.evidence})),
        " ".join(sorted({evidence.rule for evidence in pair.evidence})),
        *((first.source, first.doc, first.sentence) if first else ("", "", "")),
    )
    return [format_cell(cell) for cell in cells]
