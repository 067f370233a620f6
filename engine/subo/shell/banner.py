"""The shell's greeting, with example queries that have answers in this knowledge base."""

from collections import Counter
from itertools import islice

from subo.kb import KnowledgeBase
from subo.network import word_concept
from subo.prolog import atom
from subo.shell import choice


def banner(kb: KnowledgeBase) -> str:
    hyponym, hypernym = _example(kb)
    sentences = kb.count_sentences()
    examples = [
        (f"isa(X, {atom(hypernym)}).", "what is under a class"),
        (f"pair({atom(hyponym)}, Y, Score).", "what the text states"),
        (f"evidence({atom(hyponym)}, Y, Rule, S), sentence(S, Text).", "where it says so"),
        *([(f"networks(word({atom(hypernym)})).", "choose networks")] * (sentences > choice.MOST_UNASKED)),
        (f"sub(Node, {atom(word_concept(hypernym))}), prop(Node, P).", "the networks"),
        ("rules('mine.subo'), subo(X, Y).", "your rules, live; after an edit: reload."),
        ("halt.", "or Ctrl-D"),
    ]
    width = max(len(goal) for goal, _ in examples)
    return "\n".join(
        [
            f"{kb.path}: {kb.count_pairs():,} pairs from {sentences:,} sentences. Try:\n",
            *(f"  {goal:<{width}}  % {remark}" for goal, remark in examples),
            "",
        ]
    )


def _example(kb: KnowledgeBase) -> tuple[str, str]:
    """One of the best pairs, of a class with many members."""
    best = list(islice(kb.pairs(evidence=False), 1000))
    members = Counter(pair.hypernym for pair in best)
    pair = max(best, key=lambda pair: members[pair.hypernym], default=None)
    return (pair.hyponym, pair.hypernym) if pair else ("duck", "animal")
