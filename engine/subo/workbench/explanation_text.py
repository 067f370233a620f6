"""An explanation as a person reads it."""

from collections.abc import Iterator

from subo.pair import DEFAULT_MIN_SCORE, Pair
from subo.workbench.drawing.labels import printable
from subo.workbench.explaining import Explanation, Finding, Grounds
from subo.workbench.marks import Mark, marked
from subo.workbench.proofs import conclusion, format_proof

ALTERNATIVES = 8


def format_explanation(explanation: Explanation) -> str:
    return "\n".join(map(printable, _lines(explanation))).rstrip()


def _lines(explanation: Explanation) -> Iterator[str]:
    if not explanation:
        yield f"No pair and no chain leads from {explanation.hyponym} to {explanation.hypernym}."
        if explanation.instead:
            yield "There is:"
        yield from (f"  {_heading(pair)}" for pair in explanation.instead[:ALTERNATIVES])
    if explanation.stated:
        yield from _grounds(explanation.stated)
    if chain := explanation.chain:
        yield "By a chain: " + " < ".join([chain[0].pair.hyponym, *(link.pair.hypernym for link in chain)])
        yield ""
        for link in chain:
            yield from _grounds(link)


def _heading(pair: Pair) -> str:
    return f"{pair.hyponym} < {pair.hypernym}  ({pair.kind}, score {pair.score}{_standing(pair)})"


def _standing(pair: Pair) -> str:
    if pair.judgement:
        return f", {pair.judgement} by you"
    if pair.objection:
        return f", rejected: {pair.objection}"
    return ", too low to be exported by default" if pair.score < DEFAULT_MIN_SCORE else ""


def _grounds(grounds: Grounds) -> Iterator[str]:
    yield _heading(grounds.pair)
    yield ""
    for findings in grounds.sentences:
        evidence = findings[0].evidence
        spans = evidence.hyponym_span, evidence.hypernym_span
        marks = [
            Mark((start - evidence.sentence_start, end - evidence.sentence_start)) for start, end in spans
        ]
        page = f", page {evidence.page}" if evidence.page else ""
        yield f"  {evidence.source}, document {evidence.doc}{page}, sentence {evidence.sentence_id}"
        yield f"  {marked(evidence.sentence, marks)}"
        yield from (f"    {line}" for finding in findings for line in _finding(finding))
        yield ""
    if more := len({evidence.sentence_id for evidence in grounds.pair.evidence}) - len(grounds.sentences):
        yield from (f"  ... and {more:,} more (see --limit)", "")


def _finding(finding: Finding) -> Iterator[str]:
    evidence, rule, proved = finding
    if rule is None:
        yield f"{evidence.rule}: it labelled these words as the article's subject and its class"
        return
    yield f"rule {rule.name} ({rule.at}){f': {conclusion(proved)}' if proved else ''}"
    if rule.is_shallow:
        yield f"  the words fit {' '.join(rule.premise.at.text.split())}"
    elif proved:
        yield from format_proof(proved.proof, "  ")
