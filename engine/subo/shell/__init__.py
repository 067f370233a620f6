"""A knowledge base in Prolog: the toplevel, single goals, and a file for plain swipl."""

from subo.shell.running import OutOfTime, Solution, open_shell, query
from subo.shell.writer import write_prolog

__all__ = ["OutOfTime", "Solution", "open_shell", "query", "write_prolog"]
