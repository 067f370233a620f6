"""The paper's baselines, which are ordinary rules: every noun, and the patterns (2) and (3)."""

from collections.abc import Sequence

from subo.dsl import load_rules
from subo.prolog import Matcher
from subo.sentence import Sentence
from subo.tagger.evaluation import Tally, compare
from subo.tagger.labelling import relabelled
from subo.tagger.words import Example

BASELINES = ("every_noun", "pattern_2", "pattern_3")


def evaluate_baseline(name: str, sentences: Sequence[Sentence], gold: Sequence[Example]) -> Tally:
    ruleset = load_rules([f"builtin/baselines/{name}"])
    matched = zip(sentences, gold, Matcher(ruleset).match(sentences), strict=True)
    return compare(
        gold, (relabelled(sentence, example, matches.proposals) for sentence, example, matches in matched)
    )
