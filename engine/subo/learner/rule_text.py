"""A learned rule in the rule language."""

import re
from collections.abc import Iterator, Mapping

from subo.dsl import format_concept, format_word
from subo.learner.patterns import A1, A2, MENTION, variables_of
from subo.learner.readings import CLASSIFIERS
from subo.learner.rule import LearnedRule
from subo.learner.trials import ANYTHING, Condition
from subo.network import ATTRIBUTES, Arc

LINE_WIDTH = 110
GLOSSES = {
    "ARG1": "is", "ARG2": "is", "FOLL": "and", "ITMS": "and", "VEL": "or", "SUBM": "example",
    "EQU": "apposition", "TUPL": "close_apposition", "ATTCH": "of", "CTXT": "as", "BEHIND": "kind_of",
    "ELMT": "one_of", "NAMED_AS": "named", "PURP": "for", "COMPR": "like", "SSPE": "called",
}  # fmt: skip
"""The words that relations lend to a rule's name."""


def rule_name(rule: LearnedRule) -> str:
    """What the rule reads, as in `and_other` or `name_is`."""
    arcs = [*rule.pattern, *(arc for arc, holds in rule.conditions if holds and ANYTHING not in arc)]
    subject = ["name" for arc in arcs if arc == ("kind", _ends(rule)[0], "name.")]
    verbs = [arc.target.split(".")[0] for arc in arcs if arc.relation == "SUBS" and "." in arc.target]
    links = [GLOSSES[arc.relation] for arc in arcs if arc.relation in GLOSSES]
    cues = [
        arc.target.split(".")[0]
        for arc in arcs
        if arc.relation in ("prep", "head", "PROP") and "." in arc.target
    ]
    words = [*subject, *verbs, *links, *cues] or [
        arc.relation for arc in rule.pattern if arc.target not in (A1, A2)
    ]
    return re.sub(r"\W+", "_", "_".join(dict.fromkeys(words)).lower()) or "close_apposition"


def clause(rule: LearnedRule, relation: str) -> str:
    head = f"  {relation}(a1, a2) <- "
    first, *others = _premise(rule)
    lines = [head + first]
    for part in others:
        if len(lines[-1]) + len(part) + 3 > LINE_WIDTH:
            lines.append(" " * (len(head) - 3))
        lines[-1] += f" & {part}"
    return "\n".join(lines)


def _premise(rule: LearnedRule) -> Iterator[str]:
    names = _variable_names(rule)
    yield from (_arc(arc, names) for arc in rule.pattern)
    for condition in sorted(rule.conditions, key=lambda condition: not condition.holds):
        yield _condition(condition, names)
    guarded = {arc.source for arc in rule.pattern if arc.relation == MENTION}
    yield from (f"not DOUBTED({names[each]})" for each in variables_of(rule.pattern) if each not in guarded)


def _ends(rule: LearnedRule) -> tuple[str, str]:
    nodes = {arc.target: arc.source for arc in rule.pattern if arc.relation in (MENTION, *CLASSIFIERS)}
    return nodes[A1], nodes[A2]


def _variable_names(rule: LearnedRule) -> dict[str, str]:
    """As in the paper: d and f are the two phrases, e, g, ... what lies between."""
    hyponym, hypernym = _ends(rule)
    inner = (variable for variable in variables_of(rule.pattern) if variable not in (hyponym, hypernym))
    names = dict(zip(inner, "eghijklmnpq", strict=False))
    return {**names, hypernym: "f", hyponym: "d", A1: "a1", A2: "a2", ANYTHING: ANYTHING}


def _arc(arc: Arc, names: Mapping[str, str]) -> str:
    source, target = (names.get(end) or format_concept(end) for end in arc[1:])
    relation = {A1: "LOWER", A2: "UPPER"}[arc.target] if arc.relation == MENTION else arc.relation
    return f"{relation}({source}, {target})"


def _condition(condition: Condition, names: Mapping[str, str]) -> str:
    (key, variable, value), holds = condition
    if key not in ATTRIBUTES:
        return ("" if holds else "not ") + _arc(condition.arc, names)
    value = value.removesuffix(".")
    if ATTRIBUTES[key] is None:
        value = format_word(value)
    elif value == "opening":
        value = "(title | opening)"
    return f"{names[variable]}.{key} {'=' if holds else '!='} {value}"
