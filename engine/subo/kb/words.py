"""The concept index: which sentences have a word.

A sentence is filed under each concept, `head` and `prep` attribute, token and lemma. Readings
and letter case are ignored, so `Ente`, `ente.1.1` and `ente.1.2` find the same sentences.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import filterfalse

from subo.network import is_anonymous, word_key
from subo.sentence import Sentence

_READING = re.compile(r"(\.\d+)+$")
# SQLite's ascii tokenizer splits at ASCII signs only; moved to the private use area they stay in the key.
_HIDDEN_SIGNS = {code: 0xE000 + code for code in range(128) if not chr(code).isalnum()}


def index_entry(sentence: Sentence) -> str:
    arcs, attributes = sentence.network.arcs, sentence.network.attributes
    words = {token.form for token in sentence.tokens} | {token.lemma for token in sentence.tokens}
    words.update([value for _, key, value in attributes if key in ("head", "prep")])
    words.update(filterfalse(is_anonymous, {arc.source for arc in arcs} | {arc.target for arc in arcs}))
    return " ".join(set(map(_key, words)))


def index_query(groups: Iterable[Collection[str]]) -> str:
    """The FTS5 query for sentences that have a word of each group."""
    alternatives = (" OR ".join(f'"{_key(word)}"' for word in group) or '""' for group in groups)
    return " AND ".join(f"({each})" for each in alternatives)


@lru_cache(maxsize=50_000)
def _key(word: str) -> str:
    return (_READING.sub("", word_key(word)) or ".").translate(_HIDDEN_SIGNS)
