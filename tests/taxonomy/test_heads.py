import pytest

from subo.lexicon import lexicon_for
from subo.network import name_concept, word_concept
from subo.pair import Pair
from subo.taxonomy.heads import Heads


def pair(hyponym, hypernym, kind="subclass"):
    reading = name_concept(hyponym) if kind == "instance" else word_concept(hyponym)
    return Pair(hyponym, hypernym, kind, 0.9, reading, word_concept(hypernym), hypernym)


def head_links(language, classes, *pairs):
    heads = Heads([*(pair("X", word, "instance") for word in classes), *pairs], lexicon_for(language))
    return {(heads.labels[link.child], heads.labels[link.parent]) for link in heads.links()}


def cases(language, text):
    return [(language, *map(str.strip, case.split("<"))) for case in text.split(",")]


@pytest.mark.parametrize(
    ("language", "term", "head"),
    cases("de", "Fußballtorhüter < Torhüter, Programmiersprache < Sprache, Betriebssystem < System")
    + cases("de", "Online-Magazin < Magazin, elektrische Maschine < Maschine, Edelgas < Gas, Rotwein < Wein")
    + cases("en", "wind instrument < instrument, racing video game < video game, drama film < film"),
)
def test_a_compound_goes_under_its_head(language, term, head):
    assert head_links(language, [term, head]) == {(term, head)}


@pytest.mark.parametrize(
    ("language", "term", "ending"),
    cases("de", "Schwein < Wein, Mannschaft < Schaft, Transport < Sport, Generation < Ration, Legende < Ende")
    + cases(
        "de", "Beispiel < Spiel, Vorteil < Teil, Forschungsabteilung < Teilung, Sänger < Ger, Faktor < Tor"
    )
    + cases("de", "Löwenzahn < Zahn, Bahnhof < Hof, Nichtmetall < Metall, Vizepräsident < Präsident")
    + cases(
        "de",
        "Haus am Wald < Wald, Kartoffel < Toffel, Eigentum < Tum, Stiefschwester < Ester, System p < p",
    )
    + cases("en", "sea lion < lion, hot dog < dog, body of water < water, former king < king, carpet < pet")
    + cases("en", "set-up < up, table tennis player < tennis player"),
)
def test_a_mere_ending_is_no_head(language, term, ending):
    assert (term, ending) not in head_links(language, [term, ending])


def test_a_name_has_no_head():
    assert head_links("de", ["Burg", "Staat"], pair("Regensburg", "Stadt", "instance")) == set()


def test_the_text_can_speak_against_a_head():
    assert head_links("de", ["Kerze", "Prachtkerze"]) == {("Prachtkerze", "Kerze")}
    assert head_links("de", ["Kerze"], pair("Prachtkerze", "Staude")) == set()


def test_the_longest_head_is_taken():
    assert head_links("de", ["Mädchenhandballverein", "Handballverein", "Verein"]) == {
        ("Mädchenhandballverein", "Handballverein"),
        ("Handballverein", "Verein"),
    }


def test_a_head_that_the_text_lacks_is_added_only_to_gather_compounds():
    assert head_links("de", ["Fußballtorhüter"]) == set()
    assert head_links("de", ["Fußballtorhüter", "Handballtorhüter"]) == {
        ("Fußballtorhüter", "Torhüter"),
        ("Handballtorhüter", "Torhüter"),
    }
