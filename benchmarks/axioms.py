"""What the axioms and the shallow patterns add to the deep rules, before any scoring."""

from collections import defaultdict

from benchmarks.gold import SETS, load_gold
from benchmarks.quality import tally
from subo import Document, load_rules
from subo.parsing import parser_for
from subo.prolog import Matcher


def mentions(matcher, kept_rules, documents, parses):
    found = defaultdict(set)
    for document, (sentences, _) in zip(documents, parses, strict=True):
        for sentence, matches in zip(sentences, matcher.match(sentences), strict=True):
            for rule, hyponym, hypernym, _ in matches.proposals:
                if rule in kept_rules:
                    terms = hyponym.term, hypernym.noun
                    spans = tuple((sentence.start + term.start, sentence.start + term.end) for term in terms)
                    found[document.id].add(spans)
    return found


def main():
    ruleset = load_rules()
    everything = {rule.name for rule in ruleset.rules}
    deep = {rule.name for rule in ruleset.rules if not rule.is_shallow}
    with_axioms = Matcher(ruleset)
    columns = {
        "deep rules, no axioms": (Matcher(ruleset, axioms=False), deep),
        "deep rules": (with_axioms, deep),
        "shallow patterns": (with_axioms, everything - deep),
        "both": (with_axioms, everything),
    }
    print("| precision / recall |", " | ".join(columns), "|")
    for name in SETS:
        documents = [Document(r["text"], r["id"], title=r.get("title")) for r in load_gold(name, "all")]
        parses = parser_for(name[:2]).parse(documents)
        tallies = [tally(name, "all", mentions(*column, documents, parses)) for column in columns.values()]
        print(f"| {name} |", " | ".join(f"{t.precision:.2f} / {t.recall:.2f}" for t in tallies), "|")


if __name__ == "__main__":
    main()
