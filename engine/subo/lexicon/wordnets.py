"""Readings from a wordnet in WN-LMF, such as OdeNet.

A wordnet has no sorts. A synset takes its category from its lexicographer file, if it names one, or else
from what the shipped lexicon knows of its words, or of the words of the nearest synset above it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError

from subo.document import Language
from subo.errors import SuboError
from subo.lexicon.lexicon import Addition, Lexicon
from subo.lexicon.profile import category_of

LEXICOGRAPHER_FILES = {
    "noun.Tops": "entity",
    "noun.act": "event",
    "noun.animal": "animal",
    "noun.artifact": "artifact",
    "noun.attribute": "attribute",
    "noun.body": "natural",
    "noun.cognition": "idea",
    "noun.communication": "information",
    "noun.event": "event",
    "noun.feeling": "state",
    "noun.food": "food",
    "noun.group": "group",
    "noun.location": "place",
    "noun.motive": "idea",
    "noun.object": "natural",
    "noun.person": "person",
    "noun.phenomenon": "event",
    "noun.plant": "plant",
    "noun.possession": "relation",
    "noun.process": "event",
    "noun.quantity": "quantity",
    "noun.relation": "relation",
    "noun.shape": "attribute",
    "noun.state": "state",
    "noun.substance": "substance",
    "noun.time": "time",
}
"""The category for each of WordNet's files of nouns, in the order of their numbers."""


def read_wordnet(path: Path, lexicon: Lexicon) -> list[Addition]:
    wordnets = load_wordnets(path, lexicon.language)
    return list(
        dict.fromkeys(each for wordnet in wordnets for each in _Wordnet(wordnet, lexicon).additions())
    )


def load_wordnets(path: Path, language: Language) -> list[Any]:
    """The lexicons in this language, as `wn.lmf` gives them, from an XML file or an archive."""
    wordnets = list(_load(path))
    chosen = [each for each in wordnets if each["language"].lower().split("-")[0] == language]
    if not chosen:
        found = ", ".join(sorted({each["language"] for each in wordnets}))
        raise SuboError(f"{path}: the wordnet is in '{found}', the knowledge base in '{language}'")
    return chosen


class _Wordnet:
    def __init__(self, wordnet: Any, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.synsets = {synset["id"]: synset for synset in wordnet.get("synsets", [])}
        self.words = defaultdict(list)
        for entry in wordnet.get("entries", []):
            if entry.get("lemma", {}).get("partOfSpeech") == "n":
                for sense in entry.get("senses", []):
                    self.words[sense.get("synset")].append(entry["lemma"]["writtenForm"])

    def additions(self) -> Iterator[Addition]:
        for synset, words in list(self.words.items()):
            if self._targets(synset, "instance_hypernym") or not (category := self._category(synset)):
                continue
            above = [word for parent in self._targets(synset, "hypernym") for word in self.words[parent][:1]]
            for word in words:
                yield from (Addition(word, category, broader, replaces=False) for broader in above or [""])

    def _category(self, synset: str) -> str | None:
        line = [synset]
        for each in line:
            if category := LEXICOGRAPHER_FILES.get(self.synsets.get(each, {}).get("lexfile")):
                return category
            entries = map(self.lexicon.entry, self.words[each])
            votes = Counter(category_of(profile) for entry in entries for profile in entry.sure_readings)
            del votes["class"]
            if votes:
                return votes.most_common(1)[0][0]
            line += [parent for parent in self._targets(each, "hypernym") if parent not in line]
        return None

    def _targets(self, synset: str, relation: str) -> list[str]:
        relations = self.synsets.get(synset, {}).get("relations", [])
        return [each["target"] for each in relations if each["relType"] == relation]


def _load(path: Path) -> Iterator[Any]:
    import wn.lmf
    import wn.project

    if not path.exists():
        raise SuboError(f"{path}: no such file")
    try:
        for package in wn.project.iterpackages(path):
            yield from wn.lmf.load(package.resource_file(), progress_handler=None)["lexicons"]
    # The library checks for required attributes with `assert`.
    except (wn.Error, ExpatError, OSError, EOFError, UnicodeError, AssertionError) as error:
        raise SuboError(f"{path}: not a wordnet in WN-LMF ({error or 'an attribute is missing'})") from error
