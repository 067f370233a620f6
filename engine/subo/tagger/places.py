"""Tags split by their place in a definition.

Two tags of context cannot tell "ist eine Stadt" from "hat eine Kirche", or the first noun after the
copula from the third. So each state also says where in the sentence it stands:

    Die      Mooshummel  ist   eine       Art   der     Hummeln   in    Europa
    opening  SUBJECT     link  predicate  kind  phrase  HYPERNYM  rest  rest

The places of a training sentence follow from its labels. Which verbs link, and which nouns only say
"kind" or "part", is thereby learned and not listed.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from subo.tagger.words import ARTICLES, FINITE_VERBS, HYPERNYM, MODIFIERS, NOUNS, PREPOSITIONS, SUBJECT

SEPARATOR = "@"


def split_by_place(tags: Sequence[str]) -> list[str]:
    return [f"{tag}{SEPARATOR}{place}" for tag, place in zip(tags, _places(tags), strict=True)]


def tag_of(state: str) -> str:
    return state.rpartition(SEPARATOR)[0]


def _places(tags: Sequence[str]) -> list[str]:
    hypernyms = [position for position, tag in enumerate(tags) if tag == HYPERNYM]
    verbs = [position for position, tag in enumerate(tags) if tag in FINITE_VERBS]
    if hypernyms:
        verb = max((verb for verb in verbs if verb < hypernyms[0]), default=hypernyms[0] - 1)
        places = (
            _opening(tags[: max(verb, 0)])
            + ["link"] * (verb >= 0)
            + _predicate(tags[verb + 1 : hypernyms[0]])
        )
        for previous, hypernym in pairwise(hypernyms):
            places += _between(tags[previous + 1 : hypernym])
    else:
        verb = min(verbs, default=len(tags))
        places = _opening(tags[:verb]) + _plain_clause(tags[verb:])
    places += ["rest"] * (len(tags) - len(places))
    return ["subject" if tag == SUBJECT else place for tag, place in zip(tags, places, strict=True)]


def _opening(tags: Sequence[str]) -> list[str]:
    subject = tags.index(SUBJECT) if SUBJECT in tags else len(tags)
    return ["opening"] * subject + ["subject"] * (len(tags) - subject)


def _predicate(tags: Sequence[str]) -> list[str]:
    """From after the linking verb to the first hypernym, inclusive."""
    places = _outside(tags[: _phrase_start(tags)], "predicate")
    for position, place in enumerate(places):
        if place == "predicate" and tags[position] in NOUNS:
            places[position] = "kind"
    return places + ["phrase"] * (len(tags) - len(places) + 1)


def _between(tags: Sequence[str]) -> list[str]:
    """From after one hypernym to the next, inclusive. Mostly there is only a comma or an "and"."""
    start = _phrase_start(tags)
    return ["between"] * (start - 1) + ["list"] * (len(tags) - max(start - 1, 0) + 1)


def _plain_clause(tags: Sequence[str]) -> list[str]:
    """From a verb that defines nothing to the noun that might be taken for a hypernym."""
    noun = _first(position for position, tag in enumerate(tags) if tag in NOUNS)
    return _outside(tags[: noun + 1], "plain")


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
    """Where the noun phrase begins whose head follows `tags`."""
    start = len(tags)
    while start and tags[start - 1] in NOUNS:
        start -= 1
    while start and tags[start - 1] in MODIFIERS:
        start -= 1
    return start - 1 if start and tags[start - 1] in ARTICLES else start


def _first(positions: Iterable[int]) -> int:
    return next(iter(positions), 0)
