"""Pairs as a Prolog file that needs nothing of subo."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import TextIO

from subo.pair import Pair
from subo.shell.facts import fact, findings, pair_facts


def write_prolog(pairs: Iterable[Pair], out: TextIO) -> None:
    """The shell's pair/3, link/5, isa/2, evidence/4, sentence/2 and document/3."""
    for part in ("export_head.pl", "isa.pl"):
        print(files("subo.shell").joinpath(part).read_text(encoding="utf-8"), file=out)
    # Numbered afresh, because the stored numbers depend on the order in which the text came in.
    numbers: dict[int, int] = {}
    for pair in pairs:
        out.writelines(f"{term}.\n" for term in (*pair_facts(pair), *_evidence_facts(pair, numbers)))
        out.write("\n")


def _evidence_facts(pair: Pair, numbers: dict[int, int]) -> Iterator[str]:
    for evidence in pair.evidence:
        if evidence.sentence_id not in numbers:
            number = numbers[evidence.sentence_id] = len(numbers) + 1
            yield fact("sentence", number, evidence.sentence)
            yield fact("document", number, evidence.doc, evidence.source)
    for rule, sentence in findings(pair):
        yield fact("evidence", pair.hyponym, pair.hypernym, rule, numbers[sentence])
