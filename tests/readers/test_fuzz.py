"""Whatever is done to a file, reading gives documents that can be stored, or a message."""

import gzip
import os
import random

import pytest
from reader_samples import dump, page, pdf, tar_file, tree, word_file, zip_file

from subo.document import Document
from subo.errors import SuboError
from subo.readers.wiki.markup import wiki_document

ROUNDS = int(os.environ.get("SUBO_FUZZ_ROUNDS", "60"))
MARKUP = """{{ }} [[ ]] [ ] | = == ''' '' {| |} <ref> </ref> <!-- --> <nowiki> </nowiki> <math> <div> < > & ;
: * # &#0; &#xD800; &#99999999; &amp; {{convert| {{lang| {{{ [http://a Datei: " , \\ ``` --- ( ) 1-2 0 ²"""
SIGNS = [*MARKUP.split(), *"\n\r\t \0\ufeff\u2028\x1eä", "\n\n", "Ente", "{{birth date|1|"]
SAMPLES = {
    "a.txt": "Gänse sind Vögel.\n\nLeben\n\nSie schwimmen.".encode(),
    "b.txt": "Gänse sind Vögel.\nSie schwimmen.".encode("utf-16"),
    "a.jsonl": b'{"id": 1, "title": "a", "text": "b\\u00e4"}\n' * 3,
    "a.json": b'[{"id": 1.5, "text": "b"}, {"text": "c"}]',
    "a.jsonl.gz": gzip.compress(b'{"text": "b"}\n' * 30),
    "a.csv": b'id,text\n1,"a,\nb"\n2,c\n',
    "a.conllu": (
        tree("1-2 im _", "1 in 3", "2 dem 3", "3 See 0", comments="# newdoc\n# text = im See\n") * 2
    ).encode(),
    "a.xml": dump(page("A", "'''A''' {{lang|x|b}} [[c|d]].\n== E ==\n* f"), page("B", "b")).encode(),
    "wiki_00": b'<doc id="1" title="A">\nA\n\nB &amp; c.\n</doc>\n' * 2,
    "a.html": b"<html><title>t</title><h1>A</h1><p>b <i>c</i>.<br><table><td>d</table>",
    "a.md": b"---\ntitle: t\n---\n# A\n\n> - b *c* [d](e)\n\n|f|\n|-|\n",
    "a.docx": word_file(lambda document: document.add_paragraph("Text.")),
    "a.pdf": pdf(["# A", "Ein Säuge-", "tier."], ["picture"], header="Kopf"),
    "a.zip": zip_file({"a.txt": "Text", "b.md": "# b"}),
    "a.tar": tar_file({"a.txt": b"Text", "b.md": b"# b"})[:3072],
}


def damaged(data, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(data))
        new = chance.choice(
            [b"", chance.randbytes(1), chance.choice(SIGNS).encode(), data[start : start + 30]]
        )
        data = data[:start] + new + data[start + chance.choice([0, len(new), len(new), 5, len(data)]) :]
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_files(read, name):
    chance = random.Random(name)
    for _ in range(ROUNDS):
        try:
            items = read(name, damaged(SAMPLES[name], chance), leads=chance.random() < 0.3)
        except SuboError as error:
            assert str(error).startswith(name)
            continue
        for item in items:
            if isinstance(item, Document):
                assert f"{item.id}{item.title}{item.text}".encode()
            else:
                assert item.place.startswith(name)
                assert str(item).encode()


def test_random_wiki_markup():
    chance = random.Random(1)
    for _ in range(ROUNDS * 20):
        text = wiki_document("".join(chance.choices(SIGNS, k=30)), leads=False).text
        assert text.encode().decode() == text.strip()
