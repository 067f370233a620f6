"""Tags split by their place in a definition.

Two tags of context cannot tell "ist eine Stadt" from "hat eine Kirche", or the first noun after the
copula from the third. So each state also says where in the sentence it stands:

    Die      Mooshummel  ist   eine       Art   der     Hummeln   in    Europa
    subject  SUBJECT     link  predicate  kind  behind  HYPERNYM  rest  rest

The places of a training sentence follow from its labels. Which verbs link, and which nouns only say
"kind" or "part", is thereby learned and not listed.
"""

from collections.abc import Sequence
from itertools import pairwise

from subo.tagger.words import ARTICLES, FINITE_VERBS, HYPERNYM, NOUNS, PREPOSITIONS, SUBJECT

SEPARATOR = "@"
LINK, KIND, PLAIN = "link", "kind", "plain"
GENITIVE_OPENERS = ARTICLES | PREPOSITIONS | {"ADJA"}
JOINTS = frozenset({"KON", "$,", "CC", ","})


def split_by_place(tags: Sequence[str]) -> list[str]:
    return [f"{tag}{SEPARATOR}{place}" for tag, place in zip(tags, _places(tags), strict=True)]


def tag_of(state: str) -> str:
    return state.rpartition(SEPARATOR)[0]


def place_of(state: str) -> str:
    return state.rpartition(SEPARATOR)[2]


def _places(tags: Sequence[str]) -> list[str]:
    hypernyms = [position for position, tag in enumerate(tags) if tag == HYPERNYM]
    verbs = [position for position, tag in enumerate(tags) if tag in FINITE_VERBS]
    if hypernyms:
        verb = max((verb for verb in verbs if verb < hypernyms[0]), default=hypernyms[0] - 1)
        places = (
            _opening(tags[: max(verb, 0)]) + [LINK] * (verb >= 0) + _predicate(tags[verb + 1 : hypernyms[0]])
        )
        for previous, hypernym in pairwise(hypernyms):
            places += _between(tags[previous + 1 : hypernym])
    else:
        verb = min(verbs, default=len(tags))
        places = _opening(tags[:verb]) + _plain_clause(tags[verb:])
    places += ["rest"] * (len(tags) - len(places))
    return places


def _opening(tags: Sequence[str]) -> list[str]:
    """Up to the verb. The subject's own article and preposition stand apart: "Als X", but "In der Physik"."""
    if SUBJECT not in tags:
        return ["opening"] * len(tags)
    subject = tags.index(SUBJECT)
    start = _phrase_start(tags[:subject])
    return (
        ["opening"] * start + ["subject"] * (subject + 1 - start) + ["apposition"] * (len(tags) - subject - 1)
    )


def _predicate(tags: Sequence[str]) -> list[str]:
    """From after the linking verb to the first hypernym, inclusive."""
    start = _phrase_start(tags)
    places = _outside(tags[:start], "predicate")
    if start and places[-1] == "predicate" and tags[start - 1] in NOUNS and tags[start] in GENITIVE_OPENERS:
        places[-1] = KIND
    if SUBJECT in tags[:start]:
        places[: tags.index(SUBJECT) + 1] = ["inverted"] * (tags.index(SUBJECT) + 1)
    return places + ["behind" if KIND in places else "phrase"] * (len(tags) - start + 1)


def _between(tags: Sequence[str]) -> list[str]:
    """From after one hypernym to the next, inclusive. Mostly there is only a comma or an "and"."""
    joint = max((position for position, tag in enumerate(tags) if tag in JOINTS), default=len(tags))
    return ["between"] * joint + ["later" if joint else "list"] * (len(tags) - joint + 1)


def _plain_clause(tags: Sequence[str]) -> list[str]:
    """From a verb that defines nothing to the noun that might be taken for a hypernym."""
    noun = next((position for position, tag in enumerate(tags) if tag in NOUNS), 0)
    return _outside(tags[: noun + 1], PLAIN)


def _outside(tags: Sequence[str], place: str) -> list[str]:
    """Give `place` to all but prepositional phrases, whose nouns are of another sort."""
    places = []
    governed = False
    for position, tag in enumerate(tags):
        ended = position > 0 and tags[position - 1] in NOUNS | {SUBJECT} and tag not in NOUNS
        governed = tag in PREPOSITIONS or (governed and not ended)
        places.append(f"{place}-preposition" if governed else place)
    return places


def _phrase_start(tags: Sequence[str]) -> int:
    """Where the noun phrase begins whose head follows `tags`, with its article and its preposition."""
    start = len(tags)
    while start and tags[start - 1] in NOUNS:
        start -= 1
    while start and tags[start - 1] not in ARTICLES | PREPOSITIONS | NOUNS | {SUBJECT}:
        start -= 1
    for opener in ARTICLES, PREPOSITIONS:
        start -= start > 0 and tags[start - 1] in opener
    return start
