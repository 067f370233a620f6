"""What explodes on one sentence is stopped there and named, and all else goes on."""

import pytest
from engine_support.sentences import network

from subo.dsl import parse_premise, parse_rules
from subo.prolog import Matcher

HEAD = "SUB0(a1, a2) <- SUB(d, a1) & EQU(d, f) & SUB(f, a2)"
WIDE = " & ".join(f"PROP(d, p{i})" for i in range(9))
OAK = "SUB c1 oak.1.1; EQU c1 c2; SUB c2 tree.1.1; "
CROWDED = network(OAK + ";".join(f"PROP c1 w{i}.1.1" for i in range(30)))
CALM = network(OAK + "PROP c1 old.1.1")


@pytest.fixture(autouse=True)
def low_limit(monkeypatch):
    monkeypatch.setattr("subo.prolog.matcher.INFERENCE_LIMIT", 50_000)


def outcomes(rules, sentences):
    matches = Matcher(parse_rules(rules)).match(sentences)
    return [([proposal.rule for proposal in proposals], stopped) for proposals, stopped in matches]


@pytest.mark.parametrize(
    "wild", [WIDE, "PROP(d, w1.1.1) & " + " & ".join(f"(x{i} = d | x{i} = d)" for i in range(60))]
)
def test_a_rule(wild):
    rules = f"rule wild: {HEAD} & {wild}\nrule tame: {HEAD}"
    assert outcomes(rules, [CROWDED, CALM]) == [(["tame"], ["wild"]), (["tame"], [])]


def test_an_axiom_leaves_the_others_of_its_group_and_none_of_its_facts():
    rules = f"""
        axiom tame: LINK(d, f) <- EQU(d, f)
        axiom wild: LINK(f, d) <- LINK(d, f) & {WIDE}
        rule r: SUB0(a1, a2) <- SUB(d, a1) & LINK(d, f) & SUB(f, a2)"""
    assert outcomes(rules, [CROWDED, CALM]) == [(["r"], ["wild"]), (["r"], [])]


def test_a_search():
    ruleset = parse_rules("")
    found = Matcher(ruleset).search(parse_premise(WIDE, ruleset), [CROWDED, CALM])
    assert [each.stopped for each in found] == [True, False]
