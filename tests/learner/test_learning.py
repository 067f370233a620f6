"""`subo learn` on a small corpus, with the real parser and the real Prolog."""

import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from subo.authoring import check
from subo.cli.main import app
from subo.dsl import parse_rules
from subo.errors import SuboError
from subo.extraction import extract, find_pairs
from subo.kb import KnowledgeBase
from subo.learner import LearnSettings, format_learned, learn, read_seeds
from subo.learner.readings import BASE_IMPORT
from subo.learner.rule_text import clause
from subo.learner.seeds import seed_key
from subo.prolog import Matcher

PAIRS = [
    ("duck", "bird"), ("hammer", "tool"), ("trout", "fish"), ("rose", "flower"),
    ("chair", "seat"), ("truck", "vehicle"), ("wasp", "insect"), ("lemon", "fruit"),
]  # fmt: skip
PARTS = [("wheel", "car"), ("roof", "house"), ("page", "book"), ("blade", "knife")]
TEXT = [
    *(f"The {one} is a {other}." for one, other in PAIRS),
    *(f"The word {one} denotes a {other}." for one, other in PAIRS[:4]),
    *(f"We saw {one}s and other {other}s." for one, other in PAIRS[3:]),
    *(f"We saw {one}s and {other}s." for (one, _), (_, other) in zip(PAIRS, PAIRS[::-1], strict=True)),
    *(f"The {one} damaged a {other}." for (one, _), (_, other) in zip(PAIRS, PAIRS[::-1], strict=True)),
    *(f"The {whole} contains a {part}." for part, whole in PARTS),
    "The hammer damaged a tool.",
    "Violas and cellos are instruments.",
    "The whale is not a fish.",
    "Is the bat a bird?",
]


@pytest.fixture(scope="module")
def kb_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learner")
    (folder / "text.txt").write_text("\n\n".join(["This is a test.", *TEXT]))
    extract([folder / "text.txt"], folder / "kb.db", "en", jobs=1)
    return folder / "kb.db"


@pytest.fixture
def kb(kb_path):
    with KnowledgeBase.open(kb_path) as opened:
        yield opened


@pytest.fixture(scope="module")
def rules(kb_path):
    with KnowledgeBase.open(kb_path) as kb:
        return parse_rules(format_learned(learn(kb, PAIRS)), "learned")


@pytest.fixture
def seeds_file(tmp_path):
    path = tmp_path / "seeds.tsv"
    path.write_text("".join(f"{one}\t{other}\n" for one, other in PAIRS))
    return path


def pairs_in(text, rules, **options):
    return {(pair.hyponym, pair.hypernym) for pair in find_pairs(text, "en", rules=rules, **options)}


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("The oak is a tree.", {("oak", "tree")}),
        ("Oaks and elms are trees.", {("oak", "tree"), ("elm", "tree")}),
        ("The word kayak denotes a boat.", {("kayak", "boat")}),
        ("He sells violins and other instruments.", {("violin", "instrument")}),
        ("He sells violins and books.", set()),
        ("The storm damaged a boat.", set()),
        ("The oak is not a herb.", set()),
        ("The oak is no herb.", set()),
        ("Is the oak a herb?", set()),
        ("If the oak is a herb, we eat it.", set()),
        ("The word kayak does not denote a car.", set()),
    ],
)
def test_learned_rules_on_new_sentences(rules, text, pairs):
    assert pairs_in(text, rules) == pairs


def test_every_rule_has_examples_and_passes_check(rules):
    assert check(rules).problems == []
    assert all(rule.examples and 0.5 <= rule.precision <= 0.9 for rule in rules.rules)
    assert {"learned_en_is", "learned_en_denote", "learned_en_and_other"} <= {
        rule.name for rule in rules.rules
    }


@pytest.mark.parametrize(
    "settings", [LearnSettings(min_precision=0), LearnSettings(paper=True, look_ahead=2)]
)
def test_the_learners_matches_are_prologs(kb, settings):
    sentences = [stored.sentence for stored in kb.sentences()]
    learned = learn(kb, PAIRS, settings)
    assert len(learned.rules) > 1
    for rule in learned.rules:
        matcher = Matcher(parse_rules(f"{BASE_IMPORT}\nrule tried:\n{clause(rule, 'SUB0')}", "tried"))
        assert {match.place for match in rule.matches} == {
            (sentence.text, proposal.hyponym.concept, proposal.hypernym.concept)
            for sentence, matches in zip(sentences, matcher.match(sentences), strict=True)
            for proposal in matches.proposals
        }


def test_reversed_seeds_give_the_reversed_rule(kb):
    reversed_rules = parse_rules(format_learned(learn(kb, [pair[::-1] for pair in PAIRS])), "reversed")
    assert pairs_in("The oak is a tree.", reversed_rules, min_score=0) <= {("tree", "oak")}
    assert "ARG2(e, d)" in reversed_rules.rules[0].at.text


def test_another_relation(kb_path, tmp_path):
    (tmp_path / "parts.csv").write_text("Part;Whole\n" + "".join(f"{a.upper()}S;{b}\n" for a, b in PARTS))
    result = CliRunner().invoke(
        app, ["learn", str(kb_path), "--seeds", str(tmp_path / "parts.csv"), "--relation", "part-of"]
    )
    [rule] = parse_rules(result.stdout, "parts").rules
    assert (rule.name, rule.relation) == ("pars_en_contain", "PARS")


def test_the_surest_pairs_are_the_seeds_by_default(kb):
    assert ("oak", "tree") in pairs_in("The oak is a tree.", parse_rules(format_learned(learn(kb)), "own"))


def test_a_large_corpus_is_sampled_by_known_hyponyms(kb):
    learned = learn(kb, PAIRS[:4], LearnSettings(max_sentences=len(TEXT) - 1))
    assert learned.sentences == sum(any(one in text for one, _ in PAIRS[:4]) for text in TEXT)


def test_the_same_input_gives_the_same_file_in_any_process(kb, kb_path, seeds_file):
    command = [sys.executable, "-c", "from subo.cli.main import main; main()", "learn", kb_path, "--seeds"]
    environment = {**os.environ, "PYTHONHASHSEED": "1"}
    run = subprocess.run([*command, seeds_file], env=environment, capture_output=True, text=True, check=True)
    assert run.stdout == format_learned(learn(kb, PAIRS[::-1]))


def test_too_few_seeds_overwrite_nothing(kb_path, tmp_path):
    (tmp_path / "few.tsv").write_text("duck\tbird\nzebra\thorse\n")
    (output := tmp_path / "mine.subo").write_text("# mine")
    result = CliRunner().invoke(
        app, ["learn", str(kb_path), "--seeds", str(tmp_path / "few.tsv"), "-o", str(output)]
    )
    assert "seed pairs: 2" in str(result.exception) and "seed pairs found: 1" in str(result.exception)
    assert output.read_text() == "# mine"


def test_the_seeds_are_not_overwritten(kb_path, seeds_file):
    result = CliRunner().invoke(
        app, ["learn", str(kb_path), "--seeds", str(seeds_file), "-o", str(seeds_file)]
    )
    assert "will not overwrite the seeds" in str(result.exception)


def test_an_interrupt_keeps_the_rules_so_far(kb):
    def interrupt(message):
        if message.startswith("path 2"):
            raise KeyboardInterrupt

    learned = learn(kb, PAIRS, progress=interrupt)
    assert (learned.stopped_by, len(learned.rules)) == ("an interrupt", 1)
    assert "cut short by an interrupt" in format_learned(learned)


def test_the_time_budget_ends_the_run(kb):
    learned = learn(kb, PAIRS, LearnSettings(seconds=0))
    assert (learned.stopped_by, len(learned.rules)) == ("the time budget", 1)


@pytest.mark.parametrize(
    ("language", "typed", "dictionary_form"),
    [
        ("de", "GÄNSE", "Gans"),
        ("de", "elektrischen  Maschinen", "elektrische Maschine"),
        ("de", "Ka\u0308fern", "Käfer"),
        ("de", "blechblasinstrumente", "Blechblasinstrument"),
        ("de", "Seidenreiherkolonien", "Seidenreiherkolonie"),
        ("en", "Wind_Instruments", "wind instrument"),
        ("en", "GEESE", "goose"),
    ],
)
def test_seeds_in_any_case_or_inflection(language, typed, dictionary_form):
    assert seed_key(typed, language) == seed_key(dictionary_form, language)


def test_a_row_without_a_hypernym_is_named(tmp_path):
    (path := tmp_path / "seeds.csv").write_text("duck,bird\ntrout,fish\nrose,\n")
    with pytest.raises(SuboError, match=r"seeds\.csv:3: the hypernym is missing"):
        list(read_seeds(path, "en"))


def test_seeds_from_a_wordnet(tmp_path):
    links = {"duck": ("hypernym", "bird"), "animal": ("hyponym", "bird"), "bird": ("mero_part", "wing")}
    entries = "".join(
        f'<LexicalEntry id="e-{word}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        f'<Sense id="s-{word}" synset="{word}"/></LexicalEntry>'
        for word in (*links, "wing")
    )
    synsets = "".join(
        f'<Synset id="{word}" ili=""><SynsetRelation relType="{kind}" target="{target}"/></Synset>'
        for word, (kind, target) in links.items()
    )
    (path := tmp_path / "net.xml").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
        '<LexicalResource><Lexicon id="t" label="t" language="en" email="" license="" version="1">'
        f'{entries}{synsets}<Synset id="wing" ili=""/></Lexicon></LexicalResource>'
    )
    assert set(read_seeds(path, "en")) == {("duck", "bird"), ("duck", "animal"), ("bird", "animal")}
    assert set(read_seeds(path, "en", "PARS")) == {("wing", "bird")}
