import random
import shutil
import subprocess
from itertools import combinations
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from subo.cli.main import app
from subo.dsl import compile_rules, load_rules
from subo.errors import SuboError
from subo.network import Arc, Network
from subo.runtime import find_prolog
from subo.sentence import Sentence, Token
from subo.workbench import show_network
from subo.workbench.drawing import draw_dot, draw_svg
from subo.workbench.drawing.layout import lay_out

FIGURE_1 = "A skyscraper denotes a very tall house."
PUBLISHED = ["builtin/published"]
SVG = "{http://www.w3.org/2000/svg}"
ODD = '<b>&amp; "x\\\x00\x1b'


def sentence_of(arcs, word="word"):
    return Sentence(word, 0, 0, "en", (Token(word, word, "NN", 0, len(word)),), Network(tuple(arcs)))


def test_text_stars_the_matched_arcs_only():
    text = show_network(FIGURE_1, "en", rules=PUBLISHED)
    assert "  * OBJ(c3, c7)\n" in text and "    PROP(c7, c6)\n" in text
    assert "=> SUB0(skyscraper.1.1, house.1.1) by d4" in text
    assert "*" not in show_network(FIGURE_1, "en")


def test_the_picture_has_bold_matched_arcs_and_a_dashed_inferred_one():
    picture = ElementTree.fromstring(show_network(FIGURE_1, "en", "svg", PUBLISHED))
    lines = [path for path in picture.iter(f"{SVG}path") if path.get("stroke")]
    assert sum(line.get("stroke-dasharray") != "none" for line in lines) == 1
    assert sum(float(line.get("stroke-width")) > 2 for line in lines) == 6
    assert len(lines) == 10


def test_dot_marks_the_same_arcs():
    dot = show_network(FIGURE_1, "en", "dot", PUBLISHED)
    assert dot.count("style=bold") == 6
    assert '"skyscraper.1.1" -> "house.1.1" [label="SUB0", style=dashed]' in dot


def test_compiled_rules_run_on_the_facts_in_a_plain_swipl(tmp_path):
    (tmp_path / "rules.pl").write_text(compile_rules(load_rules(PUBLISHED)), encoding="utf-8")
    (tmp_path / "facts.pl").write_text(show_network(FIGURE_1, "en", "prolog"), encoding="utf-8")
    command = [find_prolog().executable, "-g", "subo(A, B), print(A-B)", "-t", "halt", "rules.pl", "facts.pl"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("'skyscraper.1.1'-'house.1.1'", "")


@pytest.mark.parametrize(
    ("text", "message"), [(" ", "no sentence"), ("It rains. We stay.", "begins at: We stay")]
)
def test_a_picture_needs_one_sentence(text, message):
    with pytest.raises(SuboError, match=message):
        show_network(text, "en", "svg")


def test_the_files_suffix_chooses_the_format(tmp_path):
    def run(name):
        return CliRunner().invoke(app, ["network", FIGURE_1, "--lang", "en", "-o", str(tmp_path / name)])

    assert (run("a.SVG").exit_code, run("a.png").exit_code) == (0, 2)
    assert [path.read_text()[:4] for path in tmp_path.iterdir()] == ["<svg"]


def test_words_stay_text_in_svg():
    picture = ElementTree.fromstring(draw_svg(sentence_of([Arc("SUB", "c1", f"{ODD}.0")], ODD)))
    assert '<b>&amp; "x\\  .0' in [text.text for text in picture.iter(f"{SVG}text")]


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_words_stay_text_in_dot():
    dot = draw_dot(sentence_of([Arc("SUB", "c1", f"{ODD}.0")], ODD))
    drawn = subprocess.run(["dot", "-Tsvg"], input=dot.encode(), capture_output=True, check=True).stdout
    assert sum('<b>&amp; "x\\' in text.text for text in ElementTree.fromstring(drawn).iter(f"{SVG}text")) == 3


@pytest.mark.parametrize("seed", range(30))
def test_any_graph_is_drawn_whole_and_no_two_arcs_share_a_stretch(seed):
    rng = random.Random(seed)
    nodes = [*(f"c{number}" for number in range(1, 7)), "a.1.1", "b.1.1", "c.0"]
    arcs = list(dict.fromkeys(Arc(rng.choice(["SUB", "OBJ"]), *rng.choices(nodes, k=2)) for _ in range(seed)))
    picture = ElementTree.fromstring(draw_svg(sentence_of(arcs)))
    assert sum(text.text in ("SUB", "OBJ") for text in picture.iter(f"{SVG}text")) == len(arcs)
    layout = lay_out(sentence_of(arcs), arcs, ())
    for one, other in (*combinations(layout.left, 2), *combinations(layout.right, 2)):
        low, high = sorted([sorted(one[1:3]), sorted(other[1:3])])
        assert one.lane != other.lane or low[1] < high[0]
