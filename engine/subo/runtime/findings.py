"""What subo would run with on this machine."""

import platform
import sys
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from subo.errors import SuboError
from subo.runtime.cache import cache_folder, fetching_forbidden
from subo.runtime.models import DEFAULT_MODELS, find_model, model_version, present_model
from subo.runtime.swipl import find_prolog, passed_over, present_prolog


class Finding(NamedTuple):
    part: str
    state: str
    ready: bool = True


def doctor(fetch: bool = False) -> list[Finding]:
    """Look for Prolog and the default models. Nothing is downloaded unless `fetch` is set."""
    return [
        Finding("subo", metadata.version("subo")),
        Finding("Python", f"{platform.python_version()}, {sys.executable}"),
        Finding("spaCy", metadata.version("spacy")),
        _prolog(fetch),
        *(_model(name, fetch) for name in DEFAULT_MODELS.values()),
        Finding("cache", f"{cache_folder()}{', fetching forbidden' if fetching_forbidden() else ''}"),
    ]


def _prolog(fetch: bool) -> Finding:
    try:
        prolog = find_prolog() if fetch else present_prolog()
    except SuboError as error:
        return Finding("SWI-Prolog", str(error), ready=False)
    state = f"{prolog.version}, {prolog.executable}" if prolog else _missing()
    reason = passed_over()
    return Finding("SWI-Prolog", f"{state} ({reason})" if reason else state, ready=prolog is not None)


def _model(name: str, fetch: bool) -> Finding:
    try:
        model = find_model(name) if fetch else present_model(name)
    except SuboError as error:
        return Finding(name, str(error), ready=False)
    if model is None:
        return Finding(name, _missing(), ready=False)
    return Finding(
        name, f"{model_version(model)}, {model if isinstance(model, Path) else 'installed package'}"
    )


def _missing() -> str:
    if fetching_forbidden():
        return "not found, and SUBO_NO_FETCH forbids fetching it"
    return "not found; it is fetched on first use, or by subo doctor --fetch"
