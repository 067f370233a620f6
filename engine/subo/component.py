"""subo as a spaCy component.

>>> nlp = spacy.blank("en")
>>> nlp.add_pipe("subo")
>>> [(pair.hyponym, pair.hypernym) for pair in nlp("A cello is an instrument.")._.pairs]
[('cello', 'instrument')]

The component parses `doc.text` itself, as `subo extract` does, with brackets set aside. So it needs no
other component, and finds the same pairs in any pipeline.

spaCy finds the factory through the package's entry point, so nothing needs to be imported. It loads
that entry point for every pipeline, and therefore this module imports the engine only when it is used.
"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec
from spacy.language import Language
from spacy.tokens import Doc

from subo.errors import SuboError
from subo.pair import DEFAULT_MIN_SCORE, Pair

_KEY = "subo.pairs"
_IMPORTING_PROCESS = os.getpid()


class PairFinder:
    """Sets `doc._.pairs`, best first, and `doc.spans["hyponyms"]` and `["hypernyms"]`, which run in step."""

    def __init__(self, language: Any, rules: Sequence[str], model: str | None, min_score: float) -> None:
        from subo.dsl import load_rules

        if language not in ("de", "en"):
            raise SuboError(f"subo reads German and English, but this pipeline is for '{language}'")
        self.language, self.model, self.min_score = language, model, min_score
        self.rules = load_rules(rules)

    def __call__(self, doc: Doc) -> Doc:
        from subo.extraction import find_pairs

        find = partial(
            find_pairs, doc.text, self.language, self.rules, model=self.model, min_score=self.min_score
        )
        pairs = find() if os.getpid() == _IMPORTING_PROCESS else _in_fresh_process(find)
        # As plain data they survive `Doc.to_bytes`, and so `nlp.pipe` with several processes.
        doc.user_data[_KEY] = msgspec.to_builtins(pairs)
        _mark(doc, pairs)
        return doc


@Language.factory(
    "subo",
    default_config={"rules": ["builtin"], "model": None, "min_score": DEFAULT_MIN_SCORE},
    assigns=["doc._.pairs", "doc.spans"],
)
def make_component(
    nlp: Language, name: str, rules: list[str], model: str | None, min_score: float
) -> PairFinder:
    return PairFinder(nlp.lang, rules, model, min_score)


def _in_fresh_process(find: Callable[[], list[Pair]]) -> list[Pair]:
    """`nlp.pipe` forks its workers, and a Prolog that was already running does not survive that."""
    import loky

    pairs: list[Pair] = loky.get_reusable_executor(max_workers=1).submit(find).result()
    return pairs


def _mark(doc: Doc, pairs: list[Pair]) -> None:
    places = {(e.hyponym_span, e.hypernym_span): pair for pair in pairs for e in pair.evidence}
    doc.spans["hyponyms"], doc.spans["hypernyms"] = [], []
    for (below, above), pair in sorted(places.items()):
        for group, span, label in ("hyponyms", below, pair.hyponym), ("hypernyms", above, pair.hypernym):
            doc.spans[group].append(doc.char_span(*span, label=label, alignment_mode="expand"))


def _pairs(doc: Doc) -> list[Pair]:
    return msgspec.convert(doc.user_data.get(_KEY, []), list[Pair])


Doc.set_extension("pairs", getter=_pairs, force=True)
