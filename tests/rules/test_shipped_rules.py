"""The shipped rules through the real parser and the real Prolog, before any scoring."""

import pytest
from typer.testing import CliRunner

from subo import load_rules
from subo.cli.main import app
from subo.prolog import Matcher


@pytest.fixture(scope="module")
def pairs(parse):
    """Gives the pairs as "hyponym < hypernym", with a star on a name."""
    matcher = Matcher(load_rules())

    def find(language, text, title=None):
        return {
            f"{p.hyponym.term.text}{'*' * p.hyponym.is_name} < {p.hypernym.noun.text}"
            for matches in matcher.match(parse(language, text, title))
            for p in matches.proposals
        }

    return find


@pytest.mark.parametrize("rules", ["builtin", "builtin/published"])
def test_every_rule_keeps_its_yes_and_no_sentences(rules):
    result = CliRunner().invoke(app, ["check", rules])
    assert result.exit_code == 0, result.output


def test_every_rule_has_sentences_of_both_kinds():
    lacking = [
        rule.name
        for rule in load_rules().rules
        if rule.at.source.name != "builtin/learned.subo"
        and len({example.holds for example in rule.examples}) < 2
    ]
    assert lacking == []


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        # Long compounds stay whole, and a verb is not taken for part of one.
        (
            "en",
            "The county funds programs such as storm water management.",
            "storm water management < program",
        ),
        ("en", "We grow such herbs as basil and thyme.", "basil < herb; thyme < herb"),
        ("en", "Fruits (e.g. apples and pears) keep well.", "apple < fruit; pear < fruit"),
        ("en", "She teaches languages such as F# and C++.", "F#* < language; C++* < language"),
        ("en", "They sell fish such as cod, and the neighbours buy the bread.", "cod < fish"),
        ("en", "Birds such as owls are shy, and fish such as carp are slow.", "owl < bird; carp < fish"),
        ("de", "Ärztinnen und andere Akademikerinnen streikten.", "Ärztin < Akademikerin"),
        ("de", "Der Film lief im Jahr 1999. Tango ist ein Tanz.", "Tango < Tanz"),
        # Parser slips.
        (
            "de",
            "Ida Berg (* 1901 in Ulm; † 1980) war Malerin und von 1930 bis 1950 Lehrerin.",
            "Ida Berg* < Malerin; Ida Berg* < Lehrerin",
        ),
        ("de", "Die Ilm ist ein 134 km langer Nebenfluss der Saale.", "Ilm* < Nebenfluss"),
        ("de", "Dynamit ist ein von einem Chemiker erfundener Sprengstoff.", "Dynamit < Sprengstoff"),
        ("de", "Die persische Sprache ist eine indogermanische Sprache.", "persische Sprache < Sprache"),
        ("de", "Ein Verlag ist ein Unternehmen, das Bücher und Karten vertreibt.", "Verlag < Unternehmen"),
        ("en", "Moths are winged insects.", "moth < insect"),
        (
            "en",
            "Mary Ward was an Irish naturalist who was a pioneer.",
            "Mary Ward* < naturalist; Mary Ward* < pioneer",
        ),
        # Manuals and abstracts.
        (
            "de",
            "Verwenden Sie keine Lösungsmittel wie Benzin oder Aceton.",
            "Benzin < Lösungsmittel; Aceton < Lösungsmittel",
        ),
        ("de", "Das Enzym Laktase spaltet Milchzucker.", "Laktase < Enzym"),
        ("en", "Disorders such as Parkinson's disease are common.", "Parkinson's disease < disorder"),
        ("en", "Cytokines, including IL-6 and IL-8, were elevated.", "IL-6* < cytokine; IL-8* < cytokine"),
        ("en", "Oil, gas, coal, etc. are fuels.", "oil < fuel; gas < fuel; coal < fuel"),
        ("de", "§ 1: Die Möwe ist ein Vogel.", "Möwe < Vogel"),
    ],
)
def test_pairs(pairs, language, text, expected):
    assert pairs(language, text) == set(expected.split("; "))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Die Flöte ist kein Streichinstrument."),
        ("de", "Weder Eisen noch Kupfer sind Edelmetalle."),
        ("de", "Ist die Tomate ein Gemüse?"),
        ("de", "Wäre die Tomate ein Gemüse, wäre alles einfach."),
        ("de", "Ein Wal ist größer als ein Hai."),
        ("de", "Das Rad ist Teil des Autos."),
        ("de", "Die Datei ist 3 Megabyte groß."),
        ("de", "Die Hauptstadt Italiens wächst."),
        ("de", "Sie benutzt den Internet Explorer."),
        ("de", "Sie arbeitet in der Staatsbibliothek München."),
        ("de", "Die Städte Russlands wachsen."),
        ("de", "Es regnet. Die Stadt ist ein Kurort."),
        ("en", "A dolphin is no fish."),
        ("en", "Sailors believed that the whale is a fish."),
        ("en", "The type of the engine puzzled the mechanics."),
        ("en", "This device is a pump."),
    ],
)
def test_no_pair(pairs, language, text):
    assert pairs(language, text) == set()


@pytest.mark.parametrize(
    ("language", "title", "text", "expected"),
    [
        ("de", "Ida Berg", "Ida Berg ist eine Malerin. Sie ist eine Dichterin.", "Ida Berg* < Dichterin"),
        ("de", "Ulm", "Ulm ist eine Großstadt. Die Stadt ist ein Oberzentrum.", "Ulm* < Oberzentrum"),
        (
            "en",
            "Tom Ward (poet)",
            "Tom Ward is a poet. Rain fell. Ward was a teacher.",
            "Tom Ward* < teacher",
        ),
    ],
)
def test_a_later_subject_may_stand_for_the_title(pairs, language, title, text, expected):
    assert expected in pairs(language, text, title)
    assert expected not in pairs(language, text)


def test_a_pronoun_after_another_subject_is_left_alone(pairs):
    text = "Ida Berg ist eine Malerin. Eine Nachbarin half ihr. Sie ist eine Dichterin."
    assert pairs("de", text, "Ida Berg") == {"Ida Berg* < Malerin"}
