"""Finding SWI-Prolog."""

import os
import platform
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from subo.errors import SuboError
from subo.runtime.cache import cache_folder, fetch_once

OLDEST = (9, 0, 4)
"""The first release that says where its library is, and that pyswip supports."""

_SPEC = "swi-prolog 9.2.*"
_ADVICE = (
    "Install SWI-Prolog 9.0.4 or later (apt install swi-prolog-nox, brew install swi-prolog, or from "
    "swi-prolog.org) and put swipl on PATH, or name it in SUBO_SWIPL."
)


@dataclass(frozen=True, slots=True)
class Prolog:
    executable: Path
    library: Path
    home: Path
    version: str


class _Unusable(Exception):
    """Why a `swipl` will not do."""


@cache
def find_prolog() -> Prolog:
    """The Prolog named in SUBO_SWIPL, else the one on PATH, else our own copy, fetched if need be."""
    return present_prolog() or _required(
        fetch_once(_entry(), "SWI-Prolog", _download, _advice()) / "bin/swipl"
    )


def present_prolog() -> Prolog | None:
    """The Prolog to use, if it can be had without fetching."""
    if chosen := os.environ.get("SUBO_SWIPL"):
        return _required(Path(shutil.which(chosen) or chosen), "Correct or unset SUBO_SWIPL.")
    if isinstance(own := _on_path(), Prolog):
        return own
    return _required(_entry() / "bin/swipl") if _entry().is_dir() else None


def passed_over() -> str | None:
    """Why the `swipl` on PATH is not used, if there is one and it will not do."""
    return str(own) if isinstance(own := _on_path(), _Unusable) else None


def _on_path() -> Prolog | _Unusable | None:
    executable = shutil.which("swipl")
    try:
        return _inspect(Path(executable)) if executable else None
    except _Unusable as reason:
        return reason


def _required(executable: Path, remedy: str = "") -> Prolog:
    try:
        return _inspect(executable)
    except _Unusable as reason:
        raise SuboError(f"{reason}. {remedy or f'Delete {_entry()} to have it fetched again.'}") from None


def _inspect(executable: Path) -> Prolog:
    variables = _runtime_variables(executable)
    number = int(variables["PLVERSION"])
    release = (number // 10000, number // 100 % 100, number % 100)
    version = ".".join(map(str, release))
    if release < OLDEST:
        raise _Unusable(f"{executable} is SWI-Prolog {version}, which is too old")
    library = Path(variables.get("PLLIBSWIPL", ""))
    if not library.is_file():
        raise _Unusable(f"{executable} comes without the shared library that Python needs")
    return Prolog(executable.absolute(), library.resolve(), Path(variables["PLBASE"]), version)


def _runtime_variables(executable: Path) -> dict[str, str]:
    # An inherited SWI_HOME_DIR may belong to another installation.
    environment = {name: value for name, value in os.environ.items() if name != "SWI_HOME_DIR"}
    command = [str(executable), "--dump-runtime-variables"]
    try:
        dump = subprocess.run(
            command, capture_output=True, text=True, env=environment, stdin=subprocess.DEVNULL
        )
    except OSError as error:
        raise _Unusable(f"{executable}: {error.strerror}") from error
    variables = dict(re.findall(r'^(\w+)="(.*)";$', dump.stdout, re.MULTILINE))
    if "PLVERSION" not in variables:
        raise _Unusable(f"{executable} does not answer as SWI-Prolog does")
    return variables


def _advice() -> str:
    return f"{reason}. {_ADVICE}" if (reason := passed_over()) else _ADVICE


def _entry() -> Path:
    # Machines of several kinds may share one home folder.
    return cache_folder() / f"swi-prolog-9.2-{sys.platform}-{platform.machine()}"


def _download(scratch: Path, place: Path) -> Path:
    from subo.runtime.conda import install_program

    return install_program(_SPEC, scratch, place)
