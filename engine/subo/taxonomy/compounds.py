"""What a term is a kind of, to judge by its form.

A Fußballtorhüter is a Torhüter, and a wind instrument an instrument. But a Schwein is no Wein, a
Mannschaft no Schaft, a Beispiel no Spiel, and a "body of water" no water.
"""

import re

from subo.builder.dictionary import compound_splits
from subo.document import Language

_SUFFIXES = re.compile("schaft|tum|ling|lein|ler|ner|iker|ion|ration|age|ende|ade|ode|elle|ette|ant|tor|ase")
"""Endings that happen to be nouns as well."""

_PARTICLES = re.compile(
    "ab|an|auf|aus|außer|bei|dar|des|dis|durch|ein|emp|ent|er|fort|für|ge|gegen|her|hin|hinter|inter|kom|kon|"
    "kilo|milli|zenti|"
    "miss|mit|nach|ob|per|prä|pro|res|rück|trans?|über|um|un|unter|ver|vor|weg|wider|wieder|zer|zu|zusammen"
)
"""These make a new word, not a narrower one: an Unfall is no Fall."""

_DENYING = re.compile(
    r"nicht|schein|pseudo|anti|halb|vize|ex|quasi|spielzeug|(?:falsch|unecht|ehemalig|künstlich)e[nrs]?|"
    r"non|false|fake|mock|former|semi|half|vice|toy|artificial"
)

_JOINING = re.compile(
    "an?|and|as|at|by|for|from|in|into|of|on|or|per|the|to|under|versus|with|without|d[eu]|l[ae]|"
    "am|auf|aus|bei|das|de[mnrs]|die|eine?[mnrs]?|für|im|mit|nach|oder|ohne|über|und|vo[mnr]|zu[mr]?"
)
"""After one of these, the last word is no head."""


def head_of(term: str, language: Language) -> str | None:
    """The longest ending of `term` that could be its head."""
    *modifiers, last = re.split("[ -]", term)
    if not last.isalpha() or (language == "de" and last[0].islower()):
        return None
    if not modifiers:
        return _compound_head(last) if language == "de" else None
    if any(_JOINING.fullmatch(word) or _DENYING.fullmatch(word) for word in map(str.lower, modifiers)):
        return None
    _, space, rest = term.partition(" ")
    # Only in German does a hyphen stand before a head: a "set-up" is no "up".
    return rest if space else last if language == "de" else None


def _compound_head(word: str) -> str | None:
    for cut in compound_splits(word):
        modifier, head = word[:cut].lower(), word[cut:]
        if _PARTICLES.fullmatch(modifier) or _DENYING.fullmatch(modifier) or _SUFFIXES.fullmatch(head):
            return None
        return head.capitalize()
    return None
