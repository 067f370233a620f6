"""Text stays text, on each way into Prolog and back."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
from engine_support.sentences import mention
from hypothesis import example, given, settings
from hypothesis import strategies as st

from subo.dsl import format_concept, format_word, parse_rules
from subo.dsl.parser import source_of
from subo.errors import SuboError
from subo.network import Arc, Attribute, Network, word_key
from subo.prolog import Matcher, PrologError, atom, call
from subo.prolog.bridge import load_text, request
from subo.sentence import Sentence, Token

AWKWARD = st.sampled_from(
    [*"'\"\\%.\0\n\t ~`$_X", "null", "true", "[]", "\\x41\\", "'). :- halt. ", "😀", "ß"]
)
TEXTS = st.lists(AWKWARD | st.characters(codec="utf-8"), max_size=6).map("".join)
SEEDED = settings(derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    path = tmp_path_factory.mktemp("prolog") / "o'dd näme.pl"
    path.write_text(":- module(echo, []).\necho(X, X).\nparse(Text, Term) :- term_to_atom(Term, Text).\n")
    return path


@SEEDED
@given(TEXTS)
@example("\U0010ffff\ufeff\x7f\x85\u2028")
def test_data_and_quoted_atoms_come_back_unchanged(module, text):
    assert call(module, "echo", [text, 1, [2.5]]) == [text, 1, [2.5]]
    assert call(module, "parse", atom(text)) == text


@settings(SEEDED, max_examples=40)
@given(TEXTS.filter(lambda text: text.strip() and "\n" not in text and source_of("", text).text == text))
def test_any_word_can_be_named_in_a_rule_and_matched(word):
    concept = f"{word_key(word)}.1.1"
    rules = f"""words w = en({format_word(word)})
        rule deep: SUB0(a1, a2) <- SUB(d, a1) & PROP(d, {format_concept(concept)})
            & d.head = @w & SUB(d, a2) & TUPL(a1, a2)
        shallow flat: SUB0(a1, a2) <- a1:NP [lemma = {format_word(word)}] a2:NP"""
    arcs = [("SUB", "c1", concept), ("SUB", "c1", "é.0"), ("PROP", "c1", concept), ("TUPL", concept, "é.0")]
    mentions = mention("c1", concept, 0, 1), mention("c1", "é.0", 2, 3)
    network = Network(tuple(Arc(*arc) for arc in arcs), (Attribute("c1", "head", word_key(word)),), mentions)
    sentence = Sentence(word, 0, 0, "en", (Token(f"{word}\n", word, word, 0, 1),) * 3, network)
    matcher = Matcher(parse_rules(rules))
    assert [each.proposal for each in matcher.prove(sentence)] == [
        (r, *mentions, "SUB0") for r in ("deep", "flat")
    ]
    assert not matcher.prove(replace(sentence, language="de"))[1:]


def test_half_a_character_is_refused(module):
    with pytest.raises(SuboError, match="not valid Unicode"):
        call(module, "echo", "\ud800")


def test_faults_are_loud_and_leave_prolog_usable(module):
    with pytest.raises(PrologError, match="syntax_error"):
        load_text("broken", "broken", "fine(1).\nbroken(.\n")
    with pytest.raises(PrologError, match="existence_error"):
        request("echo", "missing", [])
    assert call(module, "echo", "still here") == "still here"


def test_a_process_that_used_prolog_ends_as_any_other():
    script = "import sys, subo.prolog.bridge as b; b.request('system', '=', 1); sys.exit('farewell')"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (1, "", "farewell\n")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork")
def test_a_forked_process_is_told_why_it_cannot_match():
    script = """import os, subo.prolog.bridge as b
b.request('system', '=', 1)
os.wait() if os.fork() else b.request('system', '=', 1)"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert 'use the start method "spawn"' in result.stderr
