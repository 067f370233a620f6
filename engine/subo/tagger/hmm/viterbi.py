"""The most probable path through a sentence's candidate states."""

from collections.abc import Iterable
from math import inf, log

from subo.tagger.hmm.emissions import Candidates
from subo.tagger.hmm.transitions import Transitions

Trail = tuple[int, "Trail"] | None
"""The states so far, last first."""


def viterbi(lattice: Iterable[Candidates], transitions: Transitions, beam: float) -> tuple[float, list[int]]:
    """The best path after its log score. Paths that fall behind by the factor `beam` are given up."""
    width = log(beam)
    paths: dict[tuple[int, int], tuple[float, Trail]] = {(0, 0): (0.0, None)}
    floor = -inf
    for candidates in lattice:
        longer: dict[tuple[int, int], tuple[float, Trail]] = {}
        next_floor = -inf
        for pair, (score, trail) in paths.items():
            if score < floor:
                continue
            row, last = transitions[pair], pair[1]
            for state, emission in candidates:
                total = score + row[state] + emission
                if total < next_floor:
                    continue
                rival = longer.get((last, state))
                if rival is None or total > rival[0]:
                    longer[last, state] = total, (state, trail)
                    if total - width > next_floor:
                        next_floor = total - width
        paths, floor = longer, next_floor
    scores = {pair: score + transitions[pair][0] for pair, (score, _) in paths.items()}
    best = max(scores, key=scores.__getitem__)
    return scores[best], _unwound(paths[best][1])


def _unwound(trail: Trail) -> list[int]:
    states = []
    while trail:
        state, trail = trail
        states.append(state)
    return states[::-1]
