"""The shell on a real terminal."""

import os
import pty
import select
import sys

import pytest


class Terminal:
    def __init__(self, *command, **environment):
        self.pid, self.line = pty.fork()
        if self.pid == 0:
            os.execve(command[0], command, os.environ | environment)

    def type(self, keys, until):
        os.write(self.line, keys.encode())
        shown = b""
        while until.encode() not in shown:
            assert select.select([self.line], [], [], 60)[0], shown.decode()
            shown += os.read(self.line, 4096)
        return shown.decode(errors="replace")


@pytest.fixture
def terminal(zoo_path, tmp_path):
    program = "from subo.cli.main import main; main()"
    folders = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    terminal = Terminal(sys.executable, "-c", program, "shell", str(zoo_path), TERM="dumb", **folders)
    yield terminal
    os.close(terminal.line)  # Hanging up ends whatever still runs.


def test_a_session_with_a_mistake_an_interrupt_and_a_choice(terminal):
    assert "4 pairs from 5 sentences" in terminal.type("", until="?- ")
    assert "Y = [mammal, animal]" in terminal.type("findall(_Y, isa(otter, _Y), Y).\n", until="?- ")
    assert "no such rule file" in terminal.type("rules(nothing).\n", until="?- ")
    terminal.type("X is 6 * 7, print(X), nl, repeat, subo(_, _), fail.\n", until="42")
    terminal.type("\x03", until="Action")
    terminal.type("a", until="?- ")
    terminal.type("networks(word(oboe)).\n", until="?- ")
    for _ in range(2):
        assert "only 1 of 5 networks" in terminal.type("once(sub(_, X)).\n", until="?- ")
    os.write(terminal.line, b"halt(4).\n")
    assert os.waitstatus_to_exitcode(os.waitpid(terminal.pid, 0)[1]) == 4
