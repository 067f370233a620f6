"""The compiled Prolog against naive matchers, on random rules and random sentences."""

import os
from random import Random

import pytest
from engine_support import deep, shallow

from subo.authoring.deep_miss import DeepSearch
from subo.authoring.shallow_miss import ShallowSearch
from subo.dsl import RuleError, parse_premise, parse_rules
from subo.prolog import Matcher, proof_arcs

SEEDS = range(int(os.environ.get("SUBO_TEST_SEEDS", 4)))


def accepted(random, make, text_of, wanted):
    """Random programs that lint lets through."""
    while wanted:
        program = make(random)
        try:
            ruleset = parse_rules(text_of(program))
        except RuleError:
            continue
        wanted -= 1
        yield program, ruleset


@pytest.mark.parametrize("seed", SEEDS)
def test_deep_rules_helpers_and_axioms(seed):
    random, matched = Random(seed), 0
    for (helpers, axioms, rule), ruleset in accepted(
        random, deep.random_program, lambda p: deep.program_text(*p), 15
    ):
        text = ruleset.files[-1].source.text
        matcher = Matcher(ruleset)
        premise = parse_premise(deep.text_of(rule[2]), ruleset)
        sentences = [deep.random_network(random) for _ in range(5)]
        results = matcher.match(sentences), matcher.derive(sentences), matcher.search(premise, sentences)
        for sentence, matches, derived, found in zip(sentences, *results, strict=True):
            case = f"{text}{sentence.language}: {sentence.text}"
            naive = deep.NaiveMatcher(helpers, axioms, sentence)
            expected = naive.answers(rule)
            matched += bool(expected)
            assert {*derived, *sentence.network.arcs} == naive.arcs, case
            assert {(p.hyponym.concept, p.hypernym.concept) for p in matches.proposals} == expected, case
            assert {(s.bindings["a1"], s.bindings["a2"]) for s in found.solutions} == expected, case
            assert_proofs_agree(matcher, sentence, matches, found, case)
            words = {end for arc in sentence.network.arcs for end in arc}
            assert not expected or all(cue & words for cue in premise.required_concepts(sentence.language)), (
                case
            )
            search = DeepSearch(ruleset.program, sentence, derived)
            assert bool(search.nearest(ruleset.program.deep["r"], ()).failures) != bool(expected), case
    assert matched >= 10


def assert_proofs_agree(matcher, sentence, matches, found, case):
    proved = matcher.prove(sentence)
    assert {each.proposal for each in proved} == set(matches.proposals), case
    assert all(set(proof_arcs(each.proof)) <= set(sentence.network.arcs) for each in proved), case
    nodes = {(p.hyponym.node, p.hypernym.node) for p in matches.proposals}
    assert nodes == {(s.bindings["d"], s.bindings["f"]) for s in found.solutions}, case


@pytest.mark.parametrize("seed", SEEDS)
def test_shallow_patterns(seed):
    def rule_text(pattern):
        return f"shallow r: SUB0(a1, a2) <- {shallow.text_of(pattern)}"

    random, matched = Random(seed), 0
    for pattern, ruleset in accepted(random, shallow.random_pattern, rule_text, 20):
        sentences = [shallow.random_sentence(random) for _ in range(25)]
        automaton = ruleset.program.shallow["r"].automaton
        for sentence, matches in zip(sentences, Matcher(ruleset).match(sentences), strict=True):
            case = f"{rule_text(pattern)}\n{sentence.text}"
            expected = shallow.naive_pairs(pattern, sentence)
            matched += bool(expected)
            assert {(p.hyponym, p.hypernym) for p in matches.proposals} == expected, case
            assert not expected or not ShallowSearch(automaton, sentence).nearest({}).failures, case
    assert matched >= 10
