"""What the learner finds in real text, from seeds that no rule of ours produced.

python -m benchmarks.learner              both languages, scored on the development part
python -m benchmarks.learner de --paper   the paper's procedure too
"""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.learner_corpus import add_corpus_option, training_sentences
from benchmarks.learner_seeds import outside_pairs
from benchmarks.quality import exported_mentions, tally
from subo.document import Language
from subo.errors import SuboError
from subo.extraction import find_pairs
from subo.learner import LearnSettings, format_learned
from subo.learner.learning import Learner
from subo.learner.seeds import Seeds

PROBES = {
    "de": {
        "copula": ("Eine Bratsche ist ein Streichinstrument.", "Bratsche", "Streichinstrument"),
        "denotes": ("Aquädukt bezeichnet ein Bauwerk.", "Aquädukt", "Bauwerk"),
        "and other": ("Er füttert Enten und andere Tiere.", "Ente", "Tier"),
        "such as": ("Sie sammelt Metalle wie Kupfer und Zink.", "Kupfer", "Metall"),
    },
    "en": {
        "copula": ("A viola is a string instrument.", "viola", "string instrument"),
        "denotes": ("A skyscraper denotes a very tall house.", "skyscraper", "house"),
        "refers to": ("Erosion refers to a natural process.", "erosion", "process"),
        "and other": ("He feeds ducks and other animals.", "duck", "animal"),
        "such as": ("She collects metals such as copper and zinc.", "copper", "metal"),
    },
}


def rediscovered(language: Language, rules: Path) -> str:
    found = {
        name: tuple(pair) in {(p.hyponym, p.hypernym) for p in find_pairs(text, language, rules=[rules])}
        for name, (text, *pair) in PROBES[language].items()
    }
    return ", ".join(f"{name} {'found' if is_found else 'MISSED'}" for name, is_found in found.items())


def compare(language: Language, rules: Path, builtin: dict, parts: list) -> None:
    for name in f"{language}-lead", f"{language}-text":
        found = exported_mentions(name, [str(rules)])
        if name not in builtin:
            builtin[name] = exported_mentions(name, ["builtin"])
        for part in parts:
            ours, theirs = tally(name, part, found), tally(name, part, builtin[name])
            figures = f"P {ours.precision:.3f} R {ours.recall:.3f} F1 {ours.f1:.3f}"
            print(
                f"  {name:8} {part:12} {figures}, {ours.f1 / theirs.f1:.0%} of the built-in {theirs.f1:.3f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("languages", nargs="*", default=["de", "en"])
    parser.add_argument("--paper", action="store_true", help="compare with the paper's procedure")
    parser.add_argument("--held-out", action="store_true", help="score the held-out part too")
    add_corpus_option(parser)
    options = parser.parse_args()
    procedures = {"default": LearnSettings()}
    if options.paper:
        procedures |= {
            "paper": LearnSettings(paper=True),
            "paper-looking-ahead": LearnSettings(paper=True, look_ahead=2),
        }
    builtin = {}
    for language in options.languages:
        seeds = Seeds(outside_pairs(language), language)
        sentences = list(training_sentences(language, options.kb))
        for name, settings in procedures.items():
            started = time.process_time()
            try:
                learned = Learner(seeds, settings).run(sentences)
            except SuboError as error:
                print(f"{language} {name}: {error}")
                continue
            seconds = time.process_time() - started
            rules = Path(tempfile.gettempdir()) / f"learned-{language}-{name}.subo"
            rules.write_text(format_learned(learned), encoding="utf-8")
            print(
                f"{language} {name}: {len(learned.rules)} rules in {rules}, {seconds:.0f}s ({learned.counts})"
            )
            print(f"  {rediscovered(language, rules)}", flush=True)
            compare(language, rules, builtin, ["development", "held-out"][: 1 + options.held_out])


if __name__ == "__main__":
    main()
