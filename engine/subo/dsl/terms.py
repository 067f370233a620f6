"""Text as Prolog terms. Whatever a text holds, it is read back as the same text."""

import re
from collections.abc import Iterable

from subo.dsl.logic import ATTRIBUTE, LANGUAGE
from subo.network import RELATIONS


def atom(text: str) -> str:
    if re.fullmatch("[a-z][a-zA-Z0-9_]*", text):
        return str(text)
    escaped = text.replace("\\", "\\\\").replace("'", "\\'")
    if not escaped.isprintable():
        escaped = "".join(letter if letter.isprintable() else f"\\x{ord(letter):x}\\" for letter in escaped)
    return f"'{escaped}'"


def compound(name: str, *arguments: str) -> str:
    return f"{name}({', '.join(arguments)})"


def listed(elements: Iterable[str]) -> str:
    return f"[{', '.join(elements)}]"


def functor(relation: str) -> str:
    """A name of the user's own stays in upper case, so it can never be one of Prolog's predicates."""
    if relation in RELATIONS or relation in (ATTRIBUTE, LANGUAGE):
        return relation.lower()
    return atom(relation)


def comment(text: str) -> str:
    return "% " + "".join(letter if letter.isprintable() else " " for letter in " ".join(text.split())) + "\n"
