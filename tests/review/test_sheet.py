import csv

import pytest
from claim_samples import claims_kb, links, saved, subo

from subo.errors import SuboError
from subo.review import Review, read_sheet, write_sheet


@pytest.fixture
def kb():
    return claims_kb("de", "=1+1 < Formel", "Gäns < Vogel", 'a,"b"; < Folge', "Hund < Tier")


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "sheet.csv"


def fill(sheet, edits, *more, encoding="utf-8", delimiter=","):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row | edits.get(row["hypernym"], {}) for row in csv.DictReader(file)]
    with sheet.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows([*rows, *more])


def read(kb, sheet):
    with Review(kb) as review:
        return read_sheet(review, sheet)


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8-sig", ","), ("cp1252", ";"), ("utf-16", "\t")])
def test_round_trip(kb, sheet, encoding, delimiter):
    assert write_sheet(kb, sheet) == 4
    assert ",=1+1" not in sheet.read_text("utf-8")
    edits = {
        "Formel": {"verdict": "Ja"},
        "Vogel": {"verdict": "y", "hyponym": "Gans"},
        "Folge": {"verdict": "N"},
    }
    added = {"verdict": "y", "hyponym": "Waldi", "hypernym": "Hund", "kind": "instance"}
    fill(sheet, edits, added, encoding=encoding, delimiter=delimiter)
    assert [f"{old}: {new}" for old, new in read(kb, sheet)] == ["Gäns < Vogel: Gans < Vogel"]
    first = list(kb.pairs(rejected=None))
    assert links(kb, accepted=True) == ["=1+1 < Formel", "Gans < Vogel", "Waldi < Hund"]
    assert links(kb, rejected=True) == ['a,"b"; < Folge']
    assert (read(kb, sheet), list(kb.pairs(rejected=None))) == ([], first)
    assert write_sheet(kb, sheet.with_name("rest.tsv")) == 1


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"verdict": "perhaps"}, "the verdict 'perhaps'"),
        ({"verdict": "y", "kind": "part"}, "the kind 'part'"),
        ({"verdict": "n", "hyponym": "Hund"}, "rejected here, and accepted at"),
        ({"verdict": "y", "hyponym": ""}, "cannot be empty"),
        ({"original": "Kuh < Tier"}, "has no pair 'Kuh < Tier'"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_taken_over(kb, sheet, row, cause):
    before = list(kb.pairs())
    write_sheet(kb, sheet)
    fill(
        sheet,
        {"Tier": {"verdict": "y"}, "Vogel": {"hyponym": "Gans"}},
        {"hyponym": "Katze", "hypernym": "Tier"} | row,
    )
    with pytest.raises(SuboError, match=f"sheet.csv:6: .*{cause}"):
        read(kb, sheet)
    assert list(kb.pairs()) == before


def test_a_sheet_is_never_overwritten(kb, sheet, tmp_path):
    path = saved(kb, tmp_path / "kb.db")
    assert "Wrote 2 pairs" in subo("review", path, "-o", sheet, "--limit", 2).stderr
    with pytest.raises(SuboError, match="may hold verdicts"):
        subo("review", path, "-o", sheet)
