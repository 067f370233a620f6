"""Where seeds come from: tables, wordnets, and a knowledge base's surest pairs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from subo.document import Language
from subo.errors import SuboError
from subo.export.cells import parse_cell
from subo.kb import KnowledgeBase
from subo.lexicon.wordnets import load_wordnets
from subo.readers import read_table

WordPair = tuple[str, str]
Synset = TypeVar("Synset")

SURE_SCORE = 0.8
COLUMNS = {
    "hyponym": ("a1", "child", "narrower", "subclass", "term", "part", "unterbegriff", "begriff", "teil"),
    "hypernym": ("a2", "parent", "broader", "superclass", "class", "whole", "oberbegriff", "hyperonym"),
}
WORDNET_SUFFIXES = {".xml", ".lmf", ".tar", ".tgz"}
WORDNET_LINKS = {
    "SUB0": (("hypernym", "instance_hypernym"), ("hyponym", "instance_hyponym")),
    "PARS": (("holo_part",), ("mero_part",)),
    "ELMT": (("holo_member",), ("mero_member",)),
}
"""For each relation, the links from a1's synset to a2's, and those that run the other way."""
HYPERNYM_STEPS = 4
"""Text seldom names the nearest synset above, and those far above would fit any sentence."""


def read_seeds(path: Path, language: Language, relation: str = "SUB0") -> Iterator[WordPair]:
    """The pairs in a TSV or CSV file, or in a wordnet in WN-LMF."""
    if WORDNET_SUFFIXES.isdisjoint(suffix.lower() for suffix in path.suffixes):
        return _table_pairs(path)
    if relation not in WORDNET_LINKS:
        raise SuboError(
            f"{path}: a wordnet has seeds for {', '.join(WORDNET_LINKS)}, but none for {relation}"
        )
    return (pair for wordnet in load_wordnets(path, language) for pair in _wordnet_pairs(wordnet, relation))


def surest_pairs(kb: KnowledgeBase, relation: str = "SUB0") -> Iterator[WordPair]:
    pairs = kb.pairs(min_score=SURE_SCORE, relation=relation, evidence=False)
    return ((pair.hyponym, pair.hypernym) for pair in pairs)


def pairs_up(
    words: Mapping[Synset, Sequence[str]], parents: Mapping[Synset, Iterable[Synset]], steps: int
) -> Iterator[WordPair]:
    """Each word with the words of the synsets up to `steps` above its own."""
    for synset, terms in words.items():
        above = set(parents.get(synset, ()))
        for _ in range(steps - 1):
            above = above.union(*(parents.get(each, ()) for each in above))
        yield from product(terms, (word for each in above for word in words.get(each, ())))


def _table_pairs(path: Path) -> Iterator[WordPair]:
    for place, cells in read_table(path, COLUMNS, required=2, header_optional=True):
        if missing := [column for column, cell in cells.items() if not cell]:
            raise SuboError(f"{place}: the {missing[0]} is missing")
        yield parse_cell(cells["hyponym"]), parse_cell(cells["hypernym"])


def _wordnet_pairs(wordnet: Any, relation: str) -> Iterator[WordPair]:
    words = defaultdict(list)
    for entry in wordnet.get("entries", []):
        if entry.get("lemma", {}).get("partOfSpeech") == "n":
            for sense in entry.get("senses", []):
                words[sense["synset"]].append(entry["lemma"]["writtenForm"])
    return pairs_up(words, _parents(wordnet, relation), HYPERNYM_STEPS if relation == "SUB0" else 1)


def _parents(wordnet: Any, relation: str) -> dict[str, set[str]]:
    upward, downward = WORDNET_LINKS[relation]
    parents = defaultdict(set)
    for synset in wordnet.get("synsets", []):
        for link in synset.get("relations", []):
            if link["relType"] in upward:
                parents[synset["id"]].add(link["target"])
            elif link["relType"] in downward:
                parents[link["target"]].add(synset["id"])
    return parents
