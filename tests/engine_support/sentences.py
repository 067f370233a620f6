"""Sentences without a parser."""

import re

from subo.dsl import parse_rules
from subo.network import Arc, Attribute, Mention, Network, Term
from subo.prolog import Matcher
from subo.sentence import Sentence, Token


def mention(node, concept, first, stop):
    term = Term(concept.split(".")[0], first, stop)
    return Mention(node, concept, first, stop, term, term, term.text)


def network(facts, language="en"):
    """From "SUB c1 duck.1.1; c1.det = none". Each SUB or PRED arc has a mention."""
    parts = [part.split() for part in facts.split(";") if part.strip()]
    arcs = tuple(dict.fromkeys(Arc(*part) for part in parts if part[1] != "="))
    attributes = tuple(Attribute(*part[0].split("."), part[2]) for part in parts if part[1] == "=")
    nouns = (arc for arc in arcs if arc.relation in ("SUB", "PRED"))
    mentions = tuple(mention(arc.source, arc.target, i, i + 1) for i, arc in enumerate(nouns))
    return Sentence(facts, 0, 0, language, (), Network(arcs, attributes, mentions))


def tagged(text, language="en", attributes=""):
    """From "[the duck] and/CC [other animals/NNS/animal]". A phrase is named after its last word."""
    tokens, mentions = [], []
    for opens, word, closes in re.findall(r"(\[?)([^\s\[\]]+)(\]?)", text):
        form, tag, lemma = (*word.split("/"), None, None)[:3]
        if opens:
            first = len(tokens)
        tokens.append(Token(form, lemma or form, tag or "XX", len(tokens), len(tokens) + 1))
        if closes:
            concept = tokens[-1].lemma.lower() + (".0" if tag == "NNP" else ".1.1")
            mentions.append(mention(f"c{len(tokens)}", concept, first, len(tokens)))
    facts = Network((), network(attributes).network.attributes, tuple(mentions))
    return Sentence(text, 0, 0, language, tuple(tokens), facts)


def pairs(rules, sentence, **options):
    [matches] = Matcher(parse_rules(rules), **options).match([sentence])
    assert not matches.stopped
    return {f"{p.hyponym.term.text} < {p.hypernym.noun.text}" for p in matches.proposals}
