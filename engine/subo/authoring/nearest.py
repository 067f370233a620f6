"""The rules that come nearest to matching a sentence."""

from collections.abc import Sequence
from math import inf

from subo.authoring.deep_miss import DeepSearch
from subo.authoring.near_miss import HOPELESS, TEST_FAILS, WORD_DIFFERS, Failure, NearMiss
from subo.authoring.shallow_miss import ShallowSearch
from subo.dsl import Rule
from subo.prolog import Matcher
from subo.sentence import Sentence

BUDGETS = (TEST_FAILS, 2 * TEST_FAILS, WORD_DIFFERS + 1, 2 * WORD_DIFFERS, inf)
"""A search that may fail often is slow, and needed only if few rules come near."""


def nearest_misses(
    matcher: Matcher, rules: Sequence[Rule], sentence: Sentence, concepts: Sequence[str], limit: int
) -> list[NearMiss]:
    """`concepts` are the hyponym and the hypernym that the rules should give, or empty for any."""
    [derived] = matcher.derived_facts([sentence])
    misses: dict[str, NearMiss] = {}
    for budget in BUDGETS:
        if len(misses) < min(limit, len(rules)):
            search = DeepSearch(matcher.program, sentence, derived, budget)
            found = (near_miss(search, r, sentence, concepts) for r in rules if r.name not in misses)
            misses |= {miss.rule.name: miss for miss in found if miss and miss.rank[0] <= budget}
    return sorted(misses.values(), key=lambda miss: miss.rank)[:limit]


def near_miss(search: DeepSearch, rule: Rule, sentence: Sentence, concepts: Sequence[str]) -> NearMiss | None:
    if rule.language not in (None, sentence.language):
        return far_miss(rule, f"the rule is for {rule.language} and the sentence is in {sentence.language}")
    if rule.is_shallow:
        _, head, automaton = search.program.shallow[rule.name]
        wanted = dict(zip(map(str, head.arguments), concepts, strict=False))
        way = ShallowSearch(automaton, sentence).nearest(wanted, search.budget)
        if way is None:
            return far_miss(rule, "the sentence has the two in the other order")
        same_word = Failure(rule.head.at, "hyponym and hypernym would be the same word", WORD_DIFFERS)
        return NearMiss(rule, way.failures or (same_word,), way.held, dict(sorted(way.captured)) | wanted)
    best = search.nearest(search.program.deep[rule.name], concepts)
    if best is None:
        return None
    bindings = {str(name): value for name, value in sorted(best.bindings.items()) if name[0] != "_"}
    no_phrase = Failure(rule.head.at, "the sentence has no noun phrase for one of the two", TEST_FAILS)
    return NearMiss(rule, best.failures or (no_phrase,), len(set(best.facts)), bindings)


def far_miss(rule: Rule, instead: str) -> NearMiss:
    return NearMiss(rule, (Failure(rule.head.at, instead, HOPELESS),), 0, {})
