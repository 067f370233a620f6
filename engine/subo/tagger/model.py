"""The hidden Markov model, trained to label a sentence's subject and hypernyms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from subo.errors import SuboError
from subo.tagger.hmm import Counts, Hmm, Observation, Settings
from subo.tagger.hmm.emissions import Candidates
from subo.tagger.hmm.transitions import Lambdas
from subo.tagger.places import split_by_place, tag_of
from subo.tagger.words import HYPERNYM, LABELS, SUBJECT, Example, Word, main_clause

UNTELLING = frozenset({"ADJA", "ADJD", "CARD", "TRUNC", "FM", "XY", "JJ", "CD", "FW"})
"""Parts of speech whose words tell no more than their tag, and would only swell the lexicon."""

PLAIN_SETTINGS = Settings()
DEFAULT_SETTINGS = Settings(suffix_length=5, smoothing=5)


@dataclass(frozen=True)
class Model:
    counts: Counts
    settings: Settings
    plain: bool
    """The paper's tagger sees every word form and nothing else. Ours sets brackets aside, is told the parts
    of speech, and splits its tags by place."""

    @classmethod
    def train(
        cls,
        examples: Iterable[Example],
        plain: bool = False,
        suffix_length: int | None = None,
        lambdas: Lambdas | None = None,
    ) -> "Model":
        """Without `lambdas`, deleted interpolation finds them."""
        settings = replace(PLAIN_SETTINGS if plain else DEFAULT_SETTINGS, lambdas=lambdas)
        if suffix_length is not None:
            settings = replace(settings, suffix_length=suffix_length)
        model = cls(Counts(), settings, plain).extended(examples)
        if not model.counts.trigrams:
            raise SuboError("the training set is empty")
        if HYPERNYM not in map(model._tag_of, model.counts.states()):
            raise SuboError(f"the training set has no {HYPERNYM} tag")
        return model

    def extended(self, examples: Iterable[Example]) -> "Model":
        """The model that training on its own data and on these examples would give."""
        counts = self.counts.copy()
        for example in examples:
            if words := [example[position] for position in self._visible(example)]:
                tags = [word.tag for word in words]
                counts.add(self._observe(words), tags if self.plain else split_by_place(tags))
        return replace(self, counts=counts)

    def tag(self, example: Example) -> list[Word]:
        """Label the words anew. As in the paper, a subject that is labelled already is taken as given."""
        positions = self._visible(example)
        words = [example[position] for position in positions]
        tagged = [Word(word.form, word.pos) for word in example]
        for position, word, state in zip(
            positions, words, self.hmm.decode(self._lattice(words)), strict=True
        ):
            tag = SUBJECT if word.label == SUBJECT else self._tag_of(state)
            tagged[position] = Word(word.form, word.pos, tag) if tag in LABELS else Word(word.form, tag)
        return tagged

    @cached_property
    def hmm(self) -> Hmm:
        return Hmm(self.counts, self.settings)

    @cached_property
    def _subjects(self) -> set[int]:
        return {number for number, state in enumerate(self.hmm.states) if self._tag_of(state) == SUBJECT}

    def _lattice(self, words: Sequence[Word]) -> list[Candidates]:
        lattice = [self.hmm.emissions.candidates(observation) for observation in self._observe(words)]
        if not self._subjects or all(word.label != SUBJECT for word in words):
            return lattice
        return [
            [(state, 0.0) for state in self._subjects]
            if word.label == SUBJECT
            else [candidate for candidate in candidates if candidate[0] not in self._subjects] or candidates
            for word, candidates in zip(words, lattice, strict=True)
        ]

    def _visible(self, example: Example) -> Sequence[int]:
        return range(len(example)) if self.plain else main_clause(example)

    def _observe(self, words: Sequence[Word]) -> list[Observation]:
        if self.plain:
            return [Observation(word.form) for word in words]
        return [
            Observation("" if pos in UNTELLING else form.rpartition("_")[2], pos) for form, pos, _ in words
        ]

    def _tag_of(self, state: str) -> str:
        return state if self.plain else tag_of(state)
