"""The examples of README.md and docs/ run as tests: a page at a time, from top to bottom, beside examples/.

| fenced block      | what is done with it                                                             |
| console           | each `$ ` line is run, and the lines under it must appear, in order, in its output |
| subo              | it must parse as rules, unless it is marked `fragment`                           |
| python, pycon     | it is executed, or run as a doctest, in the page's namespace                     |
| any, `file=NAME`  | it is saved under that name                                                      |
| any, `norun`      | nothing                                                                          |

In expected output, `...` stands for anything and spacing does not count. A command may be `subo`, `cat`
or `echo`, with `|` and `>`. It must exit with 0, or with N if it ends in `# exit N`.
"""

import doctest
import logging
import re
import shlex
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest
from markdown_it import MarkdownIt
from typer.testing import CliRunner

from subo.cli.main import app
from subo.errors import SuboError

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")])


def run_program(words, given):
    """The exit code, the standard output, and all that a terminal would show."""
    program, *arguments = words
    if program == "subo":
        return run_subo(arguments, given)
    assert program in ("cat", "echo"), f"the docs' tests cannot run {program}; use an sh block"
    text = " ".join(arguments) + "\n" if program == "echo" else Path(*arguments).read_text(encoding="utf-8")
    return 0, text, text


def run_subo(arguments, given):
    try:
        # Without pytest's handlers, warnings reach standard error as they do for a user.
        with patch.object(logging.root, "handlers", []):
            result = CliRunner().invoke(app, arguments, input=given, catch_exceptions=False)
    except SuboError as error:
        return 2, "", f"subo: {error}"
    return result.exit_code, result.stdout, result.output


def run_command(command):
    words = shlex.split(command.replace("\\\n", " "), comments=True)
    target = None
    if words[-2:-1] == [">"]:
        *words, _, target = words
    piped = ""
    while "|" in words:
        bar = words.index("|")
        _, piped, _ = run_program(words[:bar], piped)
        words = words[bar + 1 :]
    code, output, shown = run_program(words, piped)
    if target:
        Path(target).write_text(output, encoding="utf-8")
    return code, shown


def first_missing_line(expected, shown):
    lines = iter(" ".join(line.split()) for line in shown.splitlines())
    for line in filter(None, (" ".join(line.split()) for line in expected.splitlines())):
        pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
        if line != "..." and not any(re.fullmatch(pattern, candidate) for candidate in lines):
            return line
    return None


def run_session(session, place):
    for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        code, shown = run_command(command)
        stated = re.search(r"# exit (\d)$", command)
        assert code == (int(stated[1]) if stated else 0), f"{place}: $ {command}\n{shown}"
        missing = first_missing_line(expected, shown)
        assert missing is None, f"{place}: $ {command}\ndid not print\n{missing}\nbut\n{shown}"


def run_doctest(text, place, namespace):
    test = doctest.DocTestParser().get_doctest(text, namespace, place, None, None)
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    report = []
    assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)
    namespace.update(test.globs)


def run_block(info, text, place, namespace):
    language, *marks = info.split() or [""]
    if "norun" in marks:
        return
    for mark in marks:
        if mark.startswith("file="):
            Path(mark.removeprefix("file=")).write_text(text, encoding="utf-8")
    if language == "console":
        run_session(text, place)
    elif language == "subo" and "fragment" not in marks:
        from subo.dsl import parse_rules

        parse_rules(text, place)
    elif language == "python":
        exec(compile(text, place, "exec"), namespace)
    elif language == "pycon":
        run_doctest(text, place, namespace)


def run_page(markdown, name):
    namespace = {}
    for token in MarkdownIt().parse(markdown):
        if token.type == "fence":
            run_block(token.info, token.content, f"{name}:{token.map[0] + 1}", namespace)


@pytest.fixture
def beside_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples_of(page, beside_examples):
    run_page(page.read_text(encoding="utf-8"), page.name)


@pytest.mark.parametrize(
    "block",
    [
        "console\n$ echo one\ntwo",
        "console\n$ echo one\none\none",
        "console\n$ subo no-such-command",
        "console\n$ echo one  # exit 1",
        "pycon\n>>> 1 + 1\n3",
    ],
)
def test_a_wrong_example_fails(block, beside_examples):
    with pytest.raises(AssertionError):
        run_page(f"```{block}\n```\n", "page")
