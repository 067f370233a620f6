"""Make rules/learned.subo again.

python -m scripts.learned_rules

Rules are learned from the corpus and the outside seeds of the learner's benchmark. One ships if, on the
development part of the gold sets, it adds more right than wrong pairs to the other built-in rules. It must
also match one of the examples in learned_examples.toml, which become its own, and none of the traps there.
"""

import argparse
import json
import tempfile
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.gold import load_gold
from benchmarks.learner_corpus import add_corpus_option, training_sentences
from benchmarks.learner_seeds import outside_pairs
from benchmarks.quality import tally

from subo.document import Language
from subo.dsl import parse_rules
from subo.extraction import extract
from subo.kb import KnowledgeBase
from subo.learner import LearnedRule, LearnSettings
from subo.learner.learning import Learner
from subo.learner.readings import BASE_IMPORT
from subo.learner.rule_file import format_rule, rule_names
from subo.learner.rule_text import clause
from subo.learner.seeds import Seeds
from subo.network import Span
from subo.parsing import parser_for
from subo.prolog import Matcher

OUTPUT = Path(__file__).parents[1] / "rules" / "learned.subo"
EXAMPLES = tomllib.loads(Path(__file__).with_name("learned_examples.toml").read_text(encoding="utf-8"))
SETS = {"de": ("de-bio", "de-lead", "de-text"), "en": ("en-lead", "en-text")}
PREFIX = "mined"
HEADER = """\
# Learned rules that add right pairs to the others. `python -m scripts.learned_rules` writes this file, from
# Wikipedia text and seeds from OpenThesaurus, WordNet and editors' descriptions. The examples are our own."""

Mentions = dict[str, set[tuple[Span, Span]]]


class GoldSet:
    """The development part, and what the shipped rules find in it."""

    def __init__(self, name: str, language: Language) -> None:
        self.name = name
        self.found: Mentions = defaultdict(set)
        with tempfile.TemporaryDirectory() as folder:
            text, path = Path(folder) / "gold.jsonl", Path(folder) / "gold.db"
            text.write_text("".join(json.dumps(record) + "\n" for record in load_gold(name)))
            extract([text], path, language, jobs=1)
            with KnowledgeBase.open(path) as kb:
                self.stored = list(kb.sentences())
                for evidence in (evidence for pair in kb.pairs() for evidence in pair.evidence):
                    if not evidence.rule.startswith(PREFIX):
                        self.found[evidence.doc].add((evidence.hyponym_span, evidence.hypernym_span))

    def found_with(self, matcher: Matcher) -> Mentions:
        found = defaultdict(set, {document: set(mentions) for document, mentions in self.found.items()})
        for stored, matches in zip(
            self.stored, matcher.match([s.sentence for s in self.stored]), strict=True
        ):
            start = stored.sentence.start
            for proposal in matches.proposals:
                one, other = proposal.hyponym.term, proposal.hypernym.noun
                spans = (start + one.start, start + one.end), (start + other.start, start + other.end)
                found[stored.document.id].add(spans)
        return found


def falls_into_trap(matcher: Matcher, language: Language) -> bool:
    return any(
        proposal.hyponym.term.text == word
        for text, word in EXAMPLES["traps"][language].items()
        for matches in matcher.match(parser_for(language).sentences(text))
        for proposal in matches.proposals
    )


def shipped_rules(language: Language, rules: Sequence[LearnedRule]) -> Iterator[str]:
    sets = [GoldSet(name, language) for name in SETS[language]]
    for rule, name in zip(rules, rule_names(rules, f"{PREFIX}_{language}"), strict=True):
        matcher = Matcher(parse_rules(f"{BASE_IMPORT}\nrule {name}:\n{clause(rule, 'SUB0')}", name))
        found = [each.found_with(matcher) for each in sets]
        before = [tally(each.name, "development", each.found) for each in sets]
        after = [tally(each.name, "development", new) for each, new in zip(sets, found, strict=True)]
        right = sum(new.right - old.right for old, new in zip(before, after, strict=True))
        wrong = sum(len(new.wrong) - len(old.wrong) for old, new in zip(before, after, strict=True))
        print(f"{name}: {right} right and {wrong} wrong pairs more", flush=True)
        if right <= wrong or falls_into_trap(matcher, language):
            continue
        text = format_rule(rule, name, "SUB0", language, EXAMPLES[language])
        if "\n  yes " not in text:
            print(f"  left out for want of an example:\n{text}")
            continue
        for each, new in zip(sets, found, strict=True):
            each.found = new
        yield text.replace("\n  precision", f"\n{'':16}& language({language})\n  precision")


def write_rules(rules: Sequence[str]) -> None:
    OUTPUT.write_text("\n\n".join([HEADER, 'import "learned-base.subo"', *rules]) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_corpus_option(parser)
    given = parser.parse_args().kb
    rules = []
    for language in SETS:
        learner = Learner(Seeds(outside_pairs(language), language), LearnSettings())
        rules += shipped_rules(language, learner.run(training_sentences(language, given)).rules)
    write_rules(rules)


if __name__ == "__main__":
    main()
