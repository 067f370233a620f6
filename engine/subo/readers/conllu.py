"""CoNLL-U: another parser's trees, checked so that building networks from them cannot fail.

`# newdoc` starts a document. In a file without it, each sentence is a document, known by its `sent_id`.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from subo.document import Document
from subo.errors import Skipped
from subo.readers.limits import MAX_DOCUMENT
from subo.readers.lines import Line, read_lines
from subo.readers.record import Record
from subo.readers.streams import Stream

_COMMENT = re.compile(r"#\s*(newdoc|sent_id|text|title)(?: id)?\s*(?:=(.*))?")
_RANGE = re.compile(r"([0-9]{1,6})-([0-9]{1,6})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_SENTENCES_IN_PART = 1000


class _Tree(NamedTuple):
    place: str
    text: str
    rows: str


def read_conllu(stream: Stream) -> Iterator[Record | Skipped]:
    names = _Names()
    trees: list[_Tree] = []
    name, title, start = None, None, 0
    for lines in _sentences(read_lines(stream)):
        comments = _comments(lines)
        if trees and ("newdoc" in comments or len(trees) == _SENTENCES_IN_PART):
            yield _record(trees, str(name), title, start)
            trees, start = [], start + sum(len(tree.text) + 1 for tree in trees)
        if "newdoc" in comments:
            name, title, start = names.distinct(comments["newdoc"]), comments.get("title"), 0
        tree = _tree(lines, comments)
        if isinstance(tree, Skipped):
            yield tree
        elif tree and name:
            trees.append(tree)
        elif tree:
            yield _record([tree], names.distinct(comments.get("sent_id", "")), comments.get("title"), 0)
    if trees:
        yield _record(trees, str(name), title, start)


class _Names:
    """Parsers count from 1 in every run, so their outputs, joined into one file, repeat their numbers."""

    def __init__(self) -> None:
        self._count, self._highest = 0, -1

    def distinct(self, name: str) -> str:
        self._count += 1
        name = name or str(self._count)
        if not re.fullmatch("[0-9]{1,18}", name):
            return name
        if int(name) <= self._highest:
            return f"{name}#{self._count}"
        self._highest = int(name)
        return name


def _record(trees: list[_Tree], name: str, title: str | None, start: int) -> Record:
    content = "".join(f"# text = {tree.text}\n{tree.rows}\n\n" for tree in trees)
    return Record(content, trees[0].place, _document, name, title, start=start)


def _document(content: str, leads: bool) -> Document:
    sentences = content.split("\n\n")[: 1 if leads else -1]
    text = "\n".join(sentence.partition("\n")[0].removeprefix("# text = ") for sentence in sentences)
    return Document(text, conllu="".join(f"{sentence}\n\n" for sentence in sentences))


def _sentences(lines: Iterator[Line | Skipped]) -> Iterator[list[Line | Skipped]]:
    for is_blank, group in groupby(lines, lambda line: isinstance(line, Line) and line.text.isspace()):
        if is_blank:
            continue
        sentence, size = list[Line | Skipped](), 0
        for line in group:
            size += len(line.text) if isinstance(line, Line) else 1
            if size > MAX_DOCUMENT:
                sentence = [Skipped(sentence[0].place, f"no blank line in {MAX_DOCUMENT:,} characters")]
                break
            sentence.append(line)
        yield sentence


def _comments(lines: list[Line | Skipped]) -> dict[str, str]:
    matches = (_COMMENT.fullmatch(line.text.strip()) for line in lines if isinstance(line, Line))
    return {match[1]: (match[2] or "").strip() for match in matches if match}


def _tree(lines: list[Line | Skipped], comments: dict[str, str]) -> _Tree | Skipped | None:
    rows, places = [], []
    for line in lines:
        if isinstance(line, Skipped):
            return line
        if not line.text.startswith("#"):
            row = [" ".join(cell.split()) or "_" for cell in line.text.rstrip().split("\t")]
            if len(row) != 10:
                return Skipped(line.place, f"expected 10 columns separated by tabs, found {len(row)}")
            if not _EMPTY_NODE.fullmatch(row[0]):
                rows.append(row)
                places.append(line.place)
    if not rows:
        return None
    if fault := _fault(rows):
        return Skipped(places[fault[0]], fault[1])
    return _Tree(places[0], _text(rows, comments.get("text", "")), "\n".join(map("\t".join, rows)))


def _fault(rows: list[list[str]]) -> tuple[int, str] | None:
    """The first row that keeps the sentence from being a tree, and why."""
    words = [index for index, row in enumerate(rows) if not _RANGE.fullmatch(row[0])]
    heads = {"0": "0"} | {rows[index][0]: rows[index][6] for index in words}
    expected, covered = 1, 0
    for index, row in enumerate(rows):
        if span := _RANGE.fullmatch(row[0]):
            if not covered < int(span[1]) == expected <= int(span[2]) <= len(words):
                return index, f"the range {row[0]} does not cover the words that follow it"
            covered = int(span[2])
        elif row[0] != str(expected):
            return index, f"expected word {expected}, found {row[0][:20]!r}"
        elif row[6] not in heads:
            return index, f"the head {row[6][:20]!r} is no word of this sentence"
        else:
            expected += 1
    rooted = {"0"}
    for index in words:
        path, word = set[str](), rows[index][0]
        while word not in rooted:
            if word in path:
                return index, "the heads form a cycle"
            path.add(word)
            word = heads[word]
        rooted |= path
    return None


def _text(rows: list[list[str]], given: str) -> str:
    """The `# text` comment, if it holds the tokens in order; otherwise the tokens joined."""
    tokens, covered = [], 0
    for row in rows:
        if span := _RANGE.fullmatch(row[0]):
            tokens.append(row)
            covered = int(span[2])
        elif int(row[0]) > covered:
            tokens.append(row)
    position = 0
    for row in tokens:
        if (position := given.find(row[1], position)) < 0:
            return "".join(row[1] + " " * ("SpaceAfter=No" not in row[9]) for row in tokens).rstrip()
        position += len(row[1])
    return given
