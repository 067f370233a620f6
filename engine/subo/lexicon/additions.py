"""The user's own entries, which a knowledge base keeps beside the shipped lexicon."""

from collections.abc import Sequence
from pathlib import Path

from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.lexicon.lexicon import Addition, Lexicon, lexicon_for
from subo.lexicon.profile import parse_profile
from subo.network import word_key
from subo.readers import read_table

_COLUMNS = {
    "word": ("lemma", "term", "wort"),
    "reading": ("category", "sorts", "lesart", "kategorie"),
    "broader": ("hypernym", "oberbegriff"),
}


def lexicon_of(kb: KnowledgeBase) -> Lexicon:
    additions = _stored(kb)
    return Lexicon(kb.language, additions) if additions else lexicon_for(kb.language)


def read_entries(path: Path) -> list[Addition]:
    """A table with a row for each reading: the word, its profile, and perhaps a broader word."""
    additions = []
    for place, cells in read_table(path, _COLUMNS, required=2, header_optional=True):
        if not cells["word"] or not cells["reading"]:
            raise SuboError(f"{place}: expected a word and its reading, such as 'theremin' and 'artifact'")
        try:
            parse_profile(cells["reading"])
        except SuboError as error:
            raise SuboError(f"{place}: {error}") from None
        additions.append(Addition(cells["word"], cells["reading"], cells["broader"]))
    if not additions:
        raise SuboError(f"{path}: has no entries")
    return additions


def store_additions(kb: KnowledgeBase, additions: Sequence[Addition]) -> None:
    """A word's new entries take the place of its older ones, and a wordnet never displaces the user's."""
    renewed = {(word_key(each.word), each.replaces) for each in additions}
    kept = [each for each in _stored(kb) if (word_key(each.word), each.replaces) not in renewed]
    clear_additions(kb)
    kb.connection.executemany("INSERT INTO lexicon VALUES (NULL, ?, ?, ?, ?)", [*kept, *additions])


def clear_additions(kb: KnowledgeBase) -> None:
    kb.connection.execute("DELETE FROM lexicon")


def _stored(kb: KnowledgeBase) -> list[Addition]:
    rows = kb.connection.execute("SELECT word, description, broader, replaces FROM lexicon ORDER BY id")
    return [Addition(*row) for row in rows]
