"""A set of rules, with all the text that it was made from."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from subo.dsl.names import Imports
from subo.dsl.parser import lark, parse_file
from subo.dsl.program import Program
from subo.dsl.source import Source
from subo.dsl.syntax import Axiom, Rule, Statement
from subo.errors import SuboError

FORMAT = 1
Tagging = Literal["none", "titled", "all"]
"""The documents whose first sentence the tagger reads."""


@dataclass(frozen=True)
class RuleFile:
    source: Source
    imports: tuple[str, ...] = ()
    is_named: bool = True
    """The user asked for it, not an import."""


@dataclass(frozen=True, eq=False)
class RuleSet:
    """Two are equal when their texts are, wherever the files lie."""

    files: tuple[RuleFile, ...]
    tagging: Tagging = "none"
    tagger_model: str | None = field(default=None, repr=False)
    """The text of a user's own model."""

    @property
    def uses_tagger(self) -> bool:
        return self.tagging != "none"

    @property
    def tags_every_document(self) -> bool:
        return self.tagging == "all"

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        return yielding_names([statement for file in self.files for statement in parse_file(file.source)])

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(statement for statement in self.statements if isinstance(statement, Rule))

    @cached_property
    def axioms(self) -> tuple[Axiom, ...]:
        return tuple(statement for statement in self.statements if isinstance(statement, Axiom))

    @cached_property
    def program(self) -> Program:
        return Program(self.statements, all_imports(self.files))

    @cached_property
    def fingerprint(self) -> str:
        return digest([[file.source.text for file in self.files], self.tagging, self.tagger_model])

    def without_rules(self) -> "RuleSet":
        """Only what a search can use, which is quicker to compile. It is for `Matcher`, not for storing."""
        return Definitions(self.files)

    def to_data(self) -> dict[str, Any]:
        files = [
            {"name": f.source.name, "text": f.source.text, "imports": list(f.imports), "named": f.is_named}
            for f in self.files
        ]
        return {"format": FORMAT, "files": files, "tagging": self.tagging, "tagger_model": self.tagger_model}

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "RuleSet":
        if data["format"] > FORMAT:
            raise SuboError("these rules were stored by a later version of subo; upgrade to read them")
        files = (
            RuleFile(Source(f["name"], f["text"]), tuple(f["imports"]), f["named"]) for f in data["files"]
        )
        return RuleSet(tuple(files), data["tagging"], data["tagger_model"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleSet) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[Any, ...]:
        # Only the texts travel to a worker, which resolves them once.
        return received, (self.files, self.tagging, self.tagger_model)


class Definitions(RuleSet):
    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        return tuple(s for s in RuleSet(self.files).statements if not isinstance(s, Rule))

    @cached_property
    def fingerprint(self) -> str:
        return digest(["definitions", RuleSet(self.files).fingerprint])


@lru_cache(maxsize=4)
def received(files: tuple[RuleFile, ...], tagging: Tagging, tagger_model: str | None) -> RuleSet:
    return RuleSet(files, tagging, tagger_model)


def yielding_names(statements: Sequence[Statement]) -> tuple[Statement, ...]:
    """A shipped rule or axiom gives way to a user's of its name, so no release can break a user's file."""
    named = [statement for statement in statements if isinstance(statement, Rule | Axiom)]
    shipped = [statement for statement in named if statement.at.source.name.startswith("builtin/")]
    taken = {statement.name for statement in named if not statement.at.source.name.startswith("builtin/")}
    renamed = {id(s): replace(s, name=f"builtin_{s.name}") for s in shipped if s.name in taken}
    return tuple(renamed.get(id(statement), statement) for statement in statements)


def rule_digest(rule: Rule) -> str:
    """Stands for the head and premise as written, whatever the rule's name, layout and examples."""
    text = rule.at.source.text[rule.head.at.start : rule.premise.at.end]
    tokens = (
        lark().parse_interactive(f"{'shallow' if rule.is_shallow else 'rule'} _: {text}", "file").iter_parse()
    )
    return digest([rule.language, *map(str, tokens)])


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def all_imports(files: Sequence[RuleFile]) -> Imports:
    direct = {file.source.name: file.imports for file in files}
    closure = {}
    for name in direct:
        found = list(direct[name])
        for imported in found:
            found += [other for other in direct[imported] if other not in found]
        closure[name] = found
    return closure
