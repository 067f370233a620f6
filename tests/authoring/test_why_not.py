import pytest
from typer.testing import CliRunner

from subo.authoring import why_not
from subo.cli.main import app
from subo.dsl import parse_rules
from subo.errors import SuboError

RULES = """\
define CLAIMED(e) <- not MODL(e, non.0)
rule copula: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2)
  & CLAIMED(e)
rule denotes: SUB0(a1, a2) <- SUB(d, a1) & SCAR(e, d) & OBJ(e, f) & SUB(f, a2)
  & SUBS(e, denote.1.1)
shallow en like: SUB0(a1, a2) <- a2:NP[number=plural]
  "like" a1:NP
"""


def diagnosis(sentence, language="en", **options):
    [found] = why_not(parse_rules(RULES), sentence, language, **options)
    return found


@pytest.mark.parametrize(
    ("sentence", "rule", "line", "condition", "instead"),
    [
        ("A cat is not a plant.", "copula", 1, "not MODL(e, non.0)", "MODL(c3, non.0)"),
        ("A hut resembles a house.", "denotes", 5, "SUBS(e, denote.1.1)", "SUBS(c3, resemble.1.1)"),
        ("Huts denote a house.", "denotes", 4, "SUB(d, a1)", "PRED(c1, hut.1.1)"),
        ("He plays with a toy like a ball.", "like", 6, "a2:NP[number=plural]", "has number = singular"),
        ("He keeps pets, like cats.", "like", 7, '"like"', '"," is in the way'),
    ],
)
def test_the_nearest_rule_and_what_it_lacks(sentence, rule, line, condition, instead):
    miss = diagnosis(sentence).misses[0]
    [failure] = miss.failures
    assert (miss.rule.name, failure.at.line, failure.at.text) == (rule, line, condition)
    assert instead in failure.instead


def test_a_rule_that_matches_is_tried_again_for_the_pair_asked_for():
    sentence = "A cat is an animal with a tail."
    assert "copula" not in [miss.rule.name for miss in diagnosis(sentence).misses]
    [miss] = diagnosis(sentence, pair=("cat", "tail"), rule="copula").misses
    assert [failure.at.text for failure in miss.failures] in (["ARG2(e, f)"], ["SUB(f, a2)"])


@pytest.mark.parametrize(
    ("options", "message"),
    [({"pair": ("cat", "dog")}, "The parser found cat, animal"), ({"rule": "copola"}, "did you mean copula")],
)
def test_a_question_that_cannot_be_answered(options, message):
    with pytest.raises(SuboError, match=message):
        diagnosis("A cat is an animal.", **options)


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.subo").write_text(RULES)
    arguments = ["why-not", "mine.subo", "A cat is not a plant.", "--lang", "en", "--limit", "1"]
    assert CliRunner().invoke(app, arguments).stdout.splitlines() == [
        "A cat is not a plant.",
        "No rule matches.",
        "",
        "copula (mine.subo:2): 1 condition fails",
        '  with a1 = cat.1.1, a2 = plant.1.1, d = c2 "cat", e = c3 "is", f = c6 "plant"',
        "  mine.subo:1: not MODL(e, non.0)",
        "    in CLAIMED(e) at mine.subo:3",
        "    but the network has MODL(c3, non.0)",
    ]
