"""Mend the punctuation around what was dropped: `Paris (; ) is` becomes `Paris is`."""

import re

from subo.document import HOLE

_REPAIRS = [
    (re.compile(pattern.replace("¤", HOLE)), replacement.replace("¤", HOLE))
    for pattern, replacement in [
        (r"¤(?: ?¤)+", "¤"),
        # After a sentence's end, a template is a footnote or a remark on it.
        (r"(?<=[\w)\"“”][.!?])([\"“”»«)]?)(?:¤(?= [^a-zäöü]|$)| ¤$)", r"\1"),
        # In brackets, a part that is nothing but a hole takes nothing from the sentence.
        (r" ?\[[ ¤,;/]*+\]", ""),
        (r"\((?:[ ¤]{0,3}[,;:])++ ?", "("),
        (r"(?: ?[,;:][ ¤]{0,3}+){1,9}+\)", ")"),
        (r" ?\([ ¤]*\)", ""),
        (r"([,;])(?: ?[,;])+", r"\1"),
        (r"(?<=\() | (?=\))", ""),
        (r" (?=[,;.)](?: |$))", ""),
    ]
]


def tidy(paragraph: str) -> str:
    """Empty where hardly a word is left, as of a formula or a drawing in characters."""
    paragraph = " ".join(paragraph.split())
    for pattern, replacement in _REPAIRS:
        paragraph = pattern.sub(replacement, paragraph)
    opening = paragraph[:500]
    return paragraph.strip() if 5 * sum(map(str.isalpha, opening)) > len(opening) else ""
