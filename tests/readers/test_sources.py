import gzip
import io
import os
import random
from pathlib import Path

import pytest
from reader_samples import tar_file, zip_file

from subo.errors import Skipped, SuboError
from subo.readers import find_sources, read_documents


def names(*inputs):
    return [source.name for source in find_sources(inputs)]


def test_a_missing_file_is_refused_before_anything_is_read(write):
    with pytest.raises(SuboError, match=r"b\.txt: No such file"):
        read_documents([write("a.txt", "a"), "b.txt"])


def test_names_survive_a_move_of_the_folder(write):
    for name in ("b.txt", "a/x.txt", ".git/config", "~$lock.docx"):
        write(f"old/{name}", "Text")
    assert names("old") == ["a/x.txt", "b.txt"]
    Path("old").rename("new")
    assert names("new") == ["a/x.txt", "b.txt"]


def test_files_of_one_name_stay_apart_and_a_file_counts_once(write):
    inputs = [write(name, "Text") for name in ("p/a/x.txt", "q/a/x.txt", "q/y.txt")]
    assert names(*inputs, "q/../q/y.txt") == ["p/a/x.txt", "q/a/x.txt", "y.txt"]


def test_a_folder_keeps_its_good_files(write):
    write("in/a.png", b"\x89PNG\0\0\0\0\0\0")
    write("in/b.txt", "Text")
    write("in/c.css", "p {}")
    Path("in/d.txt").symlink_to("gone")
    Path("in/loop").symlink_to(".")
    os.mkfifo("in/pipe")
    picture, text, style, link = read_documents(["in"])
    assert picture == Skipped("in/a.png", "a binary file, not text")
    assert text.text == "Text"
    assert "not in a format" in style.reason
    assert link == Skipped("in/d.txt", "No such file or directory")


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(SuboError, match="has no files"):
        find_sources([tmp_path])


def test_a_name_in_another_encoding_can_be_stored(write):
    write(os.fsdecode(b"in/G\xe4nse.txt"), "Text")
    assert names("in") == ["G\\xe4nse.txt"]


@pytest.mark.parametrize(
    "data", [b"Gans", b'{"text": "Gans"}', gzip.compress(b"id,text\n1,Gans")], ids=range(3)
)
def test_standard_input(monkeypatch, data):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert [(document.source, document.text) for document in read_documents(["-"])] == [("-", "Gans")]


@pytest.mark.parametrize(
    ("name", "pack"), [("a.zip", zip_file), ("a.tgz", lambda files: gzip.compress(tar_file(files)))]
)
def test_an_archive_is_read_like_a_folder(read, name, pack):
    files = {
        "a.txt": b"Gans",
        "b/c.jsonl": b'{"id": 7, "text": "Ente"}',
        "b/.hidden": b"x",
        "d.bin": bytes(99),
    }
    goose, duck, binary = read(name, pack(files))
    assert [(goose.id, goose.text), (duck.id, duck.text)] == [("a.txt:1", "Gans"), ("b/c.jsonl:7", "Ente")]
    assert binary == Skipped(f"{name}/d.bin", "a binary file, not text")


@pytest.mark.parametrize("length", [1024, 1100, 3000])
def test_a_cut_tar_archive_is_reported(read, length):
    files = {"a.txt": b"Gans", "b.txt": random.Random(1).randbytes(2000).hex().encode()}
    goose, *rest = read("a.tar", tar_file(files)[:length])
    assert goose.text == "Gans"
    assert isinstance(rest[-1], Skipped)


def test_a_cut_zip_archive_is_refused(read):
    with pytest.raises(SuboError, match=r"a\.zip: the file is damaged"):
        read("a.zip", zip_file({"a.txt": "Gans"})[:-30])
