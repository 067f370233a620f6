"""Count the builder's two German tables on running text.

    python -m scripts.builder_tables TEXT.jsonl.gz...

Genders: a plural does not show its gender, yet "elektrischen Geräten" must become "elektrisches Gerät".
Some articles do show it. A compound has its head's gender, so a noun is stored only where the longest
stored ending would give another.

Places: "Staatsbibliothek München" is one name, "Landeshauptstadt München" is a class and a name. A
place is a word that often follows "in" with no article.
"""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from subo.builder.dictionary import is_listed_noun, look_up

TABLES = Path(__file__).parents[1] / "engine/subo/builder"
GENDERS = {"das": "Neut", "ins": "Neut", "einen": "Masc", "eine": "Fem", "zur": "Fem"}
WORD = "[A-ZÄÖÜ][a-zäöüß]{2,}"
# After a comma, "das" is a relative pronoun.
NOUN_PHRASE = re.compile(rf"(?<!,) ({'|'.join(GENDERS)}) (?:[a-zäöüß]+(?:e|en) )?({WORD})[ ,.]")
CAPITALISED = re.compile(rf"( in)? ({WORD}(?:-{WORD})?)(?=[,.)]| [a-z(])")


def gender_table(texts: list[str]) -> dict[str, str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for text in texts:
        for article, noun in NOUN_PHRASE.findall(text):
            counts[noun.lower()][GENDERS[article]] += 1
    table: dict[str, str] = {}
    for noun in sorted(counts, key=lambda noun: (len(noun), noun)):
        [(gender, count)] = counts[noun].most_common(1)
        inherited = next((table[noun[cut:]] for cut in range(len(noun)) if noun[cut:] in table), None)
        if count >= 3 and count >= 0.75 * counts[noun].total() and gender != inherited:
            table[noun] = gender
    return table


def places(texts: list[str]) -> list[str]:
    counts = Counter((word, bool(prep)) for text in texts for prep, word in CAPITALISED.findall(text))
    return sorted(
        word
        for (word, follows_in), count in counts.items()
        if follows_in and count >= max(4, 0.2 * counts[word, False])
        if look_up(word, "de") == word and not is_listed_noun(word, "de")
    )


def read_texts(path: str) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line)["text"] for line in lines]


if __name__ == "__main__":
    texts = [text for path in sys.argv[1:] for text in read_texts(path)]
    genders = "".join(f"{noun}\t{gender}\n" for noun, gender in sorted(gender_table(texts).items()))
    (TABLES / "genders.de.tsv").write_text(genders, encoding="utf-8")
    (TABLES / "places.de.txt").write_text("".join(f"{place}\n" for place in places(texts)), encoding="utf-8")
