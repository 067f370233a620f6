"""A sentence as Prolog sees it."""

from subo.dsl.terms import atom, compound, functor, listed
from subo.network import is_name
from subo.sentence import Sentence


def token_columns(sentence: Sentence) -> tuple[list[str], ...]:
    """The forms, the lemmas and the tags, spelled like the words of a rule."""
    tokens = sentence.tokens
    lemmas = [token[1].lower().replace(" ", "_") for token in tokens]
    return [token[0].lower() for token in tokens], lemmas, [token[2].lower() for token in tokens]


def token_rows(sentence: Sentence) -> list[tuple[str, ...]]:
    return list(zip(*token_columns(sentence), strict=True))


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
