"""SWI-Prolog in this process. No other module imports pyswip.

pyswip gives wrong answers when threads share it, so one thread owns it and every call is handed to that
thread. A call is one text in and one text out: no query is ever left open.
"""

import atexit
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, c_char_p
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from subo.errors import SuboError
from subo.runtime import find_prolog

BRIDGE = "subo_bridge"
OWNER = ThreadPoolExecutor(1, thread_name_prefix="prolog")


class PrologError(RuntimeError):
    """A fault in subo's own Prolog code; bad input never causes one."""


def call(module: Path, predicate: str, data: object) -> Any:
    """Run `predicate(+In, -Out)` of a Prolog module file once.

    In is `data`, nested lists of strings and numbers, with the strings as atoms. Out comes back likewise.
    """
    return request(loaded(module), predicate, data)


def load_text(module: str, name: str, text: str) -> None:
    request(BRIDGE, "load_text", [module, name, text])


@cache
def loaded(module: Path) -> str:
    name: str = request(BRIDGE, "load_module", str(module))
    return name


@cache
def first_process() -> int:
    return os.getpid()


def request(module: str, predicate: str, data: object) -> Any:
    if first_process() != os.getpid():
        # The owner thread is not forked with the process, so the call would wait for ever.
        raise SuboError('Prolog was started before this process was forked; use the start method "spawn"')
    try:
        text = msgspec.json.encode([module, predicate, data])
    except UnicodeEncodeError as error:
        raise SuboError(f"not valid Unicode: {error.object!a}") from None
    failed, answer = msgspec.json.decode(OWNER.submit(exchange, text).result())
    if failed:
        raise PrologError(answer)
    return answer


def exchange(text: bytes) -> bytes:
    core = pyswip_core()
    # Without the mark, Prolog keeps a copy of every request and reply.
    with core.PL_STRINGS_MARK():
        return run(core, BRIDGE, "answer", text, has_reply=True)


def run(core: Any, module: str, predicate: str, text: bytes, has_reply: bool) -> bytes:
    frame = core.PL_open_foreign_frame()
    try:
        arguments = core.PL_new_term_refs(2)
        core.PL_put_chars(arguments, core.PL_STRING | core.REP_UTF8, len(text), text)
        procedure = core.PL_predicate(predicate, 1 + has_reply, module)
        if not core.PL_call_predicate(None, core.PL_Q_NODEBUG, procedure, arguments):
            raise PrologError(f"{module}:{predicate} failed")
        reply = c_char_p()
        core.PL_get_chars(arguments + 1, byref(reply), core.CVT_STRING | core.REP_UTF8)
        return reply.value or b""
    finally:
        core.PL_discard_foreign_frame(frame)


@cache
def pyswip_core() -> Any:
    prolog = find_prolog()
    os.environ.update(LIBSWIPL_PATH=str(prolog.library), SWI_HOME_DIR=str(prolog.home))
    plain_exit = sys.exit
    from pyswip import core

    # Its exit hooks would clean up from the wrong thread, and turn sys.exit("text") into a traceback.
    sys.exit = plain_exit
    atexit.unregister(core.cleanupProlog)
    run(core, "user", "use_module", str(Path(__file__).with_suffix(".pl")).encode(), has_reply=False)
    return core
