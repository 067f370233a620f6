"""A model as JSON: frequencies and settings, from which all probabilities are worked out again."""

from collections import Counter
from typing import Annotated

import msgspec

from subo.document import Language
from subo.errors import SuboError
from subo.tagger.hmm import Counts, Observation, Settings
from subo.tagger.model import Model

FORMAT = "subo-tagger"
VERSION = 1

Count = Annotated[int, msgspec.Meta(gt=0)]
State = Annotated[int, msgspec.Meta(ge=0)]
"""A position in the file's list of states."""


class _Header(msgspec.Struct):
    format: str
    version: int


class _File(_Header):
    language: Language
    plain: bool
    settings: Settings
    states: list[str]
    trigrams: Annotated[list[tuple[State, State, State, Count]], msgspec.Meta(min_length=1)]
    lexicon: dict[str, dict[str, Annotated[dict[State, Count], msgspec.Meta(min_length=1)]]]
    """By part of speech, word form and state."""
    odds: Annotated[float, msgspec.Meta(ge=1)] = 1


def dump_model(model: Model, language: Language) -> str:
    states = model.counts.states()
    number = {state: index for index, state in enumerate(states)}
    trigrams = sorted((number[a], number[b], number[c], n) for (a, b, c), n in model.counts.trigrams.items())
    lexicon: dict[str, dict[str, dict[int, int]]] = {}
    for (form, hint), seen in sorted(model.counts.lexicon.items()):
        lexicon.setdefault(hint, {})[form] = {number[state]: n for state, n in sorted(seen.items())}
    file = _File(
        FORMAT, VERSION, language, model.plain, model.settings, states, trigrams, lexicon, model.odds
    )
    return msgspec.json.encode(file).decode() + "\n"


def parse_model(text: str, language: Language, name: str) -> Model:
    try:
        _check_header(msgspec.json.decode(text, type=_Header))
        file = msgspec.json.decode(text, type=_File)
        counts = _counts(file)
    except (SuboError, IndexError, RecursionError, msgspec.DecodeError) as error:
        raise SuboError(f"{name}: not a tagger model that can be used: {error}") from error
    if file.language != language:
        raise SuboError(f"{name}: the model's language is {file.language}, but the text's is {language}")
    return Model(counts, file.settings, file.plain, file.odds)


def _check_header(header: _Header) -> None:
    if header.format != FORMAT:
        raise SuboError(f"its format is {header.format!r}")
    if header.version > VERSION:
        raise SuboError(f"it has format version {header.version}; upgrade subo to read it")


def _counts(file: _File) -> Counts:
    states, counts = file.states, Counts()
    counts.trigrams.update({(states[a], states[b], states[c]): n for a, b, c, n in file.trigrams})
    for hint, forms in file.lexicon.items():
        for form, seen in forms.items():
            counts.lexicon[Observation(form, hint)] = Counter({states[state]: n for state, n in seen.items()})
    if not counts.lexicon or counts.states() != states:
        raise SuboError("its states, trigrams and lexicon do not agree")
    return counts
