"""A person's changes to the pairs of a knowledge base."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Self

from subo.errors import SuboError
from subo.export.text import one_line
from subo.kb import KnowledgeBase
from subo.kb.judgements import (
    Judgement,
    Key,
    Link,
    Verdict,
    Wording,
    store_correction,
    store_judgement,
    store_renaming,
)
from subo.kb.pairs import find_pair, mark_pair, unjudged_pairs
from subo.network import word_key
from subo.pair import Kind, Pair
from subo.scoring import rescore


class Review:
    """Use it in a `with` block on a knowledge base that is open for writing.

    Each change is stored at once. A verdict shows at once too; new links and changed terms show when the
    block ends, because the pairs must be put together again for them.
    """

    def __init__(self, kb: KnowledgeBase) -> None:
        self.kb = kb
        self.counts: Counter[str] = Counter()
        self._wording = Wording(kb.connection)
        self._corrected: dict[Key, Pair] = {}
        self._is_stale = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._is_stale:
            rescore(self.kb)

    def unjudged(self) -> Iterator[Pair]:
        """Least sure first."""
        return unjudged_pairs(self.kb.connection)

    def accept(self, hyponym: str, hypernym: str, relation: str = "SUB0") -> None:
        self.judge(self._existing(Link(hyponym, hypernym, relation)), "accepted")

    def reject(self, hyponym: str, hypernym: str, relation: str = "SUB0") -> None:
        """Reject a pair, or the link from a compound to its head that the taxonomy would add."""
        link = _checked(Link(hyponym, hypernym, relation))
        self.judge(link if link.key[0].endswith(link.key[1]) else self._existing(link), "rejected")

    def forget(self, hyponym: str, hypernym: str, relation: str = "SUB0") -> None:
        """Take a verdict or an added link back."""
        self._store(Judgement(self._existing(Link(hyponym, hypernym, relation)), None), "taken back")
        self._is_stale = True

    def add(self, hyponym: str, hypernym: str, kind: Kind | None = None) -> None:
        """Accept a link that the text need not state."""
        self.judge(Link(hyponym, hypernym), "accepted", kind)

    def judge(self, link: Link, verdict: Verdict, kind: Kind | None = None) -> None:
        """Give a verdict on any link. A new one is of the kind that its hyponym's best pair has."""
        link = self.current(_checked(link))
        pair = find_pair(self.kb.connection, link)
        is_new = pair is None and link.key not in self._corrected
        self._is_stale |= pair is None or kind not in (None, pair.kind)
        if kind is None:
            like = pair or self._corrected.get(link.key) or next(self.kb.pairs(hyponym=link.hyponym), None)
            kind = like.kind if like else "subclass"
        self._store(Judgement(link, verdict, kind), "added" if is_new and verdict == "accepted" else verdict)

    def correct_pair(self, old: Link, new: Link) -> bool:
        """Give one pair other words; it keeps its evidence. False if it has these words already."""
        pair, new = self._pair(old), _checked(new)
        old = Link(pair.hyponym, pair.hypernym, pair.relation)
        if self.current(old) == new:
            return False
        if self.current(new).key != self.current(old).key:
            new = self.current(new)
        with self.kb.transaction():
            store_correction(self.kb.connection, old, new)
        self._reworded("corrected")
        self._corrected[self.current(new).key] = pair
        return True

    def correct_term(self, term: str, corrected: str) -> None:
        """Replace a misspelled or wrongly inflected term in every pair, now and in text to come."""
        self._rename(term, corrected, is_variant=False)

    def merge(self, variant: str, preferred: str) -> None:
        """Make the two one term. The variant stays as a label. Merging it into itself undoes that."""
        self._rename(variant, preferred, is_variant=True)

    def current(self, link: Link) -> Link:
        """The link after the corrections and mergers so far."""
        return self._wording.link(link)

    def _existing(self, link: Link) -> Link:
        pair = self._pair(link)
        return Link(pair.hyponym, pair.hypernym, pair.relation)

    def _pair(self, link: Link) -> Pair:
        connection, current = self.kb.connection, self.current(_checked(link))
        pair = (
            find_pair(connection, current) or self._corrected.get(current.key) or find_pair(connection, link)
        )
        if pair is None:
            raise SuboError(f"the knowledge base has no pair '{link}'")
        return pair

    def _rename(self, term: str, preferred: str, is_variant: bool) -> None:
        term, preferred = _checked_term(term), _checked_term(preferred)
        anywhere = (
            self.kb.count_pairs(hyponym=term, min_score=0, rejected=None, relation=None),
            self.kb.count_pairs(hypernym=term, min_score=0, rejected=None, relation=None),
        )
        if not any(anywhere):
            raise SuboError(f"no pair of the knowledge base has the term '{term}'")
        label = self._wording.term(preferred)
        if word_key(term) not in (word_key(label), word_key(preferred)):
            preferred = label  # itself a variant of another term
        with self.kb.transaction():
            store_renaming(self.kb.connection, term, preferred, is_variant and term != preferred)
        self._reworded("merged" if is_variant else "corrected")

    def _reworded(self, change: str) -> None:
        self._wording, self._is_stale = Wording(self.kb.connection), True
        self.counts[change] += 1

    def _store(self, judgement: Judgement, change: str) -> None:
        with self.kb.transaction():
            store_judgement(self.kb.connection, judgement)
            mark_pair(self.kb.connection, judgement.link, judgement.verdict)
        self.counts[change] += 1


def _checked(link: Link) -> Link:
    link = Link(_checked_term(link.hyponym), _checked_term(link.hypernym), link.relation)
    if link.key[0] == link.key[1]:
        raise SuboError(f"'{link}' links a term to itself")
    return link


def _checked_term(term: str) -> str:
    if not (line := one_line(term)):
        raise SuboError("a term cannot be empty")
    return unicodedata.normalize("NFC", line)
