"""What only the whole corpus can say about a pair: the paper's frequency and context.

Claims are gathered in a scratch database, which spills to disk, so memory stays flat. Both cues are
bounded, so they mean the same on one sentence and on a million.
"""

import math
import sqlite3
from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import groupby
from operator import itemgetter

from msgspec import msgpack

from subo.kb.judgements import Key
from subo.network import Network, word_key

_PROPERTIES_KEPT = 20
_SAMPLE = 600
"""The most pairs in a corpus that the shipped model learned from. A hypernym's hyponyms are counted as in
a sample of that size; otherwise every hypernym of a large corpus would look trustworthy."""

_TABLES = """
PRAGMA journal_mode = OFF;
CREATE TABLE claims (hyponym, hypernym, relation, data);
CREATE TABLE properties (word, property);
CREATE TABLE hyponyms (word PRIMARY KEY, pairs) WITHOUT ROWID;
CREATE TABLE hypernyms (word PRIMARY KEY, pairs) WITHOUT ROWID;
CREATE TABLE contexts (word PRIMARY KEY, shares) WITHOUT ROWID;
"""


class Survey:
    def __init__(self) -> None:
        self.scratch = sqlite3.connect("")
        self.scratch.executescript(_TABLES)
        self._share = 1.0
        self._as_hypernym = lru_cache(1 << 12)(lambda word: self._profile("hypernyms", word))
        self._as_hyponym = lru_cache(1)(lambda word: self._profile("hyponyms", word))

    def close(self) -> None:
        self.scratch.close()

    def add_claim(self, key: Key, data: bytes = b"") -> None:
        self.scratch.execute("INSERT INTO claims VALUES (?, ?, ?, ?)", (*key, data))

    def add_properties(self, network: Network) -> None:
        nouns = {mention.node: mention.noun.text for mention in network.mentions}
        self.scratch.executemany(
            "INSERT INTO properties VALUES (?, ?)",
            [
                (word_key(nouns[node]), quality)
                for relation, node, quality in network.arcs
                if relation == "PROP" and node in nouns and "." in quality
            ],
        )

    def count(self) -> None:
        """Call it once, after all has been added."""
        for own, other in ("hyponym", "hypernym"), ("hypernym", "hyponym"):
            self.scratch.execute(
                f"INSERT INTO {own}s SELECT {own}, count(DISTINCT {other}) FROM claims GROUP BY {own}"
            )
        (pairs,) = self.scratch.execute("SELECT total(pairs) FROM hypernyms").fetchone()
        self._share = _SAMPLE / max(pairs, _SAMPLE)
        self.scratch.executemany("INSERT INTO contexts VALUES (?, ?)", self._contexts())

    def claims_by_pair(self) -> Iterator[tuple[Key, list[bytes]]]:
        rows = self.scratch.execute("SELECT * FROM claims ORDER BY hyponym, hypernym, relation")
        for key, group in groupby(rows, itemgetter(0, 1, 2)):
            yield key, [row[3] for row in group]

    def cues(self, key: Key) -> dict[str, float]:
        (above, lower), (below, upper) = self._as_hyponym(key[0]), self._as_hypernym(key[1])
        overlap = sum(min(share, upper.get(quality, 0)) for quality, share in lower.items())
        ratio = above / (1 + (below - 1) * self._share)
        return {"frequency:ratio": math.tanh(math.log(ratio) / 2), "context:overlap": overlap}

    def _profile(self, table: str, word: str) -> tuple[int, dict[str, float]]:
        query = f"SELECT pairs, shares FROM {table} LEFT JOIN contexts USING (word) WHERE word = ?"
        pairs, shares = self.scratch.execute(query, (word,)).fetchone()
        return pairs, msgpack.decode(shares) if shares else {}

    def _contexts(self) -> Iterator[tuple[str, bytes]]:
        rows = self.scratch.execute(
            "SELECT word, property, count(*) FROM properties WHERE word IN"
            " (SELECT word FROM hyponyms UNION SELECT word FROM hypernyms) GROUP BY 1, 2 ORDER BY 1, 2"
        )
        for word, group in groupby(rows, itemgetter(0)):
            commonest = nlargest(_PROPERTIES_KEPT, group, itemgetter(2))
            total = sum(count for _, _, count in commonest)
            yield word, msgpack.encode({quality: count / total for _, quality, count in commonest})
