import pytest

from subo.authoring import check, suggest
from subo.dsl import parse_rules
from subo.errors import SuboError


@pytest.mark.parametrize("shallow", [False, True])
@pytest.mark.parametrize(
    ("language", "marked", "pair", "other"),
    [
        (
            "de",
            "{Metalle} wie [Eisen] rosten.",
            "Eisen < Metall",
            '"Er mag Gewürze wie Pfeffer." Pfeffer < Gewürz',
        ),
        (
            "en",
            "He feeds [ducks] and other {animals}.",
            "duck < animal",
            '"She sells oaks and other trees." oak < tree',
        ),
        ("en", "An [apple] is a type of {fruit}.", "apple < fruit", '"An oak is a type of tree." oak < tree'),
        (
            "en",
            'He says "hi" in {languages} such as [C++].',
            '"C++" < language',
            '"We buy tools such as saws." saw < tool',
        ),
    ],
)
def test_the_rule_passes_its_check_and_carries_over(language, marked, pair, other, shallow):
    text = suggest(marked, language, shallow=shallow)
    assert text.startswith("shallow" if shallow else "rule")
    assert text.endswith(f"  {pair}\n")
    assert check(parse_rules(f"{text}yes {language} {other}")).problems == []


@pytest.mark.parametrize(
    ("marked", "near_miss"),
    [
        ("A [hut] denotes a {house}.", "A hut does not denote a palace."),
        ("A [hut] denotes a {house}.", "A hut resembles a house."),
        ("He feeds [ducks] and other {animals}.", "He feeds ducks and geese."),
    ],
)
def test_the_rule_keeps_the_telling_words(marked, near_miss):
    assert check(parse_rules(f'{suggest(marked, "en")}no en "{near_miss}"')).problems == []


@pytest.mark.parametrize(
    ("marked", "message"),
    [
        ("Metals such as [iron] rust.", "mark one hyponym"),
        ("{Metals} such as [iron] and [tin] rust.", "mark one hyponym"),
        ("A {cat} [sleeps].", 'does not take "sleeps" for a noun phrase'),
        ("A [cat] sleeps. An {animal} barks.", "in two"),
        ("A [rose] is a {rose}.", "the one term"),
    ],
)
def test_marks_that_give_no_rule(marked, message):
    with pytest.raises(SuboError, match=message):
        suggest(marked, "en")
