"""What a run gained and lost. The earlier state waits in temporary tables, not in memory."""

from collections import defaultdict
from collections.abc import Iterator

from subo.extraction.summary import Changes
from subo.kb import KnowledgeBase
from subo.kb.judgements import Link
from subo.kb.pairs import select_pairs
from subo.scoring import rescore

_PROPOSED = "SELECT rule, hyponym, hypernym, relation FROM evidence"


def rescore_and_compare(kb: KnowledgeBase) -> Changes:
    """Score the evidence anew, and say how the pairs that an export prints by default have changed."""
    _copy_pairs(kb, "old_pairs")
    rescore(kb)
    _copy_pairs(kb, "new_pairs")
    old, new = "SELECT * FROM old_pairs", "SELECT * FROM new_pairs"
    return Changes(*([Link(*row) for row in _only_in(kb, *order)] for order in ((new, old), (old, new))))


def remember_proposals(kb: KnowledgeBase) -> None:
    kb.connection.execute(f"CREATE TEMP TABLE old_proposals AS {_PROPOSED}")


def compare_proposals(kb: KnowledgeBase) -> dict[str, Changes]:
    """By rule, what has changed since `remember_proposals`."""
    old = "SELECT * FROM old_proposals"
    changes: dict[str, Changes] = defaultdict(lambda: Changes([], []))
    for rule, *link in _only_in(kb, _PROPOSED, old):
        changes[rule].gained.append(Link(*link))
    for rule, *link in _only_in(kb, old, _PROPOSED):
        changes[rule].lost.append(Link(*link))
    return dict(sorted(changes.items()))


def _copy_pairs(kb: KnowledgeBase, table: str) -> None:
    """The table as it stands: after a broken run, the state before that run."""
    kb.connection.execute(f"CREATE TEMP TABLE {table} (hyponym, hypernym)")
    links = ((pair.hyponym, pair.hypernym) for pair in select_pairs(kb.connection, evidence=False))
    kb.connection.executemany(f"INSERT INTO {table} VALUES (?, ?)", links)


def _only_in(kb: KnowledgeBase, first: str, second: str) -> Iterator[tuple[str, ...]]:
    return kb.connection.execute(f"{first} EXCEPT {second} ORDER BY 1, 2")
