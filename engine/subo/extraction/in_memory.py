"""From a string to scored pairs, with no file written."""

import logging

from subo.document import Document, Language
from subo.extraction.proposing import Rules, as_ruleset, propose
from subo.kb import KnowledgeBase
from subo.kb.writing import Analysis, make_rows, store_rows
from subo.pair import DEFAULT_MIN_SCORE, Pair
from subo.parsing import parser_for
from subo.scoring import rescore

log = logging.getLogger(__name__)


def find_pairs(
    text: str,
    language: Language,
    rules: Rules = "builtin",
    *,
    title: str | None = None,
    model: str | None = None,
    min_score: float = DEFAULT_MIN_SCORE,
) -> list[Pair]:
    """The is-a pairs that a text states, best first, as `extract` and `export` would give them."""
    ruleset = as_ruleset(rules)
    document = Document(text, source="text", title=title)
    [parsed] = parser_for(language, model).parse([document])
    for skipped in parsed.skipped:
        log.warning("skipped %s", skipped)
    sentences = parsed.sentences
    found = propose(sentences, ruleset, [title] * len(sentences))
    for rule in sorted({rule for _, stopped in found for rule in stopped}):
        log.warning("the rule %s reached the inference limit and was stopped", rule)
    analysis = Analysis(document, sentences, [each.proposals for each in found])
    with KnowledgeBase.in_memory(language, ruleset) as kb:
        store_rows(kb.connection, make_rows([analysis]))
        rescore(kb)
        return list(kb.pairs(min_score=min_score))
