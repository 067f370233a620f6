import bz2
import gzip
import json
import lzma
import pickle
import random

import pytest

from subo.errors import SuboError
from subo.readers import find_sources, read_records
from subo.readers.limits import MAX_DOCUMENT

GEESE = "Gänse sind „große“ Vögel."


def lines(*objects):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in objects)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [GEESE, "Ä", "The café.", "x" * 90_000 + " Straße", "a\r\nb\xad\xa0c\r"])
def test_encodings_give_the_text_as_written(texts, encoding, text):
    assert texts("a.txt", text.encode(encoding)) == [text]
    assert texts("a.jsonl", lines({"text": text}).encode(encoding)) == [text]


def test_any_text_in_utf8_is_read_as_utf8(texts):
    chance = random.Random(1)
    for _ in range(300):
        text = "".join(chance.choices("a ä€→😀Яe\u0308語%§\xa0", k=chance.choice([1, 3, 40, 700]))) + "."
        assert texts("a.txt", text) == [text]


def test_big_endian_utf16(texts):
    assert texts("a.txt", f"\ufeff{GEESE}".encode("utf-16-be")) == [GEESE]


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress])
def test_packing_is_known_by_content(texts, pack):
    assert texts("corpus", pack(lines({"text": "a"}).encode()) + pack(lines({"text": "b"}).encode())) == [
        "a",
        "b",
    ]


def test_jsonl_fields(read):
    first, second = read(
        "a.jsonl", lines({"text": "a", "id": 0, "title": "T", "description": "d", "x": 1}, {"text": "b"})
    )
    assert (first.id, first.title, first.description, first.source) == ("0", "T", "d", "a.jsonl")
    assert (second.id, second.title) == ("2", None)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"text": "cut', "not valid JSON"),
        (b'{"body": "x"}', 'no "text" field'),
        (b'{"text": 3}', '"text" is not a string'),
        (b"[1]", "expected a JSON object"),
        (b'{"text": "\\ud800"}', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b'{"text": "\xff"}', "bytes that do not fit"),
        (b"x" * (MAX_DOCUMENT + 1), "a line of 5,000,002 characters"),
    ],
    ids=range(8),
)
def test_a_broken_line_is_named_and_the_rest_is_kept(texts, line, reason):
    good = lines({"text": GEESE}).encode()
    before, message, after = texts("a.jsonl", good + b"\n" + line + b"\n" + good)
    assert before == after == GEESE
    assert message.startswith(f"a.jsonl:3: {reason}")


def test_a_json_array(texts):
    assert texts("a.json", json.dumps([{"text": "a"}, {}], indent=1)) == [
        "a",
        'a.json, item 2: no "text" field',
    ]


def test_a_cut_file_gives_what_it_has(texts):
    text = "".join(f"Zeile {number}.\n" for number in range(3000))
    kept, message = texts("a.txt.gz", gzip.compress(text.encode())[:-500])
    assert text.startswith(kept) and len(kept) > len(text) // 2
    assert message == f"a.txt.gz:{kept.count(chr(10)) + 1}: the file is cut off before its end"


def test_a_long_text_comes_in_parts_that_know_their_offsets(write):
    text = f"{GEESE}\r\nSie schwimmen.\r\n\r\n" * 8000
    records = list(read_records(*find_sources([write("a.txt", text)])))
    assert len(records) == 4
    assert {record.id for record in records} == {"1"}
    assert "".join(record.content for record in records) == text
    assert all(text.startswith(record.content, record.start) for record in records)
    assert all(record.content.startswith("Gänse") for record in records)


def test_records_travel_and_their_digests_follow_the_content(write):
    def record(name, text):
        return next(read_records(*find_sources([write(name, text)])))

    assert pickle.loads(pickle.dumps(record("a.md", "*Gans*"))).document().text == "Gans"
    assert (
        record("a.txt", "Gans").digest == record("b/c.txt", "Gans").digest != record("a.txt", "Ente").digest
    )


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl", "a.csv", "a.html", "a.md", "a.conllu", "a.png"])
def test_a_binary_file_is_refused_by_name(read, name):
    with pytest.raises(SuboError, match=f"{name}: a binary file"):
        read(name, random.Random(1).randbytes(2000))


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("Enten sind Tiere.\n\nGänse sind Vögel.", "Enten sind Tiere."),
        (
            "Enten\n\nEnten sind\nTiere.\n\nSie sind klein.\n\nLeben\n\nSie schwimmen.",
            "Enten\n\nEnten sind\nTiere.\n\nSie sind klein.",
        ),
        (
            "Enten sind Tiere.\r\nSie sind klein.\r\n\r\nGänse sind Vögel.\r\n",
            "Enten sind Tiere.\r\nSie sind klein.",
        ),
        (
            "Enten sind Tiere.\n\nSie sind klein.\n\n== Name\n\nEr ist alt.",
            "Enten sind Tiere.\n\nSie sind klein.",
        ),
        ("Bo is a poet.\nHe is old.\nEarly life.\nHe was born.", "Bo is a poet.\nHe is old."),
        ("Enten sind Tiere.", "Enten sind Tiere."),
        ("", ""),
    ],
)
def test_leads(texts, text, lead):
    assert texts("a.jsonl", lines({"text": text}), leads=True) == [lead]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_position_follows_the_reading(write, pack):
    chance = random.Random(1)
    content = lines(*({"text": chance.randbytes(500).hex()} for _ in range(1500)))
    [source] = find_sources([write("a.jsonl", pack(content.encode()))])
    shares = [record.position / source.size for record in read_records(source)]
    assert shares[::500] == pytest.approx([0, 1 / 3, 2 / 3], abs=0.1)
