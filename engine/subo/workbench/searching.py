"""Trying a premise on the stored networks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from subo.batches import batches
from subo.collector import collector_paused
from subo.dsl import load_rules, parse_premise
from subo.kb import KnowledgeBase, StoredSentence
from subo.prolog import Found, Matcher, Solution
from subo.workbench.marks import marked, solution_marks, telling_bindings


class Hit(NamedTuple):
    """A sentence that matches, with each way in which it does."""

    stored: StoredSentence
    solutions: list[Solution]

    @property
    def marked(self) -> str:
        sentence = self.stored.sentence
        return marked(
            sentence.text, (mark for each in self.solutions for mark in solution_marks(each, sentence))
        )

    def record(self) -> dict[str, object]:
        id, document, sentence = self.stored
        place = {"doc": document.id, "source": document.source, "sentence_id": id}
        bindings = [solution.bindings for solution in self.solutions]
        return place | {"sentence": sentence.text, "marked": self.marked, "bindings": bindings}


@dataclass
class SearchResult:
    stored: int
    tried: int
    """The sentences that the concept index did not rule out."""
    sentences: int = 0
    matches: int = 0
    bindings: Counter[tuple[tuple[str, str], ...]] = field(default_factory=Counter)
    """In how many sentences the variables had these values together."""
    values: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """The same for each variable on its own."""
    hits: list[Hit] = field(default_factory=list)
    stopped: list[int] = field(default_factory=list)
    """The ids of the sentences on which the premise took too much work, so that matches may be missing."""

    def add(self, stored: StoredSentence, found: Found, limit: int | None) -> None:
        if found.stopped:
            self.stopped.append(stored.id)
        if not found.solutions:
            return
        self.sentences += 1
        self.matches += len(found.solutions)
        rows = dict.fromkeys(
            tuple(telling_bindings(each, stored.sentence).items()) for each in found.solutions
        )
        self.bindings.update(filter(None, rows))
        for name, value in dict.fromkeys(binding for row in rows for binding in row):
            self.values[name][value] += 1
        if limit is None or len(self.hits) < limit:
            self.hits.append(Hit(stored, found.solutions))


@collector_paused()
def search(
    kb: KnowledgeBase,
    premise: str,
    *,
    rules: Sequence[str | Path] = (),
    limit: int | None = 10,
    use_index: bool = True,
) -> SearchResult:
    """Count all matches of a deep premise or a shallow pattern, and keep the first `limit` sentences.

    The premise may use the words, helpers and axioms of `rules`, by default those stored in `kb`.
    """
    ruleset = (load_rules(rules) if rules else kb.rules).without_rules()
    parsed = parse_premise(premise, ruleset)
    required = parsed.required_concepts(kb.language) if use_index else []
    ids = kb.sentence_ids(*required) if required else None
    stored = kb.count_sentences()
    result = SearchResult(stored, tried=stored if ids is None else len(ids))
    matcher = Matcher(ruleset)
    for batch in batches(kb.sentences(ids), 500):
        for each, found in zip(batch, matcher.search(parsed, [each.sentence for each in batch]), strict=True):
            result.add(each, found, limit)
    return result
