"""A sentence as Prolog sees it."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import TypeVar

from subo.dsl.terms import atom, compound, functor, listed
from subo.network import is_name, word_key
from subo.sentence import Sentence

Word = TypeVar("Word")


def token_words(sentence: Sentence) -> list[str]:
    """All forms, then all lemmas, then all tags, spelled like the words of a rule."""
    words = list(chain(*islice(zip(*sentence.tokens, strict=True), 3)))
    # One call for all is several times as fast, and right unless a token has a line end in it.
    spelled = word_key("\n".join(words)).split("\n")
    return spelled if len(spelled) == len(words) else list(map(word_key, words))


def in_rows(words: Sequence[Word]) -> list[tuple[Word, Word, Word]]:
    """`token_words` as each token's form, lemma and tag."""
    count = len(words) // 3
    return list(zip(words[:count], words[count : 2 * count], words[2 * count :], strict=True))


def token_rows(sentence: Sentence) -> list[tuple[str, str, str]]:
    return in_rows(token_words(sentence))


def mention_rows(sentence: Sentence) -> list[tuple[int, int, int, str, str, str]]:
    return [
        (m.first + 1, m.stop + 1, index, m.node, m.concept, "name" if is_name(m.concept) else "noun")
        for index, m in enumerate(sentence.network.mentions)
        if m.first < m.stop
    ]


def sentence_facts(sentence: Sentence) -> list[str]:
    """All that compiled rules read, as Prolog terms without the full stop."""
    network = sentence.network
    return [
        compound("language", sentence.language),
        *(compound(functor(arc.relation), atom(arc.source), atom(arc.target)) for arc in network.arcs),
        *(compound("attribute", *map(atom, attribute)) for attribute in network.attributes),
        compound("tokens", compound("row", *(listed(map(atom, row)) for row in token_rows(sentence)))),
        *(compound("mention", *map(str, row[:3]), *map(atom, row[3:])) for row in mention_rows(sentence)),
    ]
