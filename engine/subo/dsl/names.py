"""Which definition a name means.

A file's own definitions come first, then those of the files that it imports, then any other's. So a
user's helper KIND and the shipped helper KIND can be loaded side by side.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from subo.dsl.limits import MAX_NESTING
from subo.dsl.logic import Entry, Words
from subo.dsl.source import Place, Problem, RuleError, unknown
from subo.dsl.syntax import Axiom, Helper, Phrase, SetName, Statement, Translation, Values, Word, WordSet
from subo.network import RELATIONS, name_concept, word_concept, word_key

READING = re.compile(r"(?<=.)\.(\d+\.\d+|0)\Z", re.DOTALL)

Defined = TypeVar("Defined", bound=Statement)
Imports = Mapping[str, Sequence[str]]
"""For each file, the files that it imports, directly or not."""


class Table(Generic[Defined]):
    """The statements of one kind. A key is the name, numbered if an earlier file has that name too."""

    def __init__(self, what: str, statements: Iterable[Defined], imports: Imports) -> None:
        self.what = what
        self.imports = imports
        self.keys: dict[str, dict[str, str]] = defaultdict(dict)
        self.used: set[str] = set()
        self.statements: dict[str, list[Defined]] = defaultdict(list)
        for statement in statements:
            by_file = self.keys[statement.name]
            key = f"{statement.name}#{len(by_file) + 1}" if by_file else statement.name
            self.statements[by_file.setdefault(statement.at.source.name, key)].append(statement)

    def key(self, name: str, at: Place) -> str:
        if name not in self.keys:
            raise RuleError(Problem(at, unknown(self.what, name, self.keys)))
        by_file = self.keys[name]
        nearest = (at.source.name, *self.imports.get(at.source.name, ()), *by_file)
        return next(by_file[file] for file in nearest if file in by_file)

    def use(self, name: str, at: Place) -> str:
        key = self.key(name, at)
        self.used.add(key)
        return key

    def unused(self) -> list[Defined]:
        return [statements[0] for key, statements in self.statements.items() if key not in self.used]

    def duplicates(self, has_clauses: bool = False) -> Iterator[Problem]:
        for name, by_file in self.keys.items():
            for file, key in by_file.items():
                first, *others = self.statements[key]
                if others and not has_clauses:
                    yield duplicate(self.what, others[0], first)
                for imported in self.imports.get(file, ()):
                    if imported in by_file and imported != file:
                        yield duplicate(self.what, first, self.statements[self.keys[name][imported]][0])


class Names:
    def __init__(self, statements: Sequence[Statement], imports: Imports) -> None:
        self.sets = Table("word set", (s for s in statements if isinstance(s, WordSet)), imports)
        self.phrases = Table("phrase", (s for s in statements if isinstance(s, Phrase)), imports)
        self.helpers = Table("helper", (s for s in statements if isinstance(s, Helper)), imports)
        self.arities = dict.fromkeys(RELATIONS, 2)
        """Of the network's relations and of those that axioms add."""
        self.translations: dict[str, list[Values]] = defaultdict(list)
        self.expanded: dict[str, tuple[Word, ...]] = {}
        for statement in statements:
            if isinstance(statement, Axiom):
                self.arities.setdefault(statement.head.relation, len(statement.head.arguments))
            elif isinstance(statement, Translation):
                self.translations[statement.name].append(statement.values)

    def lemmas(self, values: Values) -> Words:
        """What `values` means for an attribute or a token."""
        entries = (Entry(word_key(word.text), word.language) for word in self.words(values))
        return Words(self.label(values, "lemmas"), tuple(dict.fromkeys(entries)))

    def concepts(self, values: Values) -> Words:
        """What `values` means at the end of an arc."""
        entries = []
        for word in self.words(values):
            entries += readings(word)
            for translation in self.translations.get(word_key(word.text), ()):
                entries += [entry for other in self.words(translation) for entry in readings(other)]
        return Words(self.label(values, "concepts"), tuple(dict.fromkeys(entries)))

    def words(self, values: Values, within: tuple[str, ...] = ()) -> tuple[Word, ...]:
        found: dict[tuple[str, str | None], Word] = {}
        for value in values.alternatives:
            for word in self.members(value, within) if isinstance(value, SetName) else (value,):
                if not word.text.strip():
                    raise RuleError(Problem(word.at, "an empty word matches nothing"))
                found.setdefault((word.text, word.language), word)
        return tuple(found.values())

    def members(self, name: SetName, within: tuple[str, ...]) -> tuple[Word, ...]:
        key = self.sets.use(name.name, name.at)
        if key not in self.expanded:
            values = self.sets.statements[key][0].values
            self.expanded[key] = self.words(values, descend(within, key, name.at, "word set"))
        return self.expanded[key]

    def label(self, values: Values, kind: str) -> str:
        """A name for the word table in the compiled rules; empty where the words are written out."""
        match values.alternatives:
            case [SetName() as name]:
                return f"{self.sets.key(name.name, name.at)} {kind}"
            case [Word(text=text, language=None)] if kind == "concepts" and text.lower() in self.translations:
                return text.lower()
        return ""


def readings(word: Word) -> list[Entry]:
    if READING.search(word.text):
        return [Entry(word_key(word.text), word.language)]
    return [Entry(concept(word.text), word.language) for concept in (word_concept, name_concept)]


def descend(within: tuple[str, ...], key: str, at: Place, what: str) -> tuple[str, ...]:
    if key in within:
        raise RuleError(Problem(at, f"the {what} {key} contains itself"))
    if len(within) >= MAX_NESTING:
        raise RuleError(Problem(at, f"{what}s are nested more than {MAX_NESTING} deep"))
    return (*within, key)


def duplicate(what: str, statement: Statement, first: Statement) -> Problem:
    return Problem(statement.at, f"duplicate name: the {what} {statement.name} is also defined at {first.at}")


def format_concept(concept: str) -> str:
    """The concept as rule text."""
    if re.fullmatch(r"\w[\w-]*\.(\d+\.\d+|0)", concept):
        return concept
    return format_word(concept)


def format_word(word: str) -> str:
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"'
