"""The folder of what was fetched. An entry is there whole or not at all."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from subo.errors import SuboError

Download = Callable[[Path, Path], Path]
"""Given an empty scratch folder and the entry's final place, it makes the entry and returns its folder."""


class Unavailable(Exception):
    """Why a download cannot be made."""


def cache_folder() -> Path:
    return (
        Path(os.environ.get("SUBO_CACHE") or user_cache_path("subo", appauthor=False)).expanduser().absolute()
    )


def fetching_forbidden() -> bool:
    return os.environ.get("SUBO_NO_FETCH", "").lower() not in ("", "0", "false", "no")


def fetch_once(entry: Path, what: str, download: Download, advice: str) -> Path:
    """Make sure of `entry`, a folder in the cache. `advice` says how to get `what` another way."""
    if entry.is_dir():
        return entry
    if fetching_forbidden():
        raise SuboError(f"{what} was not found, and SUBO_NO_FETCH forbids fetching it. {advice}")
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(entry.with_name(f"{entry.name}.lock")):
            if not entry.is_dir():
                print(f"Fetching {what} from conda-forge into {entry} (only this once)", file=sys.stderr)
                _download_whole(entry, download)
    except OSError as error:
        raise SuboError(
            f"cannot put {what} into {entry}: {error.strerror}. Set SUBO_CACHE to another folder."
        ) from error
    except Unavailable as error:
        raise SuboError(f"cannot fetch {what}: {error}. {advice}") from error
    return entry


def _download_whole(entry: Path, download: Download) -> None:
    # A killed fetch leaves its scratch folder, and its download may still be writing there.
    for leftover in entry.parent.glob(f"{entry.name}.*.part"):
        shutil.rmtree(leftover, ignore_errors=True)
    scratch = Path(tempfile.mkdtemp(".part", f"{entry.name}.", entry.parent))
    try:
        download(scratch, entry).rename(entry)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
