"""`subo suggest`: a first rule from a sentence with a marked pair, "{Metalle} wie [Eisen] rosten."."""

import re
from collections.abc import Iterator
from itertools import pairwise
from textwrap import fill

import networkx as nx

from subo.authoring.pairs import format_pairs, text_pair
from subo.document import Language
from subo.dsl import format_concept, format_word, parse_rules
from subo.errors import SuboError
from subo.export.text import one_line
from subo.network import Arc, Mention, Span, is_anonymous
from subo.parsing import parser_for
from subo.prolog import Matcher
from subo.sentence import Sentence

MARK = re.compile(r"\[[^][{}]+\]|\{[^][{}]+\}")
HOW_TO_MARK = 'mark one hyponym with [] and one hypernym with {}, as in "{Metals} such as [iron] rust."'
NOUN_ARCS = ("SUB", "PRED")
SITUATION_ARCS = ("SUBS", "SUBR")


def suggest(
    marked: str,
    language: Language,
    *,
    name: str = "suggested",
    shallow: bool = False,
    model: str | None = None,
) -> str:
    """Rule text that gives the marked pair, with the sentence as its `yes` example.

    The rule is deep unless `shallow` is set or the network does not link the two phrases.
    """
    if not name.isidentifier():
        raise SuboError(f"a rule's name has only letters, digits and _, unlike {name!r}")
    text, spans = unmarked(one_line(marked))
    sentence, hyponym, hypernym = marked_mentions(parser_for(language, model).sentences(text), text, spans)
    conditions = [] if shallow else deep_conditions(sentence, hyponym, hypernym)
    if conditions:
        rule = f"rule {name}:\n{rule_lines(conditions, '& ')}"
    else:
        rule = f"shallow {language} {name}:\n{rule_lines(pattern_items(sentence, hyponym, hypernym), '')}"
    [matches] = Matcher(parse_rules(rule)).match([sentence])
    if not any((p.hyponym, p.hypernym) == (hyponym, hypernym) for p in matches.proposals):
        raise SuboError("no rule of this kind can give the pair: one phrase lies within the other")
    pairs = format_pairs(map(text_pair, matches.proposals))
    return f"{rule}\n  yes {language} {format_word(sentence.text)}  {pairs}\n"


def unmarked(marked: str) -> tuple[str, list[Span]]:
    """The plain text, and where in it the hyponym and the hypernym stand."""
    marks = list(MARK.finditer(marked))
    if sorted(mark[0][0] for mark in marks) != ["[", "{"]:
        raise SuboError(HOW_TO_MARK)
    spans = {mark[0][0]: (mark.start() - 2 * i, mark.end() - 2 * (i + 1)) for i, mark in enumerate(marks)}
    return MARK.sub(lambda mark: mark[0][1:-1], marked), [spans["["], spans["{"]]


def marked_mentions(
    sentences: list[Sentence], text: str, spans: list[Span]
) -> tuple[Sentence, Mention, Mention]:
    found = []
    for start, end in spans:
        overlaps = [
            (min(end - s.start, m.term.end) - max(start - s.start, m.term.start), s, m)
            for s in sentences
            for m in s.network.mentions
        ]
        if not any(overlap > 0 for overlap, _, _ in overlaps):
            terms = ", ".join(mention.term.text for _, _, mention in overlaps) or "none"
            raise SuboError(
                f'the parser does not take "{text[start:end]}" for a noun phrase; it found {terms}'
            )
        found.append(
            max(overlaps, key=lambda overlap: (overlap[0], overlap[2].term.start - overlap[2].term.end))
        )
    (_, sentence, hyponym), (_, other, hypernym) = found
    if other is not sentence:
        raise SuboError("a rule reads one sentence, and the marked phrases are in two")
    if hyponym.concept == hypernym.concept:
        raise SuboError(f'the parser reads both marks as the one term "{hyponym.term.text}"')
    return sentence, hyponym, hypernym


def deep_conditions(sentence: Sentence, hyponym: Mention, hypernym: Mention) -> list[str]:
    """The shortest path between the two, with the words along it; nothing if there is none."""
    arcs = sentence.network.arcs
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from([hyponym.node, hypernym.node])
    graph.add_edges_from((a.source, a.target, {"arc": a}) for a in arcs if all(map(is_anonymous, a[1:])))
    if not nx.has_path(graph, hyponym.node, hypernym.node):
        return []
    path = nx.shortest_path(graph, hyponym.node, hypernym.node)
    links = [graph.edges[edge]["arc"] for edge in pairwise(path)]
    first, last = (Arc("(SUB|PRED)", mention.node, mention.concept) for mention in (hyponym, hypernym))
    names = variable_names(path, hyponym, hypernym)
    written = [
        f"{arc.relation}({', '.join(names.get(end) or format_concept(end) for end in arc[1:])})"
        for arc in (first, *links, *telling_arcs(sentence, path, hyponym, hypernym), last)
    ]
    return [*written, *guards(sentence, path, names)]


def telling_arcs(sentence: Sentence, path: list[str], hyponym: Mention, hypernym: Mention) -> Iterator[Arc]:
    """The verbs and nouns on the way, the order of an apposition, and adjectives between the two phrases."""
    first, second = sorted([hyponym.noun, hypernym.noun], key=lambda term: term.start)
    between = {token.lemma.lower() for token in sentence.tokens if first.end <= token.start < second.start}
    is_bare = not any(arc.relation in SITUATION_ARCS and arc.source in path for arc in sentence.network.arcs)
    for arc in sentence.network.arcs:
        is_order = arc.relation == "TUPL" and {*arc[1:]} == {hyponym.concept, hypernym.concept}
        is_on_the_way = arc.relation in (*NOUN_ARCS, *SITUATION_ARCS) and arc.source in path[1:-1]
        is_between = arc.relation == "PROP" and arc.source in path and arc.target.split(".")[0] in between
        if is_order or is_on_the_way or (is_between and is_bare):
            yield arc


def guards(sentence: Sentence, path: list[str], names: dict[str, str]) -> Iterator[str]:
    """The prepositions on the way, and tests that keep a denial from matching."""
    arcs, attributes = sentence.network.arcs, sentence.network.attributes
    # Only a node that depends on another of the path; the topmost one's preposition is not the pair's.
    links = (arc for arc in arcs if arc.source in path and arc.target in path and arc.relation != "FOLL")
    linked = {arc.source if arc.relation in ("SUBM", "ATTCH") else arc.target for arc in links}
    for node, key, value in attributes:
        if key == "prep" and node in linked:
            yield f"{names[node]}.prep = {format_word(value)}"
    situations = [arc.source for arc in arcs if arc.relation in SITUATION_ARCS and arc.source in path]
    for node in dict.fromkeys(situations):
        if ("MODL", node, "non.0") not in arcs:
            yield f"not MODL({names[node]}, non.0)"
    if situations and (path[-1], "det", "negative") not in attributes:
        yield f"{names[path[-1]]}.det != negative"


def variable_names(path: list[str], hyponym: Mention, hypernym: Mention) -> dict[str, str]:
    """As in the paper: d and f are the two phrases, e, g, ... what lies between."""
    inner = (*"eghk", *(f"x{number}" for number in range(1, len(path))))
    names = dict(zip(path[1:-1], inner, strict=False))
    return {**names, hypernym.node: "f", hyponym.node: "d", hyponym.concept: "a1", hypernym.concept: "a2"}


def pattern_items(sentence: Sentence, hyponym: Mention, hypernym: Mention) -> list[str]:
    """The tokens from one phrase to the other, with any noun phrase between them as NP."""
    (first, role), (last, last_role) = sorted([(hyponym, "a1"), (hypernym, "a2")], key=lambda m: m[0].first)
    items, position = [f"{role}:NP"], first.stop
    while position < last.first:
        stops = [m.stop for m in sentence.network.mentions if m.first == position < m.stop <= last.first]
        items.append("NP" if stops else format_word(sentence.tokens[position].form))
        position = max(stops, default=position + 1)
    # In "ducks and other animals" the telling word is within the second phrase.
    opening = sentence.tokens[last.first]
    if opening.start < last.noun.start and opening.tag not in ("ART", "DT"):
        items.append(f"[lemma={format_word(opening.lemma)}]")
    return [*items, f"{last_role}:NP"]


def rule_lines(parts: list[str], sign: str) -> str:
    # No-break spaces keep a condition on one line.
    unbroken = [(sign * bool(i) + part).replace(" ", "\u00a0") for i, part in enumerate(parts)]
    lines = fill(
        " ".join(unbroken),
        100,
        initial_indent="  SUB0(a1, a2) <- ",
        subsequent_indent=" " * (18 - len(sign)),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return lines.replace("\u00a0", " ")
