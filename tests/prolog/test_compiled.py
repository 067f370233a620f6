"""The compiled file, as a person reads it and as plain swipl runs it."""

import subprocess

from engine_support.sentences import network

from subo.dsl import compile_rules, load_rules, parse_rules
from subo.prolog import Matcher, sentence_facts
from subo.runtime import find_prolog

D4 = """rule d4: SUB0(a1, a2) <- SUB(d, a1) & SCAR(e, d) & SUBS(e, denote.1.1) & TEMP(e, present.0)
                               & OBJ(e, f) & SUB(f, a2)"""
FACTS = "SUB c1 hütte.1.1; SCAR c2 c1; SUBS c2 {}.1.1; TEMP c2 present.0; OBJ c2 c3; SUB c3 haus.1.1"


def swipl(folder, ruleset, facts, goal):
    (folder / "rules.pl").write_text(compile_rules(ruleset), "utf-8")
    (folder / "facts.pl").write_text(
        ":- encoding(utf8).\n" + "".join(f"{fact}.\n" for fact in facts), "utf-8"
    )
    goal = f"set_stream(user_output, encoding(utf8)), {goal}"
    command = [find_prolog().executable, "-f", "none", "-g", goal, "-t", "halt", "rules.pl", "facts.pl"]
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", env={"LANG": "C"})
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.split()


def test_a_clause_starts_at_its_rarest_word_and_goes_on_along_arcs():
    clause = " ".join(compile_rules(parse_rules(D4)).split())
    assert (
        "subo(A1, A2) :- subs(E, 'denote.1.1'), temp(E, 'present.0'), scar(E, D), sub(D, A1), obj(E, F), "
        "sub(F, A2), different([A1, A2, D, E, F]), by_rule(d4)." in clause
    )


def test_bare_arcs_are_enough_in_plain_swipl(tmp_path):
    arcs = [
        f"{a.relation.lower()}({a.source}, '{a.target}')"
        for a in network(FACTS.format("denote")).network.arcs
    ]
    assert swipl(tmp_path, parse_rules(D4), arcs, "forall(subo(A, B), writeln(A-B))") == [
        "hütte.1.1-haus.1.1"
    ]


def test_plain_swipl_and_the_matcher_agree_on_the_shipped_rules(tmp_path, parse):
    ruleset = load_rules(["builtin", "builtin/published"])
    [sentence] = parse("de", "Ein Hochhaus bezeichnet ein Gebäude, das Metalle wie Eisen und Kupfer enthält.")
    goal = "chain, forall(distinct(R-A-B, rule_pair(R, _, A, B)), writeln(R-A-B))"
    [matches] = Matcher(ruleset).match([sentence])
    expected = {f"{p.rule}-{p.hyponym.concept}-{p.hypernym.concept}" for p in matches.proposals}
    assert "d4-hochhaus.1.1-gebäude.1.1" in expected
    assert set(swipl(tmp_path, ruleset, sentence_facts(sentence), goal)) == expected
