import shutil
from itertools import product

from typer.testing import CliRunner

from subo.cli.main import app
from subo.kb import KnowledgeBase
from subo.shell import query
from subo.workbench import format_explanation, why


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_a_pair_shows_sentence_rule_and_the_proof_through_its_axiom(kb):
    text = format_explanation(why(kb, "Saw", "tool"))
    assert "[Tools] such as hammers and [saws] are cheap." in text
    assert "rules.subo:7): SUB0(saw.1.1, tool.1.1)" in text
    assert "      SUBM(c6, c1)  by axiom each_example\n        " in text
    assert "        PRED(c6, saw.1.1)" in text


def test_a_word_may_be_typed_with_decomposed_letters(kb):
    assert why(kb, "cafe\u0301", "shop").stated.pair.hyponym == "café"
    assert list(query(kb, "subo(_, Y)", words=["cafe\u0301"])) == [{"Y": "shop.1.1"}]


def test_a_shallow_rule_shows_its_pattern(kb):
    assert 'the words fit a1:NP "and" a2:NP[head="animal"]' in format_explanation(why(kb, "duck", "animal"))


def test_an_indirect_link_shows_the_chain_with_each_steps_evidence(kb):
    text = format_explanation(why(kb, "otter", "organism", limit=1))
    assert text.startswith("By a chain: otter < mammal < animal < organism\n")
    assert text.count("rule copula") == 3
    assert "... and 1 more" in text


def test_why_explains_exactly_what_isa_finds(kb):
    terms = {term for pair in kb.pairs() for term in (pair.hyponym, pair.hypernym)}
    explained = {(x, y) for x, y in product(terms, terms) if why(kb, x, y, limit=0)}
    assert explained == {(found["X"], found["Y"]) for found in query(kb, "isa(X, Y)")}


def test_no_link_exits_with_1_and_shows_what_there_is(folder):
    result = run("why", folder / "kb.db", "mammal", "otter")
    assert result.exit_code == 1
    assert "mammal < animal" in result.stdout and "otter < mammal" in result.stdout


def test_a_rejected_pair_says_so_and_breaks_its_chains(folder, tmp_path):
    path = shutil.copy(folder / "kb.db", tmp_path)
    run("review", path, "--reject", "mammal", "animal")
    with KnowledgeBase.open(path) as kb:
        assert "rejected by you" in format_explanation(why(kb, "mammal", "animal"))
        assert not why(kb, "otter", "animal")
