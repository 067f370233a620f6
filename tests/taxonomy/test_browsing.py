import json
import re
from itertools import pairwise

import pytest
from taxonomy_samples import reviewing, run

from subo.errors import SuboError
from subo.kb import KnowledgeBase
from subo.taxonomy import build_taxonomy


def links(path, **options):
    with KnowledgeBase.open(path) as kb:
        taxonomy = build_taxonomy(kb, **options)
    return {
        (taxonomy.label(link.child), taxonomy.label(link.parent)): link.origin for link in taxonomy.links()
    }


def tree(*arguments):
    return re.sub(r"\d\.\d\d", "S", run("tree", *arguments).stdout).splitlines()


def test_the_full_phrase_is_used_where_it_is_a_term(kb):
    found = links(kb)
    assert found["Transformator", "elektrische Maschine"] == "text"
    assert found["elektrische Maschine", "Maschine"] == "head"
    assert ("Transformator", "Maschine") not in found


def test_heads_can_be_switched_off_or_rejected_one_by_one(kb):
    assert links(kb)["Fußballtorhüter", "Torhüter"] == "head"
    assert ("Fußballtorhüter", "Torhüter") not in links(kb, heads=False)
    run("review", kb, "--reject", "Fußballtorhüter", "Torhüter")
    assert ("Fußballtorhüter", "Torhüter") not in links(kb)


def test_the_accepted_taxonomy_holds_nothing_else(kb):
    with reviewing(kb) as review:
        review.accept("Oliver Kahn", "Fußballtorhüter")
        review.accept("Torhüter", "Sportler")
    assert set(links(kb, accepted=True)) == {("Oliver Kahn", "Fußballtorhüter"), ("Torhüter", "Sportler")}


def test_a_cycle_of_accepted_links_is_not_broken_silently(kb, caplog):
    with reviewing(kb) as review:
        review.accept("Vogel", "Tier")
        review.add("Tier", "Vogel")
    links(kb)
    assert (
        "left out a link that you accepted: Vogel < Tier would close a cycle with Tier < Vogel" in caplog.text
    )


def test_tree_shows_ancestors_and_descendants(kb):
    assert tree(kb, "torhüter") == [
        "Torhüter  [torhüter.1.1]",
        "is a kind of",
        "└── Sportler  S",
        "subclasses",
        "└── Fußballtorhüter  (by its head)",
        "    └── Oliver Kahn  S (instance)",
    ]
    assert tree(kb, "Ente")[1:] == [
        "is a kind of",
        "└── Vogel  S",
        "    └── Tier  S",
        "also stated, and implied by the above: Tier  S",
    ]


def test_tree_says_what_it_cuts_off(kb):
    assert tree(kb, "Tier", "--depth", 1, "--limit", 1)[2:] == ["├── Vogel  S  … 2 below", "└── … and 2 more"]
    assert tree(kb, "--limit", 1)[0] == "Tier  (5 below)"


def test_tree_shows_a_long_chain_whole(kb):
    chain = [f"Stufe{letter}" for letter in "abcdefgh"]
    with reviewing(kb) as review:
        for lower, upper in pairwise(chain):
            review.add(lower, upper)
    assert tree(kb, chain[0])[-1].strip() == "└── Stufeh  S (accepted)"


def test_tree_keeps_two_readings_apart(kb):
    first, second = run("tree", kb, "Jaguar").stdout.split("\n\n")
    assert {"Raubkatze" in first, "Raubkatze" in second} == {True, False}
    assert ("Autohersteller" in first) != ("Raubkatze" in first)


def test_tree_finds_a_merged_variant_and_decomposed_umlauts(kb):
    with reviewing(kb) as review:
        review.merge("Ziege", "Geiß")
    assert tree(kb, "ziege")[1] == "also called Ziege"
    assert tree(kb, " Mo\u0308we ")[0].startswith("Möwe")


@pytest.mark.parametrize(
    ("term", "message"),
    [("Vogl", "did you mean Vogel"), ("Kahn", "Oliver Kahn"), ("Wal", "--min-score 0"), ("qqq", "taxonomy$")],
)
def test_tree_helps_with_an_unknown_term(kb, term, message):
    with pytest.raises(SuboError, match=message):
        run("tree", kb, term)


def test_stats_agree_with_the_export(kb):
    numbers = json.loads(run("stats", kb, "--format", "json").stdout)
    exported = run("export", kb).stdout.splitlines()
    assert numbers["documents"] == 7
    assert numbers["pairs"] == {
        "exported": len(exported),
        "held_back": 1,
        "rejected": 0,
        "accepted": 0,
        "of_other_relations": 1,
    }
    assert sum(numbers["scores"][10:]) == len(exported)
    rules = {row["rule"]: (row["pairs"], row["exported"], row["alone"]) for row in numbers["rules"]}
    assert (rules["others"], rules["once"]) == ((2, 2, 2), (1, 0, 0))
    assert re.search(r"\b1  held back", run("stats", kb).stdout)
