"""The file that `subo learn` writes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from subo.authoring.pairs import format_pairs, text_pair
from subo.document import HOLE, Language
from subo.dsl import format_word, parse_rules
from subo.export.text import one_line
from subo.learner.learning import Learned
from subo.learner.readings import BASE_IMPORT
from subo.learner.rule import LearnedRule
from subo.learner.rule_text import clause, rule_name
from subo.parsing import parser_for
from subo.prolog import Matcher

EXAMPLES = 2
EXAMPLES_TRIED = 30


def format_learned(learned: Learned) -> str:
    """Ordinary rule text. The examples are parsed again, so that the text passes `subo check`."""
    relation, language = learned.settings.relation, learned.language
    prefix = f"learned_{language}" if relation == "SUB0" else f"{relation.lower()}_{language}"
    blocks = (
        format_rule(rule, name, relation, language, _corpus_sentences(rule))
        for rule, name in zip(learned.rules, rule_names(learned.rules, prefix), strict=True)
    )
    return "\n\n".join([_header(learned), BASE_IMPORT, *blocks]) + "\n"


def rule_names(rules: Sequence[LearnedRule], prefix: str) -> Iterator[str]:
    times: Counter[str] = Counter()
    for name in map(rule_name, rules):
        times[name] += 1
        yield f"{prefix}_{name}" + f"_{times[name]}" * (times[name] > 1)


def format_rule(
    rule: LearnedRule, name: str, relation: str, language: Language, sentences: Iterable[str]
) -> str:
    """The rule with its figures, and with the first of the sentences that it matches as examples."""
    text = (
        f"# Saves {rule.bits_saved:,.0f} bits. Support: {rule.support:,} of {rule.pairs:,} pairs"
        f" are seeds, {rule.reversals:,} are seeds reversed.\n"
        f"rule {name}:\n{clause(rule, relation)}\n  precision {rule.precision:.2f}"
    )
    matcher = Matcher(parse_rules(f"{BASE_IMPORT}\n{text}", name))
    return "\n".join([text, *islice(_yes_lines(matcher, language, sentences), EXAMPLES)])


def _header(learned: Learned) -> str:
    procedure = "the paper's procedure" if learned.settings.paper else "covering"
    lines = [
        f"Learned by `subo learn`, with {procedure}.",
        f"{learned.counts.capitalize()}.",
        "A precision is an estimate. It takes the surest patterns to be right nine times in ten, and",
        "compares how often the seeds know their pairs with how often they know the rule's.",
    ]
    if learned.stopped_by:
        lines.append(f"The run was cut short by {learned.stopped_by}; a whole one may find more.")
    return "\n".join(f"# {line}" for line in lines)


def _corpus_sentences(rule: LearnedRule) -> list[str]:
    """Short ones in which the rule finds only seeds come first."""
    unknown = {match.reading.text for match in rule.matches if not match.is_hit}
    texts = {match.reading.text for match in rule.matches if match.is_hit and HOLE not in match.reading.text}
    ranked = sorted(texts, key=lambda text: (text in unknown, not text.endswith("."), len(text), text))
    return list(dict.fromkeys(map(one_line, ranked[:EXAMPLES_TRIED])))


def _yes_lines(matcher: Matcher, language: Language, sentences: Iterable[str]) -> Iterator[str]:
    for sentence in sentences:
        matches = matcher.match(parser_for(language).sentences(sentence))
        if pairs := [text_pair(proposal) for match in matches for proposal in match.proposals]:
            yield f"  yes {language} {format_word(sentence)}  {format_pairs(pairs)}"
