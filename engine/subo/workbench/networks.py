"""A sentence's network as text, as Prolog facts or as a picture, with what rules make of it."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from subo.document import Language
from subo.dsl import RuleSet, load_rules
from subo.errors import SuboError
from subo.prolog import Matcher, Proved, sentence_facts
from subo.sentence import Sentence
from subo.workbench.drawing import draw_dot, draw_svg
from subo.workbench.drawing.labels import anonymous_nodes, node_attributes, node_word, printable
from subo.workbench.proofs import conclusion, matched_arcs

log = logging.getLogger(__name__)

Format = Literal["text", "prolog", "svg", "dot"]


def show_network(
    text: str,
    language: Language,
    format: Format = "text",
    rules: Sequence[str | Path] = (),
    model: str | None = None,
) -> str:
    """Parse `text` and write its network. Only the format `text` takes more than one sentence."""
    from subo.parsing import parser_for

    ruleset = load_rules(rules) if rules else None
    sentences = parser_for(language, model).sentences(text)
    if not sentences:
        raise SuboError("there is no sentence in this text")
    if sentences[1:] and format != "text":
        raise SuboError(
            f"{format} shows one sentence, but a second begins at: {printable(sentences[1].text)}"
        )
    matches = _matches(sentences, ruleset) if ruleset else [[] for _ in sentences]
    return "\n".join(format_network(*each, format) for each in zip(sentences, matches, strict=True))


def format_network(sentence: Sentence, matches: Sequence[Proved] = (), format: Format = "text") -> str:
    if format in ("svg", "dot"):
        draw = draw_svg if format == "svg" else draw_dot
        return draw(sentence, matched_arcs(matches), [conclusion(proved) for proved in matches])
    lines = _prolog(sentence, matches) if format == "prolog" else _text(sentence, matches)
    return "".join(f"{printable(line).rstrip()}\n" for line in lines)


def _matches(sentences: list[Sentence], ruleset: RuleSet) -> list[list[Proved]]:
    matcher = Matcher(ruleset)
    results = matcher.match(sentences)
    for name in dict.fromkeys(name for result in results for name in result.stopped):
        log.warning("%s was stopped: it takes too much work on this text.", name)
    if not any(result.proposals for result in results):
        log.warning("No rule matches; 'subo why-not' says where each one stops.")
    return [matcher.prove(sentence) for sentence in sentences]


def _text(sentence: Sentence, matches: Sequence[Proved]) -> Iterator[str]:
    """Each node with its attributes, and under it the arcs that start there; matched ones are starred."""
    matched, arcs, nodes = matched_arcs(matches), sentence.network.arcs, anonymous_nodes(sentence)
    lines = {arc: f"  {'*' if arc in matched else ' '} {arc}" for arc in arcs}
    yield sentence.text
    yield "  ".join(f"{token.form}/{token.tag}" for token in sentence.tokens)
    yield ""
    for node in nodes:
        yield f"{node} {node_word(sentence, node)}  {' '.join(node_attributes(sentence, node))}"
        yield from (line for arc, line in lines.items() if arc.source == node)
    if among_concepts := [line for arc, line in lines.items() if arc.source not in nodes]:
        yield from ("concepts", *among_concepts)
    if matches:
        yield ""
    for proved in matches:
        hyponym, hypernym = proved.proposal.hyponym.term.text, proved.proposal.hypernym.noun.text
        yield f"=> {conclusion(proved)} by {proved.proposal.rule}: {hyponym} < {hypernym}"


def _prolog(sentence: Sentence, matches: Sequence[Proved]) -> Iterator[str]:
    """What `subo compile` prints runs on these facts. Those of one predicate stand together."""
    yield ":- encoding(utf8)."
    yield f"% {sentence.text}"
    yield from (
        f"{fact}." for fact in sorted(sentence_facts(sentence), key=lambda fact: fact.partition("(")[0])
    )
    for proved in matches:
        yield f"% {proved.proposal.rule} concludes {conclusion(proved)}"
