"""Knowledge bases from claims alone, without the parser: "Hund < Tier" is a document that says just that."""

import sqlite3
from contextlib import closing

from typer.testing import CliRunner

from subo.cli.main import app
from subo.document import Document
from subo.dsl import parse_rules
from subo.kb import KnowledgeBase
from subo.kb.writing import Analysis, make_rows, store_rows
from subo.network import Mention, Network, Term, name_concept, word_concept
from subo.scoring import rescore
from subo.sentence import Proposal, Sentence, Token

RULES = """
rule mine: SUB0(a1, a2) <- SUB(d, a1) & ASSOC(d, f) & SUB(f, a2)
rule loose: SUB0(a1, a2) <- SUB(d, a1) & LOC(d, f) & SUB(f, a2)
rule measured: SUB0(a1, a2) <- SUB(d, a1) & PURP(d, f) & SUB(f, a2)
  precision 0.3
"""


def analysis(language, claim):
    """A name has a star in front. After "|" may follow the rule, and then what else the sentence says."""
    link, rule, rest = (*claim.split(" | "), *("mine", "")[claim.count(" | ") :])
    hyponym, hypernym = link.removeprefix("*").split(" < ", 1)
    text = f"{hyponym} is {hypernym} {rest}".strip()
    lower = Term(hyponym, 0, len(hyponym))
    upper = Term(hypernym, lower.end + 4, lower.end + 4 + len(hypernym))
    concept = name_concept(hyponym) if claim[0] == "*" else word_concept(hyponym)
    mentions = (
        Mention("c1", concept, 0, 1, lower, lower, hyponym),
        Mention("c3", word_concept(hypernym), 2, 3, upper, upper, hypernym),
    )
    words = lower, Term("is", lower.end + 1, lower.end + 3), upper
    tokens = tuple(Token(word.text, word.text, "NN", word.start, word.end) for word in words)
    sentence = Sentence(text, 0, 0, language, tokens, Network((), (), mentions))
    return Analysis(Document(text, claim, "claims"), [sentence], [[Proposal(rule, *mentions)]])


def claims_kb(language, *claims):
    kb = KnowledgeBase.in_memory(language, parse_rules(RULES, "mine.subo"))
    add_claims(kb, *claims)
    return kb


def add_claims(kb, *claims):
    store_rows(kb.connection, make_rows(analysis(kb.language, claim) for claim in claims))
    rescore(kb)


def saved(kb, path):
    with closing(sqlite3.connect(path)) as copy:
        kb.connection.backup(copy)
    return path


def links(kb, **filters):
    return [f"{pair.hyponym} < {pair.hypernym}" for pair in kb.pairs(**filters)]


def subo(*arguments, input=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)
