"""Seed pairs that no rule of ours produced: a thesaurus, WordNet, and editors' descriptions."""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.gold import DATA, Record
from subo.document import Language
from subo.learner.seed_files import HYPERNYM_STEPS, WordPair, pairs_up

WORDNET = Path("/usr/share/wordnet/data.noun")
"""Debian's wordnet-base."""
DESCRIBED = {"de": "de-described", "en": "en-leads"}
AFTER_THE_HEAD = re.compile(
    r"[,;(]| (?:of|in|from|by|for|with|and|or|that|which|who|on|at|to|between|\w+ed|\d+)\b"
)

Hierarchy = tuple[dict, dict]
"""Each synset's words, and its parents."""


def outside_pairs(language: Language) -> Iterator[WordPair]:
    """All seeds for a language."""
    for words, parents in (thesaurus(), noun_classes()) if language == "de" else (wordnet(),):
        yield from pairs_up(words, parents, HYPERNYM_STEPS)
    yield from description_pairs(language)


def thesaurus() -> Hierarchy:
    """OpenThesaurus names the synset above by its terms, so the terms serve as a synset's id."""
    parents = {
        frozenset(synset["terms"]): [frozenset(synset["hypernyms"])]
        for synset in records(DATA / "lexicon" / "de-openthesaurus.jsonl.gz")
    }
    synsets = {*parents, *(parent for [parent] in parents.values())}
    return {
        terms: [term for term in terms if term.rpartition(" ")[2][:1].isupper()] for terms in synsets
    }, parents


def noun_classes() -> Hierarchy:
    synsets = list(records(DATA / "lexicon" / "de-noun-classes.jsonl.gz"))
    words = {each["id"]: each["lemmas"] for synset in synsets for each in (synset, *synset["hypernyms"])}
    return words, {synset["id"]: [above["id"] for above in synset["hypernyms"]] for synset in synsets}


def wordnet() -> Hierarchy:
    words, parents = {}, {}
    for line in WORDNET.read_text().splitlines():
        if not line.startswith(" "):
            offset, _, _, count, *fields = line.partition(" | ")[0].split()
            words[offset] = fields[: 2 * int(count, 16) : 2]
            parents[offset] = [fields[n + 1] for n, field in enumerate(fields) if field in ("@", "@i")]
    return words, parents


def description_pairs(language: Language) -> Iterator[WordPair]:
    """Each title with its description's head noun, found by position alone."""
    for record in records(DATA / "text" / f"{DESCRIBED[language]}.jsonl.gz"):
        description = record.get("description") or ""
        if language == "de":
            nouns = [word for word in re.findall(r"[\w-]+", description) if word.istitle()][:1]
        else:
            nouns = AFTER_THE_HEAD.split(description)[0].split()[-1:]
        yield from ((record["title"].partition(" (")[0], noun) for noun in nouns)


def records(path: Path) -> Iterator[Record]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)
