import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from subo.pair import Pair
from subo.taxonomy import Link, Taxonomy


def link(child, parent, score=0.9, kind="subclass", judgement=None):
    return Link(child, parent, Pair(child, parent, kind, score, child, parent, parent, judgement=judgement))


def taxonomy_of(*links):
    return Taxonomy("de", {end: end for each in links for end in (each.child, each.parent)}, links, {})


def ends(links):
    return {(each.child, each.parent) for each in links}


def test_a_cycle_breaks_at_its_weakest_link():
    taxonomy = taxonomy_of(link("a", "b", 0.9), link("b", "c", 0.6), link("c", "a", 0.8))
    assert ends(taxonomy.links()) == {("a", "b"), ("c", "a")}
    assert list(map(taxonomy.describe, taxonomy.cycles)) == ["b < c would close a cycle with c < a < b"]


def test_an_accepted_link_outweighs_any_score():
    taxonomy = taxonomy_of(link("a", "b", 1.0), link("b", "a", 1.0, judgement="accepted"))
    assert ends(taxonomy.links()) == {("b", "a")}


def test_a_head_yields_to_a_likely_pair_but_not_to_a_doubtful_one():
    assert ends(taxonomy_of(Link("a", "b"), link("b", "a", 0.5)).links()) == {("b", "a")}
    assert ends(taxonomy_of(Link("a", "b"), link("b", "a", 0.49)).links()) == {("a", "b")}


def test_a_link_that_others_imply_is_set_aside():
    taxonomy = taxonomy_of(link("a", "b", kind="instance"), link("b", "c"), link("a", "c", kind="instance"))
    assert ends(taxonomy.implied) == {("a", "c")}
    assert taxonomy.descendants("c") == {"a", "b"}
    assert [reading for reading in taxonomy if taxonomy.is_instance(reading)] == ["a"]


def test_no_chain_goes_on_through_an_instance_link():
    taxonomy = taxonomy_of(link("berlin", "city", kind="instance"), link("city", "term", kind="instance"))
    assert taxonomy.descendants("term") == {"city"}
    assert not taxonomy.is_instance("city")
    assert not taxonomy_of(*taxonomy.links(), link("berlin", "term")).implied


def is_a(links):
    """The closure, the slow way."""
    closure = ends(links)
    subclasses = ends(each for each in links if each.kind == "subclass")
    while longer := {(a, d) for a, b in closure for c, d in subclasses if b == c} - closure:
        closure |= longer
    return closure


READINGS = st.sampled_from("abcdefg")
LINKS = st.lists(
    st.builds(
        link, READINGS, READINGS, st.floats(0, 1), st.sampled_from(["subclass", "subclass", "instance"])
    ),
    unique_by=lambda each: (each.child, each.parent),
    max_size=20,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(LINKS)
def test_every_link_is_needed_implied_or_the_weakest_of_a_cycle(links):
    taxonomy = taxonomy_of(*links)
    needed = list(taxonomy.links())
    kept = {(each.child, each.parent): each for each in needed + taxonomy.implied}
    assert nx.is_directed_acyclic_graph(nx.DiGraph(list(kept)))
    assert len(kept) + len(taxonomy.cycles) == len(links)
    for cycle in taxonomy.cycles:
        assert (cycle.readings[0], cycle.readings[-1]) == (cycle.link.parent, cycle.link.child)
        assert all(kept[step].score >= cycle.link.score for step in nx.utils.pairwise(cycle.readings))
    assert is_a(needed) == is_a(kept.values())
    for each in needed:
        others = [other for other in needed if other is not each and other.kind in (each.kind, "subclass")]
        assert (each.child, each.parent) not in is_a(others)
    assert is_a(needed) == {(low, high) for high in taxonomy for low in taxonomy.descendants(high)}
