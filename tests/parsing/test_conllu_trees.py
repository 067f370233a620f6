"""Frozen trees: these need no spaCy model."""

import pytest

from subo import load_rules, read_documents
from subo.parsing import Parser
from subo.prolog import Matcher

# form, lemma, universal tag, features, head, relation
COPULA = """
Der der DET Case=Nom 2 det
Otter Otter NOUN Case=Nom|Number=Sing 5 nsubj
ist sein AUX Number=Sing|Tense=Pres|VerbForm=Fin 5 cop
ARTICLE ein DET Case=Nom 5 det
Marder Marder NOUN Case=Nom|Number=Sing 0 root
. . PUNCT _ 5 punct"""
CONTRACTION = """
Enten Ente NOUN Number=Plur 5 nsubj
und und CCONJ _ 4 cc
andere anderer ADJ _ 4 amod
Vögel Vogel NOUN Number=Plur 1 conj
brüten brüten VERB Number=Plur|VerbForm=Fin 0 root
am
an an ADP _ 8 case
dem der DET Case=Dat 8 det
Fluss Fluss NOUN Case=Dat|Number=Sing 5 obl
Rhein Rhein PROPN _ 8 appos"""
PASSIVE = """
Metals metal NOUN Number=Plur 9 nsubj:pass
( ( PUNCT _ 5 punct
such such ADJ _ 5 case
as as ADP _ 3 fixed
tin tin NOUN Number=Sing 1 nmod
) ) PUNCT _ 5 punct
were be AUX Tense=Past|VerbForm=Fin 9 aux:pass
not not PART Polarity=Neg 9 advmod
sold sell VERB VerbForm=Part 0 root
by by ADP _ 11 case
farmers farmer NOUN Number=Plur 9 obl:agent"""


def parse_tree(tmp_path, tree, language):
    lines, number = [], 0
    for row in map(str.split, tree.strip().splitlines()):
        if len(row) == 1:
            lines.append([f"{number + 1}-{number + 2}", row[0], *"_" * 8])
        else:
            number += 1
            lines.append([str(number), *row[:3], "_", *row[3:], "_", "_"])
    path = tmp_path / "tree.conllu"
    path.write_text("".join("\t".join(line) + "\n" for line in lines) + "\n", encoding="utf-8")
    [([sentence], _)] = Parser(language, model="no-model-is-needed").parse(list(read_documents([path])))
    return sentence


@pytest.mark.parametrize(
    ("language", "tree", "expected"),
    [
        ("de", COPULA.replace("ARTICLE", "ein"), {("Otter", "Marder")}),
        ("de", COPULA.replace("ARTICLE", "kein"), set()),
        ("de", CONTRACTION, {("Ente", "Vogel"), ("Rhein", "Fluss")}),
        ("en", PASSIVE, {("tin", "metal")}),
    ],
)
def test_the_shipped_rules_read_universal_dependencies(tmp_path, language, tree, expected):
    [matches] = Matcher(load_rules()).match([parse_tree(tmp_path, tree, language)])
    assert {(p.hyponym.term.text, p.hypernym.noun.text) for p in matches.proposals} == expected


def test_voice_tense_and_negation_come_from_the_tree(tmp_path):
    arcs = set(map(str, parse_tree(tmp_path, PASSIVE, "en").network.arcs))
    assert {"OBJ(c9, c1)", "AGT(c9, c11)", "TEMP(c9, past.0)", "MODL(c9, non.0)"} <= arcs
