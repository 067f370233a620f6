import pytest
from reader_samples import pdf

from subo.errors import SuboError


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("Der Wal ist ein Säuge-", "tier im Meer.", "Der Wal ist ein Säugetier im Meer."),
        ("Er ist ein Film-", "und Theaterstar.", "Er ist ein Film- und Theaterstar."),
        ("Sie ist eine Jazz-", "Sängerin.", "Sie ist eine Jazz-Sängerin."),
        ("It is a well-", "liked bird.", "It is a well-liked bird."),
        ("A sea-bird is a sea-", "bird.", "A sea-bird is a sea-bird."),
        ("Die Ente ist ein kleiner", "Vogel.", "Die Ente ist ein kleiner Vogel."),
    ],
)
def test_line_ends_are_mended(texts, first, second, joined):
    assert texts("a.pdf", pdf([first, second])) == [joined]


def test_a_sentence_runs_on_over_headers_and_pages(read):
    pages = (
        ["# Vögel", "", "Die Ente ist ein recht kleiner"],
        ["Vogel. Die Gans ist ein Tier."],
        [],
        ["# Wale", "", "Ende."],
    )
    [document] = read("a.pdf", pdf(*pages, header="Handbuch der Tiere"))
    assert (
        document.text
        == "Vögel\n\nDie Ente ist ein recht kleiner Vogel. Die Gans ist ein Tier.\n\nWale\n\nEnde."
    )
    assert [document.text[start:].split()[0] for start in document.page_starts] == [
        "Vögel",
        "Vogel.",
        "Wale",
        "Wale",
    ]
    assert read("a.pdf", pdf(*pages), leads=True)[0].text.endswith("Tier.")


def test_columns_are_read_one_after_the_other(texts):
    page = [
        "Die Ente ist ein Vogel, der auf",
        "dem See lebt, und die Gans ist",
        "|",
        "ein Tier, das auf der Wiese lebt.",
    ]
    assert texts("a.pdf", pdf(page)) == [" ".join(line for line in page if line != "|")]


def test_a_short_line_ends_its_paragraph(texts):
    long = "Die Ente ist ein Vogel, der auf dem See lebt und dort frisst."
    assert texts("a.pdf", pdf(["Enten", long, "Gänse", long])) == [f"Enten\n\n{long} Gänse\n\n{long}"]


def test_scanned_pages_among_others_are_named(texts):
    assert texts("a.pdf", pdf(["Text."], ["picture"])) == [
        "Text.",
        "a.pdf, page 2: a picture or scan without text",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (pdf(["picture"]), "run OCR"),
        (pdf(["Text."])[:300], "cut off"),
        (pdf(["Text."], password="x"), "password"),
    ],
    ids=["scan", "cut", "locked"],
)
def test_unreadable_files_are_refused_by_name(read, content, message):
    with pytest.raises(SuboError, match=f"a.pdf: .*{message}"):
        read("a.pdf", content)
