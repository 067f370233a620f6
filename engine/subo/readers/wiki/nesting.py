"""Make a page's brackets nest properly before the wiki parser sees them.

On crossed or unclosed brackets the parser backtracks, for minutes on a line such as `{{a|[[b|…}}]]`.
MediaWiki shows such brackets as text, and so do we.
"""

import re

from subo.errors import SuboError
from subo.readers.limits import MAX_NESTING

_BRACKET = re.compile(r"(\](?=\]\](?!\]))|\{\{|\}\}|\[\[|\]\]|[{}\[\]])")
_EXTERNAL_LINK = re.compile(r"\[(?:\w+:)?//[^\s\[\]{}]*+ *+((?:[^\[\]\n]|\[\[[^\[\]\n]*+\]\])*+)\]")
_OPENER = {"}}": "{{", "]]": "[["}


def balance(markup: str) -> str:
    """External links, whose single brackets cannot be told from text afterwards, become their titles."""
    pieces = _BRACKET.split(_EXTERNAL_LINK.sub(r"\1", markup))
    brackets = pieces[1::2]
    paired = _paired(brackets)
    pieces[1::2] = (
        bracket if index in paired else f"&#{ord(bracket[0])};" * len(bracket)
        for index, bracket in enumerate(brackets)
    )
    # Nor may the parser try a template's parameter `{{{`, or a heading, and then go back on it.
    return "".join(pieces).replace("{{", "{{ ").replace("\n=", "\n&#61;")


def _paired(brackets: list[str]) -> set[int]:
    paired: set[int] = set()
    open_at: list[int] = []
    for index, bracket in enumerate(brackets):
        if bracket in ("{{", "[["):
            open_at.append(index)
            if len(open_at) > MAX_NESTING:
                raise SuboError(f"templates and links are nested, or left open, more than {MAX_NESTING} deep")
        elif bracket in _OPENER:
            # A template's end also ends the links that were left open in it.
            if bracket == "}}" and any(brackets[each] == "{{" for each in open_at):
                while brackets[open_at[-1]] == "[[":
                    open_at.pop()
            if open_at and brackets[open_at[-1]] == _OPENER[bracket]:
                paired.update((open_at.pop(), index))
    return paired
