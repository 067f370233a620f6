"""The gold sets, and the part of each that is held out.

Nothing is written for, tuned on or trained on the held-out quarter, so its figures stand for new text.
"""

import json
import os
from pathlib import Path
from typing import Any, Literal

SHARED = Path(os.environ.get("SUBO_SHARED", Path(__file__).resolve().parents[2] / "shared"))
DATA = SHARED / "data"
SETS = ("de-bio", "de-lead", "de-text", "en-lead", "en-text", "en-wcl")

Record = dict[str, Any]
Part = Literal["development", "held-out", "all"]


def load_gold(name: str, part: Part = "development") -> list[Record]:
    with (DATA / "gold" / f"{name}.jsonl").open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    return [
        record
        for number, record in enumerate(records)
        if part in ("all", "held-out" if number % 4 == 3 else "development")
    ]
