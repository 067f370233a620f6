"""Runs each plunit file of this folder in a plain swipl."""

import subprocess
from pathlib import Path

import pytest

from subo.runtime import find_prolog

SUITES = sorted(Path(__file__).parent.glob("*.plt"))


def run_suite(path):
    strict = ["--on-error=status", "--on-warning=status"]
    goal = "current_test_unit(_, _), run_tests"
    command = [find_prolog().executable, "-f", "none", *strict, "-g", goal, "-t", "halt", "-s", path]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


@pytest.mark.parametrize("path", SUITES, ids=lambda path: path.stem)
def test_suite_passes(path):
    result = run_suite(path)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("clauses", "passes"), [("test(a) :- true.", True), ("test(a) :- fail.", False), ("test(a) :- (.", False)]
)
def test_a_failure_or_a_dropped_clause_fails_the_suite(tmp_path, clauses, passes):
    path = tmp_path / "sample.plt"
    path.write_text(f":- begin_tests(sample).\n{clauses}\n:- end_tests(sample).\n")
    assert (run_suite(path).returncode == 0) == passes
