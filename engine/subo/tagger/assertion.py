"""Does the sentence assert what the model found in it?

Encyclopedias hardly ever open with a denial, a question or a condition, so no training on them can
teach the model that "kein" or "if" undoes a definition.
"""

import re
from collections.abc import Sequence

from subo.document import HOLE
from subo.sentence import Sentence, Token
from subo.tagger.words import ARTICLES, RELATIVE_PRONOUNS, main_text

NEGATION = re.compile(
    "nicht|nie|niemals|weder|keineswegs|keinesfalls|mitnichten|kaum|kein(e[mnrs]?|s)?"
    "|not|n['’]t|no|never|neither|nor|none|hardly"
)
DOUBT = re.compile(
    "wenn|falls|sofern|ob|wären?|sei(en)?|angeblich|vermeintlich|fälschlich(erweise)?|irrtümlich"
    "|if|unless|whether|allegedly|supposedly|wrongly|falsely|mistakenly|erroneously|incorrectly"
)
MODAL_VERBS = frozenset({"VMFIN", "MD"})


def is_asserted(sentence: Sentence, subject: range, hypernym: int) -> bool:
    """The subject's own words do not count: a film may be called "No Country for Old Men"."""
    positions = [p for p in main_text([token.form for token in sentence.tokens]) if p not in subject]
    before = [sentence.tokens[p] for p in positions if p < hypernym]
    after = _up_to_relative_clause([sentence.tokens[p] for p in positions if p > hypernym])
    return not (
        any(token.tag == "POS" for token in after[:1])
        or any(token.form == "?" for token in sentence.tokens[hypernym:][-2:])
        or any(DOUBT.fullmatch(token.form.lower()) for token in before + after)
        or any(token.tag in MODAL_VERBS or HOLE in token.form for token in before)
        or _is_negated(before, after)
    )


def _up_to_relative_clause(tokens: list[Token]) -> list[Token]:
    return tokens[
        : next((n for n, token in enumerate(tokens) if token.tag in RELATIVE_PRONOUNS), len(tokens))
    ]


def _is_negated(before: Sequence[Token], after: Sequence[Token]) -> bool:
    """A "nicht rostender Stahl" is still a steel; in "ist ein Fisch nicht" the negation comes late."""
    attributes = {n + 1 for n, token in enumerate(before) if token.tag in ARTICLES}
    late = [token for token in after[:1] if token.tag == "PTKNEG"]
    return bool(late) or any(
        NEGATION.fullmatch(t.form.lower()) and n not in attributes for n, t in enumerate(before)
    )
