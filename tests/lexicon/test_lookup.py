import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subo.errors import SuboError
from subo.lexicon import Addition, Lexicon, Profile, categories, category_of, lexicon_for
from subo.lexicon.profile import SORTS, parse_profile
from subo.lexicon.validation import Validator


@pytest.mark.parametrize(
    ("language", "word", "source", "category"),
    [
        ("en", "bottle", "listed", "artifact"),
        ("en", "Wind Instrument", "listed", "artifact"),
        ("en", "zorblax pump", "head", "artifact"),
        ("en", "keeper of the zorblax", "head", "person"),
        ("en", "zorblaxitis", "suffix", "state"),
        ("de", "HUND", "listed", "animal"),
        ("de", "Tal", "listed", "place"),
        ("de", "Zorblaxhammer", "head", "artifact"),
        ("de", "Zorblax-Torhüterin", "head", "person"),
        ("de", "Kröteneule", "head", "animal"),
        ("de", "Krötental", "head", "place"),
        ("de", "Zorblaxismus", "suffix", "idea"),
    ],
)
def test_first_reading(language, word, source, category):
    entry = lexicon_for(language).entry(word)
    assert (entry.source, category_of(entry.readings[0])) == (source, category)


@pytest.mark.parametrize("word", ["Zorblax", "Zorblaxtal", "", "-", "x" * 100_000], ids=len)
def test_unknown_words_have_no_readings(word):
    assert lexicon_for("de").entry(word).readings == ()


@pytest.mark.parametrize(("language", "name"), [("de", "Goethe"), ("de", "Berlin"), ("en", "Einstein Rhine")])
def test_the_lexicons_are_large_and_lack_names(language, name):
    assert len(lexicon_for(language)) > 90_000
    assert name not in lexicon_for(language)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(["", "-", " ", " von ", " of ", "s", "tal", "erin", "hund", "İ", "."])))
def test_any_text_can_be_looked_up(parts):
    for language in "de", "en":
        entry = lexicon_for(language).entry("".join(parts))
        assert bool(entry.readings) == (entry.source != "unknown")


def test_a_bottle_is_as_the_paper_has_it():
    bottle = lexicon_for("en").entry("bottle").readings[0]
    assert (bottle.sorts, bottle.plus) == (("d",), ("ARTIF", "SPATIAL"))
    assert {"ANIMAL", "ANIMATE", "HUMAN", "THCONC"} <= set(bottle.minus)


def test_a_profile_is_a_category_with_changes_or_stands_alone():
    assert parse_profile("Animal") == categories()["animal"]
    assert "HUMAN" in parse_profile("animal human+").plus
    assert parse_profile("IO, d geogr+ HUMAN−") == Profile(("d", "io"), ("GEOGR",), ("HUMAN",))
    assert all(parse_profile(str(profile)) == profile for profile in categories().values())


@pytest.mark.parametrize(
    ("text", "cause"), [("beast", "'beast' is no category"), ("HUMAN+", "names no sort")]
)
def test_bad_profiles(text, cause):
    with pytest.raises(SuboError, match=cause):
        parse_profile(text)


def test_prolog_knows_every_sort():
    validator = Validator(Lexicon("en", [Addition(f"x{sort}", sort) for sort in SORTS]))
    assert [sort for sort in SORTS if validator.admit(f"x{sort}", "xent").objection] == []
    assert [sort for sort in SORTS if not validator.admit("xent", f"x{sort}").objection] == ["ent"]


def test_broader_words_of_the_user_join_the_shipped_ones_and_may_be_circular():
    circle = [Addition("zorblax", "artifact", "frob"), Addition("frob", "artifact", "zorblax")]
    lexicon = Lexicon("en", [*circle, Addition("frob", "artifact", "cello")])
    assert lexicon.is_under("zorblax", "instrument")
    assert not lexicon.is_under("instrument", "zorblax")
