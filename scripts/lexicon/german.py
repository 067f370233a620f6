"""The German lexicon, from OpenThesaurus as Debian's mythes-de installs it.

The thesaurus has synonym sets and their broader sets, but no categories. Outside the branches whose
category is plain, a set gets the one that a classifier sees in its words and in the sets above it.
"""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import simplemma

from scripts.lexicon.german_categories import ADDED, AGENTS, BRANCHES, CLASSES, GENERAL
from scripts.lexicon.guesser import Guesser
from scripts.lexicon.table import Sense
from subo.network import word_key

THESAURUS = Path("/usr/share/mythes/th_de_DE_v2.dat")

_NOUN = re.compile(r"(?!(die|eine?|der|des|keine?) )([a-zäöüß]+e[rs]? )?[A-ZÄÖÜ][\w-]*[^\W_]")
_FIGURATIVE = re.compile(r"\([^)]*(derb|vulg\.|fig\.|abwertend|salopp|ironisch|scherzhaft|Jargon)")
_NAMED = {"person", "place", "institution", "building"}


class Synset(NamedTuple):
    words: tuple[str, ...]
    broader: frozenset[str]
    colloquial: tuple[str, ...]


def derive() -> dict[str, list[Sense]]:
    guesser = Guesser()
    senses = _link(_read_synsets())
    listed = sorted({word for synset in senses for word in synset.words})
    nouns = listed + _other_nouns(guesser, set(listed))
    probabilities, name_probabilities = guesser.guess(nouns)
    guesses = dict(zip(nouns, probabilities, strict=True))
    _categorise(senses, guesses, guesser.categories)
    senses_of = _by_word(senses)
    bare = {category: Sense([category]) for category in [*guesser.categories, *ADDED, "entity", "class"]}
    words: dict[str, list[Sense]] = defaultdict(list)
    for word, is_name in zip(nouns, name_probabilities, strict=True):
        guess = dict(zip(guesser.categories, guesses[word], strict=True))
        found = _readings(senses_of.get(word, []), guess, bare)
        if is_name < (0.8 if _inflects(word) else 0.3):
            words[word_key(word)] += found
        elif word in senses_of:
            words[word_key(word)] += [sense for sense in found if _NAMED.isdisjoint(sense.categories)]
    for category, added in ADDED.items():
        for word in added.split():
            words[word_key(word)].append(bare[category])
    for key in filter(AGENTS.fullmatch, words):
        if any("person" in sense.categories for sense in words[key]):
            words[key].append(bare["institution"])
    for key in filter(GENERAL.fullmatch, words):
        words[key] += [bare["entity"]] * bool(words[key])
    for key in filter(CLASSES.fullmatch, words):
        words[key].insert(0, bare["class"])
    return {key: found for key, found in words.items() if found}


def _by_word(senses: dict[Synset, Sense]) -> dict[str, list[Sense]]:
    """Almost any noun is slang for a person ("Flasche"), which counts only if it has no other sense."""
    plain: dict[str, list[Sense]] = defaultdict(list)
    slang: dict[str, list[Sense]] = defaultdict(list)
    for synset, sense in senses.items():
        for word in synset.words:
            is_slang = word in synset.colloquial and "person" in sense.categories
            (slang if is_slang else plain)[word].append(sense)
    return slang | plain


def _readings(listed: list[Sense], guess: dict[str, float], bare: dict[str, Sense]) -> list[Sense]:
    """Likeliest first, with the word's own guesses where the thesaurus lacks them."""
    least = 0.6 if listed else max(guess.values()) / 2
    known = {category for sense in listed for category in sense.categories}
    guessed = [bare[category] for category, share in guess.items() if share > least and category not in known]
    return sorted(listed + guessed, key=lambda sense: -guess[sense.categories[0]] - 0.3 * bool(sense.parents))


def _inflects(word: str) -> bool:
    """A name takes no ending but -s."""
    forms = (word + ending for ending in ("e", "n", "en", "nen", "es"))
    return any(simplemma.is_known(form, "de") and simplemma.lemmatize(form, "de") == word for form in forms)


def _read_synsets() -> list[Synset]:
    lines = dict.fromkeys(THESAURUS.read_text("utf-8").splitlines())
    synsets = []
    for terms in (line.split("|")[1:] for line in lines if line.startswith("-|")):
        broader = [term for term in terms if term.endswith("(Oberbegriff)")]
        words = _nouns([term for term in terms if term not in broader])
        if words:
            colloquial = _nouns([term for term in terms if "(ugs." in term and term not in broader])
            synsets.append(Synset(words, frozenset(_nouns(broader)), colloquial))
    return list(dict.fromkeys(synsets))


def _nouns(terms: list[str]) -> tuple[str, ...]:
    plain = (re.sub(r"\([^)]*\)", "", term).strip() for term in terms if not _FIGURATIVE.search(term))
    return tuple(dict.fromkeys(filter(_NOUN.fullmatch, plain)))


def _link(synsets: list[Synset]) -> dict[Synset, Sense]:
    """The file gives broader sets only by their words, run together, so find the sets that these make up."""
    senses = {synset: Sense() for synset in synsets}
    by_first_word = defaultdict(list)
    for synset in synsets:
        by_first_word[synset.words[0]].append(synset)
    for synset, sense in senses.items():
        candidates = [other for word in sorted(synset.broader) for other in by_first_word[word]]
        left = set(synset.broader)
        for other in sorted(candidates, key=lambda other: -len(other.words)):
            if other != synset and synset.broader.issuperset(other.words) and left.intersection(other.words):
                sense.parents.append(senses[other])
                left.difference_update(other.words)
    return senses


def _categorise(senses: dict[Synset, Sense], guesses: dict[str, np.ndarray], categories: list[str]) -> None:
    own = {sense: np.mean([guesses[word] for word in synset.words], 0) for synset, sense in senses.items()}
    heads = {sense: " ".join(synset.words[:2]) for synset, sense in senses.items()}
    for sense in senses.values():
        if branch := next((heads[above] for above in sense.ancestors() if heads[above] in BRANCHES), None):
            sense.categories = BRANCHES[branch].split()
            continue
        line = sense.ancestors()[:4]
        shares = np.average([own[above] for above in line], 0, weights=[1, 1, 0.5, 0.25][: len(line)])
        likely = np.argsort(-shares)[:2]
        sense.categories = [categories[index] for index in likely if shares[index] >= shares.max() / 2]


def _other_nouns(guesser: Guesser, listed: set[str]) -> list[str]:
    """Nouns in dictionary form that have a word vector and that the thesaurus lacks."""
    words = {guesser.vocab.strings[key] for key in guesser.vocab.vectors.key2row} - listed
    return sorted(word for word in words if word.istitle() and word.isalpha() and _inflects(word))
