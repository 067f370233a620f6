"""The shipped models on the real parser's sentences."""

from dataclasses import replace

import pytest

from subo.extraction import find_pairs
from subo.network import Network
from subo.tagger import Tagger
from subo.tagger.subject import find_subject


@pytest.fixture
def pairs(parse):
    def propose(language, text, title=None):
        proposals = Tagger.shipped(language).propose(parse(language, text, title)[0], title)
        return "; ".join(f"{each.hyponym.term.text} < {each.hypernym.noun.text}" for each in proposals)

    return propose


@pytest.mark.parametrize("titled", [True, False])
@pytest.mark.parametrize(
    ("language", "title", "text", "wanted"),
    [
        ("de", "Ida Roth", "Ida Marie Roth (* 1950) ist eine deutsche Malerin.", "Ida Marie Roth < Malerin"),
        ("de", "Jan Ott", "Jan Ott war ein Maler und Dichter aus Ulm.", "Jan Ott < Maler; Jan Ott < Dichter"),
        ("de", "Bass (Gerät)", "Der Bass ist ein Instrument mit vier Saiten.", "Bass < Instrument"),
        ("de", "Kutter", "Als Kutter bezeichnet man ein kleines Schiff.", "Kutter < Schiff"),
        ("de", "Bläuling", "Die Bläulinge sind eine Familie der Schmetterlinge.", "Bläuling < Schmetterling"),
        ("en", "Kayak", "A kayak is a type of boat.", "kayak < boat"),
        ("en", "Ring (algebra)", "In mathematics, a ring is an algebraic structure.", "ring < structure"),
        ("en", "Oak", "An oak is a tree that cannot bear salt if it is young.", "oak < tree"),
    ],
)
def test_definitions(pairs, language, title, text, wanted, titled):
    assert pairs(language, text, title if titled else None) == wanted


@pytest.mark.parametrize("titled", [True, False])
@pytest.mark.parametrize(
    ("language", "title", "text"),
    [
        ("de", "Oboe", "Die Oboe ist kein Blechblasinstrument."),
        ("de", "Oboe", "Die Oboe ist nicht ein Blechblasinstrument."),
        ("de", "Wal", "Kein Wal ist ein Fisch."),
        ("de", "Pluto", "Ist Pluto ein Planet?"),
        ("de", "Pluto", "Pluto ist ein Planet?"),
        ("de", "Pluto", "Pluto wäre ein Planet."),
        ("de", "Graph", "Ein Graph ist ein Baum, wenn er keinen Kreis hat."),
        ("de", "Sylt", "Sylt ist Teil von Nordfriesland."),
        ("de", "Sylt", "Sylt ist ein Teil des Landes."),
        ("de", "Ulm", "Ulm hat eine große Kirche."),
        ("de", "Ulm", "Ulm liegt an einem Fluss."),
        ("de", "Eva Ott", "Eva Ott war eine Tochter des Königs."),
        ("de", "Falzen", "Beim Falzen werden die Fasern gebrochen."),
        ("de", "Gepard", "Der Gepard ist schnell wie ein Auto."),
        ("de", "Maler", "Er ist ein Maler."),
        ("de", "Pumpe", "Dieses Gerät ist eine Pumpe."),
        ("de", "Ulm", "1950 bis 1960"),
        ("en", "Whale", "A whale is not a fish."),
        ("en", "Whale", "No whale is a fish."),
        ("en", "Pluto", "Pluto is no longer a planet."),
        ("en", "Pluto", "Pluto may be a planet."),
        ("en", "Bat", "If a bat is a bird, it lays eggs."),
        ("en", "Bavaria", "Bavaria is part of Germany."),
        ("en", "Bavaria", "Bavaria is a part of Germany."),
        ("en", "Cloud", "A cloud is like a sponge."),
    ],
)
def test_a_sentence_that_defines_nothing_gives_nothing(pairs, language, title, text, titled):
    assert pairs(language, text, title if titled else None) == ""


@pytest.mark.parametrize(
    ("language", "title", "text"),
    [
        ("de", "Pferdemarkt", "Der Platz ist ein Verkehrsknoten."),
        ("de", "Peru", "Die Hauptstadt von Peru ist eine Großstadt."),
        ("de", "Peru", "Perus Hauptstadt ist eine Großstadt."),
        ("en", "Peru", "Peru's capital is a large city."),
        ("en", "Peru", "The capital of Peru is a large city."),
    ],
)
def test_what_is_said_of_another_thing_is_not_said_of_the_title(pairs, language, title, text):
    assert pairs(language, text, title) == ""


@pytest.mark.parametrize(
    ("title", "text", "wanted"),
    [
        ("Ring (Algebra)", "In der Mathematik ist ein Ring eine Struktur.", "Ring"),
        ("Botanischer Garten", "Botanische Gärten sind Anlagen.", "Botanische Gärten"),
        ("Ring", "Der Verlobte kauft einen Ring.", None),
        ("Ring", "Die Ringelnatter ist eine Schlange.", None),
    ],
)
def test_the_title_is_the_subject_only_where_it_stands_as_one(parse, title, text, wanted):
    [sentence] = parse("de", text, title)
    subject = find_subject(sentence, title)
    assert (subject and " ".join(sentence.tokens[position].form for position in subject)) == wanted


def test_a_title_may_hold_a_negation(pairs):
    assert pairs("en", "No Way Home is a 1999 film.", "No Way Home") == "No Way Home < film"


def test_a_title_needs_no_network(parse):
    [sentence] = parse("de", "Tag für Tag ist ein deutscher Film.")
    [proposal] = Tagger.shipped("de").propose(replace(sentence, network=Network(())), "Tag für Tag")
    assert (proposal.hyponym.term, proposal.hypernym.noun) == (("Tag für Tag", 0, 11), ("Film", 30, 34))


def test_extraction_merges_the_taggers_pair_with_the_rules():
    [pair] = find_pairs("Die Oboe ist ein Holzblasinstrument.", "de", title="Oboe")
    [evidence] = [each for each in pair.evidence if each.rule == "tagger"]
    assert (evidence.hyponym_span, evidence.hypernym_span) == ((4, 8), (17, 35))
    assert len(pair.evidence) > 1
