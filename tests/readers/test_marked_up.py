import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reader_samples import word_file, zip_file

from subo.document import HOLE
from subo.errors import SuboError

LEAD = "Die Ente ist ein Vogel."
BODY = f"{LEAD}\n\nArten\n\nStockente\n\nKrickente\n\nlinks\n\nrechts"
HTML = """<!DOCTYPE html><html><head><title>Ente | Lexikon</title><style>p {}</style></head><body>
<nav>Start</nav><h1>Ente</h1><p>Die <b>En</b>te ist
ein Vogel.<sup><a href="#1">1</a></sup><script>x()</script><!-- c --></p><p hidden>Nein</p><h2>Arten</h2>
<ul><li>Stockente<li>Krickente</ul><table><tr><td>links<td>rechts</table><footer>Impressum</footer>"""
MARKDOWN = """---
author: x
---
# Ente

Die **Ente** ist
ein [Vogel](vogel.md).[^1] ![Bild](a.png)

## Arten

- Stockente
- Krickente

```
code()
```

| links | rechts |
|---|---|
"""


def fill(document):
    document.add_heading("Ente", 0)
    document.add_paragraph("Die En").add_run("te ist ein Vogel.").bold = True
    document.add_heading("Arten")
    for name in ("Stockente", "Krickente"):
        document.add_paragraph(name, style="List Bullet")
    left, right = document.add_table(1, 2).rows[0].cells
    left.text, right.text = "links", "rechts"


FILES = {
    "a.html": HTML,
    "page": HTML,
    "a.md": MARKDOWN,
    "b.md": MARKDOWN.replace("\n", "\r\n"),
    "a.docx": word_file(fill),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_document(read, name):
    [document] = read(name, FILES[name])
    assert (document.title, document.text) == ("Ente", BODY)
    assert read(name, FILES[name], leads=True)[0].text == LEAD


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<div>Menü</div><main>Inhalt</main>Rest", "Inhalt"),
        ("<p>Wenn <math><mi>x</mi></math> gilt", f"Wenn {HOLE} gilt"),
        ("Eins<br>zwei<br><br>drei", "Eins\nzwei\n\ndrei"),
        ('<meta charset="iso-8859-1">G&auml;nse und Vögel', "Gänse und Vögel"),
        ("<font>" * 500 + "Tief", "Tief"),
        ("<body><p>Eins</p></body></html><p>Zwei</p>", "Eins\n\nZwei"),
        ("", ""),
    ],
    ids=range(7),
)
def test_html(texts, html, text):
    assert texts("a.html", html) == [text]


@pytest.mark.parametrize(
    ("name", "content"), [("a.html", "<div>" * 5000 + "x"), ("a.md", ">" * 200 + " x")], ids=range(2)
)
def test_deep_nesting_is_refused_and_not_dropped_silently(texts, name, content):
    [message] = texts(name, content)
    assert "nested more than" in message


def test_tracked_changes_are_read_as_accepted(texts):
    changes = (
        "<w:del {0}><w:r><w:delText>Fisch</w:delText></w:r></w:del>",
        "<w:ins {0}><w:r><w:t>Vogel</w:t></w:r></w:ins>",
    )

    def fill(document):
        document.add_paragraph("Ein ")._p.extend(parse_xml(change.format(nsdecls("w"))) for change in changes)

    assert texts("a.docx", word_file(fill)) == ["Ein Vogel"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (FILES["a.docx"][:-200], "not a Word file"),
        (zip_file({"other.txt": "x"}), "not a Word file"),
        (zip_file({"word/document.xml": bytes(50_000_001)}), "larger than the limit"),
    ],
    ids=range(3),
)
def test_unusable_word_files_are_refused(read, content, message):
    with pytest.raises(SuboError, match=f"a.docx: .*{message}"):
        read("a.docx", content)
