import json
import pickle
import unicodedata

import pytest
from engine_support.sentences import network

from subo.dsl import RuleSet, load_rules
from subo.errors import SuboError
from subo.prolog import Matcher

RULE = 'rule {}: SUB0(a1, a2) <- KIND(d, a1) & EQU(d, f) & KIND(f, a2) & f.head != "Größe"\n'
KIND = "define KIND(x, c) <- SUB(x, c)\n"


def write(folder, **files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.subo").write_text(text, "utf-8")
    return folder


def names(ruleset):
    return [rule.name for rule in ruleset.rules]


def test_imports_are_relative_may_be_circular_and_load_once(tmp_path):
    write(tmp_path / "lib", kind=f'import "../a.subo"\n{KIND}{RULE.format("shared")}')
    write(
        tmp_path, a='import "lib/kind.subo" import "b.subo"', b=f'import "./lib/kind.subo" {RULE.format("b")}'
    )
    assert names(load_rules([tmp_path / "a.subo", tmp_path / "b.subo", tmp_path])) == ["shared", "b"]


def test_each_file_keeps_its_own_helpers(tmp_path):
    write(tmp_path, a=KIND + RULE.format("a"), b=KIND.replace("SUB", "PRED") + RULE.format("b"))
    [matches] = Matcher(load_rules([tmp_path])).match(
        [network("PRED c1 oak.1.1; EQU c1 c2; PRED c2 tree.1.1")]
    )
    assert [proposal.rule for proposal in matches.proposals] == ["b"]


def test_an_imported_name_cannot_be_defined_again(tmp_path):
    write(tmp_path, a=KIND, b=f'import "a.subo"\n{KIND}')
    with pytest.raises(SuboError, match=r"b.subo:2.*duplicate name.*a.subo:1"):
        load_rules([tmp_path / "b.subo"])


def test_builtin_is_the_top_folder_and_the_tagger(tmp_path):
    builtin, published = load_rules(), load_rules(["builtin/published"])
    assert "d4" in names(published)
    assert not {*names(builtin)} & {*names(published)}
    assert (builtin.uses_tagger, builtin.tags_every_document, published.uses_tagger) == (True, False, False)
    assert load_rules(["tagger"]).tags_every_document
    write(tmp_path, mine='import "builtin/helpers.subo"\n' + RULE.format("mine"))
    assert names(load_rules(["builtin", tmp_path])) == [*names(builtin), "mine"]


def test_a_tagger_model_travels_with_the_rules(tmp_path):
    (tmp_path / "a.tagger").write_text("{}")
    assert load_rules([tmp_path / "a.tagger"]).tagger_model == "{}"
    with pytest.raises(SuboError, match="only one tagger model"):
        load_rules([tmp_path / "a.tagger", tmp_path / "b.tagger"])


def test_a_ruleset_needs_its_files_no_more(tmp_path):
    files = {"kind": KIND, "rule": 'import "kind.subo"\n' + RULE.format("r")}
    ruleset = load_rules([write(tmp_path / "here", **files) / "rule.subo"])
    moved = load_rules([write(tmp_path / "there", **files) / "rule.subo"])
    for path in tmp_path.rglob("*.subo"):
        path.unlink()
    for copy in (
        moved,
        pickle.loads(pickle.dumps(ruleset)),
        RuleSet.from_data(json.loads(json.dumps(ruleset.to_data()))),
    ):
        assert copy == ruleset
        assert list(copy.program.deep) == ["r"]
    assert not ruleset.without_rules().rules
    assert ruleset.without_rules() != ruleset


def test_rules_stored_by_a_later_version_are_refused():
    with pytest.raises(SuboError, match="later version"):
        RuleSet.from_data({"format": 2})


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: unicodedata.normalize("NFD", text).encode(),
    ],
)
def test_a_file_as_editors_save_it(tmp_path, saved):
    text = "# Regeln für Wörter\n" + KIND + RULE.format("r")
    (tmp_path / "saved.SUBO").write_bytes(saved(text))
    assert load_rules([tmp_path]) == load_rules([write(tmp_path / "clean", clean=text)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('import "gone.subo"', r"a.subo:1:1: error: .*gone.subo: no such rule file"),
        ('import "secret.txt"', "only .subo files"),
        ('import "builtin/word.subo"', "did you mean builtin/words.subo"),
        ('import "empty"', "no .subo file in this folder"),
        (f'import "{"x" * 5000}"', "too long"),
        ('import "\0"', "no such rule file"),
    ],
    ids=range(6),
)
def test_a_bad_import_names_its_cause(tmp_path, text, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "secret.txt").write_text("text")
    with pytest.raises(SuboError, match=message):
        load_rules([write(tmp_path, a=text) / "a.subo"])


def test_a_users_rule_may_have_the_name_of_a_shipped_one(tmp_path):
    mine = tmp_path / "mine.subo"
    mine.write_text("rule and_other: SUB0(a1, a2) <- SUB(d, a1) & SUB(d, a2)")
    places = {rule.name: rule.at.source.name for rule in load_rules(["builtin", mine]).rules}
    assert places["and_other"].endswith("mine.subo")
    assert places["builtin_and_other"] == "builtin/examples.subo"
