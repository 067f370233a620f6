import pytest
from claim_samples import add_claims, claims_kb, links, saved, subo
from corpora import RULE, jsonl, write

from subo.errors import SuboError
from subo.extraction import apply, extract
from subo.kb import KnowledgeBase
from subo.kb.judgements import Link, load_variants
from subo.review import Review


@pytest.fixture
def kb():
    return claims_kb(
        "de", "PKW < Fahrzeug", "Auto < Fahrzeug", "PKW < Auto", "Ent < Tier | measured", "Tisch < Tier"
    )


def test_verdicts_override_score_and_validation_until_taken_back(kb):
    before = list(kb.pairs(min_score=0, rejected=None))
    with Review(kb) as review:
        review.accept("ent", "TIER")
        review.accept("Tisch", "Tier")
        review.reject("Auto", "Fahrzeug")
    assert links(kb, accepted=True) == links(kb, min_score=1) == ["Ent < Tier", "Tisch < Tier"]
    assert links(kb, rejected=True) == ["Auto < Fahrzeug"]
    assert repr(next(kb.pairs()).score) == "1.0"
    with Review(kb) as review:
        assert [pair.hyponym for pair in review.unjudged()] == ["PKW", "PKW"]
        review.add("Hund", "Tier")
    with Review(kb) as review:
        for words in ("Ent", "Tier"), ("Tisch", "Tier"), ("Auto", "Fahrzeug"), ("Hund", "Tier"):
            review.forget(*words)
    assert list(kb.pairs(min_score=0, rejected=None)) == before


def test_least_sure_first(kb):
    distances = [abs(pair.score - 0.5) for pair in Review(kb).unjudged()]
    assert distances == sorted(distances)
    assert len(distances) == 5


def test_an_added_link_joins_the_chain_and_takes_its_hyponyms_kind():
    kb = claims_kb("de", "*Waldi < Dackel")
    with Review(kb) as review:
        review.add("Dackel", "Hund")
        review.add("Waldi", "Maskottchen")
    dackel, mascot, waldi = kb.pairs()
    assert (dackel.hyponym_reading, dackel.evidence) == (waldi.hypernym_reading, ())
    assert (dackel.kind, mascot.kind) == ("subclass", "instance")


def test_merging_joins_evidence_and_verdicts_and_can_be_undone(kb):
    with Review(kb) as review:
        review.accept("PKW", "Fahrzeug")
        review.merge("pkw", "Auto")
    [pair] = kb.pairs(hyponym="PKW")
    assert (pair.hyponym, pair.hypernym, pair.judgement, len(pair.evidence)) == (
        "Auto",
        "Fahrzeug",
        "accepted",
        2,
    )
    assert load_variants(kb.connection) == {"Auto": ["pkw"]}
    with Review(kb) as review:
        review.merge("PKW", "PKW")
    assert (links(kb, accepted=True), load_variants(kb.connection)) == (["PKW < Fahrzeug"], {})


def test_mergers_make_no_chain_and_no_cycle(kb):
    with Review(kb) as review:
        review.merge("PKW", "Auto")
        review.merge("Ent", "PKW")
    assert load_variants(kb.connection) == {"Auto": ["Ent", "PKW"]}
    with Review(kb) as review:
        review.merge("Auto", "PKW")
    assert load_variants(kb.connection) == {"PKW": ["Auto", "Ent"]}


def test_a_corrected_term_holds_for_later_text_and_is_no_label(kb):
    with Review(kb) as review:
        review.correct_term("Ent", "Ente")
    add_claims(kb, "Ent < Vogel")
    assert links(kb, hyponym="Ente", min_score=0) == ["Ente < Vogel", "Ente < Tier"]
    assert load_variants(kb.connection) == {}


def test_a_corrected_pair_keeps_its_evidence_and_can_be_corrected_back(kb):
    wrong, right = Link("Auto", "Fahrzeug"), Link("Auto", "Wagen")
    with Review(kb) as review:
        review.correct_pair(wrong, right)
        review.accept(*right)
    [pair] = kb.pairs(accepted=True)
    assert (pair.hypernym, pair.hypernym_phrase, pair.evidence[0].sentence) == (
        "Wagen",
        "Wagen",
        "Auto is Fahrzeug",
    )
    assert "PKW < Fahrzeug" in links(kb)
    with Review(kb) as review:
        review.correct_pair(right, wrong)
    assert links(kb, accepted=True) == [str(wrong)]


@pytest.mark.parametrize(
    ("change", "words", "cause"),
    [
        (Review.accept, ("Auto", "Tier"), "has no pair 'Auto < Tier'"),
        (Review.reject, ("Auto", "Tier"), "has no pair"),
        (Review.add, ("Auto", "auto"), "to itself"),
        (Review.add, ("Auto", " "), "cannot be empty"),
        (Review.merge, ("Zug", "Auto"), "has the term 'Zug'"),
    ],
)
def test_mistakes_are_refused(kb, change, words, cause):
    with pytest.raises(SuboError, match=cause):
        change(Review(kb), *words)


def test_a_compound_can_be_taken_from_under_its_head(kb):
    with Review(kb) as review:
        review.reject("Löwenzahn", "Zahn")
    assert "Löwenzahn < Zahn" in links(kb, rejected=True)


def test_judgements_survive_extract_and_apply(tmp_path):
    path, rules = tmp_path / "kb.db", write(tmp_path / "copula.subo", RULE)
    extract([write(tmp_path / "a.jsonl", jsonl("cat pet", "dog pet"))], path, "en", rules=rules, jobs=1)
    subo("review", path, "--accept", "cat", "pet")
    subo("review", path, "--reject", "dog", "pet")
    extract([write(tmp_path / "b.jsonl", jsonl("dog pet", "rat pet"))], path, "en", rules=rules, jobs=1)
    for other, expected in (RULE.replace("ARG2", "LOC"), ["cat < pet"]), (RULE, ["cat < pet", "rat < pet"]):
        apply(path, write(rules, other))
        with KnowledgeBase.open(path) as kb:
            assert links(kb, min_score=0) == expected
    assert subo("export", path, "--accepted").stdout.count("\n") == 1


def test_the_terminal(tmp_path):
    claims = "xa < tool | measured", "xb < tool | measured | \x1b[2J[bold]", "xc < tool | measured"
    path = saved(claims_kb("en", *claims), tmp_path / "kb.db")
    result = subo("review", path, input="?\ny\nb\nn\ne\nbolt\n\ny\n")
    assert "b is tool  [2J[bold]" in result.stdout
    with KnowledgeBase.open(path) as kb:
        assert (links(kb, accepted=True), links(kb, rejected=True)) == (["bolt < tool"], ["xa < tool"])
    again = subo("review", path, input="s\n").stdout
    assert (again.count("score"), "c < tool" in again) == (1, True)
