import random
from dataclasses import replace

import pytest
from claim_samples import claims_kb

from subo.dsl import load_rules, parse_rules
from subo.extraction import find_pairs
from subo.kb.judgements import Link
from subo.network import Arc, Mention, Network, Term
from subo.scoring.model import Model, shipped_model
from subo.scoring.proposers import bounds, in_company, proposers_of
from subo.scoring.survey import Survey


def score(*claims):
    return next(claims_kb("en", *claims).pairs(min_score=0)).score


def found(text, language, *rules, **options):
    return {(p.hyponym, p.hypernym): p for p in find_pairs(text, language, rules or "builtin", **options)}


@pytest.mark.parametrize(
    ("language", "text", "hyponym"),
    [
        ("en", "A zorblax is a frobnicator.", "zorblax"),
        ("en", "A worker is a process that handles the requests of one client.", "worker"),
        ("en", "Tighten all fasteners, such as circlips, before you switch the unit on.", "circlip"),
        ("en", "We inhibited kinases such as AKT1 in cultured hepatocytes.", "AKT1"),
        ("en", "Jaguar is a car maker.", "Jaguar"),
        ("de", "Der Sprengring ist ein Sicherungselement.", "Sprengring"),
        ("de", "Lösemittel wie Aceton greifen die Dichtung an.", "Aceton"),
        ("de", "Säugetiere sind Tiere.", "Säugetier"),
    ],
)
def test_one_plain_sentence_passes(language, text, hyponym):
    assert [lower.lower() for lower, _ in found(text, language)] == [hyponym.lower()]


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "A bottle is an animal that swims in the sea."), ("de", "Ein Tisch ist ein Mensch.")],
)
def test_plain_nonsense_does_not(language, text):
    assert found(text, language) == {}


def test_the_two_jaguars():
    pairs = found("Der Jaguar ist eine Raubkatze. Jaguar ist ein Autohersteller.", "de")
    assert len({pair.hyponym_reading for pair in pairs.values()}) == 2


@pytest.mark.parametrize("term", ["Cello", "Theremin"])
def test_the_direction_of_an_apposition_is_settled(tmp_path, term):
    (rules := tmp_path / "d6.subo").write_text("rule d6: SUB0(a1, a2) <- SUB(d, a1) & SUB(d, a2)")
    assert list(found(f"Er spielt das Instrument {term}.", "de", rules)) == [(term, "Instrument")]


@pytest.mark.parametrize("company", [[], ["builtin"]])
def test_a_new_rule_is_never_hidden(tmp_path, company):
    (rules := tmp_path / "mine.subo").write_text(
        "rule mine: SUB0(a1, a2) <- SUB(d, a1) & LOC(d, f) & SUB(f, a2)"
        "\nrule acts: SUB0(a1, a2) <- AGT(e, d) & (OBJ(e, f) | AFF(e, f)) & SUB(d, a1) & SUB(f, a2)"
    )
    assert ("zorblax", "gadget") in found("Yesterday the zorblax kicked a gadget.", "en", *company, rules)


def test_a_rule_is_known_by_what_it_says():
    premise = "SUB0(a1, a2) <- SUB(d, a1) & {}(d, f) & SUB(f, a2)"
    texts = (
        f"rule a: {premise.format('LOC')}",
        f"rule b:\n {premise.format('LOC')}",
        f"rule a: {premise.format('EQU')}",
    )
    trained, renamed, namesake = (next(iter(proposers_of(parse_rules(text, "r")).values())) for text in texts)
    model = Model(rules={trained.digest: "a"})
    assert bounds([renamed], model) == (0, 1)
    assert bounds([namesake], model)[0] == bounds([renamed, namesake], model)[0] == 0.5


def test_the_shipped_model_is_up_to_date():
    unknown = [
        name for name, rule in proposers_of(load_rules()).items() if rule.digest not in shipped_model().rules
    ]
    assert unknown == [], "run `python -m scripts.scorer`"


def test_no_example_of_a_built_in_rule_is_held_back():
    examples = [example for rule in load_rules().rules for example in rule.examples if example.holds]
    for example in examples:
        exported = {Link(*words).key for words in found(example.sentence, example.language)}
        assert exported >= {Link(*pair).key for pair in example.pairs}, example.sentence


def test_a_shipped_rule_on_its_own_counts_as_new():
    proposers = proposers_of(load_rules())
    assert in_company(shipped_model(), proposers).rules
    assert not in_company(shipped_model(), {"is_a": proposers["is_a"]}).rules


def test_a_stated_precision_is_the_prior():
    assert 0.2 <= score("zorblax < tool | measured") <= 0.4


def test_repetition_helps_a_little_and_copies_not_at_all():
    once = score("zorblax < tool | measured")
    often = score(*(f"zorblax < tool | measured | {number}" for number in range(300)))
    assert once < often < 0.67
    assert score(*["zorblax < tool | measured"] * 5) == once


def test_the_order_of_documents_changes_nothing():
    generator = random.Random(7)
    words = ["crane", "Crane", "bird", "machine", "mouse", "zorblax", "tool", "term", "bottle"]
    claims = {
        f"{star}{' < '.join(generator.sample(words, 2))} | {rule}"
        for star in ("", "*")
        for rule in ("mine", "loose") * 30
    }

    def contents():
        kb = claims_kb("en", *generator.sample(sorted(claims), len(claims)))
        return [
            replace(pair, evidence=[replace(each, sentence_id=0) for each in pair.evidence])
            for pair in kb.pairs(min_score=0, rejected=None)
        ]

    first = contents()
    assert len(first) > 30
    assert first == contents() == contents()


def test_frequency_and_context():
    survey = Survey()
    for hyponym in "oak", "elm", "ash", "yew":
        survey.add_claim((hyponym, "tree", "SUB0"))
    for noun, quality in (
        ("oak", "tall"),
        ("oak", "old"),
        ("tree", "tall"),
        ("tree", "tall"),
        ("tree", "green"),
    ):
        term = Term(noun, 0, 1)
        mention = Mention("c1", f"{noun}.1.1", 0, 1, term, term, noun)
        survey.add_properties(Network((Arc("PROP", "c1", f"{quality}.1.1"),), (), (mention,)))
    survey.count()
    # tanh(log(1/4) / 2) = -0.6, and "tall" has the shares 1/2 and 2/3.
    assert survey.cues(("oak", "tree", "SUB0")) == pytest.approx(
        {"frequency:ratio": -0.6, "context:overlap": 0.5}
    )


def test_a_larger_corpus_of_the_same_make_does_not_raise_scores():
    def frequency(size):
        survey = Survey()
        for number in range(size):
            survey.add_claim((str(number), f"class{number % 100}", "SUB0"))
        survey.count()
        return survey.cues(("0", "class0", "SUB0"))["frequency:ratio"]

    assert frequency(30_000) == pytest.approx(frequency(600), abs=0.05)
