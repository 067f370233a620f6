"""The paper's measures, which count hypernym tokens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import TypeVar

from subo.errors import SuboError
from subo.tagger.model import Model
from subo.tagger.words import HYPERNYM, Example

Item = TypeVar("Item")


@dataclass(frozen=True)
class Tally:
    right: int = 0
    wrong: int = 0
    missed: int = 0
    tokens: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def precision(self) -> float:
        return self.right / max(self.right + self.wrong, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.right + self.missed, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(2 * self.right + self.wrong + self.missed, 1)

    @property
    def accuracy(self) -> float:
        """The share of tokens that are rightly called a hypernym or none."""
        return 1 - (self.wrong + self.missed) / max(self.tokens, 1)


def compare(gold: Iterable[Example], tagged: Iterable[Example]) -> Tally:
    verdicts = [
        (wanted.label == HYPERNYM, given.label == HYPERNYM)
        for example, guess in zip(gold, tagged, strict=True)
        for wanted, given in zip(example, guess, strict=True)
    ]
    count = verdicts.count
    return Tally(count((True, True)), count((False, True)), count((True, False)), len(verdicts))


def evaluate(model: Model, gold: Sequence[Example]) -> Tally:
    return compare(gold, map(model.tag, gold))


def cross_validate(train: Callable[[list[Example]], Model], gold: Sequence[Example], count: int) -> Tally:
    return sum((evaluate(train(training), test) for training, test in folds(gold, count)), Tally())


def folds(items: Sequence[Item], count: int) -> Iterator[tuple[list[Item], list[Item]]]:
    """Each part in turn as the test set, after the rest as the training set."""
    if not 2 <= count <= len(items):
        raise SuboError(f"cannot make {count} folds of {len(items)} sentences")
    for fold in range(count):
        yield [item for n, item in enumerate(items) if n % count != fold], list(items[fold::count])
