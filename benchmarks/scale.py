"""Extraction beside the bare spaCy parse, at two sizes, and what that means for a whole Wikipedia.

    python -m benchmarks.scale [--sentences 500000] [--kb large.db]

Each run is a new process, timed from outside by the clock, so start-up and scoring count. The small
corpus is a tenth of the large one; both are drawn at random from the German texts.
"""

import argparse
import gzip
import json
import random
import resource
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from benchmarks.gold import DATA

TEXTS = "de-articles", "de-computing", "de-leads", "de-described"
DUMP = DATA / "dumps" / "enwiki-2016.xml.bz2"
"""The one sample that is mostly articles, as a real dump of articles is."""
WIKIPEDIA_SENTENCES = 90_000_000
"""An estimate: about 1.5 billion words, at the 17 words a sentence of the texts here."""


class Run(NamedTuple):
    sentences: int
    seconds: float
    own_cpu: float
    workers_cpu: float
    own_mb: float
    worker_mb: float
    scoring_seconds: float

    @property
    def rate(self) -> float:
        return self.sentences / self.seconds

    @property
    def cpu(self) -> float:
        return self.own_cpu + self.workers_cpu

    @property
    def peak_mb(self) -> float:
        return max(self.own_mb, self.worker_mb)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=500_000, help="size of the large corpus")
    parser.add_argument("--jobs", type=int, default=2, help="for all runs but the first")
    parser.add_argument("--kb", type=Path, help="keep the large knowledge base here")
    options = parser.parse_args()
    if options.kb and options.kb.exists():
        parser.error(f"{options.kb} exists")
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), options.sentences, options.jobs, options.kb or Path(scratch, "large.db"))


def compare(folder: Path, sentences: int, jobs: int, kb: Path) -> None:
    small, large = folder / "small.jsonl", folder / "large.jsonl"
    _in_new_process(_write_corpora, small, large, sentences)
    print(f"{'run':24}{'sentences':>10}{'seconds':>9}{'per s':>8}{'CPU s':>8}{'main MB':>9}{'worker MB':>11}")
    one = measure("extract, 1 job", partial(_extract, small, folder / "one.db", 1))
    bare = _in_new_process(_bare_rate, folder / "one.db")
    print(f"{'bare spaCy':43}{bare:8,.0f}")
    many = measure(f"extract, {jobs} jobs", partial(_extract, small, folder / "many.db", jobs))
    big = measure(f"extract, {jobs} jobs", partial(_extract, large, kb, jobs))
    again = measure(f"apply, {jobs} jobs", partial(_apply, kb, jobs))
    size = kb.stat().st_size / big.sentences
    print()
    for name, value, target in (
        ("one job / bare spaCy", one.rate / bare, "at least 0.8"),
        (f"{jobs} jobs / one job", many.rate / one.rate, "at least 1.7 for two"),
        ("time a sentence, large / small", many.rate / big.rate, "at most 1.2"),
        ("peak memory, large / small", big.peak_mb / many.peak_mb, "at most 1.2"),
        ("peak GB of a process", max(big.peak_mb, one.peak_mb) / 1000, "under 1.5"),
        ("KB on disk a sentence", size / 1000, "at most 1"),
        ("apply / extract, by the clock", again.rate / big.rate, "at least 8"),
        ("apply / extract, in CPU time", big.cpu / again.cpu, "at least 8"),
    ):
        print(f"{name:34}{value:6.2f}   {target}")
    if jobs > 1:
        _project(big, size, *_in_new_process(_dump_costs))


def measure(name: str, work: Callable[[], tuple[int, float]]) -> Run:
    start = time.perf_counter()
    sentences, *usage = _in_new_process(_with_usage, work)
    run = Run(sentences, time.perf_counter() - start, *usage)
    print(
        f"{name:24}{sentences:10,}{run.seconds:9.1f}{run.rate:8,.0f}{run.cpu:8.1f}"
        f"{run.own_mb:9.0f}{run.worker_mb:11.0f}",
        flush=True,
    )
    return run


def _project(run: Run, size: float, reading: float, cleaning: float) -> None:
    """The main process reads and writes for all workers; its CPU time a sentence bounds their number."""
    scoring = run.scoring_seconds / run.sentences
    writer, worker = run.own_cpu / run.sentences - scoring, run.workers_cpu / run.sentences
    print(f"\nMicroseconds a sentence: worker {worker * 1e6:.0f}, writer {writer * 1e6:.0f},", end=" ")
    print(f"scoring {scoring * 1e6:.0f}; a dump adds {cleaning * 1e6:.0f} and {reading * 1e6:.0f}.")
    most = max(int((worker + cleaning) / (writer + reading)), 1)
    print(f"One writer feeds {worker / writer:.0f} workers from JSON Lines and {most} from a bz2 dump.")
    print(f"German Wikipedia, {WIKIPEDIA_SENTENCES:,} sentences: {WIKIPEDIA_SENTENCES * size / 1e9:.0f} GB")
    for workers in sorted({min(each, most) for each in (4, 8, 16, most)}):
        hours = WIKIPEDIA_SENTENCES * ((worker + cleaning) / workers + scoring) / 3600
        print(f"{workers:6} workers: {hours:.1f} hours")


def _in_new_process(function, *arguments):
    """This process stays small, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _with_usage(work: Callable[[], tuple[int, float]]) -> tuple[float, ...]:
    sentences, scoring_seconds = work()
    both = resource.getrusage(resource.RUSAGE_SELF), resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = [each.ru_utime + each.ru_stime for each in both]
    return sentences, *cpu, *(each.ru_maxrss / 1000 for each in both), scoring_seconds


def _extract(corpus: Path, kb: Path, jobs: int) -> tuple[int, float]:
    from subo.extraction import extract

    last_batch = [0.0]

    def note_time(_: object) -> None:
        last_batch[0] = time.process_time()

    summary = extract(corpus, kb, "de", jobs=jobs, progress=note_time)
    return summary.sentences, time.process_time() - last_batch[0]


def _apply(kb: Path, jobs: int) -> tuple[int, float]:
    from subo.extraction import apply

    return apply(kb, jobs=jobs).sentences, 0


def _bare_rate(path: Path) -> float:
    """Sentences a second of the same model, components and batch size: it is timed on a quarter."""
    from subo.kb import KnowledgeBase
    from subo.parsing import Parser

    with KnowledgeBase.open(path) as kb:
        texts = [text for *_, text in kb.texts()]
    start = time.perf_counter()
    nlp = Parser("de").nlp
    loaded = time.perf_counter()
    parsed = sum(1 for _ in nlp.pipe(texts[::4], batch_size=64))
    return len(texts) / (loaded - start + (time.perf_counter() - loaded) * len(texts) / parsed)


def _write_corpora(small: Path, large: Path, sentences: int) -> None:
    documents = []
    for name in TEXTS:
        with gzip.open(DATA / "text" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
            documents += [each | {"id": f"{name}/{each['id']}"} for each in map(json.loads, lines)]
    random.Random(0).shuffle(documents)
    total = 0
    with small.open("w") as small_file, large.open("w") as large_file:
        for document in documents:
            for file, limit in (small_file, sentences / 10), (large_file, sentences):
                if total < limit:
                    print(json.dumps(document), file=file)
            total += _count_sentences(document["text"], "de") if total < sentences else 0


def _dump_costs() -> tuple[float, float]:
    """CPU seconds a sentence for what a dump adds: unpacking for the writer, cleaning for a worker."""
    from subo.document import Document
    from subo.readers import Record, find_sources, read_records

    [source] = find_sources([DUMP])
    start = time.process_time()
    records = [record for record in read_records(source) if isinstance(record, Record)]
    read = time.process_time()
    documents = [record.document() for record in records]
    cleaned = time.process_time()
    sentences = sum(_count_sentences(each.text, "en") for each in documents if isinstance(each, Document))
    return (read - start) / sentences, (cleaned - read) / sentences


def _count_sentences(text: str, language: str) -> int:
    from subo.parsing.segmentation import split_sentences

    return sum(1 for _ in split_sentences(text, language))


if __name__ == "__main__":
    main()
