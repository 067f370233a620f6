"""MultiNet semantic networks.

"A skyscraper denotes a house." has a node for each thing and situation that it mentions, and arcs
from these to word readings and to each other:

    SUB(c2, skyscraper.1.1)  SUBS(c3, denote.1.1)  SUB(c5, house.1.1)
    SCAR(c3, c2)  OBJ(c3, c5)  TEMP(c3, present.0)

An anonymous node is numbered after the token that it stands for, counted from 1.
"""

from dataclasses import dataclass
from typing import NamedTuple

Span = tuple[int, int]

RELATIONS = {
    "SUB": "the object x is a case of the concept y",
    "SUBS": "the situation x is a case of the concept y",
    "SUBR": "the copula x is of the kind y: sub.0, equ.0, pred.0 or prop.0",
    "PRED": "x is a plurality of the concept y",
    "ARG1": "y is the subject of the copula x",
    "ARG2": "y is the predicate of the copula x",
    "AGT": "y is the agent of x",
    "SCAR": "y is the bearer of the state x",
    "EXP": "y experiences x",
    "OBJ": "y is the neutral object of x",
    "AFF": "y is changed by x",
    "ORNT": "x is addressed to y",
    "SSPE": "y specifies x: what something is called, or becomes",
    "MCONT": "the clause y is the content of x",
    "PROP": "x has the property y",
    "QUANT": "x has the quantifier or number y",
    "ATTCH": "x is the genitive of the head y",
    "ASSOC": "x is loosely linked to y",
    "EQU": "y is a loose apposition to x",
    "SYNO": "y is an abbreviation of x",
    "ELMT": "x is one of the plurality y",
    "SUBM": "x is given as an example of y",
    "TEMP": "x has the tense or time y",
    "LOC": "x is at y",
    "DIRCL": "x is directed to y",
    "ORIGL": "x comes from y",
    "MANNR": "x has the manner y",
    "PURP": "x has the purpose y",
    "CAUS": "x is the cause of y",
    "COND": "x is the condition of y",
    "CTXT": "x holds in the role y: 'as ...'",
    "COMPR": "x is compared with y",
    "MODL": "x has the modality y; non.0 negates",
    "ITMS": "y is a member of the list x",
    "VEL": "y is a member of the disjunction x",
    "MODP": "y is the grade or the property of the graded property x",
    "TUPL": "the concept x stands before the concept y in a close apposition",
    "FOLL": "x stands before y in one list",
}
"""What each arc RELATION(x, y) says. In Prolog the name is in lower case."""

ATTRIBUTES = {
    "kind": ("name", "noun", "pronoun"),
    "head": None,
    "det": ("definite", "indefinite", "demonstrative", "possessive", "negative", "quantified", "none"),
    "number": ("singular", "plural"),
    "case": ("nominative", "genitive", "dative", "accusative"),
    "prep": None,
    "degree": ("superlative",),
    "place": ("title", "opening", "aside"),
    "fact": ("hypothetical", "questioned"),
    "voice": ("passive",),
}
"""What anonymous nodes may have beside arcs, with the values; None where the value is any lemma."""


class Arc(NamedTuple):
    relation: str
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.relation}({self.source}, {self.target})"


class Attribute(NamedTuple):
    node: str
    key: str
    value: str


class Term(NamedTuple):
    """A dictionary form, and where it stands in its sentence."""

    text: str
    start: int
    end: int


class Mention(NamedTuple):
    """A noun phrase: the words behind one SUB or PRED arc from `node` to `concept`."""

    node: str
    concept: str
    first: int
    stop: int
    """`tokens[first:stop]` is the phrase with its article."""
    term: Term
    """What it is as a hyponym: the whole term or name."""
    noun: Term
    """What it is as a hypernym: the class noun, without describing adjectives."""
    phrase: str
    """The class noun with its adjectives, in dictionary form."""

    @property
    def is_name(self) -> bool:
        return is_name(self.concept)


@dataclass(frozen=True, slots=True)
class Network:
    arcs: tuple[Arc, ...]
    attributes: tuple[Attribute, ...] = ()
    mentions: tuple[Mention, ...] = ()


def word_key(lemma: str) -> str:
    """A lemma as it is spelled in a concept or an attribute."""
    return lemma.lower().replace(" ", "_")


def word_concept(lemma: str) -> str:
    return f"{word_key(lemma)}.1.1"


def name_concept(name: str) -> str:
    return f"{word_key(name)}.0"


def is_name(concept: str) -> bool:
    """True for built-in concepts such as `present.0` too."""
    return concept.endswith(".0")


def is_anonymous(node: str) -> bool:
    return "." not in node
