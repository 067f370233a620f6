"""Rules on sentences, in SWI-Prolog."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any, Literal, NamedTuple

from subo.document import Language
from subo.dsl import Premise, RuleSet
from subo.dsl.compiler import Compiler
from subo.network import RELATIONS, Arc, Mention
from subo.prolog import bridge
from subo.prolog.jobs import Job, Task, Work
from subo.prolog.proof import Proof, read_proof
from subo.prolog.selection import Selector
from subo.prolog.solutions import Found, deep_solutions, shallow_solutions
from subo.sentence import Proposal, Sentence

MATCHER = Path(__file__).with_suffix(".pl")
INFERENCE_LIMIT = 3_000_000
"""For one rule on one sentence; about a quarter of a second."""
BATCH = 100
NUMBERS = count(1)

Answer = tuple[list[Any], list[Any]]
"""A sentence's rows, and the names of what the limit stopped."""


class Matches(NamedTuple):
    proposals: list[Proposal]
    stopped: list[str]
    """The rules and axioms that exceeded the inference limit on this sentence, and so gave nothing."""


class Proved(NamedTuple):
    proposal: Proposal
    proof: Proof
    """Empty for a shallow rule."""


class Matcher:
    def __init__(self, ruleset: RuleSet, axioms: bool = True) -> None:
        self.program = ruleset.program
        self.axioms = axioms
        self.relations = {rule.name: rule.relation for rule in ruleset.rules}
        self.tasks: dict[Premise | None, list[Task]] = {None: list(rule_tasks(ruleset))}
        self.selectors: dict[tuple[Premise | None, Language], Selector] = {}
        self.compiler = Compiler(self.program)
        self.compiling = Lock()
        self.module = f"subo_rules_{next(NUMBERS)}"
        bridge.load_text(self.module, self.module, self.compiler.file(ruleset.rules))
        bridge.call(MATCHER, "prepare", [self.module, list(RELATIONS)])

    def match(self, sentences: Sequence[Sentence]) -> list[Matches]:
        """What the rules propose, for each sentence."""
        answers = self.run([self.job(None, sentence) for sentence in sentences], "pairs")
        return [
            Matches(list(self.proofs(sentence, rows)) if rows else [], stopped)
            for sentence, (rows, stopped) in zip(sentences, answers, strict=True)
        ]

    def prove(self, sentence: Sentence) -> list[Proved]:
        """The same proposals as `match` gives, each with one proof."""
        [(rows, _)] = self.run([self.job(None, sentence)], "proofs")
        return [
            Proved(proposal, read_proof(proof)) for proposal, proof in self.proofs(sentence, rows).items()
        ]

    def search(self, premise: Premise, sentences: Sequence[Sentence]) -> list[Found]:
        """The solutions of a premise, for each sentence."""
        self.add(premise)
        answers = self.run([self.job(premise, sentence) for sentence in sentences], "proofs")
        read = shallow_solutions if premise.is_shallow else deep_solutions
        return [
            Found(read(rows, premise.variables, sentence), bool(stopped))
            for sentence, (rows, stopped) in zip(sentences, answers, strict=True)
        ]

    def derive(self, sentences: Sequence[Sentence]) -> list[list[Arc]]:
        """The arcs that the axioms add, for each sentence."""
        return [[Arc(*fact) for fact in facts if len(fact) == 3] for facts in self.derived_facts(sentences)]

    def derived_facts(self, sentences: Sequence[Sentence]) -> list[list[tuple[str, ...]]]:
        """Like `derive`, with the facts of any arity, each as its relation and its arguments."""
        strata = [[axiom.name for axiom in group] for group in self.program.strata.groups if self.axioms]
        work = Work(strata, [("derived", "")])
        jobs = [Job(work, s, (s.language, s.network.arcs, s.network.attributes, (), ())) for s in sentences]
        answers = self.run(jobs, "proofs")
        return [sorted((row[0].upper(), *row[1:]) for row in rows) for rows, _ in answers]

    def add(self, premise: Premise) -> None:
        with self.compiling:
            if premise not in self.tasks:
                number = len(self.tasks)
                bridge.load_text(self.module, f"{self.module}_{number}", self.compiler.query(number, premise))
                self.tasks[premise] = [
                    Task("pattern" if premise.is_shallow else "query", number, premise.logic)
                ]

    def job(self, premise: Premise | None, sentence: Sentence) -> Job | None:
        key = premise, sentence.language
        if key not in self.selectors:
            self.selectors[key] = Selector(self.program, self.tasks[premise], sentence.language, self.axioms)
        return self.selectors[key].job(sentence)

    def run(self, jobs: Sequence[Job | None], detail: Literal["pairs", "proofs"]) -> list[Answer]:
        answers: list[Answer] = [([], []) for _ in jobs]
        waiting = [(place, job) for place, job in enumerate(jobs) if job]
        for start in range(0, len(waiting), BATCH):
            by_work = defaultdict(list)
            for place, job in waiting[start : start + BATCH]:
                by_work[job.work].append((place, repeated_concepts(job.sentence), job.facts))
            groups = [(work.strata, work.tasks, sentences) for work, sentences in by_work.items()]
            for place, rows, stopped in bridge.call(
                MATCHER, "run", [self.module, INFERENCE_LIMIT, detail, groups]
            ):
                answers[place] = rows, stopped
        return answers

    def proofs(self, sentence: Sentence, rows: list[Any]) -> dict[Proposal, list[Any]]:
        mentions = sentence.network.mentions
        proofs: dict[Proposal, list[Any]] = {}
        for rule, first, second, *proof in rows:
            hyponym, hypernym = find_mention(mentions, first), find_mention(mentions, second)
            if hyponym and hypernym and hyponym.concept != hypernym.concept:
                proofs.setdefault(Proposal(rule, hyponym, hypernym, self.relations[rule]), proof)
        return proofs


def rule_tasks(ruleset: RuleSet) -> Iterator[Task]:
    program = ruleset.program
    for rule in ruleset.rules:
        if rule.is_shallow:
            yield Task("shallow", rule.name, program.shallow[rule.name].automaton, rule.language)
        else:
            yield Task("deep", rule.name, program.deep[rule.name])


def repeated_concepts(sentence: Sentence) -> list[str]:
    concepts = [mention[1] for mention in sentence.network.mentions]
    if len(set(concepts)) == len(concepts):
        return []
    return [concept for concept, times in Counter(concepts).items() if times > 1]


def find_mention(mentions: Sequence[Mention], reference: int | str | list[str]) -> Mention | None:
    """Prolog names a mention by its index, by its concept, or by its node and concept."""
    if isinstance(reference, int):
        return mentions[reference]
    if isinstance(reference, str):
        return next((mention for mention in mentions if mention.concept == reference), None)
    exact = (mention for mention in mentions if [mention.node, mention.concept] == reference)
    return next(exact, None) or find_mention(mentions, reference[1])
