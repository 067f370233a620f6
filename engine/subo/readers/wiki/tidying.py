"""Mend the punctuation around what was dropped: `Paris (; ) is` becomes `Paris is`."""

import re

from subo.document import HOLE

_REPAIRS = [
    (re.compile(pattern.replace("¤", HOLE)), replacement.replace("¤", HOLE))
    for pattern, replacement in [
        (r"¤(?: ?¤)+", "¤"),
        # After a sentence's end, a template is a footnote or a remark on it.
        (r"(?<=\w\w[.!?])([\"“”»«)]?)(?:¤(?= [^a-zäöü]|$)| ¤$)", r"\1"),
        # In brackets, a part that is nothing but a hole takes nothing from the sentence.
        (r" ?\[[ ¤,;/]*\]", ""),
        (r"\((?:[ ¤]{0,3}[,;:])+ ?", "("),
        (r"(?: ?[,;:][ ¤]{0,3}){1,9}\)", ")"),
        (r" ?\([ ¤]*\)", ""),
        (r"([,;])(?: ?[,;])+", r"\1"),
        (r"\( ", "("),
        (r" (?=[,;.)](?: |$))", ""),
    ]
]
_WORD = re.compile(r"[^\W\d_]")


def tidy(paragraph: str) -> str:
    """Empty where no word is left."""
    paragraph = " ".join(paragraph.split())
    for pattern, replacement in _REPAIRS:
        paragraph = pattern.sub(replacement, paragraph)
    return paragraph.strip() if _WORD.search(paragraph) else ""
