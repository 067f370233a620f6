import textwrap

import pytest

from subo.parsing.segmentation import find_brackets, split_sentences


def sentences(text, language):
    return [" ".join(text[start:end].split()) for start, end in split_sentences(text, language)]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("de", ["Die Brücke entstand 1912.", "Beton ist ein Baustoff."]),
        ("de", ["Am 3. Mai kam der 1. FC Köln.", "Er gewann."]),
        ("de", ["Dort herrschte Otto II.", "Sein Sohn war z. B. Maler."]),
        (
            "de",
            [
                "Ida Berg (* 2. Mai 1901 in Ulm; † 1980. Begraben in Bonn) war Ärztin.",
                "Sie lebte in St. Gallen.",
            ],
        ),
        ("de", ["Sie rief: „Halt!“", "Niemand hörte es."]),
        ("en", ["Dr. J. R. Smith lives in the U.S.", "He is a baker."]),
        ("en", ["Use acids, e.g. Vinegar or lemon juice.", "Rinse well."]),
        ("en", ["Many tools filter streams.", "awk is one of them."]),
    ],
)
def test_sentence_boundaries(language, expected):
    assert sentences(" ".join(expected), language) == expected


def test_headings_and_list_items_stand_alone():
    text = "Holzbläser\nDie Oboe ist ein Instrument.\n- Flöten aus Holz\n- Klarinetten"
    assert sentences(text, "de") == [
        "Holzbläser",
        "Die Oboe ist ein Instrument.",
        "- Flöten aus Holz",
        "- Klarinetten",
    ]


@pytest.mark.parametrize("width", range(40, 101, 4))
def test_wrapping_changes_no_sentence(width):
    text = (
        "Am Ufer des breiten Flusses brüten seit dem 19. Jahrhundert Enten, Gänse, Schwäne und andere "
        "Wasservögel. Der Eisvogel, den der Zoologe Alfred Brehm beschrieb, frisst z. B. Stichlinge. "
        "Fischotter sind Marder."
    )
    assert sentences(textwrap.fill(text, width), "de") == sentences(text, "de")


def test_brackets_inside_a_word_or_left_open_are_no_asides():
    text = "NAD(P)H (a (reduced) coenzyme) binds (here"
    assert [text[start:end] for start, end in find_brackets(text)] == ["(reduced)", "(a (reduced) coenzyme)"]
