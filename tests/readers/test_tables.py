from pathlib import Path

import pytest

from subo.errors import SuboError
from subo.readers import read_table

COLUMNS = {"hyponym": ("child",), "hypernym": ("parent_term",), "note": ()}


@pytest.fixture
def pairs(write):
    def pairs(content):
        rows = read_table(Path(write("t.csv", content)), COLUMNS, required=2, header_optional=True)
        return [(row.cells["hyponym"], row.cells["hypernym"]) for row in rows]

    return pairs


@pytest.mark.parametrize(
    "content",
    [
        "Gans\tVogel\nBär\tTier\n",
        "Gans, Vogel\rBär, Tier",
        "Meine Liste\n\nGans;Vogel\n;\n# Säuger\nBär;Tier;\n",
        "Liste;;\nStand;2024\nHYPERNYM ;x;Hyponym\nVogel;1;Gans\nTier;2;Bär\n",
        'sep=,\n"Child","Parent term"\r\n"Gans","Vogel"\r\n\r\n"Bär","Tier"\r\n',
        "# hyponym\thypernym\nGans\tVogel\nBär\tTier\n",
        "hyponym;hypernym\nGans;Vogel\nBär;Tier\n".encode("utf-16"),
        "Gans;Vogel\nBär;Tier\n".encode("cp1252"),
    ],
)
def test_tables_as_people_save_them(pairs, content):
    assert pairs(content) == [("Gans", "Vogel"), ("Bär", "Tier")]


def test_rows_know_their_line_and_have_every_column(write):
    path = Path(write("t.tsv", 'hyponym\thypernym\n\n"a\nb"\tc\nd\n'))
    assert read_table(path, COLUMNS, required=2) == [
        ("t.tsv:3", {"hyponym": "a\nb", "hypernym": "c", "note": ""}),
        ("t.tsv:5", {"hyponym": "d", "hypernym": "", "note": ""}),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Gans Vogel\n", "expected the columns hyponym, hypernym, separated by"),
        ("hyponym,hypernym\nGans,Vogel,Tier\n", "t.csv:2: 3 cells under a header of 2"),
        (b"PK\x03\x04", "save it as CSV"),
    ],
)
def test_what_cannot_be_read_is_named(pairs, content, message):
    with pytest.raises(SuboError, match=message):
        pairs(content)


def test_a_corpus_table(read):
    first, second = read("a.csv", 'Title;Text;ID\nGans;"Sie ist ""groß"";\nund weiß.";g\n;Ente;\n')
    assert (first.id, first.title, first.text) == ("g", "Gans", 'Sie ist "groß";\nund weiß.')
    assert (second.id, second.title, second.text) == ("2", None, "Ente")


def test_quotes_that_are_not_csv_quotes_stay_and_swallow_nothing(texts):
    sentences = ['"Faust" is a play.', '"Never closed', "plain", 'He said "no".', '"open again', "last"]
    assert texts("a.tsv", "id\ttext\n" + "".join(f"1\t{each}\n" for each in sentences)) == sentences


def test_a_lone_text_column_keeps_its_commas(texts):
    assert texts("a.csv", "text\nEnten, Gänse; Tiere\n#MeToo is a movement.\n") == [
        "Enten, Gänse; Tiere",
        "#MeToo is a movement.",
    ]


def test_a_corpus_table_needs_a_text_column(read):
    with pytest.raises(SuboError, match="no header row with the column text"):
        read("a.csv", "id,name\n1,Gans\n")


def test_an_open_quote_does_not_reach_past_a_damaged_line(texts):
    content = 'id\ttext\n1\t"Gänse\n2\t"Enten\n'.encode() + b'3\t\xff\n4\tWale"\n'
    geese, ducks, damaged, whales = texts("a.tsv", content)
    assert (geese, ducks, whales) == ('"Gänse', '"Enten', 'Wale"')
    assert damaged.startswith("a.tsv:4: bytes that do not fit")
