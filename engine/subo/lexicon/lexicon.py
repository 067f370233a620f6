"""The readings of nouns, and which nouns are broader than which.

A word has one reading for each profile among its senses, commonest first: `jaguar` is an `animal`, and
in German an `institution` as well. Two senses that validation could not tell apart are one reading.
"""

import gzip
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from subo.document import Language
from subo.lexicon.profile import Profile, categories, data_file, parse_profile
from subo.network import word_key

_SHORTEST_HEAD = 4
_SURE_HEAD = 6
_SHORTEST_MODIFIER = 3
_LONGEST_WORD = 40
_ATTACHMENT = re.compile("_(?:of|for|in|on|with|von|vom|für|im|mit|aus|zur?|zum|de[rs])_")
"""In "bird of prey" the head stands before the preposition."""

Source = Literal["added", "listed", "head", "suffix", "unknown"]


class Entry(NamedTuple):
    readings: tuple[Profile, ...] = ()
    source: Source = "unknown"
    word: str = ""
    """The listed word or the suffix that the readings come from."""
    breadth: int = 0
    """How many senses lie under the broadest sense of that word."""

    @property
    def sure_readings(self) -> tuple[Profile, ...]:
        """A suffix is a hint for the scorer, but too weak to reject a pair or to split a word."""
        return () if self.source == "suffix" else self.readings

    @property
    def is_metaclass(self) -> bool:
        """True for nouns such as "term" and "species", whose members are words or classes."""
        return bool(self.readings) and "META" in self.readings[0].plus


class Addition(NamedTuple):
    """A reading from the user."""

    word: str
    description: str
    broader: str = ""
    replaces: bool = True
    """Whether the word's other readings give way, as they do to a user's file but not to a wordnet."""


class Lexicon:
    def __init__(self, language: Language, additions: Iterable[Addition] = ()) -> None:
        self.language = language
        self._words, self._senses = _shipped(language)
        self._additions: dict[str, list[Addition]] = {}
        for addition in sorted(additions, key=lambda addition: not addition.replaces):
            earlier = self._additions.setdefault(word_key(addition.word), [])
            if not earlier or earlier[0].replaces == addition.replaces:
                earlier.append(addition)
        self.entry = lru_cache(1 << 15)(self._entry)
        self._ancestors = lru_cache(1 << 13)(self._find_ancestors)

    def __contains__(self, lemma: str) -> bool:
        """Whether the lemma itself is listed as a common noun."""
        key = word_key(lemma)
        return key in self._words or key in self._additions

    def __len__(self) -> int:
        return len(self._words.keys() | self._additions.keys())

    @property
    def added_profiles(self) -> list[Profile]:
        descriptions = {each.description for added in self._additions.values() for each in added}
        return sorted(map(parse_profile, descriptions))

    def is_under(self, lemma: str, broader: str) -> bool:
        """Whether some sense of the listed word `lemma` is, at any distance, a kind of `broader`."""
        return self._reaches(word_key(lemma), word_key(broader))

    def readings_under(self, lemma: str, broader: str) -> tuple[Profile, ...]:
        """The readings of those shipped senses of `lemma` that are a kind of `broader`."""
        numbers = self._sense_numbers(word_key(lemma))
        return self._profiles(number for number in numbers if self._reaches(number, word_key(broader)))

    def _entry(self, lemma: str) -> Entry:
        key = word_key(lemma)
        if readings := self._readings(key):
            return Entry(readings, "added" if key in self._additions else "listed", key, self._breadth(key))
        for head in self._heads(key):
            if readings := self._readings(head):
                source: Source = "head" if self._is_compound(key, head) else "suffix"
                return Entry(readings, source, head, self._breadth(head))
        for suffix, readings in _suffixes(self.language):
            if key.endswith(suffix) and len(key) >= len(suffix) + _SHORTEST_MODIFIER:
                return Entry(readings, "suffix", suffix)
        return Entry()

    def _readings(self, key: str) -> tuple[Profile, ...]:
        added = (parse_profile(addition.description) for addition in self._additions.get(key, ()))
        return tuple(dict.fromkeys([*self._profiles(self._sense_numbers(key)), *added]))

    def _profiles(self, numbers: Iterable[int]) -> tuple[Profile, ...]:
        senses = (self._senses[number].split("\t")[0] for number in numbers)
        return tuple(categories()[name] for names in senses for name in names.split())

    def _breadth(self, key: str) -> int:
        return max(
            (int(self._senses[number].split("\t")[1]) for number in self._sense_numbers(key)), default=0
        )

    def _sense_numbers(self, key: str) -> list[int]:
        if any(addition.replaces for addition in self._additions.get(key, ())):
            return []
        return [int(number) for number in self._words.get(key, "").split()]

    def _heads(self, key: str) -> Iterator[str]:
        """What a compound may end in, longest first."""
        key = _ATTACHMENT.split(key)[0]
        yield key
        yield from (key[gap.end() :] for gap in re.finditer("[_-]", key))
        if self.language == "de":
            last = re.split("[_-]", key)[-1][-_LONGEST_WORD:]
            for start in 0, *range(_SHORTEST_MODIFIER, len(last) - _SHORTEST_HEAD + 1):
                yield last[start:]
                if last.endswith(("erin", "istin", "orin", "antin", "entin")):
                    yield last[start:-2]
            if last and self._is_compound(last, last[-3:]):
                yield last[-3:]

    def _is_compound(self, key: str, head: str) -> bool:
        """A short noun ends many words by chance (Ham-ster), so then the first part must be a noun too."""
        first = key.rpartition(head)[0]
        if len(head) >= _SURE_HEAD or first[-1:] in ("", "_", "-"):
            return True
        first = re.split("[_-]", first)[-1]
        return len(first) > 3 and (first in self or (first.endswith(("s", "n")) and first[:-1] in self))

    def _reaches(self, node: int | str, broader: str) -> bool:
        ancestors = self._ancestors(node)
        return broader in ancestors or not ancestors.isdisjoint(self._sense_numbers(broader))

    def _find_ancestors(self, node: int | str) -> frozenset[int | str]:
        """Shipped senses by number, and the user's broader words by key."""
        found: set[int | str] = set()
        waiting: list[int | str] = [node]
        while waiting:
            parents = self._parents(waiting.pop()) - found
            found |= parents
            waiting += parents
        return frozenset(found)

    def _parents(self, node: int | str) -> set[int | str]:
        if isinstance(node, int):
            return {int(number) for number in self._senses[node].split("\t")[2].split()}
        senses = self._sense_numbers(node)
        added = {word_key(addition.broader) for addition in self._additions.get(node, ()) if addition.broader}
        return {*added, *(parent for number in senses for parent in self._parents(number))}


@cache
def lexicon_for(language: Language) -> Lexicon:
    """The shipped lexicon, without a user's additions."""
    return Lexicon(language)


@cache
def _shipped(language: Language) -> tuple[dict[str, str], list[str]]:
    """Rows stay text until they are asked for, which makes loading quick."""
    words, senses = (
        gzip.decompress(data_file(f"{language}-{table}.tsv.gz")).decode().splitlines()
        for table in ("words", "senses")
    )
    return dict(row.split("\t") for row in words), senses


@cache
def _suffixes(language: Language) -> list[tuple[str, tuple[Profile, ...]]]:
    lines = data_file("suffixes.tsv").decode().splitlines()
    rows = (line.split("\t") for line in lines if line.startswith(f"{language}\t"))
    suffixes = [
        (suffix, tuple(categories()[name] for name in names.split()))
        for _, names, endings in rows
        for suffix in endings.split()
    ]
    return sorted(suffixes, key=lambda row: -len(row[0]))
