"""What can go wrong with a user's input."""

from typing import NamedTuple


class SuboError(Exception):
    """Bad input or usage. The message names the cause and its place, and is all that a user sees."""


class Skipped(NamedTuple):
    """A record or file that was left out while the rest was kept."""

    place: str
    reason: str

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"
