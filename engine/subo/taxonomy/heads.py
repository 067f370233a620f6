"""Putting compounds under their heads.

The form of a word only suggests a head. The lexicon and the text can speak against it: a sea lion is
listed, but not under lion, and a Löwenzahn that the text calls a plant is no Zahn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from subo.lexicon import Lexicon, Profile
from subo.network import word_concept, word_key
from subo.pair import Pair
from subo.taxonomy.compounds import possible_heads
from subo.taxonomy.link import Link


class Heads:
    def __init__(self, pairs: Sequence[Pair], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.labels: dict[str, str] = {}
        """The classes, and the heads that were added to them."""
        self.hypernyms: dict[str, list[str]] = defaultdict(list)
        uses: Counter[str] = Counter()
        for pair in pairs:
            self.labels.setdefault(pair.hypernym_reading, pair.hypernym)
            uses[pair.hypernym_reading] += 1
            if pair.kind == "subclass":
                self.labels.setdefault(pair.hyponym_reading, pair.hyponym)
                self.hypernyms[pair.hyponym_reading].append(pair.hypernym)
                uses[pair.hyponym_reading] += 1
        self.readings: dict[str, list[str]] = defaultdict(list)
        for reading, _ in uses.most_common():
            self.readings[word_key(self.labels[reading])].append(reading)

    def links(self) -> Iterator[Link]:
        """Each class goes under its longest head that is a class too, or that another compound shares."""
        candidates = {reading: list(self._candidates(reading)) for reading in self.labels}
        shared = Counter(head for heads in candidates.values() for head, _ in heads)
        known = set(self.labels)
        while candidates:
            reading, heads = candidates.popitem()
            for head, label in heads:
                if head in known or shared[head] > 1:
                    if head not in self.labels:
                        self.labels[head] = label
                        candidates[head] = [each for each in self._candidates(head) if each[0] in known]
                    yield Link(reading, head)
                    break

    def _candidates(self, reading: str) -> Iterator[tuple[str, str]]:
        for head in possible_heads(self.labels[reading], self.lexicon.language):
            new = [word_concept(head)] if head in self.lexicon else []
            for head_reading in self.readings.get(word_key(head), new):
                if self._fits(reading, head, head_reading):
                    yield head_reading, head
                    break

    def _fits(self, reading: str, head: str, head_reading: str) -> bool:
        term, lexicon = self.labels[reading], self.lexicon
        senses = self._senses(head, head_reading)
        if term in lexicon and not lexicon.is_under(term, head):
            # The English lexicon knows all of a word's broader terms, the German one only some.
            if lexicon.language == "en" or not set(senses) & set(self._senses(term, reading)):
                return False
        stated = [p for word in self.hypernyms.get(reading, ()) for p in lexicon.entry(word).readings]
        return not (stated and senses) or any(_agree(one, other) for one in senses for other in stated)

    def _senses(self, word: str, reading: str) -> Sequence[Profile]:
        """A listed word's reading has its number in the lexicon."""
        profiles, number = self.lexicon.entry(word).readings, int(reading.rpartition(".")[2])
        return profiles[number - 1 : number] if word in self.lexicon else profiles


def _agree(one: Profile, other: Profile) -> bool:
    return set(one.plus).isdisjoint(other.minus) and set(one.minus).isdisjoint(other.plus)
