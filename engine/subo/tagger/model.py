"""The hidden Markov model, trained to label a sentence's subject and hypernyms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import log

from subo.errors import SuboError
from subo.tagger.hmm import Counts, Hmm, Observation, Settings
from subo.tagger.hmm.emissions import Candidates
from subo.tagger.hmm.transitions import Lambdas
from subo.tagger.lexical import links, names_no_class, observe
from subo.tagger.places import split_by_place, tag_of
from subo.tagger.words import FINITE_VERBS, HYPERNYM, LABELS, SUBJECT, Example, Word, main_clause

PLAIN_SETTINGS = Settings()
DEFAULT_SETTINGS = Settings(suffix_length=5, smoothing=12)


@dataclass(frozen=True)
class Model:
    counts: Counts
    settings: Settings
    plain: bool
    """The paper's tagger sees every word form and nothing else. Ours sets brackets aside, is told the parts
    of speech, and splits its tags by place."""
    odds: float = 1
    """How many times more probable a reading must be than the best one without its hypernym."""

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
        for position, word, tag in zip(positions, words, self._decode(words), strict=True):
            label = SUBJECT if word.label == SUBJECT else tag if tag in LABELS else None
            tagged[position] = Word(word.form, word.pos if label else tag, label)
        return tagged

    @cached_property
    def hmm(self) -> Hmm:
        return Hmm(self.counts, self.settings)

    @cached_property
    def _numbers(self) -> dict[str, set[int]]:
        """The states of each label."""
        states = list(enumerate(self.hmm.states))
        return {
            label: {number for number, state in states if self._tag_of(state) == label} for label in LABELS
        }

    def _decode(self, words: Sequence[Word]) -> list[str]:
        observations = self._observe(words)
        has_subject = any(word.label == SUBJECT for word in words)
        lattice = [self._candidates(*pair, has_subject) for pair in zip(words, observations, strict=True)]
        score, states = self.hmm.decode(lattice)
        tags = [self._tag_of(state) for state in states]
        is_linked = HYPERNYM in tags and self._is_linked(observations[: tags.index(HYPERNYM)])
        return [
            word.pos
            if tag == HYPERNYM and not (is_linked and self._is_clear(lattice, position, score))
            else tag
            for position, (word, tag) in enumerate(zip(words, tags, strict=True))
        ]

    def _is_clear(self, lattice: list[Candidates], position: int, score: float) -> bool:
        others = [candidate for candidate in lattice[position] if candidate[0] not in self._numbers[HYPERNYM]]
        if self.odds == 1 or not others:
            return True
        rival, _ = self.hmm.decode([*lattice[:position], others, *lattice[position + 1 :]])
        return score - rival >= log(self.odds)

    def _candidates(self, word: Word, observation: Observation, has_subject: bool) -> Candidates:
        if word.label == SUBJECT and self._numbers[SUBJECT]:
            return [(state, 0.0) for state in self._numbers[SUBJECT]]
        barred = self._numbers[SUBJECT] if has_subject else set()
        if not self.plain and names_no_class(self.counts.lexicon.get(observation, {})):
            barred = barred | self._numbers[HYPERNYM]
        candidates = self.hmm.emissions.candidates(observation)
        return [candidate for candidate in candidates if candidate[0] not in barred] or candidates

    def _is_linked(self, before: Sequence[Observation]) -> bool:
        verbs = [observation for observation in before if observation.hint in FINITE_VERBS]
        return self.plain or (bool(verbs) and links(self.counts.lexicon.get(verbs[-1], {})))

    def _visible(self, example: Example) -> Sequence[int]:
        return range(len(example)) if self.plain else main_clause(example)

    def _observe(self, words: Sequence[Word]) -> list[Observation]:
        return [Observation(word.form) for word in words] if self.plain else observe(words)

    def _tag_of(self, state: str) -> str:
        return state if self.plain else tag_of(state)
