"""`subo why-not`: where the nearest rules stop on a sentence."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from subo.authoring.near_miss import NearMiss
from subo.authoring.nearest import nearest_misses
from subo.authoring.pairs import TextPair, find_concepts, format_pairs, text_pair
from subo.document import Language
from subo.dsl import Rule, RuleSet, load_rules
from subo.dsl.source import unknown
from subo.errors import SuboError
from subo.export.text import one_line
from subo.parsing import parser_for
from subo.prolog import Matcher
from subo.sentence import Proposal, Sentence


class Diagnosis(NamedTuple):
    sentence: Sentence
    proposals: list[Proposal]
    stopped: list[str]
    misses: list[NearMiss]
    """The nearest first."""

    def __str__(self) -> str:
        return "\n".join(diagnosis_lines(self))


def why_not(
    rules: Sequence[str | Path] | RuleSet,
    text: str,
    language: Language,
    *,
    pair: TextPair | None = None,
    rule: str | None = None,
    limit: int = 3,
    title: str | None = None,
    model: str | None = None,
) -> list[Diagnosis]:
    """For each sentence of `text`, what matches and the `limit` nearest rules that do not.

    With `pair`, a rule counts as matching only if it gives that pair; with `rule`, only that one is tried.
    """
    ruleset = rules if isinstance(rules, RuleSet) else load_rules(rules)
    chosen = chosen_rules(ruleset, rule, language)
    sentences = parser_for(language, model).sentences(text, title)
    if not sentences:
        raise SuboError("there is no sentence in this text, or it is too long to parse")
    matcher = Matcher(ruleset)
    asked = pair_concepts(sentences, pair) if pair else [(sentence, ()) for sentence in sentences]
    return [diagnose(matcher, chosen, sentence, concepts, limit) for sentence, concepts in asked]


def chosen_rules(ruleset: RuleSet, name: str | None, language: Language) -> list[Rule]:
    if not ruleset.rules:
        raise SuboError("there is no rule in these files")
    if name is None:
        return [rule for rule in ruleset.rules if rule.language in (None, language)] or list(ruleset.rules)
    if named := [rule for rule in ruleset.rules if rule.name == name]:
        return named
    raise SuboError(unknown("rule", name, (rule.name for rule in ruleset.rules)))


def pair_concepts(sentences: list[Sentence], pair: TextPair) -> list[tuple[Sentence, tuple[str, ...]]]:
    if asked := [(s, concepts) for s in sentences if (concepts := find_concepts(s, pair))]:
        return asked
    terms = dict.fromkeys(m.term.text for sentence in sentences for m in sentence.network.mentions)
    raise SuboError(
        f"no rule can give {format_pairs([pair])}: no sentence has both as noun phrases. "
        f"The parser found {', '.join(terms) or 'none'}"
    )


def diagnose(
    matcher: Matcher, rules: list[Rule], sentence: Sentence, concepts: tuple[str, ...], limit: int
) -> Diagnosis:
    [(proposals, stopped)] = matcher.match([sentence])
    names = {rule.name for rule in rules}
    proposals = [proposal for proposal in proposals if proposal.rule in names]
    done = {p.rule for p in proposals if concepts in ((), (p.hyponym.concept, p.hypernym.concept))}
    failing = [rule for rule in rules if rule.name not in (*done, *stopped)]
    return Diagnosis(
        sentence, proposals, stopped, nearest_misses(matcher, failing, sentence, concepts, limit)
    )


def diagnosis_lines(diagnosis: Diagnosis) -> Iterator[str]:
    yield one_line(diagnosis.sentence.text)
    for rule in dict.fromkeys(proposal.rule for proposal in diagnosis.proposals):
        yield f"{rule} matches: {format_pairs(text_pair(p) for p in diagnosis.proposals if p.rule == rule)}"
    if not diagnosis.proposals:
        yield "No rule matches."
    yield from (f"{name} was stopped: it takes too many steps on this sentence" for name in diagnosis.stopped)
    for miss in diagnosis.misses:
        yield ""
        yield from miss_lines(miss, diagnosis.sentence)


def miss_lines(miss: NearMiss, sentence: Sentence) -> Iterator[str]:
    count = len(miss.failures)
    failing = "1 condition fails" if count == 1 else f"{count} conditions fail"
    yield f"{miss.rule.name} ({miss.rule.at}): {failing}"
    if miss.bindings:
        yield "  with " + ", ".join(
            f"{name} = {shown(node, sentence)}" for name, node in miss.bindings.items()
        )
    for failure in miss.failures:
        yield f"  {failure.at}: {one_line(failure.at.text)}"
        yield from (f"    in {one_line(call.text)} at {call}" for call in reversed(failure.within))
        yield f"    but {failure.instead}"


def shown(node: str, sentence: Sentence) -> str:
    """An anonymous node is numbered after its token."""
    number = int(node[1:]) if re.fullmatch("c[0-9]+", node) else 0
    return f'{node} "{sentence.tokens[number - 1].form}"' if 0 < number <= len(sentence.tokens) else node
