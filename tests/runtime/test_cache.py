import multiprocessing
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from subo.errors import SuboError
from subo.runtime.cache import Unavailable, fetch_once


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.delenv("SUBO_NO_FETCH", raising=False)
    return tmp_path / "cache" / "thing"


def download(scratch, place):
    (scratch / "made").mkdir()
    time.sleep(0.05)
    (scratch / "made" / "file").write_text("whole")
    return scratch / "made"


def download_until_killed(scratch, place):
    (scratch / "made").mkdir()
    os.kill(os.getpid(), signal.SIGKILL)


def fetch(entry, how=download):
    return fetch_once(entry, "the thing", how, "Get it yourself.")


def test_several_at_once_fetch_once_and_say_what_and_where(entry, capsys):
    with ThreadPoolExecutor(4) as pool:
        contents = list(pool.map(lambda _: (fetch(entry) / "file").read_text(), range(4)))
    assert contents == ["whole"] * 4
    assert capsys.readouterr().err.count(f"Fetching the thing from conda-forge into {entry}") == 1


def test_a_killed_fetch_leaves_nothing_in_the_way(entry):
    process = multiprocessing.get_context("fork").Process(target=fetch, args=(entry, download_until_killed))
    process.start()
    process.join()
    assert process.exitcode == -signal.SIGKILL
    assert not entry.exists()
    assert (fetch(entry) / "file").read_text() == "whole"
    assert not list(entry.parent.glob("*.part"))


def test_a_failed_fetch_names_the_cause_and_another_way(entry):
    def fail(scratch, place):
        raise Unavailable("no network")

    with pytest.raises(SuboError, match=r"cannot fetch the thing: no network\. Get it yourself"):
        fetch(entry, fail)
    assert not [path for path in entry.parent.iterdir() if path.is_dir()]


def test_the_ban_stops_a_fetch_but_not_the_use_of_an_earlier_one(entry, monkeypatch):
    fetch(entry)
    monkeypatch.setenv("SUBO_NO_FETCH", "1")
    assert fetch(entry) == entry
    with pytest.raises(SuboError, match="SUBO_NO_FETCH forbids"):
        fetch(entry.with_name("other"))


def test_an_unusable_cache_folder_is_named(entry):
    entry.parent.write_text("a file")
    with pytest.raises(SuboError, match="SUBO_CACHE"):
        fetch(entry)
