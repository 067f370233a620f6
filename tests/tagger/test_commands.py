import json

import pytest
from typer.testing import CliRunner

from subo.cli.main import app
from subo.errors import SuboError
from subo.extraction import find_pairs
from subo.tagger.baselines import BASELINES

SAILOR = "Jan Ott war ein Seefahrer, der für die Krone segelte."
GOLD = [
    {
        "title": "Jan Ott",
        "text": SAILOR,
        "gold": [{"hyponym_spans": [[0, 7]], "hypernym_spans": [[16, 25]]}],
    },
    {"title": "Ulm", "text": "Ulm hat eine Kirche.", "gold": []},
]
DUMP = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xml:lang="de">
<page><title>Jan Ott</title>
<ns>0</ns><id>1</id><revision><text>'''Jan Ott''' war ein [[Seefahrer]], der für die Krone segelte.

== Leben ==
Er war ein Mann.
{{Personendaten|NAME=Ott, Jan|KURZBESCHREIBUNG=Seefahrer der spanischen Krone}}
</text></revision></page></mediawiki>"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, GOLD)))
    return tmp_path


def run(command):
    return CliRunner().invoke(app, ["tagger", *command.split(), "--lang", "de"], catch_exceptions=False)


def labels(command):
    lines = [line.split("\t") for line in run(command).stdout.splitlines()]
    return [f"{line[0]}/{line[2]}" for line in lines if len(line) == 3]


def test_a_dumps_person_data_labels_every_noun_that_it_names(folder):
    (folder / "dump.xml").write_text(DUMP, "utf-8")
    assert labels("label dump.xml") == ["Jan_Ott/SUBJECT", "Seefahrer/HYPERNYM", "Krone/HYPERNYM"]


@pytest.mark.parametrize("command", ["label --labels gold", "label --labels rules", "tag"])
def test_gold_rules_and_the_shipped_model_label_only_the_hypernym(command):
    assert labels(f"{command} gold.jsonl") == ["Jan_Ott/SUBJECT", "Seefahrer/HYPERNYM", "Ulm/SUBJECT"]


def test_a_corrected_file_makes_a_model_that_extraction_uses(folder):
    printed = run("label gold.jsonl --labels gold").stdout
    (folder / "mine.tsv").write_text(printed.replace("Kirche\tNN", "Kirche\tNN\tHYPERNYM"), "utf-8")
    run("train mine.tsv -o mine.tagger")
    [pair] = find_pairs("Bonn hat eine Oper.", "de", rules=["mine.tagger"], title="Bonn")
    assert (pair.hyponym, pair.hypernym) == ("Bonn", "Oper")


def test_bootstrap_adds_to_the_given_model():
    run("train gold.jsonl --labels gold --plain --suffix-length 4 --lambdas 0.1 0 0.9 -o a.tagger")
    assert "4 sentences" in run("bootstrap gold.jsonl --tagger a.tagger -o b.tagger").stderr


def test_evaluate_puts_the_baselines_beside_the_tagger():
    rows = [line.split() for line in run("evaluate gold.jsonl --labels gold").stdout.splitlines()[1:]]
    wrong = {row[0]: int(row[-2]) for row in rows if row[-3] == "1"}
    assert wrong == {"tagger": 0, "every_noun": 2, "pattern_2": 0, "pattern_3": 0}


def test_the_baselines_keep_to_their_examples():
    result = CliRunner().invoke(app, ["check", *(f"builtin/baselines/{name}" for name in BASELINES)])
    assert (result.exit_code, "9 sentences" in result.output) == (0, True)


def test_cross_validation_never_tests_on_what_it_trained_on():
    row = run("evaluate gold.jsonl --labels gold --folds 2").stdout.splitlines()[1].split()
    assert (row[-3], row[-1]) == ("0", "1")


def test_a_bad_record_is_listed_and_the_rest_is_kept(folder):
    (folder / "some.jsonl").write_text(json.dumps(GOLD[0]) + "\n{broken\n")
    result = run("tag some.jsonl")
    assert (result.exit_code, "some.jsonl:2" in result.stderr, "Seefahrer" in result.stdout) == (
        3,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train gold.jsonl --labels gold -o gold.jsonl", r"must end in \.tagger"),
        ("train gold.jsonl --labels description -o m.tagger", "no document has a description"),
        ("train gold.jsonl -o m.tagger", r"gold\.jsonl:1: .*--labels"),
        ("train gold.jsonl --rules builtin -o m.tagger", "--labels rules"),
        ("train gold.jsonl --labels gold --lambdas 1 1 1 -o m.tagger", "add up to 1"),
        ("tag gold.jsonl --tagger gold.jsonl", "not a tagger model"),
    ],
)
def test_bad_usage_is_explained_and_writes_nothing(folder, command, message):
    with pytest.raises(SuboError, match=message):
        run(command)
    assert [path.name for path in folder.iterdir()] == ["gold.jsonl"]


def test_a_gold_span_outside_its_text_is_named(folder):
    (folder / "bad.jsonl").write_text("\n" + json.dumps(GOLD[0] | {"text": "Jan Ott"}))
    with pytest.raises(SuboError, match=r"bad\.jsonl:2: .*\[16, 25\]"):
        run("label bad.jsonl --labels gold")
