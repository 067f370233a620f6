import pytest
from engine_support.sentences import network, pairs
from lark import Lark

from subo.dsl import RuleSyntaxError, compile_rules, parse_rules, rule_digest
from subo.dsl.parser import GRAMMAR, STARTS

RULE = "rule r: SUB0(a1, a2) <- SUB(d, a1) & FOLL(d, f) & SUB(f, a2)"


def test_the_grammar_has_no_conflict():
    assert Lark(GRAMMAR, parser="lalr", start=STARTS, strict=True).parse(RULE, "file").data == "file"


@pytest.mark.parametrize(
    "rule",
    [
        "SUBO(a1, a2) ← SUB(d, a1) ∧ foll(d, f) ∧ SUB(f, a2)",
        "SUB0(a1,a2)<-sub(d,a1)&foll_*ITMS(d,f)&*ITMS(_,d)&Sub(f,a2)",
        "SUB0(gänse, vögel) <- SUB(d, gänse) # a comment\n & FOLL(d, f) & ¬ MODL(d, non.0) & SUB(f, vögel)",
    ],
)
def test_the_papers_notation(rule):
    sentence = network("SUB c1 duck.1.1; FOLL c1 c2; ITMS c3 c1; SUB c2 bird.1.1")
    assert pairs(f"rule r: {rule}", sentence) == {"duck < bird"}


def test_examples_keep_their_terms_even_if_these_are_keywords():
    [rule] = parse_rules(
        f'''{RULE}
        yes en "An \\"axiom\\" is a rule."  axiom < rule, "C#" < language,
            wind instrument < musical instrument  # why not
        precision 0.75
        no DE "Nein."'''
    ).rules
    yes, no = rule.examples
    assert yes.sentence == 'An "axiom" is a rule.'
    assert yes.pairs == (("axiom", "rule"), ("C#", "language"), ("wind instrument", "musical instrument"))
    assert (no.holds, no.language, rule.precision) == (False, "de", 0.75)


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("rule r:\n  SUB0(a1, a2) <- SUB(d, a1) &", "2:31", "unexpected end"),
        ("rule r\n  SUB0(a1, a2) <- SUB(d, a1)", "2:3", "unexpected 'SUB0'; expected ':'"),
        ("rule r: SUB0(a1, a2) <- SUB(d, a1), SUB(d, a2)", "1:35", "conditions are joined by &"),
        ("rule r: SUB0(a1, a2) <- SUB(d, a1) SUB(d, a2)", "1:36", "expected '&'"),
        ("rule r: SUB0(a1, a2) :- SUB(d, a1)", "1:22", "expected <-"),
        ("rule r: SUB0(a1, a2) <- SUB(d a1)", "1:31", "unexpected 'a1'"),
        ("SUB0(a1, a2) <- SUB(d, a1)", "1:1", "expected a statement (rule,"),
        ("words w = „Art“", "1:11", 'quoted with plain "..."'),
        ('words w = "Art\nwords v = "b"', "1:11", "ends on its own line"),
        ("% comment", "1:1", "a comment begins with #"),
        ('words w = fr("art")', "1:11", "unknown language fr; there are de, en"),
        (f'{RULE}\n  no en "x" a < b', "2:13", "unexpected 'a'"),
        (f"{RULE}\n  precision 82", "2:3", "between 0 and 1"),
        ('phrase P = "a"{3,2}', "1:15", "upper bound"),
        ('phrase P = ""', "1:12", "empty word"),
    ],
)
def test_a_syntax_error_has_file_line_column_and_caret(text, place, message):
    with pytest.raises(RuleSyntaxError) as raised:
        parse_rules(text, "mine.subo")
    first, line, caret = str(raised.value).splitlines()
    number, column = map(int, place.split(":"))
    assert first.startswith(f"mine.subo:{place}: error: ")
    assert message in first
    assert line.strip() == text.splitlines()[number - 1].strip()
    assert caret.index("^") == len("    ") + column - 1


def test_a_digest_ignores_name_layout_and_examples():
    def digest(text):
        return rule_digest(parse_rules(text).rules[0])

    assert digest(RULE) == digest(RULE.replace("r:", "other:").replace(" & ", " # c\n&") + ' no en "x"')
    assert digest(RULE) != digest(RULE.replace("FOLL", "EQU"))


def test_a_file_name_stays_a_comment():
    assert "\n:- halt" not in compile_rules(parse_rules(RULE, "x\n:- halt.\n"))
