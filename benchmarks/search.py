"""`subo search` beside spaCy's DependencyMatcher over a DocBin of the same sentences.

    python -m benchmarks.search --kb de.db [--docbin de.spacy]

Both look for the adjectives of the noun that is nearest to being in 1% of the sentences. Each run is a
new process that starts from its file; the best of three, in CPU time, counts. The DocBin has spaCy's
default attributes and one Doc a document. Making it is not timed.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

SHARE = 0.01
RUNS = 3


class Run(NamedTuple):
    seconds: float
    """From opening the file to the count: for subo, with reading its rules and starting Prolog."""
    with_imports: float
    matches: int


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kb", type=Path, required=True, help="the target is set for 100,000 sentences")
    parser.add_argument("--docbin", type=Path, help="made if it is not there, and kept")
    parser.add_argument("--jobs", type=int, default=2, help="for making the DocBin")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        docbin = options.docbin or Path(scratch, "corpus.spacy")
        if not docbin.exists():
            write_docbin(options.kb, docbin, options.jobs)
        compare(options.kb, docbin)


def compare(path: Path, docbin: Path) -> None:
    from subo.kb import KnowledgeBase

    with KnowledgeBase.open(path, pairs=False) as kb:
        total, noun = kb.count_sentences(), anchor(kb)
        print(f"{total:,} sentences, {len(kb.sentence_ids([noun])) / total:.2%} with {noun}")
        language = kb.language
    ours = best_run(subo_search, path, noun)
    theirs = best_run(dependency_matcher, docbin, noun, language)
    print(f"{'':20}{'seconds':>9}{'with imports':>14}{'matches':>9}")
    for name, run in ("subo search", ours), ("DependencyMatcher", theirs):
        print(f"{name:20}{run.seconds:9.2f}{run.with_imports:14.2f}{run.matches:9,}")
    ratios = theirs.seconds / ours.seconds, theirs.with_imports / ours.with_imports
    print(f"{'times as fast':20}{ratios[0]:9.1f}{ratios[1]:14.1f}   target: 10")


def anchor(kb) -> str:
    ids = kb.sentence_ids()
    sample = ids[:: max(len(ids) // 20_000, 1)]
    nouns = Counter(
        lemma
        for stored in kb.sentences(sample)
        for lemma in {token.lemma for token in stored.sentence.tokens if token.tag in ("NN", "NNS")}
    )
    common = [noun for noun, _ in nouns.most_common(100) if noun.isalpha()]
    return min(common, key=lambda noun: abs(len(kb.sentence_ids([noun])) / len(ids) - SHARE))


def write_docbin(path: Path, docbin: Path, jobs: int) -> None:
    import spacy
    from spacy.tokens import Doc, DocBin

    from subo.kb import KnowledgeBase
    from subo.runtime import DEFAULT_MODELS, find_model

    with KnowledgeBase.open(path, pairs=False) as kb:
        nlp = spacy.load(find_model(DEFAULT_MODELS[kb.language]), exclude=["ner"])
        texts = [(text, (document.source, document.id)) for _, document, text in kb.texts()]
    docs = DocBin()
    parsed = nlp.pipe(texts, as_tuples=True, batch_size=256, n_process=jobs)
    for _, sentences in groupby(parsed, key=lambda each: each[1]):
        docs.add(Doc.from_docs([doc for doc, _ in sentences], exclude=["tensor"]))
    docs.to_disk(docbin)


def best_run(work: Callable[..., Run], *arguments: object) -> Run:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return min(pool.submit(work, *arguments).result() for _ in range(RUNS))


def subo_search(path: Path, noun: str) -> Run:
    launch = time.process_time()
    from subo.kb import KnowledgeBase
    from subo.workbench import search

    start = time.process_time()
    with KnowledgeBase.open(path, pairs=False) as kb:
        matches = search(kb, f'(SUB(x, "{noun}") | PRED(x, "{noun}")) & PROP(x, p)').matches
    return Run(time.process_time() - start, time.process_time() - launch, matches)


def dependency_matcher(docbin: Path, noun: str, language: str) -> Run:
    launch = time.process_time()
    import spacy
    from spacy.matcher import DependencyMatcher
    from spacy.tokens import DocBin

    vocab = spacy.blank(language).vocab
    start = time.process_time()
    adjective = {"POS": "ADJ", "DEP": {"IN": ["nk", "amod"]}}
    pattern = [
        {"RIGHT_ID": "x", "RIGHT_ATTRS": {"LEMMA": noun}},
        {"LEFT_ID": "x", "REL_OP": ">", "RIGHT_ID": "p", "RIGHT_ATTRS": adjective},
    ]
    matcher = DependencyMatcher(vocab)
    matcher.add("adjectives", [pattern])
    matches = sum(len(matcher(doc)) for doc in DocBin().from_disk(docbin).get_docs(vocab))
    return Run(time.process_time() - start, time.process_time() - launch, matches)


if __name__ == "__main__":
    main()
