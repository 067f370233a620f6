"""Giving each end of a pair a reading.

Validation says which readings of a word fit the other word of a pair. A word keeps one reading as long as
one fits all its believable pairs: "Hund < Säugetier" and "Dackel < Hund" meet. "Jaguar < Raubkatze" and
"Jaguar < Autohersteller" have none in common, and that is evidence for a second.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection

_WIDEST_MASK = (1 << 63) - 1


class Readings:
    """Gathers the ends of all pairs in a scratch database, and then decides word by word."""

    def __init__(self, scratch: Connection) -> None:
        self._scratch = scratch
        scratch.execute("CREATE TABLE ends (word, is_name, is_listed, mask, counts, position, pair)")

    def add(
        self, pair: int, position: str, word: str, is_name: bool, is_listed: bool, mask: int, counts: bool
    ) -> None:
        row = word, is_name, is_listed, mask & _WIDEST_MASK, counts, position, pair
        self._scratch.execute("INSERT INTO ends VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def others(self) -> Iterator[tuple[str, str, int]]:
        """The position, reading and pair of each end that does not have its word's first reading."""
        rows = self._scratch.execute("SELECT * FROM ends ORDER BY word, is_name")
        for (word, is_name, is_listed), group in groupby(rows, itemgetter(0, 1, 2)):
            ends = [row[3:] for row in group]
            if len(ends) == 1 and not is_listed:
                continue
            votes: Counter[int] = Counter()
            for mask, counts, _, _ in ends:
                votes[mask] += counts
            numbers = choose_readings(votes, is_listed)
            for mask, _, position, pair in ends:
                if numbers[mask] != 1:
                    yield position, reading(word, is_name, numbers[mask]), pair


def choose_readings(votes: Mapping[int, int], is_listed: bool) -> dict[int, int]:
    """Number the readings of one word, from 1. `votes` counts its believable pairs by their mask.

    A listed word's readings have their numbers in the lexicon; another's are numbered by their weight.
    """
    chosen = _cover({mask: count for mask, count in votes.items() if mask and count})

    def number(mask: int) -> int:
        fitting = (bit for bit in chosen if mask >> bit & 1 or not mask)
        if is_listed:
            return 1 + next(fitting, _bits(mask or 1)[0])
        return 1 + next(map(chosen.index, fitting), 0)

    return {mask: number(mask) for mask in votes}


def reading(key: str, is_name: bool, number: int = 1) -> str:
    if is_name:
        return f"{key}.0" if number == 1 else f"{key}.{number}.0"
    return f"{key}.1.{number}"


def _cover(votes: dict[int, int]) -> list[int]:
    """Few readings that fit all masks, the one that fits most first."""
    chosen = []
    while votes:
        support: dict[int, int] = {}
        for mask, count in votes.items():
            for bit in _bits(mask):
                support[bit] = support.get(bit, 0) + count
        best = max(sorted(support), key=support.__getitem__)
        chosen.append(best)
        votes = {mask: count for mask, count in votes.items() if not mask >> best & 1}
    return chosen


def _bits(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
