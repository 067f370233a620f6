"""Which document is which, from run to run."""

import io
import os
import random
import shutil
import sys

import pytest
from corpora import contents, jsonl, stated, write

from subo.kb import KnowledgeBase


@pytest.fixture
def pipe(monkeypatch):
    def pipe(text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode()))))
        return "-"

    return pipe


def test_running_twice_adds_nothing(run, kb, tmp_path):
    corpus = write(tmp_path / "a.jsonl", jsonl("cat mammal", "hammer tool"))
    run(corpus)
    before = contents(kb)
    summary = run(corpus)
    assert (summary.added, summary.unchanged, summary.sentences) == (0, 2, 0)
    assert contents(kb) == before
    assert stated(kb) == ["a.jsonl 1 cat mammal", "a.jsonl 2 hammer tool"]


def test_a_changed_document_replaces_its_evidence_and_its_words(run, kb, tmp_path):
    run(write(tmp_path / "a.jsonl", jsonl("cat mammal", "hammer tool")))
    summary = run(write(tmp_path / "a.jsonl", jsonl("dog mammal", "hammer tool")))
    assert (summary.added, summary.changed, summary.unchanged) == (0, 1, 1)
    assert stated(kb) == ["a.jsonl 1 dog mammal", "a.jsonl 2 hammer tool"]
    with KnowledgeBase.open(kb) as base:
        assert base.sentence_ids(["cat"]) == []


def test_a_long_text_that_is_cut_short_loses_its_end(run, kb, tmp_path, monkeypatch):
    monkeypatch.setattr("subo.readers.text.PART_SIZE", 10)
    text = "A cat is a mammal.\n\nA hammer is a tool.\n\nA truck is a vehicle.\n"
    assert run(write(tmp_path / "a.txt", text)).added == 1
    spans = sorted(each.hyponym_span for pair in contents(kb) for each in pair.evidence)
    assert [text[slice(*span)] for span in spans] == ["cat", "hammer", "truck"]
    run(write(tmp_path / "a.txt", text[:20]))
    assert stated(kb) == ["a.txt 1 cat mammal"]


def test_namesakes_in_two_folders_are_two_sources(run, kb, tmp_path):
    first = write(tmp_path / "x/a.jsonl", jsonl("cat mammal", "hammer tool"))
    second = write(tmp_path / "y/a.jsonl", jsonl("cat mammal", "truck vehicle"))
    run(first)
    run(second)
    assert run(first, second).unchanged == 4
    assert stated(kb) == [
        "a.jsonl 1 cat mammal",
        "a.jsonl 2 hammer tool",
        "y/a.jsonl 1 cat mammal",
        "y/a.jsonl 2 truck vehicle",
    ]


def test_a_namesake_of_a_deleted_file_does_not_overwrite_it(run, kb, tmp_path):
    run(write(tmp_path / "x/a.jsonl", jsonl("cat mammal", "dog mammal", "hammer tool")))
    shutil.rmtree(tmp_path / "x")
    summary = run(write(tmp_path / "y/a.jsonl", jsonl("cat mammal", "truck vehicle", "rose plant")))
    assert not summary.moved
    assert len(stated(kb)) == 6


def test_two_texts_under_one_id_are_both_kept(run, kb, tmp_path):
    corpus = write(tmp_path / "a.jsonl", jsonl("7 cat mammal", "7 hammer tool", "7 cat mammal"))
    run(corpus)
    assert run(corpus).sentences == 0
    assert stated(kb) == ["a.jsonl 7 cat mammal", "a.jsonl 7 hammer tool"]


def test_a_moved_folder_adds_nothing(run, kb, tmp_path):
    write(tmp_path / "old/a.txt", "A cat is a mammal.")
    write(tmp_path / "old/deep/a.txt", "A cat is a mammal.")
    run(tmp_path / "old")
    before = contents(kb)
    summary = run((tmp_path / "old").rename(tmp_path / "new"), sync=True)
    assert (summary.sentences, summary.dropped) == (0, 0)
    assert summary.moved[str(tmp_path / "old/deep/a.txt")] == str(tmp_path / "new/deep/a.txt")
    assert contents(kb) == before


def test_files_that_changed_as_well_follow_their_folder(run, kb, tmp_path):
    write(tmp_path / "old/a.txt", "A cat is a mammal.")
    write(tmp_path / "old/b.jsonl", jsonl("hammer tool", "rose plant"))
    run(tmp_path / "old")
    (tmp_path / "old").rename(tmp_path / "new")
    write(tmp_path / "new/a.txt", "A dog is a mammal.")
    write(tmp_path / "new/b.jsonl", jsonl("truck vehicle", "rose plant"))
    run(tmp_path / "new")
    assert stated(kb) == ["a.txt 1 dog mammal", "b.jsonl 1 truck vehicle", "b.jsonl 2 rose plant"]


def test_a_move_may_leave_a_link_behind(run, kb, tmp_path):
    run(write(tmp_path / "old/a.txt", "A cat is a mammal."))
    (tmp_path / "old").symlink_to((tmp_path / "old").rename(tmp_path / "new"))
    assert run(tmp_path / "old").sentences == 0
    assert stated(kb) == ["a.txt 1 cat mammal"]


def test_a_renamed_file_takes_its_evidence_along(run, kb, tmp_path):
    run(write(tmp_path / "a.txt", "A cat is a mammal."))
    assert run((tmp_path / "a.txt").rename(tmp_path / "b.txt")).sentences == 0
    assert stated(kb) == ["b.txt 1 cat mammal"]


def test_a_file_is_the_same_by_any_path(run, kb, tmp_path, monkeypatch):
    corpus = write(tmp_path / "x/a.txt", "A cat is a mammal.")
    (tmp_path / "link.txt").symlink_to(corpus)
    monkeypatch.chdir(tmp_path / "x")
    run("a.txt")
    run(tmp_path / "x", tmp_path / "link.txt")
    assert stated(kb) == ["a.txt 1 cat mammal"]


def test_standard_input_never_overwrites_and_never_repeats(run, kb, pipe):
    for text in "A cat is a mammal.", "A hammer is a tool.", "A cat is a mammal.":
        run(pipe(text))
    assert stated(kb) == ["- 1 cat mammal", "- 1 hammer tool"]


def test_any_pipe_is_like_standard_input(run, kb):
    for text in b"A cat is a mammal.", b"A hammer is a tool.":
        reading, writing = os.pipe()
        os.write(writing, text)
        os.close(writing)
        run(f"/dev/fd/{reading}")
        os.close(reading)
    assert stated(kb) == ["- 1 cat mammal", "- 1 hammer tool"]


def test_a_knowledge_base_in_the_input_folder_is_no_input(run, tmp_path):
    write(tmp_path / "x/a.txt", "A cat is a mammal.")
    for _ in range(2):
        assert run(tmp_path / "x", kb=tmp_path / "x/kb.db").skipped == []


def test_only_sync_drops_what_is_gone(run, kb, tmp_path, pipe):
    write(tmp_path / "x/a.jsonl", jsonl("cat mammal", "hammer tool"))
    write(tmp_path / "x/b.txt", "A truck is a vehicle.")
    run(tmp_path / "x", write(tmp_path / "other.txt", "A rose is a plant."), pipe("A dog is a mammal."))
    write(tmp_path / "x/a.jsonl", jsonl("cat mammal"))
    (tmp_path / "x/b.txt").unlink()
    run(tmp_path / "x")
    assert len(stated(kb)) == 5
    write(tmp_path / "x/c.txt", "A violin is a instrument.")
    summary = run(tmp_path / "x", sync=True)
    assert summary.dropped == 2
    assert [str(link) for link in summary.changes.lost] == ["hammer < tool", "truck < vehicle"]
    assert [str(link) for link in summary.changes.gained] == ["violin < instrument"]
    assert [each.split()[0] for each in stated(kb)] == ["-", "a.jsonl", "c.txt", "other.txt"]


def test_sync_keeps_what_it_could_not_read(run, kb, tmp_path):
    text = jsonl("cat mammal", "hammer tool")
    run(write(tmp_path / "a.jsonl", text))
    summary = run(write(tmp_path / "a.jsonl", text[:-9]), sync=True)
    assert summary.not_synced == ["a.jsonl"]
    assert len(stated(kb)) == 2


def test_sync_keeps_a_document_whose_new_text_is_refused(run, kb, tmp_path, monkeypatch):
    run(write(tmp_path / "a.jsonl", jsonl("cat mammal")))
    monkeypatch.setattr("subo.readers.record.MAX_DOCUMENT", 20)
    summary = run(write(tmp_path / "a.jsonl", jsonl("hippopotamus mammal")), sync=True)
    assert "the limit is 20" in summary.skipped[0].reason
    assert stated(kb) == ["a.jsonl 1 cat mammal"]


def test_any_history_with_sync_ends_like_a_fresh_run(run, kb, tmp_path, monkeypatch):
    monkeypatch.setattr("subo.extraction.feed.BATCH_SIZE", 300)
    rng = random.Random(1)
    pairs = "cat mammal", "dog mammal", "hammer tool", "truck vehicle", "rose plant"
    for step in range(8):
        for name in "a.jsonl", "b.jsonl":
            documents = [f"{rng.randrange(4)} {rng.choice(pairs)}" for _ in range(rng.randint(1, 6))]
            write(tmp_path / "x" / name, jsonl(*documents))
        run(tmp_path / "x", sync=True)
        run(tmp_path / "x", kb=tmp_path / f"fresh{step}.db")
        assert contents(kb) == contents(tmp_path / f"fresh{step}.db")
