"""Putting compounds under their heads.

The form of a word only suggests a head. The lexicon and the text can speak against it: a sea lion is
listed, but not under lion, and a Löwenzahn that the text calls a plant is no Zahn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap

from subo.lexicon import Lexicon, Profile
from subo.network import word_concept, word_key
from subo.pair import Pair
from subo.taxonomy.compounds import head_of
from subo.taxonomy.link import Link

_SHORT = 4
_GENERAL = 20
"""A noun with so many kinds in the lexicon, such as Tier or Gas, keeps its meaning in a listed compound."""


class Heads:
    def __init__(self, pairs: Sequence[Pair], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.labels: dict[str, str] = {}
        """The classes, and all heads that were found for them."""
        self._hypernyms: dict[str, list[str]] = defaultdict(list)
        uses: Counter[str] = Counter()
        for pair in pairs:
            self.labels.setdefault(pair.hypernym_reading, pair.hypernym)
            uses[pair.hypernym_reading] += 1
            if pair.kind == "subclass":
                self.labels.setdefault(pair.hyponym_reading, pair.hyponym)
                self._hypernyms[pair.hyponym_reading].append(pair.hypernym)
                uses[pair.hyponym_reading] += 1
        self._classes = dict.fromkeys(self.labels)
        self._readings: dict[str, list[str]] = defaultdict(list)
        for reading, _ in uses.most_common():
            self._readings[word_key(self.labels[reading])].append(reading)

    def links(self) -> Iterator[Link]:
        """Each class goes under its longest head that is a class too, or that gathers several compounds."""
        chains = [[reading, *self._heads(reading)] for reading in self._classes]
        gathered = Counter(head for _, head in {step for chain in chains for step in pairwise(chain)})
        for chain in chains:
            kept = [reading for reading in chain if reading in self._classes or gathered[reading] > 1]
            yield from starmap(Link, pairwise(kept))

    def _heads(self, reading: str) -> Iterator[str]:
        """Its head, that one's head and so on, up to the first that is a class."""
        term = self.labels[reading]
        while (head := head_of(term, self.lexicon.language)) and self._lexicon_allows(term, head):
            new = [word_concept(head)] if head in self.lexicon else []
            senses = self._readings.get(word_key(head), new)
            fitting = next((sense for sense in senses if self._fits(reading, head, sense)), None)
            if fitting and not self._cuts_a_term(term, head):
                self.labels.setdefault(fitting, head)
                yield fitting
                if fitting in self._classes:
                    return
            term = head

    def _lexicon_allows(self, term: str, head: str) -> bool:
        lexicon = self.lexicon
        if lexicon.is_under(term, head):
            return True
        if lexicon.language == "en":  # This lexicon knows all broader terms of a word; the German one some.
            return term not in lexicon
        if not term.isalpha():
            return True
        if any(term[cut:] in lexicon for cut in range(3, len(term) - len(head) - 2)):
            return False  # The cut runs through a longer noun: Stiefschw|ester.
        if term in lexicon and len(term) - len(head) < _SHORT:
            return False  # Almost any three letters are some word: Kar|toffel.
        if len(head) > _SHORT:
            return True
        # Many a word ends in a short noun by chance, or has outgrown it, as Bahnhof has Hof.
        return head in lexicon and lexicon.entry(head).breadth >= (_GENERAL if term in lexicon else 2)

    def _cuts_a_term(self, term: str, head: str) -> bool:
        """A table tennis player is a player, but no tennis player."""
        return " " in head and " ".join(term.split()[:2]) in self.lexicon

    def _fits(self, reading: str, head: str, head_reading: str) -> bool:
        """Whether this sense of the head is the same sort of thing as the term and as its hypernyms."""
        term, entry = self.labels[reading], self.lexicon.entry
        senses, own = self._senses(head, head_reading), entry(term).readings if term in self.lexicon else ()
        stated = [profile for word in self._hypernyms.get(reading, ()) for profile in entry(word).readings]
        return _any_agree(senses, own) and _any_agree(senses, stated)

    def _senses(self, word: str, reading: str) -> Sequence[Profile]:
        """A listed word's reading has its number in the lexicon."""
        profiles, number = self.lexicon.entry(word).readings, int(reading.rpartition(".")[2])
        return profiles[number - 1 : number] if word in self.lexicon else profiles


def _any_agree(some: Sequence[Profile], others: Sequence[Profile]) -> bool:
    """What is unknown agrees with anything."""
    return not (some and others) or any(_agree(one, other) for one in some for other in others)


def _agree(one: Profile, other: Profile) -> bool:
    return set(one.plus).isdisjoint(other.minus) and set(one.minus).isdisjoint(other.plus)
