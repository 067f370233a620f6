"""Whatever a rule file holds, it is compiled or refused with a message."""

import re
from contextlib import suppress
from random import Random

import pytest
from engine_support.sentences import network, tagged

from subo.dsl import compile_rules, load_rules, parse_premise, parse_rules
from subo.errors import SuboError
from subo.prolog import Matcher

PAIR = "rule r: SUB0(a1, a2) <- SUB(d, a1) & SUB(d, a2) & "
SHALLOW = "shallow s: SUB0(a1, a2) <- a1:NP a2:NP "
EVERYTHING = """
words kind = de("Art", "Form") | en("type") | @more   words more = "sort" | kind
concept denote.1.1 = de("bezeichnen")
define KIND(x, c) <- SUB(x, c) | PRED(x, c)
define PLAIN(e) <- not MODL(e, non.0)
axiom members: ARG2(e, x) <- ARG2(e, s) & *ITMS(s, x)
axiom near: NEAR(x, y) <- ATTCH(x, y) | NEAR(x, z) & NEAR(z, y)
rule name: SUB0(a1, a2) <- KIND(d, a1) & (ARG1(e, d) | SCAR(e, d)) & SUBS(e, denote.1.1) & PLAIN(e)
  & not (ATTCH(g, f) & g.det = definite) & optional PROP(f, p) & p != @kind & (ATTCH|ARG2){0,2}(e, f)
  & f.head = @kind & d.case = f.case & language(de) & KIND(f, a2) & NEAR(f, _)
  yes de "Ein Satz."  "a b" < c, d < e
  precision 0.5
phrase ASIDE = "(" [form!=")"]* ")"
shallow de list: SUB0(a1, a2) <- ^ a1:NP ASIDE? ("," a1:NP)*
  [lemma="x" & tag!="NN"|"NE"] a2:NP[head!=@kind] []{0,3} !(@kind) $
"""


def chained(template, length, last):
    return "\n".join(template.format(i, i + 1) for i in range(length)) + "\n" + last.format(length)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PAIR + "(" * 5000 + "PROP(d, _)" + ")" * 5000, "nested more than 20 deep"),
        (PAIR + "not " * 5000 + "PROP(d, _)", "nested more than 20 deep"),
        ("words w = " + "(" * 5000 + '"a"' + ")" * 5000, "nested more than 20 deep"),
        (SHALLOW + "!(" * 5000 + '"a"' + ")" * 5000, "nested more than 20 deep"),
        (PAIR + " & ".join(["PROP(d, _)"] * 400), "at most 300 conditions"),
        (PAIR + "ATTCH{1,7}(d, _)", "at most 6 arcs"),
        (SHALLOW + "[]{999999}", "at most 500 items"),
        (SHALLOW + "(([]{20}){20}){20}", "at most 500 items"),
        (chained("phrase P{0} = P{1} P{1}", 18, 'phrase P{} = "a"'), "at most 500 items"),
        (chained("phrase P{} = P{}", 1500, 'phrase P{} = "a"'), "nested more than 20 deep"),
        (chained("words w{} = @w{}", 1500, 'words w{} = "a"'), "nested more than 20 deep"),
        (chained("define H{}(x) <- H{}(x)", 1500, "define H{}(x) <- SUB(x, _)"), "nested more than"),
        (chained("define H{1}(x) <- H{0}(x)", 1500, "define H0(x) <- SUB(x, _)"), "nested more than"),
        ("#" * 1_000_001, "at most 1,000,000 characters"),
        (f"define H({', '.join('x' * 2000)}) <- SUB(x, _)", "at most 12 arguments"),
        (chained("define H{0}(x) <- NONE{1}(x)", 1500, ""), "and more$"),
    ],
    ids=range(16),
)
def test_past_a_limit_comes_a_refusal(text, message):
    with pytest.raises(SuboError, match=message):
        parse_rules(text)


def test_imports_have_a_limit(tmp_path):
    for i in range(30):
        (tmp_path / f"{i}.subo").write_text(f'import "{i + 1}.subo"')
    with pytest.raises(SuboError, match="imports are nested more than 20 deep"):
        load_rules([tmp_path / "0.subo"])


def test_helpers_that_double_at_each_level_compile_to_a_small_file():
    helpers = chained("define H{0}(x) <- H{1}(x) | H{1}(x)", 18, "define H{}(x) <- PROP(x, _)")
    assert len(compile_rules(parse_rules(f"{helpers}\n{PAIR}H0(d)"))) < 20_000


def mutated(random, text):
    pieces = re.findall(r'"[^"]*"|[\w.]+|<-|!=|\s+|.', text)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces))
        alike = [
            piece
            for piece in pieces
            if piece[:1].isupper() == pieces[at][:1].isupper() and piece[:1].isalpha()
        ]
        stray = random.choice(["", "_", "\0", "\\", "'", '"', "0", "語", "ß", "İ", "²", "\u2028", "%", "a.0"])
        pieces[at] = random.choice([stray, random.choice(pieces), *random.choices(alike, k=3)])
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(3))
def test_mutated_rules_never_crash(seed):
    random, ran = Random(seed), 0
    sentences = [network("SUB c1 art.1.1; ATTCH c1 c2; ARG2 c3 c1", "de"), tagged("[a] , [b] x [c]", "de")]
    for _ in range(150):
        with suppress(SuboError):
            assert len(Matcher(parse_rules(mutated(random, EVERYTHING))).match(sentences)) == 2
            ran += 1
    assert ran >= 3


def test_mutated_premises_never_crash():
    random, ran = Random(0), 0
    ruleset = parse_rules(EVERYTHING)
    matcher = Matcher(ruleset)
    for _ in range(300):
        text = random.choice(ruleset.rules).premise.at.text
        with suppress(SuboError):
            premise = parse_premise(mutated(random, text), ruleset)
            assert len(matcher.search(premise, [network("SUB c1 art.1.1", "de")])) == 1
            ran += 1
    assert ran >= 10
