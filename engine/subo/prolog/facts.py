"""A sentence as Prolog sees it."""

from subo.dsl.terms import atom, compound, functor, listed
from subo.network import is_name
from subo.sentence import Sentence


def token_rows(sentence: Sentence) -> list[tuple[str, str, str]]:
    """Form, lemma and tag, spelled like the words of a rule."""
    return [(t[0].lower(), t[1].lower().replace(" ", "_"), t[2].lower()) for t in sentence.tokens]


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
