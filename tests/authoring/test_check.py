import pytest
from typer.testing import CliRunner

from subo.authoring import check
from subo.cli.main import app
from subo.dsl import RuleSyntaxError, parse_rules

RULE = "rule r: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2)"
SHALLOW = "shallow de s: SUB0(a1, a2) <- a1:NP "


def messages(text):
    return [problem.message for problem in check(parse_rules(text)).problems]


def run(folder, text):
    (folder / "mine.subo").write_text(text)
    return CliRunner().invoke(app, ["check", str(folder / "mine.subo")])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{RULE} & PROP(f, p)", "the variable p is used only once"),
        (f"{RULE} & ATTCH{{1,3}}(g, f)", "the variable g is used only once"),
        (f"{RULE} & PROP(f, big.1.2)", "big.1.2 never matches"),
        (f'words spare = "a" {RULE}', "nothing uses the word set spare"),
        (f"define SPARE(x) <- SUB(x, _) {RULE}", "nothing uses the helper SPARE"),
        (f"axiom a: ATCH(x, y) <- ASSOC(x, y) {RULE}", "new relation ATCH; did you mean ATTCH?"),
        ("# rule r: ...", "no statement"),
        (RULE.replace("SUB0", "SUB"), "did you mean SUB0?"),
        (f'{SHALLOW}[tag="VVFINN"] a2:NP', "unknown tag VVFINN; did you mean VVFIN?"),
        (f'{SHALLOW}a2:NP no en "A cat."', "this cannot fail"),
    ],
)
def test_a_warning_does_not_fail_the_check(text, message):
    result = check(parse_rules(text))
    assert result.passed
    assert [message in problem.message for problem in result.problems] == [True]


@pytest.mark.parametrize(
    ("example", "expected"),
    [
        ('yes en "A cat is an animal."  cat < animal', []),
        ('yes en "A cat is an animal."  Cat < Animal', []),
        ('yes en "A cat is an animal."', []),
        ('no en "A cat sees an animal."', []),
        ('no en "A cat is not a plant."', ["r must not match this sentence, but gives cat < plant"]),
        ('yes en "A cat is an animal."  cat < pet', ["r gives cat < animal, and not cat < pet"]),
        (
            'yes en "A cat is an animal. An oak is a tree."  cat < animal',
            ["r gives cat < animal, oak < tree, and not just cat < animal"],
        ),
        ('no en " "', ["r has an example in which the parser finds no sentence"]),
    ],
)
def test_examples(example, expected):
    assert messages(f"{RULE}\n{example}") == expected


def test_a_failed_yes_names_the_condition():
    [message] = messages(f'{RULE}\n& f.det = definite yes en "A cat is an animal."  cat < animal')
    assert message.endswith("f.det = definite fails (rules:2): the network has c5.det = indefinite")


def test_the_command(tmp_path):
    good = run(tmp_path, f'{RULE} yes en "A cat is an animal." cat < animal')
    assert (good.exit_code, good.stdout) == (0, "1 rule, 1 sentence, 0 errors, 0 warnings\n")
    bad = run(tmp_path, f"{RULE} & ATCH(g, f)")
    assert bad.exit_code == 1
    assert "mine.subo:1:77: error: unknown relation ATCH" in bad.stdout
    assert isinstance(run(tmp_path, "rule (").exception, RuleSyntaxError)
