"""The taxonomy as SKOS in Turtle, written concept by concept."""

import re
from collections.abc import Iterator
from typing import TextIO
from urllib.parse import quote

from rdflib import Literal

from subo.errors import SuboError
from subo.export.text import one_line
from subo.kb import KnowledgeBase
from subo.taxonomy import Link, Taxonomy
from subo.taxonomy.evidence import Citation, Glossary, cite

CITATIONS_A_LINK = 3

_PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "isothes": "http://purl.org/iso25964/skos-thes#",
    "dct": "http://purl.org/dc/terms/",
    "prov": "http://www.w3.org/ns/prov#",
    "subo": "urn:subo:",
}
_BROADER = {"subclass": "isothes:broaderGeneric", "instance": "isothes:broaderInstantial"}
_ABSOLUTE_IRI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x20\x7f-\x9f<>\"{}|\\^`]+")

Properties = Iterator[tuple[str, str]]


def check_base_iri(base_iri: str) -> str:
    """The IRI of the scheme, ready for a concept's name to be appended."""
    if not _ABSOLUTE_IRI.fullmatch(base_iri) or base_iri.count("#") > 1:
        raise SuboError(f"'{base_iri}' is no absolute IRI such as https://example.org/terms/")
    return base_iri if base_iri.endswith(("/", "#", ":")) else f"{base_iri}/"


def write_skos(kb: KnowledgeBase, taxonomy: Taxonomy, out: TextIO, name: str, base_iri: str) -> None:
    writer = _Writer(kb, taxonomy, base_iri)
    out.writelines(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in _PREFIXES.items())
    out.writelines(writer.resources(name))


class _Writer:
    def __init__(self, kb: KnowledgeBase, taxonomy: Taxonomy, base_iri: str) -> None:
        self.kb, self.taxonomy, self.base_iri = kb, taxonomy, base_iri
        self.scheme = f"<{base_iri}>"
        self.glossary = Glossary(kb, taxonomy)

    def resources(self, name: str) -> Iterator[str]:
        yield _resource(self.scheme, self._scheme(name))
        for reading in self.taxonomy:
            yield _resource(self._iri(reading), self._concept(reading))
            for link in self.taxonomy.links_up(reading):
                yield _resource("[]", self._statement(link))

    def _scheme(self, name: str) -> Properties:
        yield "a", "skos:ConceptScheme"
        yield "skos:prefLabel", self._text(name)
        yield "dct:title", self._text(name)
        yield "dct:language", _string(self.taxonomy.language)
        for reading in self.taxonomy.tops():
            yield "skos:hasTopConcept", self._iri(reading)

    def _concept(self, reading: str) -> Properties:
        yield "a", "skos:Concept"
        yield "skos:inScheme", self.scheme
        yield "skos:prefLabel", self._text(self.taxonomy.label(reading))
        for label in self.taxonomy.other_labels(reading):
            yield "skos:altLabel", self._text(label)
        if gloss := self.glossary.gloss(reading):
            yield "skos:definition" if gloss.defines else "skos:example", self._text(gloss.sentence)
            yield "dct:source", _string(gloss.place)
        if not self.taxonomy.links_up(reading):
            yield "skos:topConceptOf", self.scheme
        for link in self.taxonomy.links_up(reading):
            yield "skos:broader", self._iri(link.parent)
            yield _BROADER[link.kind], self._iri(link.parent)
        for link in self.taxonomy.links_down(reading):
            yield "skos:narrower", self._iri(link.child)

    def _statement(self, link: Link) -> Properties:
        yield "a", "rdf:Statement"
        yield "rdf:subject", self._iri(link.child)
        yield "rdf:predicate", "skos:broader"
        yield "rdf:object", self._iri(link.parent)
        yield "subo:origin", _string(link.origin)
        if link.score is not None:
            yield "subo:score", f"{link.score:.3f}"
        for citation in cite(self.kb, link.pair)[:CITATIONS_A_LINK]:
            yield "prov:wasDerivedFrom", f"[ {' ; '.join(map(' '.join, self._citation(citation)))} ]"

    def _citation(self, citation: Citation) -> Properties:
        yield "prov:value", self._text(citation.evidence.sentence)
        yield "dct:source", _string(citation.place)
        for rule in citation.rules:
            yield "subo:rule", _string(rule)

    def _iri(self, reading: str) -> str:
        return f"<{self.base_iri}{quote(reading, safe='')}>"

    def _text(self, text: str) -> str:
        return f"{_string(text)}@{self.taxonomy.language}"


def _string(text: str) -> str:
    return Literal(one_line(text)).n3()


def _resource(subject: str, properties: Properties) -> str:
    return f"\n{subject}\n    " + " ;\n    ".join(map(" ".join, properties)) + " .\n"
