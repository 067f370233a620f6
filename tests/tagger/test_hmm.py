import random
from itertools import product
from math import exp, inf

import pytest

from subo.errors import SuboError
from subo.tagger.hmm import Counts, Hmm, Observation, Settings


def train(sentences, **settings):
    counts = Counts()
    for sentence in sentences:
        forms, tags = zip(*(word.split("/") for word in sentence.split()), strict=True)
        counts.add([Observation(form) for form in forms], tags)
    return Hmm(counts, Settings(**settings))


def tag(hmm, sentence):
    return hmm.tag(map(Observation, sentence.split()))


def random_words(rng, count):
    return ["".join(rng.choices("abC", k=rng.randint(1, 3))) for _ in range(count)]


def random_hmm(rng, **settings):
    sentences = [
        " ".join(f"{word}/{rng.choice('WXYZ')}" for word in random_words(rng, rng.randint(1, 6)))
        for _ in range(12)
    ]
    return train(sentences, **settings)


def path_score(hmm, path):
    states = [0, 0, *(state for state, _ in path), 0]
    steps = zip(states, states[1:], states[2:], strict=False)
    return sum(hmm.transitions[a, b][c] for a, b, c in steps) + sum(emission for _, emission in path)


@pytest.mark.parametrize("seed", range(60))
def test_viterbi_finds_what_brute_force_finds(seed):
    rng = random.Random(seed)
    hmm = random_hmm(rng, beam=inf, smoothing=rng.choice([0, 2]), lambdas=rng.choice([None, (0.1, 0, 0.9)]))
    lattice = [hmm.emissions.candidates(Observation(word)) for word in random_words(rng, rng.randint(1, 5))]
    score, names = hmm.decode(lattice)
    states = map(hmm.states.index, names)
    found = [(state, dict(candidates)[state]) for state, candidates in zip(states, lattice, strict=True)]
    assert path_score(hmm, found) == pytest.approx(score)
    assert score == pytest.approx(max(path_score(hmm, path) for path in product(*lattice)))


@pytest.mark.parametrize("seed", range(5))
def test_transitions_are_distributions_even_after_unseen_contexts(seed):
    hmm = random_hmm(random.Random(seed))
    for pair in product(range(len(hmm.states)), repeat=2):
        assert sum(map(exp, hmm.transitions[pair])) == pytest.approx(1)


def test_given_lambdas_weigh_the_three_orders():
    hmm = train(["a/X b/Y c/Z", "b/Y a/X"], lambdas=(0.2, 0.3, 0.5))
    x, y, z = map(hmm.states.index, "XYZ")
    assert exp(hmm.transitions[x, y][z]) == pytest.approx(0.2 * 1 / 7 + 0.3 * 1 / 2 + 0.5 * 1)


def test_deleted_interpolation_credits_the_order_that_predicts_best():
    # Of 16 trigrams, 4 end in P or Q, which only two tags of context foretell, and 4 open a sentence.
    # For the rest one tag of context is enough.
    hmm = train(["a/A m/M p/P", "b/B m/M q/Q"] * 2)
    assert hmm.transitions.lambdas == pytest.approx((0, 12 / 16, 4 / 16))


def test_the_end_marker_decides_the_last_tag():
    hmm = train(["w/OPEN x/X", "w/OPEN x/X", "w/CLOSE"])
    assert tag(hmm, "w") == ["CLOSE"]
    assert tag(hmm, "w x") == ["OPEN", "X"]


def test_a_narrow_beam_gives_up_a_path_that_would_have_won():
    sentences = ["w/A x/X"] * 50 + ["w/B y/Y"]
    assert tag(train(sentences, lambdas=(0, 0, 1)), "w y") == ["B", "Y"]
    assert tag(train(sentences, lambdas=(0, 0, 1), beam=10), "w y") == ["A", "Y"]


WORDS = ["Malerin/JOB", "Musikerin/JOB", "Berlin/TOWN", "Dublin/TOWN", "Stettin/TOWN", "worin/ADV"]


def test_an_unknown_word_is_judged_by_its_ending_and_capitalisation():
    hmm = train(WORDS)
    assert [tag(hmm, word) for word in ("Politikerin", "Lublin", "hierin")] == [["JOB"], ["TOWN"], ["ADV"]]


def test_the_suffix_length_limits_what_is_seen_of_a_word():
    assert tag(train(WORDS, suffix_length=2), "Politikerin") == ["TOWN"]


def test_only_smoothing_lets_a_known_word_take_a_new_tag():
    sentences = ["ist/V Maler/JOB", "ist/V Bäcker/JOB", "der/D Lehrer/N"]
    assert tag(train(sentences), "ist Lehrer") == ["V", "N"]
    assert tag(train(sentences, smoothing=2, suffix_length=2), "ist Lehrer") == ["V", "JOB"]


def test_an_empty_sentence_has_no_tags():
    assert tag(train(WORDS), "") == []


@pytest.mark.parametrize(
    "settings",
    [
        {"lambdas": (0.5, 0.5, 0.5)},
        {"lambdas": (-1, 1, 1)},
        {"suffix_length": -1},
        {"beam": 1},
        {"smoothing": -1},
    ],
)
def test_impossible_settings_are_refused(settings):
    with pytest.raises(SuboError):
        Settings(**settings)
