"""The description lengths of section 5 of the paper, on its Fig. 2 and on variants of it."""

import random
import re
from itertools import combinations

import networkx as nx
import pytest

from subo.learner.coding import Alphabets, Shape, binbits, ebits, rbits, vbits
from subo.learner.compression import (
    bits_saved_together,
    compress,
    compress_all,
    plain_bits,
    resolve_dependencies,
)
from subo.learner.patterns import A1, A2, contains, isomorphic, renamed, variables_of
from subo.learner.search import Beam, Search
from subo.network import Arc, is_anonymous


def arcs(text):
    found = [Arc(*parts) for parts in re.findall(r"(\w+)\(([\w.]+),([\w.]+)\)", text)]
    return renamed(found, {"a1": A1, "a2": A2})


D4 = arcs("SUB(d,a1) SCAR(e,d) SUBS(e,denote.1.1) TEMP(e,present.0) OBJ(e,f) SUB(f,a2)")
D4_WITHOUT_TENSE = tuple(arc for arc in D4 if arc.relation != "TEMP")
D7 = arcs("SUB(d,a1) ARG1(e,d) SUBR(e,sub.0) TEMP(e,present.0) ARG2(e,f) SUB(f,a2)")
BARE = renamed(D4, {"d": "c5", "e": "c8", "f": "c6"})
A = BARE + arcs("MODP(c4,very.1.1) MODP(c4,tall.1.1)")
B = A + arcs("PROP(c6,c4)")
RICH = B + arcs("PROP(c5,modern.1.1) MANNR(c8,usually.1.1)")
PARALLEL = B + arcs("EXP(c8,c5)")
COPULA = D7 + arcs("PROP(f,tall.1.1)")


@pytest.mark.parametrize(
    ("network", "alphabets", "nodes", "bits"),
    [
        (A, (7, 6), 10, (31.395477, 45.391164, 20.679700)),
        (D4, (7, 6), 7, (22.458839, 29.319418, 15.509775)),
        (B, (7, 7), 10, (31.395477, 47.561089, 25.266194)),
        (D4, (7, 7), 7, (22.458839, 29.319418, 16.844130)),
        (RICH, (9, 8), 12, (41.624063, 61.367051, 33.0)),
        (PARALLEL, (7, 8), 10, (31.395477, 47.561089, 40.0)),
    ],
)
def test_plain_lengths(network, alphabets, nodes, bits):
    shape, alphabets = Shape.of(network), Alphabets(*alphabets)
    assert shape.nodes == nodes
    assert (vbits(shape, alphabets), rbits(shape), ebits(shape, alphabets)) == pytest.approx(bits, abs=1e-6)
    assert plain_bits(network, alphabets) == pytest.approx(sum(bits), abs=1e-5)


@pytest.mark.parametrize(
    ("network", "alphabets", "counts", "bits", "total"),
    [
        (A, (7, 6), (3, 2, 0), (10.007027, 7.924813, 5.169925, 1.584963), 24.686727),
        (B, (7, 7), (4, 3, 1), (13.229420, 12.509775, 8.422065, 5.169925), 39.331184),
        (BARE, (7, 7), (0, 0, 0), (0, 0, 0, 1.584963), 1.584963),
        (RICH, (9, 8), (8, 5, 3), (28.359400, 28.072017, 15.0, 15.339850), 86.771267),
        (PARALLEL, (7, 8), (6, 4, 3), (19.429092, 20.171553, 12.0, 14.094738), 65.695383),
    ],
)
def test_lengths_compressed_by_d4(network, alphabets, counts, bits, total):
    alphabets = Alphabets(*alphabets)
    compressed = compress(network, D4, alphabets)
    shape, bindings = Shape.of(compressed.remainder), len(compressed.bindings)
    parts = vbits(shape, alphabets), rbits(shape), ebits(shape, alphabets), binbits(bindings, 3, shape.nodes)
    assert (shape.nodes, len(compressed.remainder), bindings) == counts
    assert parts == pytest.approx(bits, abs=1e-6)
    assert compressed.bits(alphabets) == pytest.approx(total, abs=1e-6)


def test_alphabets_give_all_anonymous_nodes_one_label():
    assert [Alphabets.of([network]) for network in (A, B, RICH, PARALLEL)] == [(7, 6), (7, 7), (9, 8), (7, 8)]


def test_a_set_pays_for_the_pattern_once():
    alphabets = Alphabets.of([B])
    plain = 600 * plain_bits(B, alphabets)
    assert plain == pytest.approx(62533.656278)
    assert plain - compress_all([B] * 600, D4, alphabets).bits_saved == pytest.approx(23667.333063)


MIXED = [B] * 10 + [COPULA] * 10


def compressions(*patterns):
    return [compress_all(MIXED, pattern, Alphabets(9, 10)) for pattern in patterns]


@pytest.mark.parametrize(
    ("patterns", "bits"),
    [
        ((), 1989.265073),
        ((D4,), 1381.968534),
        ((D7,), 1407.361045),
        ((D4_WITHOUT_TENSE,), 1596.060786),
        ((D4, D4_WITHOUT_TENSE), 1455.373790),
        ((D4, D7), 791.763756),
    ],
)
def test_combined_lengths(patterns, bits):
    plain = sum(plain_bits(network, Alphabets(9, 10)) for network in MIXED)
    assert plain - bits_saved_together(compressions(*patterns), 20) == pytest.approx(bits)


def test_dependency_resolution_drops_a_part_of_a_better_pattern():
    kept = resolve_dependencies(compressions(D4, D7, D4_WITHOUT_TENSE), 20)
    assert [compression.pattern for compression in kept] == [D4, D7]


def best_found(networks, beam):
    *_, global_best = Search(networks, Alphabets.of(networks), beam).steps()
    return global_best


def test_a_longer_part_of_a_pattern_can_compress_worse():
    def best_part(size):
        parts = [part for part in combinations(D4, size) if nx.is_weakly_connected(as_networkx(part))]
        return min(compress(RICH, part, Alphabets(9, 8)).bits(Alphabets(9, 8)) for part in parts)

    assert [round(best_part(size), 1) for size in range(1, 7)] == [125.4, 110.7, 108.1, 96.6, 98.1, 86.8]


def test_the_papers_stop_comes_too_soon_and_looking_ahead_mends_it():
    def with_other_modifiers(number):
        links = ["PROP", "MANNR", "MODP", "LOC"]
        modifiers = [arc for arc in RICH if arc not in BARE]
        return BARE + tuple(arc._replace(relation=links[(number + n) % 4]) for n, arc in enumerate(modifiers))

    networks = [with_other_modifiers(number) for number in range(40)]
    assert any(contains(found.pattern, D4) for found in best_found(networks, Beam()))
    assert not any(contains(found.pattern, D4) for found in best_found(networks, Beam(look_ahead=0)))


def random_network(rng):
    nodes = [f"c{number}" for number in range(rng.randint(2, 5))]
    targets = [*nodes, "one.1.1", "two.1.1"]
    drawn = [Arc(rng.choice("PQ"), rng.choice(nodes), rng.choice(targets)) for _ in range(rng.randint(2, 8))]
    return tuple(dict.fromkeys([Arc("SUB", "c0", A1), Arc("SUB", "c1", A2), Arc("P", "c0", "c1"), *drawn]))


def as_networkx(network):
    graph = nx.MultiDiGraph()
    graph.add_edges_from((source, target, {"label": relation}) for relation, source, target in network)
    nx.set_node_attributes(graph, {node: "" if is_anonymous(node) else node for node in graph}, "label")
    return graph


def equal_for_networkx(one, other):
    return nx.is_isomorphic(
        as_networkx(one),
        as_networkx(other),
        node_match=nx.isomorphism.categorical_node_match("label", None),
        edge_match=nx.isomorphism.categorical_multiedge_match("label", None),
    )


@pytest.mark.parametrize("seed", range(40))
def test_pattern_bindings_and_remainder_rebuild_the_network(seed):
    rng = random.Random(seed)
    network = random_network(rng)
    part = tuple(rng.sample(network, rng.randint(1, len(network))))
    pattern = renamed(part, {node: f"x{node}" for node in variables_of(part)})
    assert equal_for_networkx(compress(network, pattern, Alphabets.of([network])).restored(), network)


def test_isomorphism_agrees_with_networkx():
    rng = random.Random(0)
    patterns = [random_network(rng)[3:6] for _ in range(60)]
    verdicts = [
        (isomorphic(one, other), equal_for_networkx(one, other)) for one in patterns for other in patterns
    ]
    assert all(ours == theirs for ours, theirs in verdicts)
    assert sum(ours for ours, _ in verdicts) > len(patterns)


@pytest.mark.parametrize("seed", range(10))
def test_the_search_counts_as_plain_compression_does(seed):
    rng = random.Random(seed)
    networks = [random_network(rng) for _ in range(12)]
    found = best_found(networks, Beam(look_ahead=5, max_arcs=5))
    assert found
    for number, compression in enumerate(found):
        afresh = compress_all(networks, compression.pattern, Alphabets.of(networks))
        assert compression.savings == pytest.approx(afresh.savings)
        assert nx.is_weakly_connected(as_networkx(compression.pattern))
        assert contains(compression.pattern, arcs("SUB(x,a1)")) and contains(
            compression.pattern, arcs("SUB(x,a2)")
        )
        assert not any(equal_for_networkx(compression.pattern, other.pattern) for other in found[:number])
