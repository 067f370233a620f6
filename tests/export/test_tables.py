import csv
import io
import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from taxonomy_samples import DOCUMENTS, reviewing, run

from subo.errors import SuboError
from subo.export.cells import format_cell, parse_cell
from subo.export.text import json_line, one_line
from subo.runtime import find_prolog


def records(kb, *options):
    return [json.loads(line) for line in run("export", kb, "--format", "jsonl", *options).stdout.splitlines()]


def words(kb, *options):
    return [(record["hyponym"], record["hypernym"]) for record in records(kb, *options)]


def test_jsonl_is_best_first_with_spans_into_the_document(kb):
    found = records(kb)
    assert [record["score"] for record in found] == sorted(
        (record["score"] for record in found), reverse=True
    )
    [duck] = [record for record in found if (record["hyponym"], record["hypernym"]) == ("Ente", "Tier")]
    [evidence] = duck["evidence"]
    assert (duck["kind"], evidence["rule"], evidence["source"]) == ("subclass", "others", "texte.jsonl")
    assert evidence["sentence"] == "Er füttert Enten und andere Tiere."
    assert DOCUMENTS[evidence["doc"]][slice(*evidence["hyponym_span"])] == "Enten"
    assert DOCUMENTS[evidence["doc"]][slice(*evidence["hypernym_span"])] == "Tiere"


def test_doubtful_pairs_are_held_back_and_counted(kb):
    assert set(words(kb, "--min-score", 0)) - set(words(kb)) == {("Wal", "Fisch")}
    assert "held back 1 " in run("export", kb).stderr


def test_accepted_and_other_relations_are_exported_by_option(kb):
    with reviewing(kb) as review:
        review.accept("Wal", "Fisch")
    assert words(kb, "--accepted") == [("Wal", "Fisch")]
    assert words(kb, "--relation", "pars") == [("Schnabel", "Möwe")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--min-score", "50"], "between 0 and 1"),
        (["--min-score", "nan"], "between 0 and 1"),
        (["--relation", "PART"], "only PARS, SUB0"),
        (["--relation", "PARS", "--format", "skos"], "holds the taxonomy"),
        (["--base-iri", "my terms", "--format", "skos"], "no absolute IRI"),
    ],
)
def test_bad_options_are_named(kb, options, message):
    with pytest.raises(SuboError, match=message):
        run("export", kb, *options)


def test_csv_opens_with_umlauts_and_without_formulas(kb, tmp_path):
    run("export", kb, "-o", tmp_path / "pairs.csv")
    data = (tmp_path / "pairs.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfhyponym,hypernym,kind,score,")
    assert data == run("export", kb, "--format", "csv").stdout_bytes
    rows = {row["hyponym"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}
    assert rows["Möwe"]["hypernym"] == "Vogel"
    assert (rows["Fuchs"]["doc"], rows["Fuchs"]["sentence"]) == ("'=1+1", DOCUMENTS["=1+1"])


def test_tsv_is_read_alike_by_splitting_and_by_a_csv_reader(kb):
    with reviewing(kb) as review:
        review.add('"Ente', '"=1+1"')
    text = run("export", kb, "--format", "tsv").stdout
    rows = [line.split("\t") for line in text.splitlines()]
    assert rows == list(csv.reader(io.StringIO(text), delimiter="\t"))
    assert [(parse_cell(row[0]), parse_cell(row[1])) for row in rows[1:]] == words(kb)


def test_prolog_loads_in_plain_swipl(kb, tmp_path):
    run("export", kb, "-o", tmp_path / "pairs.pl")
    command = [find_prolog().executable, "-g", "forall(isa('Ente', X), writeln(X))", "-t", "halt", "pairs.pl"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (set(result.stdout.split()), result.stderr) == ({"Vogel", "Tier"}, "")


@settings(derandomize=True)
@given(st.text(st.sampled_from("=+-@'\" \t\r\n\x00\x85\u2028aä1")))
def test_any_text_stays_text_on_one_line(text):
    cell = format_cell(text)
    assert not cell.startswith(tuple('=+-@\t\r "'))
    assert parse_cell(cell) == one_line(text)
    [line] = json_line(text).splitlines()
    assert json.loads(line) == text
