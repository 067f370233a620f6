"""Downloads from the conda-forge channel, which need neither conda nor root."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from rattler import Client, Gateway, VirtualPackage, exceptions, install, solve
from rattler.package_streaming import download_and_extract

from subo.runtime.cache import Unavailable

CHANNEL = "conda-forge"

_FAILURES = (
    exceptions.GatewayError,
    exceptions.FetchRepoDataError,
    exceptions.InstallerError,
    exceptions.ExtractError,
    exceptions.IoError,
    OSError,
)


def install_program(spec: str, scratch: Path, place: Path) -> Path:
    """Install a package and all it needs under `scratch`, made to run once it is moved to `place`."""
    return _run(_install(spec, scratch, place))


def unpack_data(spec: str, scratch: Path) -> Path:
    """Unpack the newest platform-independent package that fits `spec`, without what it depends on."""
    return _run(_unpack(spec, scratch))


async def _install(spec: str, scratch: Path, place: Path) -> Path:
    gateway = Gateway(cache_dir=scratch / "index")
    try:
        records = await solve([CHANNEL], [spec], gateway=gateway, virtual_packages=VirtualPackage.detect())
    except exceptions.SolverError as error:
        raise Unavailable(f"{CHANNEL} has no build of it for this platform") from error
    await install(
        records,
        scratch / "program",
        cache_dir=scratch / "packages",
        alternative_target_prefix=place,
        execute_link_scripts=False,
        show_progress=False,
    )
    return scratch / "program"


async def _unpack(spec: str, scratch: Path) -> Path:
    found = await Gateway(cache_dir=scratch / "index").query([CHANNEL], ["noarch"], [spec], recursive=False)
    records = [record for source in found for record in source]
    if not records:
        raise Unavailable(f"{CHANNEL} has no package {spec}")
    newest = max(records)
    await download_and_extract(Client.default_client(), newest.url, scratch / "package", newest.sha256)
    return scratch / "package"


def _run(download: Coroutine[None, None, Path]) -> Path:
    """Run in a thread of its own, because in a notebook this thread's event loop is taken."""
    result: Future[Path] = Future()

    def work() -> None:
        try:
            result.set_result(asyncio.run(download))
        except Exception as error:
            result.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return result.result()
    except _FAILURES as error:
        raise Unavailable(" ".join(str(error).split())) from error
