"""Showing in a sentence what was matched: `Er füttert [a1: Enten] und andere [a2: Tiere].`"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from subo.network import Arc, Mention, Span, is_anonymous, word_concept
from subo.prolog import Solution, proof_arcs
from subo.sentence import Sentence
from subo.workbench.drawing.labels import node_token, printable


class Mark(NamedTuple):
    span: Span
    label: str = ""


def marked(text: str, marks: Iterable[Mark]) -> str:
    """Of marks that overlap, a labelled one stays, else the earlier one."""
    labels: dict[Span, dict[str, None]] = {}
    for span, label in sorted(marks, key=lambda mark: not mark.label):
        if not any(other != span and other[0] < span[1] and span[0] < other[1] for other in labels):
            labels.setdefault(span, {})[label] = None
    text = printable(text)
    for (start, end), names in sorted(labels.items(), reverse=True):
        label = ",".join(filter(None, names))
        text = f"{text[:start]}[{label}{': ' if label else ''}{text[start:end]}]{text[end:]}"
    return text


def telling_bindings(solution: Solution, sentence: Sentence) -> dict[str, str]:
    """The variables that stand for concepts. If all stand for anonymous nodes, those nodes' lemmas."""
    concepts = {name: value for name, value in solution.bindings.items() if not is_anonymous(value)}
    return concepts or {
        name: token.lemma for name, node in solution.bindings.items() if (token := node_token(sentence, node))
    }


def solution_marks(solution: Solution, sentence: Sentence) -> Iterator[Mark]:
    if solution.tokens:
        yield from _pattern_marks(solution, sentence)
        return
    arcs = proof_arcs(solution.proof)
    for name in telling_bindings(solution, sentence):
        if span := _span(solution.bindings[name], arcs, sentence):
            yield Mark(span, name)
    for end in dict.fromkeys(end for arc in arcs for end in (arc.source, arc.target)):
        if span := _span(end, arcs, sentence):
            yield Mark(span)


def _pattern_marks(solution: Solution, sentence: Sentence) -> Iterator[Mark]:
    for name, mention in zip(solution.bindings, solution.mentions, strict=True):
        yield Mark(_term_span(mention), name)
    if not solution.mentions:
        yield Mark((sentence.tokens[solution.tokens[0]].start, sentence.tokens[solution.tokens[-1]].end))


def _span(node: str, arcs: list[Arc], sentence: Sentence) -> Span | None:
    """Where a node or concept stands. Of a word that occurs twice, the one that the arcs lead to."""
    if is_anonymous(node):
        token = node_token(sentence, node)
        return (token.start, token.end) if token else None
    owners = [arc.source for arc in arcs if arc.target == node and is_anonymous(arc.source)]
    mentions = [mention for mention in sentence.network.mentions if mention.concept == node]
    if mentions:
        return _term_span(max(mentions, key=lambda mention: mention.node in owners))
    near = next((span for owner in owners if (span := _span(owner, arcs, sentence))), None)
    spans = [(token.start, token.end) for token in sentence.tokens if word_concept(token.lemma) == node]
    return min(spans, key=lambda span: abs(span[0] - near[0]) if near else 0, default=near)


def _term_span(mention: Mention) -> Span:
    return mention.term.start, mention.term.end
