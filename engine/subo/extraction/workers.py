"""Running batches in this process, on this machine's cores, or on a Dask cluster.

Results always come back in the order of the batches, and the batches do not depend on who runs them.
That is why the knowledge base is the same for any number of workers.
"""

import logging
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

import loky

from subo.errors import SuboError
from subo.extraction.summary import BrokenRun

Batch = TypeVar("Batch")
Result = TypeVar("Result")

BATCHES_A_WORKER = 4
"""How far reading runs ahead: enough to work on while an earlier, slow batch is awaited."""

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# loky replaces a worker that grows after its first batch. Dictionaries that load late are no leak.
_ROOM_TO_GROW = {"LOKY_MAX_MEMORY_LEAK_SIZE": "7e8"}

log = logging.getLogger(__name__)


@contextmanager
def results_in_order(
    task: Callable[[Batch], Result], batches: Iterable[Batch], jobs: int | None, cluster: str | None
) -> Iterator[Iterator[tuple[Batch, Result]]]:
    """Each batch with its result. Leaving the block ends all work that is still under way."""
    if jobs is not None and jobs < 1:
        raise SuboError(f"the number of jobs must be at least 1, not {jobs}")
    if cluster:
        with _cluster(cluster) as client:
            submit = partial(client.submit, task, pure=False)
            yield _in_order(submit, batches, workers=lambda: len(client.nthreads()))
        return
    batches = iter(batches)
    first = list(islice(batches, jobs or loky.cpu_count()))
    if len(first) < 2:
        yield ((batch, task(batch)) for batch in chain(first, batches))
        return
    with _pool(len(first)) as pool:
        yield _in_order(partial(pool.submit, task), chain(first, batches), workers=lambda: len(first))


def _in_order(
    submit: Callable[[Batch], Any], batches: Iterable[Batch], workers: Callable[[], int]
) -> Iterator[tuple[Batch, Any]]:
    pending: deque[tuple[Batch, Any]] = deque()

    def oldest() -> tuple[Batch, Any]:
        batch, future = pending.popleft()
        return batch, future.result()

    for batch in batches:
        pending.append((batch, submit(batch)))
        while pending and (pending[0][1].done() or len(pending) >= BATCHES_A_WORKER * max(workers(), 1)):
            yield oldest()
    while pending:
        yield oldest()


@contextmanager
def _pool(jobs: int) -> Iterator[loky.ProcessPoolExecutor]:
    # Unlike multiprocessing, loky neither forks a process with Prolog in it nor reruns the caller's script.
    pool = loky.ProcessPoolExecutor(
        jobs, initializer=_obey, initargs=(os.getpid(),), env=_ONE_THREAD | _ROOM_TO_GROW
    )
    try:
        yield pool
    except BrokenExecutor as error:
        raise BrokenRun("a worker process died; if memory ran out, use fewer jobs") from error
    finally:
        pool.shutdown(kill_workers=True)


def _obey(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it even if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Any]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise SuboError("a cluster needs Dask: pip install distributed") from None
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SuboError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        if not client.nthreads():
            log.warning("the cluster at %s has no workers yet; waiting for one", address)
        try:
            yield client
        except KilledWorker as error:
            raise BrokenRun(
                "one batch killed several workers in turn; they may be short of memory"
            ) from error
        except (CancelledError, CommClosedError) as error:
            raise BrokenRun(f"lost the scheduler at {address}") from error
