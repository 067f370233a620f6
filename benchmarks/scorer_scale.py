"""Time and memory of scoring as the pairs grow: `python -m benchmarks.scorer_scale`.

Real leads are parsed once and stored many times, each time with other hyponyms, so that the pairs grow
with the text. Each size is scored in a process of its own.
"""

import multiprocessing
import resource
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from benchmarks.gold import DATA
from subo.kb import KnowledgeBase
from subo.kb.writing import Analysis, make_rows, store_rows
from subo.scoring import rescore

DOCUMENTS = 400
COPIES = (1, 10, 100)


def originals(path: Path) -> list[Analysis]:
    from scripts.scorer.samples import analyses

    from subo.dsl import load_rules
    from subo.readers import read_documents

    rules = load_rules()
    with KnowledgeBase.in_memory("de", rules) as kb, closing(sqlite3.connect(path)) as file:
        kb.connection.backup(file)
    documents = islice(read_documents([DATA / "text" / "de-leads.jsonl.gz"]), DOCUMENTS)
    return list(analyses(list(documents), "de", rules))


def copy(analyses: list[Analysis], number: int) -> Iterator[Analysis]:
    def renamed(proposal):
        term = proposal.hyponym.term
        return proposal._replace(
            hyponym=proposal.hyponym._replace(term=term._replace(text=f"{number}-{term.text}"))
        )

    for each in analyses:
        proposals = [[renamed(proposal) for proposal in found] for found in each.proposals]
        yield each._replace(document=replace(each.document, source=str(number)), proposals=proposals)


def measure(path: Path) -> str:
    from subo.scoring.examination import Examiner

    with KnowledgeBase.open(path, write=True) as kb:
        Examiner(kb)  # loads the lexicon, the rules and Prolog
        start = time.process_time()
        rescore(kb)
        seconds = time.process_time() - start
        pairs = kb.count_pairs(min_score=0, rejected=None)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        return (
            f"| {kb.count_sentences():,} | {pairs:,} | {seconds / pairs * 1e6:.0f} | {peak}"
            f" | {kb.count_pairs() / pairs:.1%} | {kb.count_pairs(min_score=0.9) / pairs:.1%} |"
        )


def main() -> None:
    print("| sentences | pairs | CPU µs a pair | peak MB | exported | score >= 0.9 |")
    context = multiprocessing.get_context("forkserver")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool,
    ):
        path = Path(folder) / "scale.db"
        analyses = originals(path)
        for stored, wanted in zip((0, *COPIES), COPIES, strict=False):
            with KnowledgeBase.open(path, write=True) as kb, kb.transaction():
                for number in range(stored, wanted):
                    store_rows(kb.connection, make_rows(copy(analyses, number)))
            print(pool.submit(measure, path).result(), flush=True)


if __name__ == "__main__":
    main()
