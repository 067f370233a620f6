"""From `--rules` to a RuleSet: files, folders, imports and the shipped rules."""

import os
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from subo.dsl.limits import MAX_FILE_SIZE, MAX_NESTING
from subo.dsl.parser import parse_file, source_of
from subo.dsl.ruleset import RuleFile, RuleSet, Tagging
from subo.dsl.source import Problem, RuleError, Source, unknown
from subo.dsl.syntax import Import
from subo.errors import SuboError
from subo.files import read_text

BUILTIN = "builtin"
TAGGER = "tagger"
SHIPPED = Path(str(files("subo.rules"))).resolve()
CONCEPTS = SHIPPED / "concepts.subo"
"""Always loaded, so that a published pattern matches German too."""


def load_rules(specs: Sequence[str | Path] = (BUILTIN,)) -> RuleSet:
    """Load and check rule files, folders of them, `builtin`, `tagger`, and `.tagger` models."""
    specs = [specs] if isinstance(specs, str | Path) else specs
    models = list(dict.fromkeys(Path(spec) for spec in specs if Path(spec).suffix == ".tagger"))
    if models[1:]:
        raise SuboError(f"only one tagger model can be used, not both {models[0]} and {models[1]}")
    loader = Loader()
    for spec in specs:
        if spec != TAGGER and Path(spec) not in models:
            loader.add_named(locate(spec, Path()))
    tagging: Tagging = "all" if models or TAGGER in specs else "titled" if BUILTIN in specs else "none"
    return checked(RuleSet(loader.files(), tagging, read_text(models[0]) if models else None))


def parse_rules(text: str, name: str = "rules") -> RuleSet:
    """Check rules given as text. Their imports are relative to the working directory."""
    loader = Loader()
    loader.add(source_of(name, text), Path(), 0)
    loader.named.add(name)
    return checked(RuleSet(loader.files()))


def checked(ruleset: RuleSet) -> RuleSet:
    _ = ruleset.program
    return ruleset


class Loader:
    def __init__(self) -> None:
        self.names: dict[Path, str] = {}
        self.loaded: list[tuple[Source, tuple[str, ...]]] = []
        self.named: set[str] = set()
        if CONCEPTS.exists():
            self.add_file(CONCEPTS, 0)

    def files(self) -> tuple[RuleFile, ...]:
        return tuple(RuleFile(source, imports, source.name in self.named) for source, imports in self.loaded)

    def add_named(self, path: Path) -> None:
        self.named.update(self.add_file(file, 0) for file in rule_files(path))

    def add_file(self, path: Path, depth: int) -> str:
        real = Path(os.path.realpath(path))
        if real not in self.names:
            shipped = real.is_relative_to(SHIPPED)
            name = self.names[real] = (
                f"{BUILTIN}/{real.relative_to(SHIPPED).as_posix()}" if shipped else str(path)
            )
            if path.is_file() and path.stat().st_size > 4 * MAX_FILE_SIZE:
                raise SuboError(f"{name}: a rule file may have at most {MAX_FILE_SIZE:,} characters")
            self.add(source_of(name, read_text(path)), path.parent, depth)
        return self.names[real]

    def add(self, source: Source, folder: Path, depth: int) -> None:
        imports = [statement for statement in parse_file(source) if isinstance(statement, Import)]
        names = [name for statement in imports for name in self.imported(statement, folder, depth + 1)]
        self.loaded.append((source, tuple(dict.fromkeys(names))))

    def imported(self, statement: Import, folder: Path, depth: int) -> list[str]:
        try:
            if depth > MAX_NESTING:
                raise SuboError(f"imports are nested more than {MAX_NESTING} deep")
            paths = rule_files(locate(statement.name, folder))
            # Rules come from other people too, and an error would show a line of whatever file they name.
            if any(path.suffix.lower() != ".subo" or not path.is_file() for path in paths):
                raise SuboError("only .subo files can be imported")
            return [self.add_file(path, depth) for path in paths]
        except RuleError:
            raise
        except SuboError as error:
            raise RuleError(Problem(statement.at, str(error))) from None


def locate(spec: str | Path, folder: Path) -> Path:
    try:
        return existing(spec, folder)
    except OSError as error:
        raise SuboError(f"{spec}: {error.strerror}") from None


def existing(spec: str | Path, folder: Path) -> Path:
    first, _, rest = str(spec).partition("/")
    if isinstance(spec, str) and first == BUILTIN:
        for path in (SHIPPED / rest, SHIPPED / f"{rest}.subo"):
            if path.exists():
                return path
        shipped = [*SHIPPED.rglob("*.subo"), *(path.parent for path in SHIPPED.glob("*/*.subo"))]
        known = sorted({f"{BUILTIN}/{path.relative_to(SHIPPED).as_posix()}" for path in shipped})
        raise SuboError(unknown("shipped rules", spec, known))
    if not spec or not (folder / spec).exists():
        raise SuboError(f"{folder / spec if spec else repr(spec)}: no such rule file or folder")
    return folder / spec


def rule_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(f for f in path.glob("[!.]*") if f.suffix.lower() == ".subo" and f.is_file())
    if not found:
        raise SuboError(f"{path}: there is no .subo file in this folder")
    return found
