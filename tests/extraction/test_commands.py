"""`extract` and `apply` as a user meets them: messages, exit codes, and what is left on disk."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest
from corpora import RULE, contents, jsonl, stated, write

from subo.cli.main import main
from subo.dsl import load_rules, parse_rules
from subo.extraction import apply, find_pairs, propose, tasks
from subo.kb import KnowledgeBase
from subo.kb.database import store_settings
from subo.parsing import parser_for

REVERSED = "rule reversed: SUB0(a2, a1) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2)\n"


@pytest.fixture
def subo(monkeypatch, capsys, tmp_path, rules):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.jsonl", jsonl("cat mammal", "hammer tool"))
    write(tmp_path / "b.txt", "A truck is a vehicle.")

    def subo(command):
        monkeypatch.setattr(sys, "argv", ["subo", *command.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return subo


def extracting(inputs, options="--lang en --rules copula.subo"):
    return f"extract {inputs} --kb kb.db {options}"


def test_extract_ends_with_a_summary_and_leaves_one_file(subo, tmp_path):
    code, out, err = subo(extracting("a.jsonl b.txt"))
    assert (code, out) == (0, "")
    assert err == "3 documents added; 3 sentences parsed. kb.db has 3 pairs.\n"
    assert [path.name for path in tmp_path.glob("*kb.db*")] == ["kb.db"]


def test_a_broken_line_is_listed_and_the_rest_kept(subo, kb, tmp_path):
    write(tmp_path / "c.jsonl", jsonl("1 cat mammal") + '{"text": \n' + jsonl("3 rose plant"))
    code, _, err = subo(extracting("c.jsonl"))
    assert code == 3
    assert "skipped c.jsonl:2: not valid JSON" in err
    assert len(stated(kb)) == 2


def test_an_overlong_sentence_is_listed_by_every_run(subo, kb, tmp_path):
    write(tmp_path / "c.txt", "A cat is a mammal.\n\n" + "and so on " * 2000)
    for _ in range(2):
        code, _, err = subo(extracting("c.txt"))
        assert code == 3
        assert "skipped c.txt: a sentence of" in err
    assert len(stated(kb)) == 1


def test_a_document_that_breaks_the_analysis_costs_only_itself(subo, kb, monkeypatch):
    def fragile(sentences, rules, titles):
        if any("cat" in sentence.text for sentence in sentences):
            raise IndexError("oops")
        return propose(sentences, rules, titles)

    monkeypatch.setattr(tasks, "propose", fragile)
    code, _, err = subo(extracting("a.jsonl"))
    assert code == 3
    assert "skipped a.jsonl:1: subo failed on this document: IndexError('oops')" in err
    assert stated(kb) == ["a.jsonl 2 hammer tool"]


BAD_INPUT = [
    (extracting("b.txt missing.txt"), "missing.txt"),
    (extracting("b.txt binary.txt"), "binary.txt"),
    (extracting("b.txt", "--lang en --rules broken.subo"), "broken.subo:1"),
    (extracting("b.txt", "--lang en --rules copula.subo --model ./nowhere"), "nowhere"),
    (extracting("b.txt", "--lang en --rules copula.subo --cluster nonsense://x"), "nonsense://x"),
]
MIXING = [
    (extracting("b.txt", "--lang de --rules copula.subo"), "holds text in the language en"),
    (extracting("b.txt", "--lang en"), "was made with other rules"),
    ("apply kb.db --rules broken.subo", "broken.subo:1"),
    ("apply kb.db --rules empty.subo", "have no rule"),
]


@pytest.fixture
def bad_files(tmp_path):
    write(tmp_path / "empty.subo", "# to do")
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 20)
    write(tmp_path / "broken.subo", "rule x: SUB0(a1 <-")


@pytest.mark.parametrize(("command", "cause"), BAD_INPUT + MIXING)
def test_bad_input_leaves_the_knowledge_base_as_it_was(subo, kb, bad_files, command, cause):
    subo(extracting("a.jsonl"))
    before = kb.read_bytes()
    code, _, err = subo(command)
    assert code == 2
    assert cause in err
    assert kb.read_bytes() == before


@pytest.mark.parametrize(("command", "cause"), BAD_INPUT)
def test_bad_input_makes_no_knowledge_base(subo, tmp_path, bad_files, command, cause):
    assert subo(command)[0] == 2
    assert list(tmp_path.glob("*kb.db*")) == []


def test_another_model_is_refused(subo, kb):
    subo(extracting("a.jsonl"))
    with closing(sqlite3.connect(kb)) as connection, connection:
        store_settings(connection, model="en_core_web_md-1.0")
    code, _, err = subo(extracting("b.txt"))
    assert code == 2
    assert "was parsed with the model en_core_web_md-1.0" in err


def test_an_empty_knowledge_base_takes_any_language(subo, kb, tmp_path):
    write(tmp_path / "c.jsonl", '{"text": "A"}\n{')
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("subo.readers.record.MAX_DOCUMENT", 0)
        assert subo(extracting("c.jsonl", "--lang de"))[0] == 3
    assert subo(extracting("b.txt"))[0] == 0
    assert stated(kb) == ["b.txt 1 truck vehicle"]


def test_a_file_that_is_no_knowledge_base_is_not_touched(subo, kb):
    kb.write_text("my notes")
    assert subo(extracting("a.jsonl"))[0] == subo("apply kb.db")[0] == 2
    assert kb.read_text() == "my notes"


def test_sync_lists_the_links_gained_and_lost(subo, tmp_path):
    subo(extracting("a.jsonl"))
    write(tmp_path / "a.jsonl", jsonl("dog mammal"))
    _, out, err = subo(extracting("a.jsonl --sync"))
    assert out == "+ dog < mammal\n- cat < mammal\n- hammer < tool\n"
    assert "1 changed, 1 dropped" in err


def test_apply_says_what_changed_by_rule(subo, kb, tmp_path):
    subo(extracting("a.jsonl"))
    write(tmp_path / "new.subo", REVERSED)
    code, out, _ = subo("apply kb.db --rules new.subo --show 1")
    assert code == 0
    assert out.splitlines() == [
        "copula: 0 gained, 2 lost",
        "  - cat < mammal",
        "  - and 1 more",
        "reversed: 2 gained, 0 lost",
        "  + mammal < cat",
        "  + and 1 more",
    ]
    with KnowledgeBase.open(kb) as base:
        assert [rule.name for rule in base.rules.rules] == ["reversed"]


def test_apply_gives_what_extraction_with_those_rules_gives(run, kb, tmp_path):
    documents = [
        {"title": "Oboe", "text": "The oboe is a woodwind instrument. Metals such as iron rust."},
        {"text": "He feeds ducks and other animals."},
    ]
    corpus = write(tmp_path / "c.jsonl", "".join(json.dumps(each) + "\n" for each in documents))
    run(corpus, kb=tmp_path / "fresh.db", rules="builtin")
    run(corpus)
    assert apply(kb).sentences == 3
    assert contents(kb) == contents(tmp_path / "fresh.db")
    assert {"oboe", "duck"} <= {pair.hyponym.lower() for pair in contents(kb)}
    assert apply(kb).changes_by_rule == {}


def test_an_interrupted_apply_changes_nothing(run, kb, tmp_path):
    def interrupt(summary):
        raise KeyboardInterrupt

    run(write(tmp_path / "a.jsonl", jsonl("cat mammal")))
    before = kb.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        apply(kb, write(tmp_path / "new.subo", REVERSED), progress=interrupt)
    assert kb.read_bytes() == before


def test_a_rule_that_explodes_is_named_and_the_run_goes_on(subo, kb, tmp_path):
    chain = " & ".join(f"FOLL(x{number}, x{number + 1})" for number in range(12))
    explosive = f"rule explosive: SUB0(a1, a2) <- PRED(x0, a1) & {chain} & PRED(x12, a2)\n"
    write(tmp_path / "copula.subo", RULE + explosive)
    write(tmp_path / "c.txt", "He feeds " + "cats, dogs, ducks, " * 12 + "and hens. A cat is a mammal.")
    for command in extracting("c.txt"), "apply kb.db --rules copula.subo":
        code, _, err = subo(command)
        assert code == 0
        assert "the rule explosive reached the inference limit and was stopped on 1 sentence" in err
        assert stated(kb) == ["c.txt 1 cat mammal"]


@pytest.mark.parametrize(
    ("rules", "title", "tagged"),
    [("builtin", "Oboe", [True, False]), ("builtin", None, [False, False]), ("tagger", None, [True, False])],
)
def test_the_tagger_reads_only_openings(rules, title, tagged):
    sentences = parser_for("en").sentences("The oboe is a woodwind instrument. The oboe is a tool.")
    found = propose(sentences, load_rules([rules]), [title] * 2)
    assert [any(each.rule == "tagger" for each in proposals) for proposals, _ in found] == tagged


@pytest.mark.parametrize(("between", "count"), [("", 1), ("(\ufffc)", 1), ("\ufffc", 0)])
def test_no_pair_is_read_across_a_hole(between, count):
    rules = parse_rules('shallow en any: SUB0(a1, a2) <- a1:NP []* "is" a2:NP', "test")
    assert len(find_pairs(f"A cat {between} is a mammal.", "en", rules, min_score=0)) == count


def test_a_string_gives_scored_pairs_and_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "It rains. He feeds ducks and other animals."
    [pair] = find_pairs(text, "en")
    assert (pair.hyponym, pair.hypernym) == ("duck", "animal")
    assert text[slice(*pair.evidence[0].hyponym_span)] == "ducks"
    assert find_pairs("", "en") == []
    assert list(tmp_path.iterdir()) == []
