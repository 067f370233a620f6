"""Downloads from the conda-forge channel, which need neither conda nor root.

They run in a process of their own. In ours, rattler would need the event loop that a notebook has taken,
and its threads would panic when Ctrl-C ends Python under them.
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

from subo.runtime.cache import Unavailable

CHANNEL = "conda-forge"


def install_program(spec: str, scratch: Path, place: Path) -> Path:
    """Install a package and all it needs under `scratch`, made to run once it is moved to `place`."""
    return _download(spec, scratch, place)


def unpack_data(spec: str, scratch: Path) -> Path:
    """Unpack the newest platform-independent package that fits `spec`, without what it depends on."""
    return _download(spec, scratch)


def _download(spec: str, scratch: Path, *place: Path) -> Path:
    command = [sys.executable, "-P", "-m", __name__, spec, str(scratch), *map(str, place)]
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        # The last line has the innermost cause, such as "failed to lookup address information".
        raise Unavailable(result.stderr.strip().rpartition("\n")[2].removeprefix("Caused by:").strip())
    return scratch / "done"


async def _install(spec: str, scratch: Path, place: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve
    from rattler.exceptions import SolverError

    gateway = Gateway(cache_dir=scratch / "index")
    try:
        records = await solve([CHANNEL], [spec], gateway=gateway, virtual_packages=VirtualPackage.detect())
    except SolverError as error:
        raise Unavailable(f"{CHANNEL} has no build of it for this platform") from error
    await install(
        records,
        scratch / "done",
        cache_dir=scratch / "packages",
        alternative_target_prefix=place,
        execute_link_scripts=False,
        show_progress=False,
    )


async def _unpack(spec: str, scratch: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    found = await Gateway(cache_dir=scratch / "index").query([CHANNEL], ["noarch"], [spec], recursive=False)
    records = [record for source in found for record in source]
    if not records:
        raise Unavailable(f"{CHANNEL} has no package {spec}")
    newest = max(records)
    await download_and_extract(Client.default_client(), newest.url, scratch / "done", newest.sha256)


def _main(spec: str, scratch: str, place: str | None = None) -> int:
    try:
        asyncio.run(_install(spec, Path(scratch), Path(place)) if place else _unpack(spec, Path(scratch)))
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    os._exit(_main(*sys.argv[1:]))  # At once, before rattler's threads find Python gone.
