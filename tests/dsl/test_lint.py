import pytest

from subo.dsl import RuleError, parse_rules

HEAD = "rule r: SUB0(a1, a2) <- "
PAIR = HEAD + "SUB(d, a1) & EQU(d, f) & SUB(f, a2)"
SHALLOW = "shallow s: SUB0(a1, a2) <- "


@pytest.mark.parametrize(
    ("text", "culprit", "message"),
    [
        (f"{PAIR} & ATCH(g, f)", "ATCH(g, f)", "unknown relation ATCH; did you mean ATTCH?"),
        (f"{PAIR} & PROP(f)", "PROP(f)", "PROP has 2 arguments, not 1"),
        (f"{PAIR} & SUB0(d, f)", "SUB0(d, f)", "what rules conclude"),
        (f"{PAIR} & PROP(f, @big)", "@big", "unknown word set big"),
        (f"{PAIR} & PROP(f, Haus)", "Haus", "a variable is in lower case"),
        (f"{PAIR} & PROP(f, big | small)", "big", "a variable cannot be an alternative"),
        (f"{PAIR} & f.dett = none", "f.dett", "did you mean det?"),
        (f"{PAIR} & f.det = definit", "definit", "did you mean definite?"),
        (f"{PAIR} & f.head = art.1.1", "art.1.1", "without a reading"),
        (f"{PAIR} & language(fr)", "language(fr)", "unknown language fr"),
        (f"{PAIR} & PROP(x, y)", "PROP(x, y)", "not connected"),
        (f"{PAIR} & not MODL(e, non.0)", "MODL(e, non.0)", "not connected"),
        (f"{PAIR} & g.det != none", "g.det != none", "not connected"),
        (f"{HEAD}SUB(d, a1) & SUB(f, a2) & d != f", "SUB(f, a2)", "not connected"),
        (f"{HEAD}SUB(d, a1)", "SUB0(a1, a2)", "lacks the head variable a2"),
        (f"{HEAD}SUB(d, a1) & (SUB(d, a2) | PROP(d, _))", "SUB0(a1, a2)", "a2 in every alternative"),
        (f"{HEAD}SUB(d, a1) & not SUB(d, a2)", "not SUB(d, a2)", "unsafe negation"),
        (f"{PAIR} & (ATTCH(g, f) | PROP(f, _)) & not PROP(g, _)", "not PROP(g, _)", "unsafe negation"),
        (f"{PAIR} & optional PROP(f, p) & optional PROP(d, p)", "optional PROP(f, p)", "unsafe optional"),
        (f"{PAIR} & (ATTCH(g, f) | optional g = f)", "optional g = f", "unsafe optional"),
        (f"{PAIR} & x != d", "x != d", "unsafe test"),
        (f"define H(x, p) <- not PROP(x, p) {PAIR} & H(f, q)", "H(f, q)", "must bind q"),
        (f"{HEAD}SUB(d, a1) & PROP(d, a2)", "SUB0(a1, a2)", "a2 must be the concept of a noun phrase"),
        ("rule r: SUB0(a1, a1) <- SUB(d, a1)", "SUB0(a1, a1)", "two variables"),
        ("axiom a: EQU(x, y) <- FOLL(x, y) & not EQU(y, x)", "not EQU(y, x)", "unstratified negation"),
        (
            "define H(x) <- optional P(x) axiom a: P(x) <- Q(x) axiom b: Q(x) <- SUB(x, _) & H(x)",
            "optional P(x)",
            "unstratified negation",
        ),
        ("define H(x) <- SUB(x, _) | EQU(x, y) & H(y)", "H(y)", "only an axiom may"),
        ("define H(x) <- SUB(x, _) define H(x, y) <- SUB(x, y)", "H(x, y)", "1 argument, not 2"),
        ("define SUB(x, y) <- PRED(x, y)", "SUB(x, y)", "duplicate name"),
        ('axiom a: PROP(x, "big") <- SUB(x, _)', '"big"', "only variables and single concepts"),
        (f"{PAIR}\n{PAIR} ", PAIR, "duplicate name: the rule r is also defined at rules:1"),
        (PAIR.replace("r:", "tagger:"), PAIR.replace("r:", "tagger:"), "duplicate name"),
        ('words w = "a" words w = "b"', 'words w = "b"', "duplicate name"),
        ('words w = "a" | @w', "@w", "contains itself"),
        ('phrase P = "a" P', "P", "contains itself"),
        (f"{SHALLOW}a1:NP NP", "SUB0(a1, a2)", "lacks the head variable a2"),
        (f"{SHALLOW}a1:NP a2:NP a3:NP", "a3:NP", "not a variable of the head"),
        (f"{SHALLOW}a1:NP a2:NP &(a2:NP)", "a2:NP", "a lookahead captures nothing"),
        (f"{SHALLOW}a1:NP a2:NP [det=none]", "det=none", "follow NP without a space"),
        (f'{SHALLOW}a1:NP (!"a")* a2:NP', '(!"a")*', "without a token"),
        (f"{SHALLOW}a1:NP ASIDE a2:NP", "ASIDE", "unknown phrase ASIDE"),
    ],
)
def test_an_error_stops_loading_and_points_at_its_cause(text, culprit, message):
    with pytest.raises(RuleError) as raised:
        parse_rules(text)
    errors = [problem for problem in raised.value.problems if message in problem.message]
    assert errors, str(raised.value)
    assert errors[0].at.text.strip("()") == culprit.strip("()")


def test_all_errors_of_a_file_come_at_once():
    rules = [f"{PAIR} & ATCH(g, f)", f"{PAIR} & PROP(x, y)", f"{HEAD}SUB(d, a1)"]
    text = "\n".join(rule.replace("r:", f"r{i}:") for i, rule in enumerate(rules))
    with pytest.raises(RuleError) as raised:
        parse_rules(f"{text}\ndefine H(x) <- H(x)\naxiom a: EQU(x, y) <- FOLL(x, y) & not EQU(y, x)")
    assert [problem.at.line for problem in raised.value.problems] == [1, 2, 3, 4, 5]
