"""Tell when a text is plainly not in the language of the run.

Almost every text is cleared by its function words, in microseconds. Only the rest is shown to a
language identifier, without its names and quotations: `Don't Look Back in Anger ist ein Lied` is German.
"""

import re

from subo.document import Language

_NAMES = {"de": "German", "en": "English"}
# Without the words that neighbouring languages share, such as "in", "was", "die", "des", "is" and "a".
_FUNCTION_WORDS = {
    "de": re.compile(
        r"\b(?:ist|sind|war|waren|wird|wurden?|werden|ein|eine[mnrs]?|keine?|und|oder|das|dem|von|vom|mit|für|auf"
        r"|aus|bei|im|zu[mr]?|nach|nicht|sich|auch|wie|über|durch|bezeichnet)\b"
    ),
    "en": re.compile(
        r"\b(?:the|and|are|were|an|that|with|from|by|which|this|such|has|have|not|its|his|it|or"
        r"|(?:is|was) a|of|to)\b"
    ),
}
_SHARED_WORDS = {"de": {"der", "den", "des"}, "en": {"is", "was"}}
_WORD = re.compile(r"[^\W\d_]+")
_ASIDE = re.compile(r'\([^()]{0,300}(?:\)|$)|"[^"]*"|„[^“]*“|“[^”]*”|»[^«]*«|https?://\S+')
_WINDOW = 500
_SURE_SHARE = 0.08
_SURE_MARGIN = 12
_LEAST_BYTES = 20


def language_fault(text: str, language: Language) -> str | None:
    sample = _ASIDE.sub(" ", _sample(text))
    counts = {each: len(words.findall(sample)) for each, words in _FUNCTION_WORDS.items()}
    own, other = counts.pop(language), max(counts.values())
    words = _WORD.findall(sample)
    common = [word for word in words if not word[0].isupper()]
    if own > other and own >= _SURE_SHARE * len(common):
        return None
    may_be_own = own > 0 or not _SHARED_WORDS[language].isdisjoint(common)
    if len(" ".join(common).encode()) < _LEAST_BYTES and (may_be_own or not other):
        return None
    import py3langid  # Its model takes a second to load.

    # Capitalised words may be German nouns, so they count where nothing speaks for the run's language.
    scores = dict(py3langid.rank(" ".join(common if may_be_own else words)))
    likeliest = max(scores, key=lambda each: scores[each])
    if likeliest == "zxx" or scores[likeliest] - scores[language] < _SURE_MARGIN:  # zxx: no language at all
        return None
    found = (
        f"it reads as {_NAMES[likeliest]}"
        if likeliest in _NAMES
        else f"its language seems to be '{likeliest}'"
    )
    return f"the text is not in {_NAMES[language]}; {found}"


def _sample(text: str) -> str:
    """From all over the text, since an abstract or a list of sources may be in another language."""
    if len(text) <= 6 * _WINDOW:
        return text
    return " ".join(text[start : start + _WINDOW] for start in range(0, len(text) - _WINDOW, len(text) // 6))
