"""A knowledge base in Prolog: the toplevel, single goals, and a file for plain swipl."""

from subo.shell.running import OutOfTime, Solution, query, shell
from subo.shell.writer import write_prolog

__all__ = ["OutOfTime", "Solution", "query", "shell", "write_prolog"]
