"""The tagger's figures, as Markdown.

python -m benchmarks.tagger            all of them
python -m benchmarks.tagger shipped    the shipped models on the gold sets, alone and beside the rules
python -m benchmarks.tagger nltk       plain tagging on EmpiriST, beside NLTK's TnT
python -m benchmarks.tagger paper      the paper's Tables 1 to 3 and Figures 3 to 5
"""

import argparse
import gzip
import time
from collections.abc import Callable

from nltk.tag.tnt import TnT

from benchmarks.gold import DATA, load_gold
from benchmarks.quality import exported_mentions, measure
from benchmarks.tagger_paper import print_table, redo_paper
from subo.tagger.hmm import Counts, Hmm, Observation, Settings

Tagged = list[tuple[str, str]]
RULES_ONLY = "builtin/"
"""The shipped rules as a folder, which brings no tagger."""


def shipped() -> None:
    rows = []
    for name in ("de-bio", "de-lead", "en-lead"):
        tagger, rules, both = (exported_mentions(name, [spec]) for spec in ("tagger", RULES_ONLY, "builtin"))
        for part in ("development", "held-out", "all"):
            gold = load_gold(name, part)
            alone = measure.score(gold, tagger, defining=True)
            changes = [
                " to ".join(f"{measure.score(gold, found, defining).f1:.3f}" for found in (rules, both))
                for defining in (True, False)
            ]
            rows.append([name, part, alone.precision, alone.recall, alone.f1, *changes])
    header = ["set", "part", "precision", "recall", "F1", "added to the rules: defining F1", "all-pairs F1"]
    print_table("The shipped tagger in the default export, by the defining measure", header, rows)


def read_empirist() -> dict[str, list[Tagged]]:
    parts: dict[str, list[Tagged]] = {"train": [], "test": []}
    with gzip.open(DATA / "treebanks" / "empirist.vrt.gz", "rt", encoding="utf-8") as lines:
        for line in lines:
            if line.startswith("<text "):
                part = parts["train" if 'set="train"' in line else "test"]
            elif line.startswith("<s>"):
                part.append([])
            elif "\t" in line:
                form, tag = line.split("\t")[:2]
                part[-1].append((form, tag))
    return parts


def timed(tagger: Callable[[list[str]], list[str]], test: list[Tagged]) -> tuple[float, float]:
    """Accuracy, and tokens in a second of CPU time."""
    start = time.process_time()
    given = [tag for sentence in test for tag in tagger([form for form, _ in sentence])]
    seconds = time.process_time() - start
    wanted = [tag for sentence in test for _, tag in sentence]
    return sum(a == b for a, b in zip(given, wanted, strict=True)) / len(wanted), len(wanted) / seconds


def nltk() -> None:
    parts = read_empirist()
    counts, peer = Counts(), TnT()
    for sentence in parts["train"]:
        counts.add([Observation(form) for form, _ in sentence], [tag for _, tag in sentence])
    hmm = Hmm(counts, Settings())
    peer.train(parts["train"])
    results = {
        "subo": timed(lambda forms: hmm.tag(map(Observation, forms)), parts["test"]),
        "NLTK": timed(lambda forms: [tag for _, tag in peer.tag(forms)], parts["test"]),
    }
    rows = [
        [name, accuracy, f"{speed:,.0f}", f"{speed / results['NLTK'][1]:.1f}"]
        for name, (accuracy, speed) in results.items()
    ]
    print_table(
        "STTS tagging on EmpiriST's test part", ["tagger", "accuracy", "tokens/s", "times NLTK"], rows
    )


def main() -> None:
    sections = {"shipped": shipped, "nltk": nltk, "paper": redo_paper}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("section", nargs="?", choices=sections)
    chosen = parser.parse_args().section
    for name in [chosen] if chosen else sections:
        sections[name]()


if __name__ == "__main__":
    main()
