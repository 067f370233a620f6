"""A semantic lexicon: the readings of nouns, with ontological sorts and semantic features."""

from subo.lexicon.lexicon import Addition, Entry, Lexicon, lexicon_for
from subo.lexicon.profile import Profile, categories, category_of

__all__ = ["Addition", "Entry", "Lexicon", "Profile", "categories", "category_of", "lexicon_for"]
