"""The taxonomy as a wordnet in WN-LMF 1.1: a synset for each reading, an entry for each label."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TextIO

from subo.export.markup import DECLARATION, element, start_tag, text_element
from subo.kb import KnowledgeBase
from subo.taxonomy import Link, Taxonomy
from subo.taxonomy.evidence import Glossary

_DOCTYPE = '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
_UP = {"subclass": "hypernym", "instance": "instance_hypernym"}
_DOWN = {"subclass": "hyponym", "instance": "instance_hyponym"}
_NOT_IN_IDS = re.compile("[^A-Za-z0-9_.À-ÖØ-öø-ÿ]")


def write_lmf(kb: KnowledgeBase, taxonomy: Taxonomy, out: TextIO, name: str) -> None:
    out.write(DECLARATION + _DOCTYPE)
    out.writelines(f"{line}\n" for line in _Writer(kb, taxonomy, name).lines())


class _Writer:
    def __init__(self, kb: KnowledgeBase, taxonomy: Taxonomy, name: str) -> None:
        self.taxonomy, self.name = taxonomy, name
        self.lexicon = f"subo-{_NOT_IN_IDS.sub('-', name)}"
        self.glossary = Glossary(kb, taxonomy)
        self.used_definitions: set[int] = set()

    def lines(self) -> Iterator[str]:
        yield start_tag("LexicalResource", {"xmlns:dc": "https://globalwordnet.github.io/schemas/dc/"})
        names = {"id": self.lexicon, "label": self.name, "language": self.taxonomy.language}
        # The format demands all three, and only the owner of the text can say what they are.
        yield start_tag("Lexicon", {**names, "email": "", "license": "", "version": "1"})
        yield from self._entries()
        yield from map(self._synset, self.taxonomy)
        yield "</Lexicon></LexicalResource>"

    def _entries(self) -> Iterator[str]:
        senses = defaultdict(list)
        for reading in self.taxonomy:
            for label in self.taxonomy.labels(reading):
                senses[label].append(reading)
        for label, readings in senses.items():
            yield element(
                "LexicalEntry",
                {"id": self._id("w", label)},
                element("Lemma", {"writtenForm": label, "partOfSpeech": "n"}),
                *(self._sense(label, reading) for reading in readings),
            )

    def _sense(self, label: str, reading: str) -> str:
        return element("Sense", {"id": self._id("s", label, reading), "synset": self._id("c", reading)})

    def _synset(self, reading: str) -> str:
        members = " ".join(self._id("s", label, reading) for label in self.taxonomy.labels(reading))
        definitions, examples = self._glosses(reading)
        return element(
            "Synset",
            {"id": self._id("c", reading), "ili": "", "partOfSpeech": "n", "members": members},
            *definitions,
            *(self._relation(_UP[link.kind], link.parent, link) for link in self.taxonomy.links_up(reading)),
            *(
                self._relation(_DOWN[down.kind], down.child, down)
                for down in self.taxonomy.links_down(reading)
            ),
            *examples,
        )

    def _glosses(self, reading: str) -> tuple[list[str], list[str]]:
        """Its definition or its example. No two synsets may share a definition, as two subjects do."""
        gloss = self.glossary.gloss(reading)
        if gloss is None:
            return [], []
        if gloss.defines and hash(gloss.sentence) not in self.used_definitions:
            self.used_definitions.add(hash(gloss.sentence))
            return [text_element("Definition", {"dc:source": gloss.place}, gloss.sentence)], []
        return [], [text_element("Example", {"dc:source": gloss.place}, gloss.sentence)]

    def _relation(self, relation: str, target: str, link: Link) -> str:
        ends = {"relType": relation, "target": self._id("c", target)}
        return element("SynsetRelation", {**ends, "status": link.origin, "confidenceScore": link.score})

    def _id(self, kind: str, *parts: str) -> str:
        return "--".join([f"{self.lexicon}-{kind}", *map(_id_part, parts)])


def _id_part(text: str) -> str:
    """Fit for an XML name, and different for different texts."""
    return _NOT_IN_IDS.sub(lambda match: f"-{ord(match[0]):x}-", text)
