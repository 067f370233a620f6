"""A real swipl process, and Python's end of channel.pl.

The embedded Prolog will not do for a user's own goals: it ignores Ctrl-C, and `halt` would end Python.
"""

import json
import os
import select
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from typing import Any, BinaryIO, Literal

from subo.errors import SuboError
from subo.runtime import find_prolog


class Child:
    def __init__(self, process: subprocess.Popen[bytes], requests: BinaryIO, replies: BinaryIO) -> None:
        self.process, self._requests, self._replies = process, requests, replies

    def asks_within(self, seconds: float) -> bool:
        return bool(select.select([self._requests], [], [], seconds)[0])

    def request(self) -> list[Any] | None:
        """Wait for the next request; None when Prolog has ended."""
        line = self._requests.readline()
        return list(json.loads(line)) if line.endswith(b"\n") else None

    def reply(self, term: str) -> None:
        rest = memoryview(f"{term}.\n".encode())
        with suppress(BrokenPipeError):
            while rest:  # Ctrl-C cuts a long write short.
                rest = rest[self._replies.write(rest) :]


@contextmanager
def started(mode: Literal["shell", "query"], output: int | None = None) -> Iterator[Child]:
    """Run start.pl. What its goals print goes to the file descriptor `output`."""
    if os.name != "posix":
        raise SuboError("this needs Linux, macOS or WSL; 'subo export --format prolog' loads in any swipl")
    prolog = find_prolog()
    (requests, their_requests), (their_replies, replies) = os.pipe(), os.pipe()
    their_lifeline, lifeline = os.pipe()
    batch = ["-f", "none", "--no-packs", "-t", "halt"] if mode == "query" else []
    program = [str(files("subo.shell") / "start.pl"), "--", mode]
    ends = [their_requests, their_replies, their_lifeline]
    process = subprocess.Popen(
        [
            prolog.executable,
            "-q",
            *batch,
            "-g",
            "subo_start:start",
            *program,
            *(f"/dev/fd/{end}" for end in ends),
        ],
        stdout=output,
        pass_fds=ends,
        env=os.environ | {"SWI_HOME_DIR": str(prolog.home)},
    )
    for end in ends:
        os.close(end)
    with process, os.fdopen(requests, "rb") as reader, os.fdopen(replies, "wb", buffering=0) as writer:
        try:
            yield Child(process, reader, writer)
        finally:
            process.kill()
            os.close(lifeline)
