import io
import json
import os
import random
import subprocess

import networkx as nx

from subo.pair import Evidence, Pair
from subo.runtime import find_prolog
from subo.shell import write_prolog


def pair(hyponym, hypernym, kind="subclass", score=0.9, **more):
    """A reading is given as in `jaguar.2`."""
    terms = hyponym.partition(".")[0], hypernym.partition(".")[0]
    return Pair(*terms, kind, score, hyponym, hypernym, terms[1], **more)


def solve(pairs, tmp_path, template, goal):
    """In a plain swipl, which must load the file without a warning, whatever the locale."""
    text = io.StringIO()
    write_prolog(pairs, text)
    (tmp_path / "pairs.pl").write_text(text.getvalue(), encoding="utf-8")
    report = (
        f"findall({template}, ({goal}), All), use_module(library(http/json)),"
        "set_stream(user_output, encoding(utf8)), json_write(user_output, All, [null(@(null))])"
    )
    command = [find_prolog().executable, "-f", "none", "-g", report, "-t", "halt", tmp_path / "pairs.pl"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=True)
    assert result.stderr == b""
    return json.loads(result.stdout)


def test_no_pairs_make_a_file_that_answers_no(tmp_path):
    assert solve([], tmp_path, "X", "isa(X, _) ; pair(X, _, _) ; evidence(X, _, _, _)") == []


def test_any_text_stays_text(tmp_path):
    rng = random.Random(0)
    signs = ["'", '"', "\\", "%", ". ", "\n", "\x1b", "/*", "ä", "箏", "😀", ":- halt.", "A", "~w", "dynamic"]
    texts = ["".join(rng.choices(signs, k=rng.randint(1, 6))) for _ in range(200)]
    pairs = [
        Pair(t, t, "subclass", 1e-05, t, t, t, evidence=(Evidence(t, t, t, t, 0, (0, 1), (0, 1), t, id),))
        for id, t in enumerate(texts)
    ]
    assert solve(pairs, tmp_path, "[X, S]", "pair(X, X, S)") == [[text, 1e-05] for text in texts]
    goal = "evidence(X, X, X, S), sentence(S, X), document(S, X, X)"
    assert solve(pairs, tmp_path, "X", goal) == texts


def test_only_believed_is_a_pairs_are_followed(tmp_path):
    pairs = [pair("a", "b"), pair("b", "c", score=0.4), pair("b", "d", relation="PARS")]
    assert solve(pairs, tmp_path, "[X, Y]", "isa(X, Y)") == [["a", "b"]]


def test_isa_is_the_closure_over_readings_in_every_mode(tmp_path):
    rng = random.Random(1)
    readings = [f"w{word}.{number}" for word in range(25) for number in (1, 2)]
    pairs = [pair(*rng.sample(readings, 2), rng.choice(["subclass"] * 3 + ["instance"])) for _ in range(80)]
    classes = nx.DiGraph((p.hyponym_reading, p.hypernym_reading) for p in pairs if p.kind == "subclass")
    classes.add_nodes_from(readings)
    assert not nx.is_directed_acyclic_graph(classes)
    expected = {
        (p.hyponym, reading.partition(".")[0])
        for p in pairs
        for reading in {p.hypernym_reading} | nx.descendants(classes, p.hypernym_reading)
    }
    x, y = (f"between(0, 24, N{name}), atom_concat(w, N{name}, {name})" for name in "XY")
    for bound in "true", x, y, f"{x}, {y}":
        assert sorted(map(tuple, solve(pairs, tmp_path, "[X, Y]", f"{bound}, isa(X, Y)"))) == sorted(expected)
