"""The one place where the rules and the tagger meet."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from subo.document import HOLE, Language
from subo.dsl import RuleSet, load_rules
from subo.errors import SuboError
from subo.parsing.segmentation import find_brackets
from subo.prolog import Matcher
from subo.sentence import Proposal, Sentence
from subo.tagger import Tagger

Rules = RuleSet | str | Path | Sequence[str | Path]
"""Loaded rules, or what `--rules` takes, once or several times."""


class Proposed(NamedTuple):
    proposals: list[Proposal]
    stopped: list[str]
    """The rules that reached the inference limit."""


def propose(sentences: Sequence[Sentence], rules: RuleSet, titles: Sequence[str | None]) -> list[Proposed]:
    """What is proposed in each sentence. `titles` gives, for each, the title of its document."""
    found = []
    for sentence, title, matches in zip(sentences, titles, _matcher(rules).match(sentences), strict=True):
        proposals = list(matches.proposals)
        if _is_tagged(sentence, title, rules):
            proposals += Tagger.for_rules(sentence.language, rules.tagger_model).propose(sentence, title)
        if HOLE in sentence.text:
            proposals = [each for each in proposals if not _crosses_hole(each, sentence.text)]
        found.append(Proposed(proposals, list(matches.stopped)))
    return found


def as_ruleset(rules: Rules) -> RuleSet:
    if not isinstance(rules, RuleSet):
        rules = load_rules([rules] if isinstance(rules, str | Path) else rules)
    if not rules.rules and not rules.uses_tagger:
        raise SuboError("these files have no rule, so nothing would be found; add --rules builtin")
    return rules


def check_tagger(rules: RuleSet, language: Language) -> None:
    """Refuse a user's tagger model that is broken or of another language, before any work is done."""
    if rules.tagger_model:
        Tagger.for_rules(language, rules.tagger_model)


def _is_tagged(sentence: Sentence, title: str | None, rules: RuleSet) -> bool:
    return rules.uses_tagger and sentence.position == 0 and (bool(title) or rules.tags_every_document)


def _crosses_hole(proposal: Proposal, text: str) -> bool:
    """Something was dropped between the two. In brackets that stand between them, that does no harm."""
    first, second = sorted((proposal.hyponym.term, proposal.hypernym.noun), key=lambda term: term.start)
    between = text[first.end : second.start]
    for start, end in find_brackets(between):
        between = between[:start] + " " * (end - start) + between[end:]
    return HOLE in between


@lru_cache(maxsize=4)
def _matcher(rules: RuleSet) -> Matcher:
    return Matcher(rules)
