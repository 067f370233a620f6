"""What the default model sees of a word, and when a word's own record overrules the rest.

Nearly all first sentences define something. Left to the probabilities, a likely noun would therefore
outweigh the "hat" of "hat eine Kirche", and a likely context the "Tochter" of "war eine Tochter des".
"""

from collections.abc import Mapping, Sequence

from subo.tagger.hmm import Observation
from subo.tagger.places import KIND, LINK, PLAIN, place_of, tag_of
from subo.tagger.words import FINITE_VERBS, HYPERNYM, PREPOSITIONS, Word

UNTELLING = frozenset({"ADJA", "ADJD", "CARD", "TRUNC", "FM", "XY", "JJ", "CD", "FW"})
"""Parts of speech whose words tell no more than their tag, and would only swell the lexicon."""


def observe(words: Sequence[Word]) -> list[Observation]:
    """A verb is seen with the opening preposition: "Als X wird" defines, "Beim X wird" does not."""
    opening = f"{words[0].form} " if words and words[0].pos in PREPOSITIONS else ""
    return [
        Observation(
            "" if pos in UNTELLING else opening + form if pos in FINITE_VERBS else _last_word(form), pos
        )
        for form, pos, _ in words
    ]


def links(seen: Mapping[str, int]) -> bool:
    """Did this verb lead to a hypernym in at least half of its training sentences?"""
    linking = sum(count for state, count in seen.items() if place_of(state) == LINK)
    return linking >= max(sum(seen.values()) / 2, 1)


def names_no_class(seen: Mapping[str, int]) -> bool:
    """Where this noun stood in a hypernym's place, was it none twice or more, and a third of the time?"""
    refused = sum(count for state, count in seen.items() if place_of(state) in (KIND, PLAIN))
    return refused > 1 and 2 * refused > sum(
        count for state, count in seen.items() if tag_of(state) == HYPERNYM
    )


def _last_word(form: str) -> str:
    return form.rpartition("_")[2]
