"""The taxonomy as GraphML. Edges run from child to parent."""

from collections.abc import Iterator
from typing import TextIO

from subo.export.markup import DECLARATION, Attributes, element, start_tag, text_element
from subo.kb import KnowledgeBase
from subo.taxonomy import Link, Taxonomy
from subo.taxonomy.evidence import cite

_KEYS = {
    "node": {"label": "string", "other_labels": "string", "type": "string"},
    "edge": {
        "kind": "string",
        "origin": "string",
        "score": "double",
        "sentences": "int",
        "sentence": "string",
        "place": "string",
        "rules": "string",
    },
}


def write_graphml(kb: KnowledgeBase, taxonomy: Taxonomy, out: TextIO) -> None:
    out.write(DECLARATION)
    out.writelines(f"{line}\n" for line in _lines(kb, taxonomy))


def _lines(kb: KnowledgeBase, taxonomy: Taxonomy) -> Iterator[str]:
    yield start_tag("graphml", {"xmlns": "http://graphml.graphdrawing.org/xmlns"})
    for owner, keys in _KEYS.items():
        for key, kind in keys.items():
            yield element("key", {"id": key, "for": owner, "attr.name": key, "attr.type": kind})
    yield start_tag("graph", {"edgedefault": "directed"})
    yield from (_node(taxonomy, reading) for reading in taxonomy)
    yield from (_edge(kb, link) for link in taxonomy.links())
    yield "</graph></graphml>"


def _node(taxonomy: Taxonomy, reading: str) -> str:
    data: Attributes = {
        "label": taxonomy.label(reading),
        "other_labels": "; ".join(taxonomy.other_labels(reading)) or None,
        "type": "instance" if taxonomy.is_instance(reading) else "class",
    }
    return element("node", {"id": reading}, *_data(data))


def _edge(kb: KnowledgeBase, link: Link) -> str:
    citations = cite(kb, link.pair)
    data: Attributes = {
        "kind": link.kind,
        "origin": link.origin,
        "score": link.score,
        "sentences": len(citations),
    }
    for best in citations[:1]:
        data |= {"sentence": best.evidence.sentence, "place": best.place, "rules": " ".join(best.rules)}
    return element("edge", {"source": link.child, "target": link.parent}, *_data(data))


def _data(values: Attributes) -> Iterator[str]:
    for key, value in values.items():
        if value is not None:
            yield text_element("data", {"key": key}, str(value))
