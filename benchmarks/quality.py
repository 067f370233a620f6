"""Extraction quality on the gold sets, by the shared measure.

python -m benchmarks.quality                      the default export on the development part
python -m benchmarks.quality --rules mine.subo    another rule set
python -m benchmarks.quality --errors de-text     what is wrong or missed in the development part
"""

import argparse
import importlib.util
import io
import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.gold import DATA, SETS, SHARED, Part, load_gold
from subo.export.tables import write_jsonl
from subo.extraction import extract
from subo.kb import KnowledgeBase
from subo.pair import DEFAULT_MIN_SCORE


def load_measure() -> Any:
    specification = importlib.util.spec_from_file_location("score", SHARED / "score.py")
    module = sys.modules["score"] = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)
    return module


measure = load_measure()


def exported_mentions(name: str, rules: Sequence[str], min_score: float = DEFAULT_MIN_SCORE) -> Any:
    """Extract a whole gold set, as a user would, and read its export as the measure does."""
    export = io.StringIO()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "gold.db"
        extract([DATA / "gold" / f"{name}.jsonl"], path, name[:2], rules=rules, jobs=1)
        with KnowledgeBase.open(path) as kb:
            write_jsonl(kb.pairs(min_score=min_score), export)
    return measure.mentions_by_document(map(json.loads, export.getvalue().split("\n")[:-1]))


def tally(name: str, part: Part, found: Any) -> Any:
    return measure.score(load_gold(name, part), found, defining=name == "en-wcl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", default=SETS)
    parser.add_argument("--rules", action="append")
    parser.add_argument("--min-score", type=float, default=DEFAULT_MIN_SCORE)
    parser.add_argument("--errors", action="store_true")
    parser.add_argument("--held-out", action="store_true", help="score the held-out part too")
    options = parser.parse_args()
    for name in options.sets:
        found = exported_mentions(name, options.rules or ["builtin"], options.min_score)
        for part in ("development", "held-out", "all") if options.held_out else ("development",):
            print(f"{name:8} {part:12} {tally(name, part, found)}", flush=True)
        if options.errors:
            errors = tally(name, "development", found)
            print(*(f"wrong  {line}" for line in errors.wrong), sep="\n")
            print(*(f"missed {line}" for line in errors.missed), sep="\n")


if __name__ == "__main__":
    main()
