"""Derive the shipped lexicons: `python -m scripts.lexicon`. Needs Debian's wordnet-base and mythes-de."""

from scripts.lexicon import english, german
from scripts.lexicon.table import write_lexicon

write_lexicon("en", english.derive())
write_lexicon("de", german.derive())
