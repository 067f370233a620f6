"""Many workers, and runs that break off: the result is that of one unbroken job."""

import gzip
import signal
import subprocess
import sys
import time

import psutil
import pytest
from corpora import RULE, contents, treebank, write

from subo.errors import SuboError
from subo.extraction import BrokenRun, apply, extract
from subo.kb import KnowledgeBase

DOCUMENTS = 600
BATCH_SIZE = 10_000

CHILD = f"""
import os, resource, signal, sys
import subo.extraction.feed
from subo.cli.main import main
from subo.extraction.ledger import Ledger

def store_then_fail(*arguments, store=Ledger.store, calls=iter(range(1000))):
    store(*arguments)
    if next(calls) == 2:
        exec(failure)

failure = sys.argv.pop(1)
subo.extraction.feed.BATCH_SIZE = {BATCH_SIZE}
Ledger.store = store_then_fail
main()
"""


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("subo.extraction.feed.BATCH_SIZE", BATCH_SIZE)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return write(tmp_path_factory.mktemp("corpus") / "trees.conllu", treebank(DOCUMENTS))


@pytest.fixture(scope="module")
def unbroken(corpus):
    extract(corpus, corpus.with_name("kb.db"), "en", write(corpus.with_name("copula.subo"), RULE), jobs=1)
    pairs = contents(corpus.with_name("kb.db"))
    assert len(pairs) == DOCUMENTS
    return pairs


def once_under_way(action):
    def progress(summary):
        if summary.sentences and not progress.done:
            progress.done = True
            action()

    progress.done = False
    return progress


def test_two_jobs_give_what_one_gives(run, kb, rules, corpus, unbroken, monkeypatch):
    run(corpus, jobs=2)
    assert contents(kb) == unbroken
    monkeypatch.setattr("subo.extraction.applying.BLOCKS_A_BATCH", 2)
    apply(kb, rules, jobs=2)
    assert contents(kb) == unbroken


@pytest.mark.parametrize(
    ("failure", "jobs", "code", "message"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", 2, -signal.SIGKILL, ""),
        ("os.killpg(0, signal.SIGINT)", 2, 130, "subo: interrupted. What was stored is kept"),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))", 1, 1, "the same command finishes the run"),
    ],
    ids=["kill -9", "Ctrl-C", "full disk"],
)
def test_the_same_command_finishes_a_broken_run(
    run, kb, rules, corpus, unbroken, caplog, failure, jobs, code, message
):
    options = "--kb", kb, "--lang", "en", "--rules", rules, "--jobs", str(jobs)
    # Workers inherit the pipe, so this also waits until none of them is left.
    child = subprocess.run(
        [sys.executable, "-c", CHILD, failure, "extract", corpus, *options],
        capture_output=True,
        text=True,
        start_new_session=True,
        timeout=120,
    )
    assert child.returncode == code, child.stderr
    assert message in child.stderr
    assert "Traceback" not in child.stderr

    so_far = contents(kb)
    assert 0 < len(so_far) < DOCUMENTS
    assert f"has not finished, so this covers only the {len(so_far)} documents" in caplog.text

    assert run(corpus).added == DOCUMENTS - len(so_far)
    caplog.clear()
    assert contents(kb) == unbroken
    assert caplog.text == ""


def test_a_run_that_broke_off_while_scoring_is_scored_by_the_next(run, kb, corpus, unbroken, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("subo.extraction.extracting.rescore", lambda kb: 1 / 0)
        run(corpus)
    assert contents(kb) == unbroken
    assert run(corpus).pairs > 0
    assert contents(kb) == unbroken


def test_a_dead_worker_ends_the_run_clearly(run, kb, corpus, unbroken):
    def kill_a_worker():
        workers = [
            child for child in psutil.Process().children() if "LokyProcess" in " ".join(child.cmdline())
        ]
        workers[0].kill()
        time.sleep(0.2)

    with pytest.raises(BrokenRun, match="a worker process died"):
        run(corpus, jobs=2, progress=once_under_way(kill_a_worker))
    run(corpus)
    assert contents(kb) == unbroken


def test_a_truncated_download_is_finished_once_it_is_whole(run, kb, corpus, tmp_path):
    packed, path = gzip.compress(corpus.read_bytes()), tmp_path / "trees.conllu.gz"
    path.write_bytes(packed[: len(packed) * 3 // 4])
    summary = run(path)
    assert summary.skipped
    assert 0 < summary.added < DOCUMENTS
    path.write_bytes(packed)
    run(path)
    run(path, kb=tmp_path / "fresh.db")
    assert contents(kb) == contents(tmp_path / "fresh.db")


def test_during_a_run_readers_work_and_writers_are_refused(run, kb, rules, corpus, unbroken):
    readers = []

    def visit():
        readers.append(KnowledgeBase.open(kb))
        for write_too in (lambda: run(corpus)), (lambda: apply(kb, rules)):
            with pytest.raises(SuboError, match="another process is writing"):
                write_too()

    run(corpus, progress=once_under_way(visit))
    with readers[0] as reader:
        assert 0 < reader.count_pairs(min_score=0, rejected=None) == reader.count_sentences() < DOCUMENTS
    assert contents(kb) == unbroken


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0", scheduler_kwargs={"dashboard": False}
    ) as scheduler:
        options = "--host 127.0.0.1 --nthreads 1 --no-nanny --no-dashboard --dashboard-address 127.0.0.1:0"
        command = [sys.executable, "-m", "dask", "worker", scheduler.scheduler_address, *options.split()]
        workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            scheduler.wait_for_workers(2, timeout=120)
            yield scheduler.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_that_loses_a_worker_gives_what_one_job_gives(run, kb, rules, corpus, unbroken, cluster):
    address, workers = cluster
    run(corpus, cluster=address, progress=once_under_way(workers[0].kill))
    assert workers[0].wait() == -signal.SIGKILL
    assert contents(kb) == unbroken
    apply(kb, rules, cluster=address)
    assert contents(kb) == unbroken
