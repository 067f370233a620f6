"""The shell's greeting, with example queries that have answers in this knowledge base."""

from subo.kb import KnowledgeBase
from subo.network import word_concept
from subo.prolog import atom
from subo.shell import choice


def banner(kb: KnowledgeBase) -> str:
    best = next(kb.pairs(evidence=False), None)
    hyponym, hypernym = (best.hyponym, best.hypernym) if best else ("duck", "animal")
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
