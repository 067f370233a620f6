"""Known pairs, however their words are spelled."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from subo.builder.dictionary import compound_splits, look_up
from subo.document import Language


class SeedNoun(NamedTuple):
    """What the seeds know of a noun phrase."""

    above: frozenset[str]
    """Its known hypernyms."""
    as_hypernym: frozenset[str]
    """Those of its forms that are known hypernyms."""

    def is_below(self, other: "SeedNoun") -> bool:
        """Words that the seeds put below each other are synonyms, and neither is below."""
        return not self.above.isdisjoint(other.as_hypernym) and other.above.isdisjoint(self.as_hypernym)


class Seeds:
    def __init__(self, pairs: Iterable[tuple[str, str]], language: Language) -> None:
        self.language = language
        self.hyponyms: set[str] = set()
        """As they were given."""
        above: dict[str, set[str]] = defaultdict(set)
        for hyponym, hypernym in pairs:
            below, over = seed_key(hyponym, language), seed_key(hypernym, language)
            if below != over:
                self.hyponyms.add(hyponym)
                above[below].add(over)
        self._above = {key: frozenset(keys) for key, keys in above.items()}
        self._hypernyms = frozenset().union(*above.values())

    def __len__(self) -> int:
        return sum(map(len, self._above.values()))

    def look_up(self, as_hyponym: Iterable[str], as_hypernym: Iterable[str]) -> SeedNoun:
        """The hypernyms of the first known form in `as_hyponym`, and the known forms in `as_hypernym`."""
        known = (self._above.get(seed_key(form, self.language)) for form in as_hyponym)
        above = next(filter(None, known), frozenset())
        return SeedNoun(
            above, self._hypernyms.intersection(seed_key(form, self.language) for form in as_hypernym)
        )


@lru_cache(maxsize=200_000)
def seed_key(term: str, language: Language) -> str:
    """The same for "ELEKTRISCHEN MASCHINEN" and "elektrische Maschine". It need not be a word."""
    *modifiers, noun = unicodedata.normalize("NFC", term).replace("_", " ").lower().split() or [""]
    lemmas = [look_up(word, language) or word for word in modifiers]
    return " ".join([*lemmas, _noun_lemma(noun, language)]).casefold()


def _noun_lemma(noun: str, language: Language) -> str:
    if language == "en":
        return look_up(noun, language) or noun
    if lemma := look_up(noun.capitalize(), language):
        return lemma
    return next((noun[:cut] + _noun_lemma(noun[cut:], language) for cut in compound_splits(noun)), noun)
