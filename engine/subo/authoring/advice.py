"""What runs, but cannot do what its author meant."""

from collections.abc import Iterator
from dataclasses import fields

from subo.dsl import RuleSet, syntax
from subo.dsl.logic import Fact
from subo.dsl.names import READING
from subo.dsl.parser import parse_file
from subo.dsl.source import Place, Problem, unknown
from subo.network import RELATIONS, word_key

NETWORK_READINGS = (".1.1", ".0")
TAGS = """
    ADJA ADJD ADV APPO APPR APPRART APZR ART CARD FM ITJ KOKOM KON KOUI KOUS NE NN NNE PAV PDAT PDS PIAT
    PIDAT PIS PPER PPOSAT PPOSS PRELAT PRELS PRF PROAV PTKA PTKANT PTKNEG PTKVZ PTKZU PWAT PWAV PWS TRUNC
    VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP VVFIN VVIMP VVINF VVIZU VVPP XY $, $. $(
    ADD AFX CC CD DT EX FW HYPH IN JJ JJR JJS LS MD NFP NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SYM TO
    UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX -LRB- -RRB- , . : $ `` ''
"""
"""STTS and the Penn Treebank's, with the few that spaCy's models add."""


def warnings(ruleset: RuleSet) -> Iterator[Problem]:
    yield from ruleset.program.problems
    for source in (file.source for file in ruleset.files if not parse_file(file.source)):
        yield Problem(Place(source, 0, 0), "this file has no statement", "warning")
    if ruleset.rules:
        yield from unused_definitions(ruleset)
    for statement in ruleset.statements:
        for node in nodes(statement):
            if isinstance(node, syntax.Word):
                yield from foreign_reading(node, ruleset)
            elif isinstance(node, syntax.Test) and node.key == "tag":
                yield from unknown_tags(node, ruleset)
    for rule in ruleset.rules:
        for example in rule.examples:
            if rule.language not in (None, example.language) and not example.holds:
                yield warning(example, f"this cannot fail: the rule reads only sentences in {rule.language}")


def unused_definitions(ruleset: RuleSet) -> Iterator[Problem]:
    program = ruleset.program
    for table in (program.names.sets, program.names.helpers, program.names.phrases):
        yield from (warning(s, f"nothing uses the {table.what} {s.name}") for s in table.unused())
    clauses = (*program.deep.values(), *program.axioms, *(c for cs in program.helpers.values() for c in cs))
    read = {goal.name for clause in clauses for goal in clause.body.walk() if isinstance(goal, Fact)}
    for axiom in ruleset.axioms:
        if axiom.head.relation not in (*read, *RELATIONS):
            hint = unknown("relation", axiom.head.relation, RELATIONS).partition(";")
            yield warning(
                axiom.head, f"nothing uses the new relation {axiom.head.relation}{''.join(hint[1:])}"
            )


def foreign_reading(word: syntax.Word, ruleset: RuleSet) -> Iterator[Problem]:
    program = ruleset.program
    concept = word_key(word.text)
    is_known = concept in program.names.translations or concept in program.constants
    if (
        not word.quoted
        and READING.search(concept)
        and not concept.endswith(NETWORK_READINGS)
        and not is_known
    ):
        yield warning(word, f"{concept} never matches: in a network every word has the reading .1.1")


def unknown_tags(test: syntax.Test, ruleset: RuleSet) -> Iterator[Problem]:
    known = TAGS.split()
    for word in ruleset.program.names.words(test.values):
        if word.text.upper() not in known:
            yield warning(word, unknown("tag", word.text, known))


def nodes(node: syntax.Node) -> Iterator[syntax.Node]:
    yield node
    for field in fields(node)[1:]:
        value = getattr(node, field.name)
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, syntax.Node):
                yield from nodes(part)


def warning(node: syntax.Node, message: str) -> Problem:
    return Problem(node.at, message, "warning")
