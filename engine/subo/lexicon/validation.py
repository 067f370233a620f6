"""Whether a pair is admissible, and under which readings.

validation.pl judges two readings. There are few distinct ones, so Prolog is asked once, for all of them.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from subo.lexicon.lexicon import Entry, Lexicon
from subo.lexicon.profile import Profile, categories, category_of
from subo.prolog import call

_VAGUE = ("entity", "object", "organism", "group", "class")
"""Categories that fit nearly anything, and so tell no two readings apart."""


class Admission(NamedTuple):
    """Bit i of a mask is set when reading i of that word fits the other word.

    For a word without readings the bits stand for categories. A mask of 0 says nothing.
    """

    objection: str | None = None
    hyponym_mask: int = 0
    hypernym_mask: int = 0


class Validator:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._objections = _objections(
            tuple(dict.fromkeys([*categories().values(), *lexicon.added_profiles]))
        )
        self._any = tuple(profile for name, profile in categories().items() if name not in _VAGUE)
        self._compare = lru_cache(1 << 14)(self._compare_readings)

    def admit(self, hyponym: str, hypernym: str, is_name: bool = False, insists: bool = False) -> Admission:
        """A name or an unknown word passes. So does a word that the text insists is a lifeless thing.

        That is how technical terms arise ("A worker is a process that ..."); the word gains a reading.
        """
        lower = Entry() if is_name else self.lexicon.entry(hyponym)
        upper = self.lexicon.entry(hypernym)
        if lower.word and self.lexicon.is_under(hyponym, hypernym):
            return self._as_listed(lower, upper, self.lexicon.readings_under(hyponym, hypernym))
        if lower.word and self._is_inverted(hyponym, hypernym, insists):
            return Admission(f"it is the other way round: {hypernym} is a kind of {hyponym}")
        admission = self._compare(lower.sure_readings, upper.sure_readings)
        if not admission.objection:
            return admission
        if insists and "ANIMATE" not in upper.readings[0].plus:
            return Admission(None, 1 << len(lower.readings))
        words = f"{_describe(hyponym, lower)} under {_describe(hypernym, upper)}"
        return Admission(f"{words}: {admission.objection}")

    def _is_inverted(self, hyponym: str, hypernym: str, insists: bool) -> bool:
        """Abstract nouns are defined by each other in many ways, so there the text's word counts."""
        if hyponym in self.lexicon and hypernym.lower().endswith(self._as_head(hyponym)):
            return True
        is_abstract = any("d" not in profile.sorts for profile in self.lexicon.entry(hypernym).readings[:1])
        return self.lexicon.is_under(hypernym, hyponym) and not (insists and is_abstract)

    def _as_head(self, word: str) -> str:
        return word.lower() if self.lexicon.language == "de" and len(word) > 3 else f" {word.lower()}"

    def _as_listed(self, lower: Entry, upper: Entry, meant: tuple[Profile, ...]) -> Admission:
        """The crane that is a bird is the animal, although a lifting crane and a shuttlecock fit too."""
        if not meant:
            return self._compare(lower.sure_readings, upper.sure_readings)._replace(objection=None)
        masks = self._compare(lower.readings, meant), self._compare(meant, upper.readings)
        return Admission(None, masks[0].hyponym_mask, masks[1].hypernym_mask)

    def _compare_readings(self, lower: tuple[Profile, ...], upper: tuple[Profile, ...]) -> Admission:
        if not upper:
            return Admission()
        if not lower:
            telling = tuple(profile for profile in upper if category_of(profile) not in _VAGUE)
            return Admission(None, self._compare(self._any, telling).hyponym_mask)
        fitting = [
            (i, j) for i, a in enumerate(lower) for j, b in enumerate(upper) if not self._objections[a, b]
        ]
        if not fitting:
            return Admission(self._objections[lower[0], upper[0]])
        return Admission(None, *(sum({1 << index for index in side}) for side in zip(*fitting, strict=True)))


def _describe(word: str, entry: Entry) -> str:
    return f"{word} ({', '.join(category_of(profile) or str(profile) for profile in entry.readings)})"


@cache
def _objections(profiles: tuple[Profile, ...]) -> dict[tuple[Profile, Profile], str]:
    table = call(Path(__file__).with_suffix(".pl"), "objections", profiles)
    return {
        (hyponym, hypernym): text
        for hyponym, row in zip(profiles, table, strict=True)
        for hypernym, text in zip(profiles, row, strict=True)
    }
