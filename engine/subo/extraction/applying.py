"""`apply`: match other rules over the stored networks, without parsing again."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from subo.batches import batches
from subo.extraction.changes import compare_proposals, remember_proposals, rescore_and_compare
from subo.extraction.proposing import Rules, as_ruleset, check_tagger
from subo.extraction.summary import Progress, Summary
from subo.extraction.tasks import Recipe, StoredBlock, match_blocks
from subo.extraction.workers import results_in_order
from subo.kb import KnowledgeBase
from subo.kb.database import store_settings
from subo.kb.pairs import count_pairs
from subo.kb.writing import store_evidence

BLOCKS_A_BATCH = 64

_SENTENCES = """
SELECT block, sentences.id, text, title FROM sentences CROSS JOIN documents ON documents.id = document
ORDER BY sentences.id
"""


def apply(
    kb: str | Path,
    rules: Rules = "builtin",
    *,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Replace the evidence and the pairs with what `rules` find. The user's judgements stay.

    It is one transaction: readers see the old pairs until it ends, and an interruption changes nothing.
    """
    ruleset = as_ruleset(rules)
    summary = Summary()
    with KnowledgeBase.open(kb, write=True, pairs=False) as base, base.transaction():
        check_tagger(ruleset, base.language)
        base.warn_if_unfinished()
        remember_proposals(base)
        base.connection.execute("DELETE FROM evidence")
        total = base.count_sentences()
        task = partial(match_blocks, Recipe(base.language, ruleset))
        with results_in_order(task, batches(_blocks(base), BLOCKS_A_BATCH), jobs, cluster) as results:
            for _, matched in results:
                store_evidence(base.connection, matched.evidence)
                summary.sentences += matched.sentences
                summary.share_done = summary.sentences / total
                summary.note_stopped(matched.stops)
                if progress:
                    progress(summary)
        store_settings(base.connection, rules=ruleset.to_data())
        base.rules = ruleset
        summary.changes = rescore_and_compare(base)
        summary.changes_by_rule = compare_proposals(base)
        summary.pairs = count_pairs(base.connection)
    return summary


def _blocks(kb: KnowledgeBase) -> Iterator[StoredBlock]:
    for id, rows in groupby(kb.connection.execute(_SENTENCES), key=lambda row: row[0]):
        yield StoredBlock(id, kb.block_data(id), [row[1:] for row in rows])
