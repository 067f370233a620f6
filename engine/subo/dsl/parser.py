"""Rule text into the typed tree, or a message that shows where it stops making sense."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, UnexpectedInput
from lark.exceptions import UnexpectedToken

from subo.dsl.builder import TreeBuilder
from subo.dsl.limits import MAX_FILE_SIZE
from subo.dsl.source import Place, Problem, RuleSyntaxError, Source
from subo.dsl.syntax import Condition, Pattern, Statement
from subo.errors import SuboError
from subo.runtime import cache_folder

GRAMMAR = files("subo.grammar").joinpath("rules.lark").read_text("utf-8")
STARTS = ["file", "premise", "pattern"]

EXPECTED = {
    "RULE": "a statement (rule, shallow, define, axiom, words, concept, phrase, import)",
    "NAME": "a name",
    "STRING": 'a "quoted text"',
    "SET": "a @set",
    "CONCEPT": "a concept such as house.1.1",
    "HYPONYM": "a pair such as duck < animal",
    "HYPERNYM": "a hypernym",
    "COUNT": "a number",
    "NUMBER": "a number",
    "_ARROW": "<-",
}
UNMENTIONED = {
    "shallow",
    "define",
    "axiom",
    "words",
    "concept",
    "phrase",
    "import",
    "NP[",
    "∧",
    "∨",
    "¬",
    "≠",
}
HINTS = {
    '"': 'a quoted text ends on its own line, and within it \\ only comes before " or \\',
    **dict.fromkeys("'„“”‚‘’«»", 'words are quoted with plain "..."'),
    "%": "a comment begins with #",
    ";": "alternatives are joined by |",
    ",": "conditions are joined by &",
}


def source_of(name: str, text: str) -> Source:
    """The text as the grammar expects it, however an editor saved it."""
    if len(text) > MAX_FILE_SIZE:
        raise SuboError(f"{name}: a rule file may have at most {MAX_FILE_SIZE:,} characters")
    lines = re.sub("\r\n?", "\n", re.sub("[\ufeff\u00ad\u200b]", "", text))
    if re.search("[\ud800-\udfff]", lines):
        raise SuboError(f"{name}: not valid Unicode")
    return Source(name, unicodedata.normalize("NFC", lines))


@lru_cache(maxsize=64)
def parse_file(source: Source) -> tuple[Statement, ...]:
    statements: tuple[Statement, ...] = parse(source, "file")
    return statements


def parse_bare_premise(source: Source) -> Condition | Pattern:
    """Where it is neither deep nor shallow, the error is that of the reading that got further."""
    errors = []
    for start in ("premise", "pattern"):
        try:
            premise: Condition | Pattern = parse(source, start)
            return premise
        except RuleSyntaxError as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.problems[0].at.start)


def parse(source: Source, start: str) -> Any:
    try:
        tree = lark().parse(source.text, start)
    except UnexpectedInput as error:
        raise RuleSyntaxError(syntax_problem(source, error)) from None
    return TreeBuilder(source).build(tree)


@cache
def lark() -> Lark:
    # Building the tables takes 0.2 s. Lark does without a cache that is stale, broken or unwritable.
    tables = str(cache_folder() / "rules.lark.cache")
    return Lark(GRAMMAR, parser="lalr", start=STARTS, propagate_positions=True, cache=tables)


def syntax_problem(source: Source, error: UnexpectedInput) -> Problem:
    at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    start = len(source.text.rstrip()) if at_end else error.pos_in_stream or 0
    match = re.compile(r"\w{1,40}|.").match(source.text, start)
    found = "end" if at_end or not match else repr(match[0])
    acceptable = error.interactive_parser.accepts()  # type: ignore[no-untyped-call]
    expected = sorted({describe(terminal) for terminal in acceptable - {"$END"}} - {""})
    message = f"unexpected {found}; expected {' or '.join(expected)}"
    if match and match[0] in HINTS and (match[0] != '"' or "STRING" in acceptable):
        message = f"unexpected {found}; {HINTS[match[0]]}"
    return Problem(Place(source, start, start), message)


def describe(terminal: str) -> str:
    if terminal in EXPECTED:
        return EXPECTED[terminal]
    pattern = lark().get_terminal(terminal).pattern
    return f"'{pattern.value}'" if pattern.type == "str" and pattern.value not in UNMENTIONED else ""
