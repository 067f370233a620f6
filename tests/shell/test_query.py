import json
import select
import subprocess
import sys
import time
import unicodedata

import pytest
from typer.testing import CliRunner

from subo.cli.main import app
from subo.errors import SuboError
from subo.shell import OutOfTime, choice, query, supplier


def rows(kb, goal, **options):
    return [tuple(solution.values()) for solution in query(kb, goal, **options)]


def run(*arguments):
    return CliRunner().invoke(app, ["query", *map(str, arguments)], catch_exceptions=False)


def test_pairs_are_as_export_prints_them(zoo):
    stored = [(pair.hyponym, pair.hypernym, pair.score) for pair in zoo.pairs(min_score=0)]
    assert len(stored) == 4
    assert rows(zoo, "pair(X, Y, S)") == stored


def test_isa_follows_chains(zoo):
    assert rows(zoo, "isa(otter, Y)") == [("mammal",), ("animal",)]


def test_evidence_leads_to_sentence_and_document(zoo):
    goal = "evidence(duck, Y, Rule, _S), sentence(_S, Text), document(_S, Doc, Source)"
    assert rows(zoo, goal) == [
        ("animal", "other", "She feeds ducks and other animals.", "ducks", "zoo.jsonl")
    ]


def test_answers_longer_than_a_page_come_whole_and_text_stays_text(zoo, monkeypatch):
    monkeypatch.setattr(supplier, "_PAGE", 2)
    assert rows(zoo, "sentence(S, T)") == [(id, text) for id, _, text in zoo.texts()]
    arcs = sum(len(stored.sentence.network.arcs) for stored in zoo.sentences())
    assert rows(zoo, "aggregate_all(count, arc(_, _, _, _), N)") == [(arcs,)]


def test_nodes_have_their_attributes_and_terms(zoo):
    goal = "pred(_N, 'duck.1.1'), attribute(_N, number, Number), mention(_, _N, _, Term)"
    assert rows(zoo, goal) == [("plural", "duck")]


def test_sentences_do_not_share_anonymous_nodes(zoo):
    assert rows(zoo, "sub(_X, 'otter.1.1'), sub(_X, C)") == [("otter.1.1",)]


def test_no_rule_joins_two_sentences_through_a_shared_word(zoo, tmp_path):
    (tmp_path / "twice.subo").write_text(
        "rule twice: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, c)"
        " & SUB(g, c) & ARG1(h, g) & ARG2(h, i) & SUB(i, a2)"
    )
    joined = (
        "sub(_D, A), arg1(_E, _D), arg2(_E, _F), sub(_F, _C),"
        "sub(_G, _C), arg1(_H, _G), arg2(_H, _I), sub(_I, B)"
    )
    assert rows(zoo, joined) == [("otter.1.1", "animal.1.1")]
    assert rows(zoo, "subo(X, Y)", rules=[str(tmp_path / "twice.subo")]) == []


def test_subo_is_the_same_whichever_argument_is_bound(zoo):
    everything = rows(zoo, "subo(X, Y)")
    assert ("duck.1.1", "animal.1.1") in everything
    assert rows(zoo, "subo(X, Y), subo(X, _B), _B == Y, subo(_A, Y), _A == X") == everything


def test_reload_reads_an_edited_file_and_a_mistake_keeps_the_old_rules(zoo, tmp_path):
    path = tmp_path / "mine.subo"
    path.write_text("rule r: SUB0(a1, a2) <- PRED(d, a1) & FOLL(d, f) & PRED(f, a2)")
    goal = "between(1, 3, _), catch(reload, error(subo(Error), _), true), subo(X, _)"
    solutions = query(zoo, goal, rules=[str(path)])
    assert next(solutions) == {"Error": None, "X": "duck.1.1"}
    path.write_text("rule r: SUB0(a1, a2) <- PRED(d, a2) & FOLL(d, f) & PRED(f, a1)")
    assert next(solutions) == {"Error": None, "X": "animal.1.1"}
    path.write_text("rule r: SUB0(a1")
    [last] = solutions
    assert "mine.subo:1" in last["Error"] and last["X"] == "animal.1.1"


def test_a_large_knowledge_base_has_its_pairs_but_asks_for_a_choice_of_networks(zoo, monkeypatch):
    monkeypatch.setattr(choice, "MOST_UNASKED", 2)
    assert len(rows(zoo, "isa(X, animal)")) == 3
    assert len(rows(zoo, "subo(X, Y)")) == 4
    with pytest.raises(SuboError, match=r"5 networks.*networks\(word"):
        rows(zoo, "sub(X, Y)")
    assert rows(zoo, "sub(_, 'oboe.1.1')", all_networks=True) == [()]


@pytest.mark.parametrize("goal", ["sub(_, X)", "subo(X, _)"])
@pytest.mark.parametrize("chosen", [{"words": ["Oboe"]}, {"documents": ["oboe"]}])
def test_an_answer_from_a_part_says_so(zoo, caplog, goal, chosen):
    found = rows(zoo, goal, **chosen)
    assert ("oboe.1.1",) in found and ("otter.1.1",) not in found
    assert caplog.text.count("of 5 networks") == 1


def test_a_new_choice_replaces_the_loaded_networks(zoo):
    goal = "member(W, [oboe, otter]), networks(word(W)), sub(_, 'otter.1.1')"
    assert rows(zoo, goal) == [("otter",)]


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("pair(X, Y", "Syntax error"),
        ("pair(X, Y)", "(?s)^Unknown procedure: pair/2.*pair/3"),
        ('isa(X, "animal")', "Type error"),
        ("networks(document(nothing))", "no document with the id nothing"),
        ("networks(otter)", "Domain error"),
        ("reload", "name a file first"),
        ("X = 'B\udce4r'", "not valid Unicode"),
        ("halt(3)", "status 3"),
    ],
)
def test_a_bad_goal_is_explained(zoo, goal, message):
    with pytest.raises(SuboError, match=message):
        rows(zoo, goal)


def test_a_goal_may_be_typed_with_decomposed_letters(zoo):
    assert rows(zoo, unicodedata.normalize("NFD", "atom_length('Bär', N)")) == [(3,)]


def test_no_goal_outlasts_the_time_limit(zoo):
    with pytest.raises(OutOfTime):
        rows(zoo, "repeat, catch(sleep(100), _, fail)", time_limit=0.2)


def test_the_callers_own_time_does_not_count(zoo):
    solutions = query(zoo, "member(X, [1, 2])", time_limit=1)
    next(solutions)
    time.sleep(1.1)
    assert list(solutions) == [{"X": 2}]


def test_the_row_limit_ends_an_endless_goal_and_says_so(zoo_path):
    result = run(zoo_path, "between(1, inf, N), X = null", "--limit", 2, "--format", "jsonl")
    assert list(map(json.loads, result.stdout.splitlines())) == [{"N": 1, "X": "null"}, {"N": 2, "X": "null"}]
    assert (result.exit_code, "--limit 2" in result.stderr) == (0, True)


def test_running_out_of_time_keeps_the_rows_so_far_and_exits_with_1(zoo_path):
    result = run(zoo_path, "X = 1 ; repeat, fail", "--time-limit", 1)
    assert (result.exit_code, result.stdout) == (1, "X\n1\n")


def test_what_a_goal_prints_stays_out_of_json_lines(zoo_path, capfd):
    run(zoo_path, "writeln(hello)", "--format", "jsonl")
    assert tuple(capfd.readouterr()) == ("", "hello\n")


def test_an_endless_goal_ends_with_a_killed_caller(zoo_path):
    program = "from subo.cli.main import main; main()"
    command = [sys.executable, "-c", program, "query", zoo_path, "writeln(begun), flush_output, repeat, fail"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as caller:
        assert caller.stdout.readline() == b"begun\n"
        caller.kill()
        # Prolog shares the pipe, which therefore ends only when Prolog does.
        assert select.select([caller.stdout], [], [], 30)[0]
        assert caller.stdout.read() == b""
