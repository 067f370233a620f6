import bz2

import pytest
from reader_samples import dump, page

from subo.document import HOLE
from subo.errors import SuboError
from subo.readers.wiki.markup import wiki_document

PERSON = """{{Infobox|a=''b}}
'''Eva Lind''' ist eine [[Sänger]]in.

Sie singt.
== Leben ==
Sie lebt.
== Weblinks ==
* Seite
=== Mehr ===
Noch eine.
{{Personendaten
|NAME=Lind, Eva
|KURZBESCHREIBUNG=deutsche [[Sänger]]in
}}"""


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("The {{nihongo|'''koto'''|箏}} is a [[zither]].", "The koto is a zither."),
        ("{{lang|fr|'''Crêpe'''}} ({{frS|crêpe}}) ist", "Crêpe (crêpe) ist"),
        ("The {{unheard of|'''Ise'''|x}} is a shrine.", "The Ise is a shrine."),
        ("{{HMS|Exeter|68|6}} was {{convert|175|m|ft}} long.", "HMS Exeter was 175 m long."),
        ("Paris ({{IPA-fr|pa}}; {{unknown}}) is a city.", "Paris is a city."),
        ("Bo ({{unknown}}; born {{birth date|1950|5|2}}) is", "Bo (born 2 May 1950) is"),
        ("'''Anime''' [{{IPA|a}}] ist", "Anime ist"),
        ("Tiere wie {{unbekannt}} und <math>x^{{2}</math> leben.", f"Tiere wie {HOLE} und {HOLE} leben."),
        ("{{unknown}} is a city.", f"{HOLE} is a city."),
        ("{{Box}}'''Bonn''' is a city.{{Remark}} It{{cn}} grows.{{Remark}}", "Bonn is a city. It grows."),
        ("A bird.<ref name=a/> A duck<ref>{{cite|x}} [[y]]</ref>.<!-- }} -->", "A bird. A duck."),
        ("[[Datei:a.jpg|mini|Eine [[Ente]]]]\nText\n[[Kategorie:Tier]]\n[[fr:Canard]]", "Text"),
        ("[[:Kategorie:Tier|Tiere]], [[wikt:duck|ducks]], [[CSI: Miami]]", "Tiere, ducks, CSI: Miami"),
        ("Vor\n{| class=x\n|a\n{|\n|b\n|}\n|c\n|}\nNach", "Vor\n\nNach"),
        ("Vor\n{|\n|a\n{{end}}\n== H ==\nNach", "Vor\n\nH\n\nNach"),
        ("Eins\nzwei:\n* a\n** b\nDrei<br>vier", "Eins zwei:\n\na\n\nb\n\nDrei\n\nvier"),
        ("See [http://example.org the site][http://example.org]. __NOTOC__", "See the site."),
        (
            "a&nbsp;b &amp; H<sub>2</sub>O is <nowiki>[[wet]]</nowiki> if x < y",
            "a b & H2O is [[wet]] if x < y",
        ),
        ("Er sagt:\n{{Zitat|Enten sind Tiere.|Autor=X}}\nSo.", "Er sagt:\n\nEnten sind Tiere.\n\nSo."),
        (
            "A {{box|[[open}} and [sic] a [[File:x|a [b]]] {{lang|x|[//h [[c]] d]}}",
            f"A {HOLE} and [sic] a c d",
        ),
        ("Before {{broken|never closed\n\nAfter", f"Before {HOLE}\n\nAfter"),
    ],
)
def test_markup_is_cleaned(markup, text):
    assert wiki_document(markup, leads=False).text == text


@pytest.mark.parametrize(("leads", "rest"), [(False, "\n\nLeben\n\nSie lebt."), (True, "")])
def test_an_article(read, leads, rest):
    [document] = read("wiki.xml", dump(page("Eva Lind", PERSON, id=17)), leads=leads)
    assert (document.id, document.title, document.description) == ("17", "Eva Lind", "deutsche Sängerin")
    assert document.text == "Eva Lind ist eine Sängerin.\n\nSie singt." + rest


@pytest.mark.parametrize(("given", "kept"), [("Genus of birds", "Genus of birds"), ("none", None)])
def test_english_short_descriptions(given, kept):
    assert wiki_document(f"{{{{Short description|{given}}}}}\nText", leads=True).description == kept


def test_only_articles_are_read(texts):
    pages = [
        page("A", "x", extra='<redirect title="B" />'),
        page("B", "#WEITERLEITUNG [[C]]"),
        page("Diskussion:C", "x", namespace=1),
        page("D", "x {{Begriffsklärung}}"),
        page("E", "x {{Place name disambiguation|a}}"),
        page(
            "F", "{{Begriffsklärungshinweis}}\n{{Italic disambiguation}}\nAn article{{Disambiguation needed}}"
        ),
    ]
    assert texts("wiki.xml", dump(*pages)) == ["An article"]


def test_pages_are_found_across_blocks_and_streams(texts):
    wanted = [f"Seite {'ä' * (number % 97)}{number}" for number in range(3000)]
    data = dump(*(page("T", text) for text in wanted)).encode()
    assert texts("wiki.xml.bz2", bz2.compress(data[:5000]) + bz2.compress(data[5000:])) == wanted


def test_a_damaged_page_costs_only_itself(texts):
    pages = [
        page("A", "Eins"),
        page("B & C", "Zwei"),
        page("D", "Drei").replace("</page>", ""),
        page("E", "Vier"),
    ]
    first, damaged, unclosed, last = texts("wiki.xml", dump(*pages))
    assert (first, last) == ("Eins", "Vier")
    assert damaged.startswith("wiki.xml:4: the page is not valid XML")
    assert unclosed.startswith("wiki.xml:6: the page is not valid XML")


@pytest.mark.parametrize("cut", [13, 40])
def test_a_cut_dump_is_reported(texts, cut):
    result = texts("wiki.xml", dump(page("A", "Eins"), page("B", "Zwei"))[:-cut])
    assert (result[0], result[-1]) == ("Eins", "wiki.xml: the file is cut off before its end")


@pytest.mark.parametrize("markup", ["{{a|" * 41 + "}}" * 41, "[[" * 5000])
def test_deep_nesting_is_refused(markup):
    with pytest.raises(SuboError, match="more than 40 deep"):
        wiki_document(markup, leads=False)


def test_crossed_brackets_are_read_without_backtracking():
    assert (
        wiki_document("Vor " + "{{a|[[b|" * 19 + "}}" * 19 + " nach", leads=False).text == f"Vor {HOLE} nach"
    )


def test_wikiextractor_output(read):
    content = (
        '<doc id="7" url="u" title="R&amp;B">\nR&amp;B\n\n'
        'R&amp;B (; ) is a &lt;a href="x"&gt;genre&lt;/a&gt;.\nHistory.\nIt is old.\n</doc>\n'
        '<doc id="8" title="Cut">\n'
    )
    document, cut = read("wiki_00", content)
    assert (document.id, document.title) == ("7", "R&B")
    assert document.text == "R&B is a genre.\n\nHistory.\n\nIt is old."
    assert "cut off" in cut.reason
    assert read("wiki_00", content, leads=True)[0].text == "R&B is a genre."
