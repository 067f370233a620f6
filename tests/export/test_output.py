import os
import threading

import pytest
from taxonomy_samples import run, sample_kb

from subo.errors import SuboError
from subo.export.output import open_output


@pytest.mark.parametrize("command", ["export", "report"])
def test_no_knowledge_base_is_overwritten(kb, tmp_path, command):
    before = kb.read_bytes()
    (tmp_path / "soft").symlink_to(kb)
    (tmp_path / "hard").hardlink_to(kb)
    (tmp_path / "other").mkdir()
    for target in kb, tmp_path / "soft", tmp_path / "hard", f"{kb}-wal", sample_kb(tmp_path / "other"):
        with pytest.raises(SuboError, match="will not overwrite"):
            run(command, kb, "-o", target)
    assert kb.read_bytes() == before


def test_a_failed_export_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), open_output(path) as out:
        out.write("half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize("name", ["", "missing/pairs.tsv"])
def test_an_impossible_place_is_named(kb, tmp_path, name):
    with pytest.raises(SuboError, match="cannot write"):
        run("export", kb, "-o", tmp_path / name)


def test_links_and_pipes_are_written_through(kb, tmp_path):
    expected, received = run("export", kb).stdout_bytes, []
    (tmp_path / "link").symlink_to(tmp_path / "file")
    run("export", kb, "-o", tmp_path / "link")
    os.mkfifo(tmp_path / "pipe")
    reader = threading.Thread(target=lambda: received.append((tmp_path / "pipe").read_bytes()), daemon=True)
    reader.start()
    run("export", kb, "-o", tmp_path / "pipe")
    reader.join(10)
    assert received == [expected] == [(tmp_path / "file").read_bytes()]
