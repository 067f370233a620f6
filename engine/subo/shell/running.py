"""Running the toplevel, or one goal, on a knowledge base."""

import re
import signal
import time
import unicodedata
from collections.abc import Generator, Sequence
from typing import Any

from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.prolog import atom
from subo.shell.child import Child, started
from subo.shell.choice import Choice
from subo.shell.supplier import Supplier, answer

Solution = dict[str, Any]


class OutOfTime(SuboError):
    """A goal ran past its time limit, so its solutions are incomplete."""


def open_shell(
    kb: KnowledgeBase,
    *,
    rules: Sequence[str] = (),
    words: Sequence[str] = (),
    documents: Sequence[str] = (),
    all_networks: bool = False,
) -> int:
    """Hand the terminal to the SWI-Prolog toplevel, and return its exit code."""
    supplier = Supplier(kb, rules, _choice(words, documents, all_networks))
    # Ctrl-C is for Prolog. A handler, unlike SIG_IGN, is not passed on to it.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        with started("shell") as child:
            while request := child.request():
                child.reply(answer(supplier, request))
            return child.process.wait()
    finally:
        signal.signal(signal.SIGINT, before)


def query(
    kb: KnowledgeBase,
    goal: str,
    *,
    time_limit: float | None = 60,
    rules: Sequence[str] = (),
    words: Sequence[str] = (),
    documents: Sequence[str] = (),
    all_networks: bool = False,
    output: int | None = None,
) -> Generator[Solution, None, None]:
    """Each solution of a Prolog goal, keyed by variable, found only when it is asked for.

    `time_limit` is in seconds and leaves out loading. `rules` stand behind subo/2 in place of the stored
    ones. `words` and `documents` choose networks. What the goal prints goes to the descriptor `output`.
    """
    if re.search("[\ud800-\udfff]", goal):
        raise SuboError("the goal is not valid Unicode; is the terminal set to UTF-8?")
    supplier = Supplier(kb, rules, _choice(words, documents, all_networks))
    clock = _Clock(time_limit)
    with started("query", output) as child:
        while request := clock.next_request(child):
            reply = "ok"
            match request:
                case ["goal"]:
                    clock.start()
                    reply = atom(unicodedata.normalize("NFC", goal))
                case ["solution", bindings]:
                    clock.stop()
                    yield bindings
                    clock.start()
                case ["loading"]:
                    clock.stop()
                case ["loaded"]:
                    clock.start()
                case ["error", message]:
                    raise SuboError(message.strip())
                case ["end"]:
                    return
                case _:
                    reply = answer(supplier, request)
            child.reply(reply)
        if status := child.process.wait():
            raise SuboError(f"Prolog ended with status {status} before the goal did")


def _choice(words: Sequence[str], documents: Sequence[str], all_networks: bool) -> Choice | None:
    if all_networks and (words or documents):
        raise SuboError("choose either all networks or some by word or document")
    return Choice(words, documents) if words or documents or all_networks else None


class _Clock:
    """Kept outside Prolog, where no goal can catch or outlast it."""

    def __init__(self, limit: float | None) -> None:
        self._limit = limit
        self._left = limit or 0.0
        self._deadline: float | None = None

    def start(self) -> None:
        if self._limit:
            self._deadline = time.monotonic() + self._left

    def stop(self) -> None:
        if self._deadline is not None:
            self._left, self._deadline = self._deadline - time.monotonic(), None

    def next_request(self, child: Child) -> list[Any] | None:
        if self._deadline is not None:
            left = self._deadline - time.monotonic()
            if left <= 0 or not child.asks_within(left):
                raise OutOfTime(
                    f"stopped at the time limit of {self._limit:g} s; there may be more solutions"
                )
        return child.request()
