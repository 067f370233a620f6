"""What a term is a kind of, to judge by its form.

A Fußballtorhüter is a Torhüter, and a wind instrument an instrument. But a Schwein is no Wein, a
Mannschaft no Schaft, a Beispiel no Spiel, and a "body of water" no water.
"""

import re
from collections.abc import Iterator

from subo.builder.dictionary import compound_splits
from subo.document import Language

_SUFFIXES = frozenset(
    ["schaft", "tum", "heit", "keit", "ling", "lein", "chen", "nis", "ion", "tion", "ration", "ation", "age", "ent", "ende", "ist", "ant", "ette", "elle", "tor", "ator", "ismus", "logie", "ode", "ade", "ine", "ase", "ose", "ium", "ur", "tur", "ier", "är"]
)  # fmt: skip
"""Endings that happen to be nouns as well."""

_PARTICLES = frozenset(
    ["ab", "an", "auf", "aus", "außer", "bei", "dar", "durch", "ein", "emp", "ent", "er", "fort", "für", "ge", "gegen", "her", "hin", "hinter", "inter", "kom", "kon", "miss", "mit", "nach", "ob", "per", "prä", "pro", "rück", "trans", "über", "um", "un", "unter", "ver", "vor", "weg", "wider", "wieder", "zer", "zu", "zurück", "zusammen"]
)  # fmt: skip
"""These make a new word, not a narrower one: an Unfall is no Fall."""

_DENYING = re.compile(
    r"(?:nicht|schein|pseudo|anti|halb|vize|ex|quasi|ersatz|falsch\w*|unecht\w*|ehemalig\w*|"
    r"non|false|fake|mock|former|semi|half|vice|toy|artificial|künstlich\w*|virtual|virtuell\w*)\b"
)

_JOINING = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "into", "of", "on", "or", "per", "the", "to", "under", "versus", "with", "without", "am", "an", "auf", "aus", "bei", "das", "dem", "den", "der", "des", "die", "ein", "eine", "eines", "einer", "für", "im", "in", "mit", "nach", "oder", "ohne", "über", "und", "vom", "von", "vor", "zu", "zum", "zur", "de", "du", "la", "le"]
)  # fmt: skip
"""After one of these, the last word is no head."""


def possible_heads(term: str, language: Language) -> Iterator[str]:
    """The endings of `term` that could be its head, longest first."""
    words = re.split("[ -]", term)
    if (
        not words[-1].isalpha()
        or _JOINING.intersection(map(str.lower, words))
        or _DENYING.search(term.lower())
    ):
        return
    yield from (term[gap.end() :] for gap in re.finditer(" " if language == "en" else "[ -]", term))
    if language == "de":
        yield from _german_heads(words[-1])


def _german_heads(word: str) -> Iterator[str]:
    for cut in compound_splits(word):
        modifier, head = word[:cut].lower(), word[cut:]
        if modifier not in _PARTICLES and not _DENYING.match(modifier) and head not in _SUFFIXES:
            yield head.capitalize()
