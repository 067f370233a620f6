from concurrent.futures import ThreadPoolExecutor

import pytest
from engine_support.sentences import network, pairs

from subo.dsl import parse_premise, parse_rules
from subo.network import Arc
from subo.prolog import Matcher, proof_arcs

HEAD = "rule r: SUB0(a1, a2) <- "
PAIR = HEAD + "SUB(d, a1) & EQU(d, f) & SUB(f, a2)"
OAK = "SUB c1 oak.1.1; EQU c1 c2; SUB c2 tree.1.1; "
MEMBERS = "axiom members: EQU(y, x) <- EQU(y, s) & ITMS(s, x)\n"


@pytest.mark.parametrize(
    ("condition", "facts", "holds"),
    [
        ("f.det != negative", "", True),
        ("f.det != (negative | none)", "c2.det = none", False),
        ("f.det = definite", "", False),
        ('f.head = "Alte Eiche"', "c2.head = alte_eiche", True),
        ("d.case = f.case", "c1.case = dative; c2.case = dative", True),
        ("d.case != f.case", "c1.case = dative; c2.case = dative", False),
        ('PROP(f, "Art")', "PROP c2 art.1.1", True),
        ('PROP(f, de("Art"))', "PROP c2 art.1.1", False),
        ('PROP(f, "c++.1.1")', "PROP c2 c++.1.1", True),
        ("a2 != tree.1.1", "", False),
        ('a2 = ("tree" | "bush")', "", True),
        ("not ATTCH(g, f)", "ATTCH c1 c2", False),
        ("not (ATTCH(g, f) & g != d)", "ATTCH c1 c2", True),
        ("ATTCH(g, f)", "ATTCH c1 c2", False),
        ("ATTCH(_g, f) & SUB(_g, _)", "ATTCH c1 c2", True),
        ("ATTCH(g, f) & g = d", "ATTCH c1 c2", True),
        ("optional ATTCH(g, f) & g.det != none", "", True),
        ("optional ATTCH(g, f) & g.det != none", "ATTCH c3 c2; c3.det = none", False),
        ("ATTCH{2}(g, f)", "ATTCH c3 c2", False),
        ("(ATTCH|ASSOC){2,3}(g, f)", "ATTCH c3 c2; ASSOC c4 c3", True),
        ("ATTCH{0,1}(g, f) & g.det = none", "c2.det = none", True),
        ("not MODL(_, non.0)", "MODL c9 non.0", False),
    ],
)
def test_conditions(condition, facts, holds):
    assert pairs(f"{PAIR} & {condition}", network(OAK + facts)) == ({"oak < tree"} if holds else set())


def test_a_helpers_own_variables_are_not_the_rules():
    assert pairs(f"define OWNED(x) <- ATTCH(d, x) {PAIR} & OWNED(f)", network(OAK + "ATTCH c1 c2"))


def test_a_helper_can_say_that_its_arguments_are_one_node():
    rules = f"define SELF(x, y) <- x = y | ITMS(x, y) {HEAD}SUB(d, a1) & EQU(d, s) & SELF(s, f) & SUB(f, a2)"
    sentence = network(OAK + "EQU c1 c4; ITMS c4 c3; SUB c3 plant.1.1")
    assert pairs(rules, sentence) == {"oak < tree", "oak < plant"}


def test_a_concept_stands_for_its_translations():
    rules = f"""concept big.1.1 = de("groß")
        define HAS(x, p) <- PROP(x, p)
        {PAIR} & PROP(d, big.1.1) & HAS(f, big.1.1)"""
    facts = OAK + "PROP c1 groß.1.1; PROP c2 groß.1.1"
    assert pairs(rules, network(facts, "de"))
    assert not pairs(rules, network(facts, "en"))
    assert pairs(rules, network(facts.replace("groß", "big"), "en"))


def test_a_head_may_be_another_relation():
    [matches] = Matcher(parse_rules(PAIR.replace("SUB0", "ELMT"))).match([network(OAK)])
    assert [proposal.relation for proposal in matches.proposals] == ["ELMT"]


def test_names_that_prolog_has_too_are_only_names():
    rules = f"define HALT(x) <- SUB(x, _) axiom is: SHELL(x, y) <- EQU(x, y) {PAIR} & halt(d) & shell(d, f)"
    assert pairs(rules.replace("rule r", "rule dynamic"), network(OAK)) == {"oak < tree"}


def test_a_proof_names_the_axiom_and_ends_in_the_networks_arcs():
    sentence = network("SUB c1 oak.1.1; EQU c1 c4; ITMS c4 c3; ITMS c3 c2; ITMS c2 c4; SUB c2 tree.1.1")
    [(_, proof)] = Matcher(parse_rules(MEMBERS + PAIR)).prove(sentence)
    [derived] = [step for step in proof if step.axiom]
    assert (str(derived), derived.axiom) == ("EQU(c1, c2)", "members")
    assert [str(step) for step in derived.premises if step.axiom] == ["EQU(c1, c3)"]
    assert set(proof_arcs(proof)) == set(sentence.network.arcs) - {Arc("ITMS", "c2", "c4")}
    assert not pairs(MEMBERS + PAIR, sentence, axioms=False)


def test_negation_waits_for_all_that_axioms_derive():
    rules = f"""axiom lone: LONE(x) <- SUB(x, _) & not EQU(_, x)
        {MEMBERS}{HEAD}SUB(d, a1) & FOLL(d, f) & LONE(f) & SUB(f, a2)"""
    facts = "SUB c1 oak.1.1; FOLL c1 c2; SUB c2 tree.1.1; ITMS c3 c2; "
    assert pairs(rules, network(facts))
    assert not pairs(rules, network(facts + "EQU c4 c3"))


def test_an_axiom_may_bring_the_word_that_a_rule_needs():
    ruleset = parse_rules(f"axiom a: PROP(x, big.1.1) <- PROP(x, huge.1.1) {PAIR} & PROP(f, big.1.1)")
    assert Matcher(ruleset).match([network(OAK + "PROP c2 huge.1.1")])[0].proposals
    assert parse_premise("PROP(x, big.1.1)", ruleset).required_concepts("en") == []


def test_of_two_mentions_of_a_word_the_one_that_gave_the_value_is_taken():
    rules = f"""axiom a: CLASS(x, c) <- SUB(x, _) & EQU(x, y) & SUB(y, c)
        {HEAD}SUB(g, _) & ATTCH(g, d) & SUB(d, a1) & CLASS(d, a2)"""
    [matches] = Matcher(parse_rules(rules)).match([network("SUB c5 tree.1.1; ATTCH c5 c1; " + OAK)])
    assert [proposal.hypernym.node for proposal in matches.proposals] == ["c2"]


def test_no_rule_joins_two_sentences():
    matcher = Matcher(parse_rules(MEMBERS + PAIR))
    halves = [network("SUB c1 oak.1.1; EQU c1 c3; ITMS c3 c2"), network("SUB c2 tree.1.1; EQU c8 c9")]
    assert [matches.proposals for matches in matcher.match(halves * 150)] == [[]] * 300


def test_threads_get_their_own_answers():
    matcher = Matcher(parse_rules(PAIR))

    def hyponym(number):
        [matches] = matcher.match([network(OAK.replace("oak", f"oak{number}"))])
        return [proposal.hyponym.term.text for proposal in matches.proposals]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hyponym, range(200))) == [[f"oak{number}"] for number in range(200)]


def test_a_search_gives_bindings_and_arcs():
    ruleset = parse_rules(MEMBERS)
    premise = parse_premise("SUB(x, c) & optional EQU(x, y) & not PROP(x, p)", ruleset)
    [found] = Matcher(ruleset).search(premise, [network(OAK)])
    assert premise.variables == ("x", "c", "y")
    assert {tuple(s.bindings.values()): len(proof_arcs(s.proof)) for s in found.solutions} == {
        ("c1", "oak.1.1", "c2"): 2,
        ("c2", "tree.1.1"): 1,
    }


@pytest.mark.parametrize(
    ("premise", "required"),
    [
        ("SUB(x, oak.1.1) & not PROP(x, old.1.1) & optional PROP(x, big.1.1)", [{"oak.1.1"}]),
        ("SUB(x, oak.1.1) | PRED(x, elm.1.1)", [{"oak.1.1", "elm.1.1"}]),
        ("SUB(x, oak.1.1) | PRED(x, _)", []),
        ("SUBS(e, denote.1.1)", [{"denote.1.1", "bezeichnen.1.1", "bezeichnen.0"}]),
        ('SUB(x, _) & x.head = "Art" & x.det = none', [{"art"}]),
        ("SUB(x, _) & LACKS(x, old.1.1)", []),
        ('NP "wie" "etwa"? NP', [{"wie"}]),
    ],
)
def test_the_words_that_a_premise_requires(premise, required):
    ruleset = parse_rules("define LACKS(x, p) <- not PROP(x, p)")
    assert parse_premise(premise, ruleset).required_concepts("de") == required
