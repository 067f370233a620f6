"""`subo check`: lint rules and run their `yes` and `no` sentences."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from subo.authoring.advice import warnings
from subo.authoring.nearest import nearest_misses
from subo.authoring.pairs import TextPair, find_concepts, format_pairs, is_pair, text_pair
from subo.dsl import Problem, Rule, RuleError, RuleSet, RuleSyntaxError, load_rules
from subo.dsl.source import in_order
from subo.dsl.syntax import Example
from subo.parsing import parser_for
from subo.prolog import Matcher
from subo.sentence import Sentence


class Check(NamedTuple):
    problems: list[Problem]
    rules: int = 0
    examples: int = 0
    """Both are 0 if an error kept the rules from running."""

    @property
    def passed(self) -> bool:
        return not any(problem.is_error for problem in self.problems)

    def summary(self) -> str:
        errors = sum(problem.is_error for problem in self.problems)
        counts = {"error": errors, "warning": len(self.problems) - errors}
        if self.rules or self.passed:
            counts = {"rule": self.rules, "sentence": self.examples, **counts}
        return ", ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())


def check(rules: Sequence[str | Path] | RuleSet, model: str | None = None) -> Check:
    """Raises SuboError only for files that cannot be read or parsed.

    Imported files are linted for errors; warnings and sentences are those of the files named.
    """
    try:
        ruleset = rules if isinstance(rules, RuleSet) else load_rules(rules)
    except RuleSyntaxError:
        raise
    except RuleError as error:
        return Check(list(error.problems))
    named = {file.source for file in ruleset.files if file.is_named}
    own = [rule for rule in ruleset.rules if rule.at.source in named]
    problems = [problem for problem in warnings(ruleset) if problem.at.source in named]
    problems += failed_examples(ruleset, own, model)
    return Check(in_order(problems), len(own), sum(len(rule.examples) for rule in own))


def failed_examples(ruleset: RuleSet, rules: Sequence[Rule], model: str | None) -> Iterator[Problem]:
    examples = [(rule, example) for rule in rules for example in rule.examples]
    if not examples:
        return
    matcher = Matcher(ruleset)
    for rule, example in examples:
        sentences = parser_for(example.language, model).sentences(example.sentence)
        if fault := example_fault(matcher, rule, example, sentences):
            yield Problem(example.at, f"{rule.name} {fault}")


def example_fault(matcher: Matcher, rule: Rule, example: Example, sentences: list[Sentence]) -> str | None:
    if not sentences:
        return "has an example in which the parser finds no sentence"
    matches = matcher.match(sentences)
    if any(rule.name in match.stopped for match in matches):
        return "was stopped: it takes too many steps on this sentence"
    found = [proposal for match in matches for proposal in match.proposals if proposal.rule == rule.name]
    given = format_pairs(map(text_pair, found))
    if not example.holds:
        return f"must not match this sentence, but gives {given}" if found else None
    if not found:
        return f"does not match this sentence{first_failure(matcher, rule, sentences, example.pairs)}"
    missing = [pair for pair in example.pairs if not any(is_pair(proposal, pair) for proposal in found)]
    surplus = [proposal for proposal in found if not any(is_pair(proposal, pair) for pair in example.pairs)]
    if example.pairs and (missing or surplus):
        return f"gives {given}, and not {'just ' * (not missing)}{format_pairs(example.pairs)}"
    return None


def first_failure(matcher: Matcher, rule: Rule, sentences: list[Sentence], pairs: Sequence[TextPair]) -> str:
    misses = (
        nearest_misses(matcher, [rule], sentence, find_concepts(sentence, pairs[0]) if pairs else (), 1)[0]
        for sentence in sentences
    )
    return "".join(
        f": {failure.summary()}" for failure in min(misses, key=lambda miss: miss.rank).failures[:1]
    )
