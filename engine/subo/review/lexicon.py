"""Changing the lexicon of a knowledge base. Each change validates and scores the pairs again."""

from collections.abc import Sequence
from pathlib import Path

from subo.kb import KnowledgeBase
from subo.lexicon import Addition, lexicon_for
from subo.lexicon.additions import clear_additions, read_entries, store_additions
from subo.lexicon.wordnets import read_wordnet
from subo.scoring import rescore


def add_entries(kb: KnowledgeBase, path: str | Path) -> int:
    """Add or correct the words in a table. Gives their number."""
    return _add(kb, read_entries(Path(path)))


def import_wordnet(kb: KnowledgeBase, path: str | Path) -> int:
    """Add the nouns of a WN-LMF wordnet to the shipped readings. Gives their number."""
    return _add(kb, read_wordnet(Path(path), lexicon_for(kb.language)))


def reset_lexicon(kb: KnowledgeBase) -> None:
    with kb.transaction():
        clear_additions(kb)
        rescore(kb)


def _add(kb: KnowledgeBase, additions: Sequence[Addition]) -> int:
    with kb.transaction():
        store_additions(kb, additions)
        rescore(kb)
    return len({addition.word for addition in additions})
