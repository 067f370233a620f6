"""Are patterns planted in noisy synthetic networks recovered?

python -m benchmarks.learner_planted

A network is a random tree of nouns and verbs. A third of them hold a planted pattern with a true pair,
but lose each of its arcs one time in thirty. Others hold a decoy: a planted pattern with another word, or
negated, between unrelated nouns. True pairs also meet by chance. The seeds know a third of the true
pairs, and a tenth of the seeds are false. The rules are scored in Prolog on new networks.
"""

import random
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from subo.dsl import parse_rules
from subo.errors import SuboError
from subo.learner import LearnedRule, LearnSettings
from subo.learner.learning import Learner
from subo.learner.readings import BASE_IMPORT
from subo.learner.rule_text import clause
from subo.learner.seeds import Seeds
from subo.network import Arc, Mention, Network, Term
from subo.prolog import Matcher
from subo.sentence import Sentence

PLANTED = {
    "denotes": (55, "SUB(d,a1) SCAR(e,d) SUBS(e,denote.1.1) OBJ(e,f) SUB(f,a2)"),
    "copula": (25, "SUB(d,a1) ARG1(e,d) SUBR(e,sub.0) ARG2(e,f) SUB(f,a2)"),
    "and other": (12, "PRED(d,a1) FOLL(d,f) PROP(f,other.1.1) PRED(f,a2)"),
    "kind of": (5, "SUB(d,a1) ARG1(e,d) ARG2(e,g) ATTCH(f,g) SUB(g,sort.1.1) PROP(g,special.1.1) SUB(f,a2)"),
    "counts among": (3, "SUB(d,a1) SCAR(e,d) SUBS(e,count.1.1) DIRCL(e,f) PRED(f,a2)"),
}
"""Each with its share in percent."""
CUES = ("denote.1.1", "sub.0", "other.1.1", "special.1.1", "count.1.1")
ROLES = ("AGT", "SCAR", "OBJ", "LOC", "DIRCL")
WORDS, CLASSES = 3000, 150


class Sample(NamedTuple):
    sentence: Sentence
    pattern: str | None
    pair: tuple[str, str]


def true_pair(rng: random.Random) -> tuple[str, str]:
    word = rng.randrange(WORDS)
    return f"word{word}", f"class{word % CLASSES}"


def any_noun(rng: random.Random) -> str:
    return rng.choice(true_pair(rng))


def seeds(rng: random.Random) -> Seeds:
    known = [(f"word{word}", f"class{word % CLASSES}") for word in range(WORDS) if rng.random() < 1 / 3]
    false = [(true_pair(rng)[0], true_pair(rng)[1]) for _ in range(len(known) // 9)]
    return Seeds(known + false, "en")


def instance(pattern: str, pair: tuple[str, str]) -> list[Arc]:
    names = {"a1": f"{pair[0]}.1.1", "a2": f"{pair[1]}.1.1", "d": "c1", "e": "c2", "f": "c3", "g": "c4"}
    parts = re.findall(r"(\w+)\(([\w.]+),([\w.]+)\)", pattern)
    return [Arc(relation, names[source], names.get(target, target)) for relation, source, target in parts]


def decoy(arcs: list[Arc], rng: random.Random) -> list[Arc]:
    if rng.random() < 0.1 and any(arc.source == "c2" for arc in arcs):
        return [*arcs, Arc("MODL", "c2", "non.0")]
    return [arc._replace(target=f"cue{rng.randrange(30)}.1.1") if arc.target in CUES else arc for arc in arcs]


def with_noise(arcs: list[Arc], nouns: Sequence[str], rng: random.Random) -> list[Arc]:
    """Hang each noun on the network, as a genitive or through a new verb."""
    for number, noun in enumerate(nouns):
        node, verb, host = f"c{10 + number}", f"c{30 + number}", rng.choice(arcs).source
        arcs.append(Arc(rng.choice(("SUB", "PRED")), node, f"{noun}.1.1"))
        if rng.random() < 0.5:
            arcs += [Arc("ATTCH", node, host), Arc("PROP", node, f"adjective{rng.randrange(100)}.1.1")]
        else:
            arcs += [
                Arc(role, verb, end) for role, end in zip(rng.sample(ROLES, 2), (host, node), strict=True)
            ]
            arcs += [Arc("SUBS", verb, f"verb{rng.randrange(100)}.1.1"), Arc("TEMP", verb, "present.0")]
    return arcs


def sample(rng: random.Random) -> Sample:
    [name] = rng.choices(list(PLANTED), [share for share, _ in PLANTED.values()])
    is_planted = rng.random() < 1 / 3
    pair = true_pair(rng) if is_planted else (any_noun(rng), any_noun(rng))
    whole = instance(PLANTED[name][1], pair)
    arcs = [arc for arc in whole if rng.random() > 1 / 30] if is_planted else decoy(whole, rng)
    is_whole = is_planted and arcs == whole
    nouns = [any_noun(rng) for _ in range(rng.randint(2, 6))] + [*true_pair(rng)] * (rng.random() < 0.15)
    return Sample(as_sentence(with_noise(arcs, nouns, rng)), name if is_whole else None, pair)


def as_sentence(arcs: Sequence[Arc]) -> Sentence:
    nouns = [(arc, Term(arc.target.split(".")[0], 0, 0)) for arc in arcs if arc.relation in ("SUB", "PRED")]
    mentions = tuple(Mention(arc.source, arc.target, 0, 0, term, term, term.text) for arc, term in nouns)
    return Sentence(" ".join(map(str, arcs)), 0, 0, "en", (), Network(tuple(arcs), (), mentions))


def matcher_of(rules: Sequence[LearnedRule]) -> Matcher:
    texts = [f"rule r{number}:\n{clause(rule, 'SUB0')}" for number, rule in enumerate(rules)]
    return Matcher(parse_rules("\n".join([BASE_IMPORT, *texts]), "learned"))


def recovery(rules: Sequence[LearnedRule], samples: Sequence[Sample]) -> tuple[dict[str, float], float]:
    """The recall for each planted pattern, and the share of true pairs among all that the rules give."""
    planted, found, verdicts = Counter(), Counter(), []
    for each, matches in zip(samples, matcher_of(rules).match([s.sentence for s in samples]), strict=True):
        pairs = {(proposal.hyponym.term.text, proposal.hypernym.noun.text) for proposal in matches.proposals}
        planted[each.pattern] += 1
        found[each.pattern] += each.pair in pairs
        verdicts += [one[:4] == "word" and other == f"class{int(one[4:]) % CLASSES}" for one, other in pairs]
    return {name: found[name] / planted[name] for name in PLANTED}, sum(verdicts) / len(verdicts)


def main() -> None:
    procedures = {
        "default": LearnSettings(),
        "paper": LearnSettings(paper=True),
        "paper, looking ahead": LearnSettings(paper=True, look_ahead=2),
    }
    for run in range(3):
        rng = random.Random(run)
        known, training, new = (
            seeds(rng),
            [sample(rng) for _ in range(6000)],
            [sample(rng) for _ in range(3000)],
        )
        for name, settings in procedures.items():
            try:
                rules = Learner(known, settings).run(each.sentence for each in training).rules
            except SuboError as error:
                print(f"run {run}  {name:21}{error}")
                continue
            recalls, precision = recovery(rules, new)
            recalled = ", ".join(f"{pattern} {recall:.2f}" for pattern, recall in recalls.items())
            print(f"run {run}  {name:21}{len(rules):2} rules  precision {precision:.2f}  recall: {recalled}")


if __name__ == "__main__":
    main()
