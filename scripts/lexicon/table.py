"""The shipped form of a lexicon: a table of senses, and a table from each word to its senses."""

import gzip
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import subo.lexicon

DATA = Path(subo.lexicon.__file__).with_name("data")


@dataclass(eq=False)
class Sense:
    categories: list[str] = field(default_factory=list)
    parents: list["Sense"] = field(default_factory=list)

    def ancestors(self) -> list["Sense"]:
        """The sense itself and all above it, nearest first."""
        found = [self]
        for sense in found:
            found += [parent for parent in sense.parents if parent not in found]
        return found


def write_lexicon(language: str, words: dict[str, list[Sense]]) -> None:
    words = dict(sorted(words.items()))
    used = (above for senses in words.values() for sense in senses for above in sense.ancestors())
    numbers = {sense: number for number, sense in enumerate(dict.fromkeys(used))}
    breadth = Counter(above for sense in numbers for above in sense.ancestors()[1:])

    def numbered(senses: list[Sense]) -> str:
        return " ".join(str(numbers[sense]) for sense in senses)

    _write(f"{language}-words", (f"{word}\t{numbered(senses)}" for word, senses in words.items()))
    _write(
        f"{language}-senses",
        (f"{' '.join(sense.categories)}\t{breadth[sense]}\t{numbered(sense.parents)}" for sense in numbers),
    )
    print(f"{language}: {len(words)} words, {len(numbers)} senses")


def _write(name: str, rows: Iterable[str]) -> None:
    (DATA / f"{name}.tsv.gz").write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))
