"""Derive the table of German nouns' genders from running text.

    python scripts/derive_genders.py TEXT.jsonl.gz...

A plural does not show its gender, yet "elektrischen Geräten" must become "elektrisches Gerät". Some
articles do show it, so this counts them. A compound has its head's gender, so a noun is stored only
where the longest stored ending would give another.
"""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

TABLE = Path(__file__).parents[1] / "engine/subo/builder/genders.de.tsv"
GENDERS = {"das": "Neut", "ins": "Neut", "einen": "Masc", "eine": "Fem", "zur": "Fem"}
# After a comma, "das" is a relative pronoun.
NOUN_PHRASE = re.compile(
    rf"(?<!,) ({'|'.join(GENDERS)}) (?:[a-zäöüß]+(?:e|en) )?([A-ZÄÖÜ][a-zäöüß]{{2,}})[ ,.]"
)


def count_genders(paths: list[str]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for path in paths:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                for article, noun in NOUN_PHRASE.findall(json.loads(line)["text"]):
                    counts[noun.lower()][GENDERS[article]] += 1
    return counts


def shortest_table(counts: dict[str, Counter[str]]) -> dict[str, str]:
    table: dict[str, str] = {}
    for noun in sorted(counts, key=lambda noun: (len(noun), noun)):
        [(gender, count)] = counts[noun].most_common(1)
        inherited = next((table[noun[cut:]] for cut in range(len(noun)) if noun[cut:] in table), None)
        if count >= 3 and count >= 0.75 * counts[noun].total() and gender != inherited:
            table[noun] = gender
    return table


if __name__ == "__main__":
    rows = sorted(shortest_table(count_genders(sys.argv[1:])).items())
    TABLE.write_text("".join(f"{noun}\t{gender}\n" for noun, gender in rows), encoding="utf-8")
