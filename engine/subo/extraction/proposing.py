"""The one place where the rules and the tagger meet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from subo.document import Language
from subo.dsl import RuleSet
from subo.prolog import Matcher
from subo.sentence import Proposal, Sentence
from subo.tagger import Tagger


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
        found.append(Proposed(proposals, list(matches.stopped)))
    return found


def check_tagger(rules: RuleSet, language: Language) -> None:
    """Refuse a user's tagger model that is broken or of another language, before any work is done."""
    if rules.tagger_model:
        Tagger.for_rules(language, rules.tagger_model)


def _is_tagged(sentence: Sentence, title: str | None, rules: RuleSet) -> bool:
    return rules.uses_tagger and sentence.position == 0 and (bool(title) or rules.tags_every_document)


@lru_cache(maxsize=4)
def _matcher(rules: RuleSet) -> Matcher:
    return Matcher(rules)
