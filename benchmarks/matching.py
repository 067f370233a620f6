"""The shipped rules in Prolog beside the parse of the same sentences, and what selecting facts saves.

    python -m benchmarks.matching [--documents 300]

Times are CPU time, the best of five for matching. "All facts" runs the same compiled rules, but hands
Prolog every fact of every sentence and tries every rule and axiom.
"""

import argparse
import time
from collections.abc import Callable
from itertools import islice

from benchmarks.gold import DATA
from subo.document import Document, Language
from subo.dsl import load_rules
from subo.parsing import parser_for
from subo.prolog import Matcher
from subo.prolog.facts import mention_rows, token_rows
from subo.prolog.jobs import Job, Work
from subo.readers import read_documents
from subo.sentence import Sentence

CORPORA: dict[str, tuple[Language, float]] = {
    "de-leads": ("de", 1),
    "en-leads": ("en", 2),
    "de-articles": ("de", 0.03),
    "en-articles": ("en", 0.1),
}
"""With the language, and how many documents give about as many sentences as one German lead."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=300, help="of de-leads; the others to scale")
    documents = parser.parse_args().documents
    matcher = Matcher(load_rules())
    print(
        f"{'µs a sentence':14}{'sentences':>10}{'parse':>8}{'match':>8}{'all facts':>11}{'parse / match':>15}"
    )
    for name, (language, scale) in CORPORA.items():
        measure(matcher, name, language, max(1, round(documents * scale)))


def measure(matcher: Matcher, name: str, language: Language, count: int) -> None:
    records = read_documents([DATA / "text" / f"{name}.jsonl.gz"])
    documents = list(islice((record for record in records if isinstance(record, Document)), count))
    parser = parser_for(language)
    parser.parse(documents[:1])
    start = time.process_time()
    sentences = [sentence for parsed in parser.parse(documents) for sentence in parsed.sentences]
    parse = time.process_time() - start
    match = best(lambda: matcher.match(sentences))
    everything = best(lambda: match_everything(matcher, sentences, language))
    micro = 1e6 / len(sentences)
    times = f"{parse * micro:8.0f}{match * micro:8.0f}{everything * micro:11.0f}"
    print(f"{name:14}{len(sentences):10,}{times}{parse / match:15.1f}")


def match_everything(matcher: Matcher, sentences: list[Sentence], language: Language) -> object:
    strata = [[axiom.name for axiom in group] for group in matcher.program.strata.groups]
    tasks = [(task.kind, task.name) for task in matcher.tasks[None] if task.language in (None, language)]
    work = Work(strata, tasks)
    jobs = [
        Job(work, s, (language, s.network.arcs, s.network.attributes, token_rows(s), mention_rows(s)))
        for s in sentences
    ]
    return matcher.run(jobs, "pairs")


def best(run: Callable[[], object]) -> float:
    seconds = []
    for _ in range(5):
        start = time.process_time()
        run()
        seconds.append(time.process_time() - start)
    return min(seconds)


if __name__ == "__main__":
    main()
