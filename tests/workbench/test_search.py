import json
import random

import pytest
from typer.testing import CliRunner

from subo.cli.main import app
from subo.errors import SuboError
from subo.prolog import matcher
from subo.workbench import format_search, search
from subo.workbench.marks import Mark, marked

COPULA = "ARG1(e, d) & SUB(d, a1) & ARG2(e, f) & SUB(f, a2)"


def answers(kb, premise, **options):
    hits = search(kb, premise, limit=None, **options).hits
    return [(hit.stored.id, [solution.bindings for solution in hit.solutions]) for hit in hits]


def test_all_matches_are_counted_and_the_first_shown(kb):
    text = format_search(search(kb, COPULA, limit=1))
    assert text.startswith("6 matches in 6 of 10 sentences\n")
    assert "2  a1 = otter.1.1, a2 = mammal.1.1" in text
    assert "The [a1: otter] [is] a [a2: mammal].\n... and 5 more" in text


@pytest.mark.parametrize(
    ("premise", "shown"),
    [
        ("SUB(x, c) & PROP(x, young.1.1)", "The old duck sees a [young] [c: duck]."),
        ("SUBS(e, @hunting) & OBJ(e, x)", "Cats [e: chase] [x: mice]."),
        ('a2:NP "such as" a1:NP', "[a2: Tools] such as [a1: hammers] and saws are cheap."),
        ('"such as"', "Tools [such as] hammers and saws are cheap."),
    ],
)
def test_the_match_is_marked(kb, premise, shown):
    assert [hit.marked for hit in search(kb, premise).hits] == [shown]


def test_marks_do_not_cross_and_no_control_character_is_shown():
    marks = [Mark((0, 3)), Mark((2, 5), "a"), Mark((2, 5), "b"), Mark((6, 7))]
    assert marked("ab\x1bde\ng", marks) == "ab[a,b:  de] [g]"


def test_the_index_spares_sentences(kb):
    assert search(kb, "KIND(x, duck.1.1)").tried == 2


@pytest.mark.parametrize(
    "premise",
    [
        "PROP(x, predatory.1.1)",
        "KIND(x, saw.1.1) & SUBM(x, y)",
        "ARG1(e, d) & not MODL(e, non.0)",
        "SUB(d, c) & not PROP(d, small.1.1)",
        "SUB(x, otter.1.1) | PRED(x, c)",
        '"mice"',
        '"Cats" | [tag="JJ"]',
        '"small"? [lemma="mammal"]',
    ],
)
def test_the_index_loses_nothing(kb, premise):
    assert answers(kb, premise) == answers(kb, premise, use_index=False) != []


def test_the_index_agrees_with_a_full_scan_on_random_premises(kb):
    rng = random.Random(0)
    tests = [
        *(f"KIND(x, {word}.1.1)" for word in ("otter", "duck", "mammal", "cat", "saw")),
        *(f"PROP(x, {word}.1.1)" for word in ("small", "predatory", "other")),
        "SUBM(x, _)",
        'x.head = "duck"',
    ]

    def condition(depth):
        if depth == 0:
            return rng.choice(["", "", "not "]) + rng.choice(tests)
        return f"({condition(depth - 1)} {rng.choice('&||')} {condition(rng.randrange(depth))})"

    premises = [f"KIND(x, c) & {condition(2)}" for _ in range(40)]
    found = [answers(kb, premise) for premise in premises]
    assert found == [answers(kb, premise, use_index=False) for premise in premises]
    assert sum(map(bool, found)) > 20


def test_a_mistake_in_the_premise_is_shown_in_place(kb):
    with pytest.raises(SuboError, match=r"premise:1:13.*PORP"):
        search(kb, "SUB(x, c) & PORP(x, p)")


def run(folder, *arguments):
    return CliRunner().invoke(app, ["search", str(folder / "kb.db"), *arguments], catch_exceptions=False)


def test_json_lines_hold_every_matching_sentence(folder):
    lines = list(map(json.loads, run(folder, "KIND(x, c)", "--format", "jsonl").stdout.splitlines()))
    assert len(lines) == 10
    assert {"x": "c2", "c": "otter.1.1"} in lines[0]["bindings"]


def test_a_premise_that_is_stopped_is_reported(folder, monkeypatch):
    monkeypatch.setattr(matcher, "INFERENCE_LIMIT", 5)
    assert "too much work" in run(folder, COPULA).stderr
