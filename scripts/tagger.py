"""Make the shipped tagger models again.

python -m scripts.tagger [de] [en]

The built-in rules label Wikipedia's first sentences. No article that a gold set draws on is among them,
so the models are new to every gold sentence.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.gold import DATA, SETS, load_gold

from subo.document import Document, Language
from subo.dsl import load_rules
from subo.readers import read_documents
from subo.tagger import Model, Tagger
from subo.tagger.leads import parse_leads
from subo.tagger.training_data import examples_by_rules

MODELS = Path(__file__).resolve().parents[1] / "engine" / "subo" / "tagger" / "models"
CORPORA = {"de": ("de-leads", "de-computing", "de-described"), "en": ("en-leads",)}
ARTICLES = 12_000
LAMBDAS = (0.001, 0.299, 0.7)
"""Only the unigram allows a step that no sentence can take, such as from the opening to a hypernym."""
ODDS = 5
"""Beside precise rules, a doubtful pair does more harm than good."""


def gold_articles() -> Iterator[str]:
    """en-wcl names no articles, but the term that a sentence defines is its article's title."""
    for name in SETS:
        for record in load_gold(name, "all"):
            article = record.get("title") or record.get("article")
            yield from [article] if article else (pair["hyponym"] for pair in record["gold"])


def articles(*corpora: str) -> list[Document]:
    """Each article once, in a fixed random order, without those of the gold sets."""
    excluded = {title.casefold() for title in gold_articles()}
    documents = read_documents([DATA / "text" / f"{corpus}.jsonl.gz" for corpus in corpora])
    by_title = {d.title.casefold(): d for d in documents if isinstance(d, Document) and d.title}
    kept = [d for title, d in by_title.items() if excluded.isdisjoint({title, title.partition(" (")[0]})]
    random.Random(0).shuffle(kept)
    return kept


def train(language: Language) -> Tagger:
    leads = parse_leads(articles(*CORPORA[language])[:ARTICLES], language)
    model = Model.train(examples_by_rules(leads, load_rules()), lambdas=LAMBDAS)
    return Tagger(replace(model, odds=ODDS), language)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("languages", nargs="*", default=CORPORA)
    for language in parser.parse_args().languages:
        tagger, path = train(language), MODELS / f"{language}.tagger"
        tagger.save(path)
        print(f"{path.name}: {tagger.model.counts.sentences():,} sentences, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
