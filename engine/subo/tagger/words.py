"""The tagger's view of a sentence: words with a part of speech, and perhaps a label in its place.

Tamara_Ramsay/SUBJECT war/VAFIN eine/ART Kinderbuchschriftstellerin/HYPERNYM ./$.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from subo.sentence import Token

SUBJECT = "SUBJECT"
HYPERNYM = "HYPERNYM"
LABELS = (SUBJECT, HYPERNYM)

# STTS and Penn tags in one set each: the only tag that both have, NN, means the same.
NAMES = frozenset({"NE", "FM", "NNP", "NNPS", "FW"})
NOUNS = NAMES | {"NN", "NNS"}
ARTICLES = frozenset({"ART", "DT"})
PREPOSITIONS = frozenset({"APPR", "APPRART", "KOKOM", "IN", "TO"})
FINITE_VERBS = frozenset({"VAFIN", "VVFIN", "VMFIN", "VBZ", "VBP", "VBD", "MD"})
RELATIVE_PRONOUNS = frozenset({"PRELS", "PRELAT", "PWAV", "WDT", "WP", "WP$", "WRB"})

BRACKETS = {"(": ")", "[": "]"}
QUOTES = frozenset('"„“”‚‘«»‹›')


class Word(NamedTuple):
    form: str
    pos: str
    label: str | None = None

    @property
    def tag(self) -> str:
        return self.label or self.pos


Example = Sequence[Word]


def main_text(forms: Sequence[str]) -> list[int]:
    """The positions that are left without quotation marks and without what stands in brackets."""
    kept: list[int] = []
    opened: list[tuple[str, int]] = []
    for position, form in enumerate(forms):
        if opened and form == opened[-1][0]:
            del kept[opened.pop()[1] :]
            continue
        if form in BRACKETS:
            opened.append((BRACKETS[form], len(kept)))
        if form not in QUOTES:
            kept.append(position)
    return kept


def main_clause(example: Example) -> list[int]:
    """The positions in the main text, up to the relative clause or semicolon that ends the definition."""
    positions = main_text([word.form for word in example])
    has_verb = False
    for count, position in enumerate(positions):
        word = example[position]
        if has_verb and (word.pos in RELATIVE_PRONOUNS or word.form == ";"):
            return positions[:count]
        has_verb = has_verb or word.pos in FINITE_VERBS
    return positions


def word_ranges(tokens: Sequence[Token], subject: range | None) -> list[range]:
    """The tokens of each word. The subject is one word, however long its name."""
    singles = [range(position, position + 1) for position in range(len(tokens))]
    return [*singles[: subject.start], subject, *singles[subject.stop :]] if subject else singles


def label_words(
    tokens: Sequence[Token], subject: range | None, hypernyms: Collection[int] = ()
) -> list[Word]:
    return [
        Word(
            "_".join(part for position in positions for part in tokens[position].form.split()) or "_",
            tokens[positions[-1]].tag,
            SUBJECT if positions == subject else HYPERNYM if positions.start in hypernyms else None,
        )
        for positions in word_ranges(tokens, subject)
    ]
