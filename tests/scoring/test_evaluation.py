import json

import pytest
from claim_samples import claims_kb, saved, subo

from subo.errors import SuboError
from subo.extraction import extract
from subo.kb import KnowledgeBase
from subo.scoring import evaluate

RULES = """
rule copula: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2)
shallow en is_a: SUB0(a1, a2) <- a1:NP "is" a2:NP "."
"""


def record(id, text, *pairs, title=None):
    def spans(word):
        return [[text.index(word), text.index(word) + len(word)]]

    gold = [
        {"hyponym_spans": spans(a), "hypernym_spans": spans(b), "optional": bool(o)} for a, b, *o in pairs
    ]
    return json.dumps({"id": id, "title": title, "text": text, "gold": gold})


def test_spans(tmp_path):
    (rules := tmp_path / "rules.subo").write_text(RULES)
    records = [
        record(1, "An oak is a tree.", ("oak", "tree"), title="Oak"),
        record(2, "A cat is a pet in most homes.", ("cat", "pet")),
        record(3, "A nap is a joy in the summer."),
        record(4, "A bottle is an animal."),
        record(5, "A fee is a cost.", ("fee", "cost", "optional")),
        record(6, "Metals such as tin melt.", ("tin", "Metals")),
    ]
    (gold := tmp_path / "gold.jsonl").write_text("\n".join(records))
    (other := tmp_path / "other.jsonl").write_text(record(1, "An elm is a thing."))
    extract([gold, other], tmp_path / "kb.db", "en", rules=rules, jobs=1)
    with KnowledgeBase.open(tmp_path / "kb.db") as kb:
        result = evaluate(kb, gold)
    exported = result.exported
    assert (exported.precision, exported.recall, exported.f1) == pytest.approx((2 / 3,) * 3)
    assert (result.rejected.right, result.rejected.wrong) == (0, 1)
    assert {rule: (tally.right, tally.wrong) for rule, tally in result.by_rule.items()} == {
        "copula": (2, 2),
        "is_a": (1, 1),
    }
    assert result.by_rule_on_first_sentences["copula"].precision == 1
    assert {name: tally.right for name, tally in result.by_method.items()} == {
        "deep and shallow": 1,
        "deep only": 1,
    }
    assert (result.by_score[0.5].right, result.by_score[0.95].right) == (2, 0)


def test_a_table_of_pairs_judges_only_its_own_hyponyms(tmp_path):
    kb = saved(claims_kb("en", "oak < tree", "oak < plant", "cat < pet"), tmp_path / "kb.db")
    (gold := tmp_path / "gold.csv").write_text("Hyponym;Hypernym\nOak;tree\nelm;tree\nash;tree\n")
    lines = subo("evaluate", kb, gold).stdout.splitlines()
    assert lines[1].split() == ["exported", "0.500", "0.333", "0.400", "1", "1"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (record("x", "An elm is a tree.", ("elm", "tree")), "extract the gold standard's own text"),
        (record("x", "Nothing."), "has no gold pairs"),
        ('{"text": "No gold."}', "gold.jsonl:1"),
    ],
)
def test_a_gold_standard_that_says_nothing(tmp_path, text, cause):
    (gold := tmp_path / "gold.jsonl").write_text(text)
    with pytest.raises(SuboError, match=cause):
        evaluate(claims_kb("en", "oak < tree"), gold)
