"""From a string to scored pairs, with no file written."""

import logging
from collections.abc import Sequence
from pathlib import Path

from subo.document import Document, Language
from subo.dsl import RuleSet, load_rules
from subo.extraction.proposing import propose
from subo.kb import KnowledgeBase
from subo.kb.writing import Analysis, make_rows, store_rows
from subo.pair import DEFAULT_MIN_SCORE, Pair
from subo.parsing import parser_for
from subo.scoring import rescore
from subo.sentence import Sentence

log = logging.getLogger(__name__)


def find_pairs(
    text: str,
    language: Language,
    rules: str | Path | Sequence[str | Path] = "builtin",
    *,
    title: str | None = None,
    model: str | None = None,
    min_score: float = DEFAULT_MIN_SCORE,
) -> list[Pair]:
    """The is-a pairs that a text states, best first, as `extract` and `export` would give them."""
    ruleset = load_rules([rules] if isinstance(rules, str | Path) else rules)
    [parsed] = parser_for(language, model).parse([Document(text, source="text", title=title)])
    for skipped in parsed.skipped:
        log.warning("skipped %s", skipped)
    return score_sentences(parsed.sentences, language, ruleset, title, min_score)


def score_sentences(
    sentences: Sequence[Sentence],
    language: Language,
    rules: RuleSet,
    title: str | None = None,
    min_score: float = DEFAULT_MIN_SCORE,
) -> list[Pair]:
    """The same for one document that is already parsed. Evidence numbers the sentences from 1."""
    found = propose(sentences, rules, [title] * len(sentences))
    for rule in sorted({rule for _, stopped in found for rule in stopped}):
        log.warning("the rule %s reached the inference limit and was stopped", rule)
    analysis = Analysis(
        Document("", source="text", title=title), sentences, [each.proposals for each in found]
    )
    with KnowledgeBase.in_memory(language, rules) as kb:
        store_rows(kb.connection, make_rows([analysis]))
        rescore(kb)
        return list(kb.pairs(min_score=min_score))
