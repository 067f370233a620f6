"""Each format is read back by the tool that its users would take."""

import networkx as nx
import pytest
import wn
import wn.validate
from rdflib import DCTERMS, PROV, RDF, SKOS, Graph, Literal, Namespace, URIRef
from taxonomy_samples import DOCUMENTS, MARKUP, reviewing, run

from subo.export.text import one_line

BASE = Namespace("https://terms.example/tiere/")
ISOTHES = Namespace("http://purl.org/iso25964/skos-thes#")


@pytest.fixture
def kb(kb):
    with reviewing(kb) as review:
        review.merge("Ziege", "Geiß")
        review.add(MARKUP, "Tier")
        for name in "C", "C++", "C#", "C-", "C ä/%20":
            review.add(name, "Programmiersprache", "instance")
    return kb


def skos(kb, *options):
    return Graph().parse(data=run("export", kb, "--format", "skos", "--base-iri", BASE[:-1], *options).stdout)


def test_skos_has_labels_definitions_and_provenance(kb):
    graph, duck = skos(kb), BASE["ente.1.1"]
    assert graph.value(duck, SKOS.prefLabel) == Literal("Ente", "de")
    assert graph.value(duck, SKOS.definition) == Literal("Die Ente ist ein Vogel.", "de")
    assert list(graph.objects(duck, SKOS.broader)) == [BASE["vogel.1.1"]]
    source = graph.value(graph.value(predicate=RDF.subject, object=duck), PROV.wasDerivedFrom)
    assert graph.value(source, DCTERMS.source) == Literal("texte.jsonl, document ente")
    goat = graph.value(predicate=SKOS.altLabel, object=Literal("Ziege", "de"))
    assert graph.value(goat, SKOS.prefLabel) == Literal("Geiß", "de")
    assert graph.value(goat, SKOS.definition) is None
    assert graph.value(goat, SKOS.example) == Literal("Er füttert Ziegen und andere Tiere.", "de")
    assert (
        graph.value(BASE["oliver_kahn.0"], ISOTHES.broaderInstantial) == BASE["fu%C3%9Fballtorh%C3%BCter.1.1"]
    )
    assert (None, SKOS.prefLabel, Literal(one_line(MARKUP), "de")) in graph


def test_skos_holds_the_integrity_conditions(kb):
    graph = skos(kb)
    [scheme] = graph.subjects(RDF.type, SKOS.ConceptScheme)
    concepts = set(graph.subjects(RDF.type, SKOS.Concept))
    broader = set(graph.subject_objects(SKOS.broader))
    assert scheme == URIRef(BASE) and scheme not in concepts
    for concept in concepts:
        [label] = graph.objects(concept, SKOS.prefLabel)
        assert label not in graph.objects(concept, SKOS.altLabel)
        assert graph.value(concept, SKOS.inScheme) == scheme
    hierarchy = nx.DiGraph(list(broader))
    assert set(hierarchy) == concepts and nx.is_directed_acyclic_graph(hierarchy)
    assert broader == {(lower, upper) for upper, lower in graph.subject_objects(SKOS.narrower)}
    tops = concepts - {lower for lower, _ in broader}
    assert tops == set(graph.objects(scheme, SKOS.hasTopConcept)) == set(graph.subjects(SKOS.topConceptOf))


def test_iris_stay_when_the_taxonomy_grows(kb):
    few, many = (set(skos(kb, "--min-score", score).subject_objects(SKOS.prefLabel)) for score in (0.75, 0))
    assert few < many


def test_wn_validates_and_adds_the_wordnet(kb, tmp_path, monkeypatch):
    path = tmp_path / "tiere.xml"
    run("export", kb, "--format", "lmf", "-o", path)
    [lexicon] = wn.lmf.load(path, progress_handler=None)["lexicons"]
    checks = wn.validate.validate(lexicon, progress_handler=None)
    assert checks and not {code: check["items"] for code, check in checks.items() if check["items"]}
    monkeypatch.setattr(wn.config, "data_directory", tmp_path)
    wn.add(path, progress_handler=None)
    wordnet = wn.Wordnet("subo-tiere", expand="")
    [duck] = wordnet.synsets("Ente")
    assert duck.definition() == "Die Ente ist ein Vogel."
    assert [[synset.lemmas() for synset in chain] for chain in duck.hypernym_paths()] == [
        [["Vogel"], ["Tier"]]
    ]
    assert wordnet.synsets("Ziege")[0].lemmas() == ["Geiß", "Ziege"]
    assert len(wordnet.synsets("Jaguar")) == 2
    assert len(wordnet.synsets("Programmiersprache")[0].get_related("instance_hyponym")) == 5
    assert wordnet.words(one_line(MARKUP))


def test_networkx_reads_the_graph(kb, tmp_path):
    run("export", kb, "-o", tmp_path / "tiere.graphml")
    graph = nx.read_graphml(tmp_path / "tiere.graphml")
    assert nx.is_directed_acyclic_graph(graph)
    assert graph.nodes["oliver_kahn.0"] == {"label": "Oliver Kahn", "type": "instance"}
    assert graph.edges["fußballtorhüter.1.1", "torhüter.1.1"]["origin"] == "head"
    fox = graph.edges["fuchs.1.1", "tier.1.1"]
    assert (fox["sentence"], fox["rules"], fox["score"] > 0.5) == (DOCUMENTS["=1+1"], "copula", True)
    assert one_line(MARKUP) in dict(graph.nodes(data="label")).values()


def test_an_empty_taxonomy_still_loads(tmp_path, kb):
    with reviewing(kb) as review:
        for pair in list(review.kb.pairs(accepted=True)):
            review.forget(pair.hyponym, pair.hypernym)
    assert not list(skos(kb, "--accepted").subjects(RDF.type, SKOS.Concept))
    assert not nx.parse_graphml(run("export", kb, "--format", "graphml", "--accepted").stdout_bytes)
