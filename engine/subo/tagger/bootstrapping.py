"""Self-training: tag a portion of unlabelled text, learn from the result, and go on to the next."""

from collections.abc import Iterable, Iterator

from subo.tagger.model import Model
from subo.tagger.words import Example

STEP = 5000
"""Tokens in a portion, as in the paper."""


def bootstrap(model: Model, unlabelled: Iterable[Example], step: int = STEP) -> Iterator[Model]:
    """The model after each portion."""
    for portion in portions(unlabelled, step):
        model = model.extended([model.tag(example) for example in portion])
        yield model


def portions(examples: Iterable[Example], size: int) -> Iterator[list[Example]]:
    """Whole sentences of at least `size` tokens, but for the last portion."""
    portion: list[Example] = []
    tokens = 0
    for example in examples:
        portion.append(example)
        tokens += len(example)
        if tokens >= size:
            yield portion
            portion, tokens = [], 0
    if portion:
        yield portion
