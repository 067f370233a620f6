"""Finding a spaCy model."""

import json
import re
from importlib import metadata
from pathlib import Path

from subo.document import Language
from subo.errors import SuboError
from subo.runtime.cache import cache_folder, fetch_once

DEFAULT_MODELS: dict[Language, str] = {"de": "de_core_news_md", "en": "en_core_web_md"}

_OFFICIAL_NAME = re.compile(r"[a-z]{2,3}_(core|dep)_(news|web)_(sm|md|lg|trf)")


def find_model(name: str) -> str | Path:
    """What to give `spacy.load` for a model's name or folder. One of spaCy's own is fetched if need be."""
    if found := present_model(name):
        return found
    if not _OFFICIAL_NAME.fullmatch(name):
        raise SuboError(f"{name}: neither an installed spaCy model nor a folder with a config.cfg")
    advice = f"Install it with: python -m spacy download {name}"
    return fetch_once(
        _entry(name), f"the spaCy model {name}", lambda scratch, _: _download(name, scratch), advice
    )


def present_model(name: str) -> str | Path | None:
    """The model, if it can be had without fetching."""
    if metadata.entry_points(group="spacy_models", name=name):
        return name
    if (Path(name) / "config.cfg").is_file():
        return Path(name)
    if _OFFICIAL_NAME.fullmatch(name) and _entry(name).is_dir():
        return _entry(name)
    return None


def model_version(model: str | Path) -> str:
    if isinstance(model, str):
        return metadata.version(model)
    return str(json.loads((model / "meta.json").read_bytes())["version"])


def _spacy_series() -> str:
    """A model works with the spaCy releases that share its first two numbers."""
    return ".".join(metadata.version("spacy").split(".")[:2])


def _entry(name: str) -> Path:
    return cache_folder() / f"{name}-{_spacy_series()}"


def _download(name: str, scratch: Path) -> Path:
    from subo.runtime.conda import unpack_data

    package = unpack_data(f"spacy-model-{name} {_spacy_series()}.*", scratch)
    return next(package.glob(f"site-packages/{name}/*/config.cfg")).parent
