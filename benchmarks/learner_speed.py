"""The beam search's CPU time against the parser's, and its growth with the number of networks.

python -m benchmarks.learner_speed
"""

import argparse
import time
import tracemalloc
from collections.abc import Sequence

from benchmarks.learner_corpus import add_corpus_option, training_sentences
from benchmarks.learner_seeds import outside_pairs
from subo.collector import collector_paused
from subo.document import Document
from subo.learner.coding import Alphabets, graph_bits
from subo.learner.compression import resolve_dependencies
from subo.learner.examples import spread, stated_networks
from subo.learner.patterns import Pattern
from subo.learner.readings import read_sentences
from subo.learner.search import Beam, Search
from subo.learner.seeds import Seeds
from subo.parsing import parser_for


@collector_paused()
def search_seconds(networks: Sequence[Pattern]) -> float:
    graph_bits.cache_clear()
    started = time.process_time()
    *_, global_best = Search(networks, Alphabets.of(networks), Beam()).steps()
    resolve_dependencies(global_best, len(networks))
    return time.process_time() - started


@collector_paused()
def parsing_seconds(documents: Sequence[Document]) -> float:
    started = time.process_time()
    parser_for("en").parse(documents)
    return time.process_time() - started


def search_megabytes(networks: Sequence[Pattern]) -> float:
    tracemalloc.start()
    search_seconds(networks)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_corpus_option(parser)
    sentences = list(training_sentences("en", parser.parse_args().kb))
    many = spread(stated_networks(read_sentences(sentences, Seeds(outside_pairs("en"), "en"))), 6000)
    few = spread(many, len(many) // 10)
    documents = [Document(sentence.text) for sentence in spread(sentences, 2000)]
    parser_for("en").parse(documents[:20])
    parsing = parsing_seconds(documents)
    short, long = search_seconds(few), search_seconds(many)
    print(f"parsing {len(documents):,} sentences: {parsing:.1f} s")
    print(f"search over {len(few):,} networks: {short:.1f} s, {short / parsing:.2f} of the parsing")
    print(f"search over {len(many):,} networks: {long:.1f} s, {long / short:.1f} times as long", flush=True)
    small, large = search_megabytes(few), search_megabytes(many)
    print(f"peak memory: {small:.0f} MB and {large:.0f} MB, {large / small:.1f} times as much")


if __name__ == "__main__":
    main()
