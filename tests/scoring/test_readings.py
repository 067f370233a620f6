from itertools import pairwise

import pytest
from claim_samples import claims_kb, links
from hypothesis import given, settings
from hypothesis import strategies as st

from subo.scoring.readings import choose_readings


def readings(language, *claims):
    pairs = claims_kb(language, *claims).pairs()
    found = {
        f"{pair.hyponym} < {pair.hypernym}": (pair.hyponym_reading, pair.hypernym_reading) for pair in pairs
    }
    return [found[claim.removeprefix("*")] for claim in claims]


@pytest.mark.parametrize(
    ("language", "chain"),
    [
        ("de", "*Waldi Dackel Hund Säugetier Tier Lebewesen"),
        ("de", "Apfel Obst Lebensmittel"),
        ("de", "Zorblax Frobnix Bank Kreditinstitut"),
        ("en", "poodle dog mammal animal organism"),
        ("en", "quicksort algorithm procedure method activity"),
        ("en", "zorblax crane bird"),
    ],
)
def test_a_word_keeps_one_reading_along_a_chain(language, chain):
    words = chain.split()
    found = readings(language, *(f"{a} < {b}" for a, b in pairwise(words)))
    assert [upper for _, upper in found[:-1]] == [lower for lower, _ in found[1:]]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("de", "Jaguar < Raubkatze", "*Jaguar < Autohersteller"),
        ("de", "*Jaguar < Raubkatze", "*Jaguar < Autohersteller"),
        ("de", "Zorblax < Raubkatze", "Zorblax < Autohersteller"),
        ("de", "Maus < Nagetier", "Maus < Eingabegerät"),
        ("en", "crane < bird", "crane < machine"),
    ],
)
def test_hypernyms_that_exclude_each_other_split_a_word(language, one, other):
    (first, _), (second, _) = readings(language, one, other)
    assert first != second


def test_a_name_with_two_roles_stays_one():
    assert [lower for lower, _ in readings("de", "*Kahn < Torhüter", "*Kahn < Autor")] == ["kahn.0"] * 2


def test_a_doubtful_pair_splits_nothing():
    kb = claims_kb("de", "Zorblax < Raubkatze", "Zorblax < Hammer | measured")
    assert {pair.hyponym_reading for pair in kb.pairs(min_score=0)} == {"zorblax.1.1"}


@pytest.mark.parametrize(
    ("language", "city", "term"), [("en", "city", "term"), ("de", "Stadt", "Fachbegriff")]
)
def test_what_is_said_of_the_word_is_not_said_of_its_members(language, city, term):
    (_, upper), (lower, _) = readings(language, f"*Berlin < {city}", f"{city} < {term}")
    assert upper != lower
    assert next(claims_kb(language, f"{city} < {term}").pairs()).kind == "instance"


def test_a_kind_of_word_is_still_a_subclass():
    assert next(claims_kb("en", "noun < word").pairs()).kind == "subclass"


def test_validation_rejects_with_a_reason_and_passes_names_and_unknown_words():
    kb = claims_kb("de", "Flasche < Tier", "Instrument < Cello", "*Flasche < Hund", "Zorblax < Tier")
    assert sorted(links(kb, min_score=0)) == ["Flasche < Hund", "Zorblax < Tier"]
    bottle, instrument = kb.pairs(rejected=True)
    assert (bottle.score, instrument.score) == (0, 0)
    assert "ANIMAL- against ANIMAL+" in bottle.objection
    assert "Cello is a kind of Instrument" in instrument.objection


@pytest.mark.parametrize(
    ("language", "claim"), [("de", "Sprache < Zorblaxsprache"), ("en", "pump < zorblax pump")]
)
def test_a_head_is_no_kind_of_its_compound(language, claim):
    assert links(claims_kb(language, claim), rejected=True) == [claim]


def test_a_head_rejects_but_a_chance_ending_does_not():
    kb = claims_kb("de", "Zorblaxflasche < Tier", "Hamster < Nagetier")
    assert links(kb) == ["Hamster < Nagetier"]


@settings(derandomize=True, max_examples=200)
@given(st.dictionaries(st.integers(0, 63), st.integers(0, 3), min_size=1))
def test_readings_fit_and_are_one_where_one_will_do(votes):
    numbers = choose_readings(votes, is_listed=True)
    assert all(mask >> numbers[mask] - 1 & 1 for mask in votes if mask)
    voted = [mask for mask in votes if mask and votes[mask]]
    if any(all(mask >> bit & 1 for mask in voted) for bit in range(6)):
        assert len({numbers[mask] for mask in voted}) <= 1
