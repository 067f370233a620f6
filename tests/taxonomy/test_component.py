import pytest
import spacy
from spacy.tokens import Doc

from subo.errors import SuboError

TEXT = "Es regnet. Er füttert Enten und andere Tiere."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("de")
    nlp.add_pipe("subo")
    return nlp


def test_pairs_and_spans_are_on_the_doc(nlp):
    doc = nlp(TEXT)
    [pair] = doc._.pairs
    assert (pair.hyponym, pair.hypernym) == ("Ente", "Tier")
    assert doc.text[slice(*pair.evidence[0].hyponym_span)] == "Enten"
    assert [(span.text, span.label_) for span in doc.spans["hypernyms"]] == [("Tiere", "Tier")]


def test_pairs_survive_serialisation(nlp):
    doc = nlp(TEXT)
    assert Doc(nlp.vocab).from_bytes(doc.to_bytes())._.pairs == doc._.pairs != []


def test_each_doc_has_its_own_pairs(nlp):
    assert [len(doc._.pairs) for doc in nlp.pipe([TEXT, "", "Es regnet."])] == [1, 0, 0]


def test_a_saved_pipeline_keeps_its_settings(tmp_path):
    rules = tmp_path / "mine.subo"
    rules.write_text("rule mine:\n  SUB0(a1, a2) <- PRED(d, a1) & FOLL(d, f) & PRED(f, a2)\n")
    nlp = spacy.blank("de")
    nlp.add_pipe("subo", config={"rules": [str(rules)]})
    nlp.to_disk(tmp_path / "pipeline")
    [pair] = spacy.load(tmp_path / "pipeline")(TEXT)._.pairs
    assert [evidence.rule for evidence in pair.evidence] == ["mine"]


def test_another_language_is_refused():
    with pytest.raises(SuboError, match="German and English"):
        spacy.blank("fr").add_pipe("subo")


def test_workers_forked_after_a_first_use_do_not_hang(nlp):
    expected = nlp(TEXT)._.pairs
    assert [doc._.pairs for doc in nlp.pipe([TEXT], n_process=2)] == [expected]
