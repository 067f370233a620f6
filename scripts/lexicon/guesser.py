"""A classifier that guesses a German noun's category from its word vector and its ending."""

import gzip
import json
from collections.abc import Sequence

import numpy as np
import spacy
from benchmarks.gold import DATA
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from scripts.lexicon.english import read_senses
from subo.runtime import DEFAULT_MODELS, find_model


class Guesser:
    """Trained on German nouns that the Open Multilingual Wordnet aligns with WordNet's senses."""

    def __init__(self) -> None:
        self.vocab = spacy.load(find_model(DEFAULT_MODELS["de"]), enable=[]).vocab
        words, categories, is_name = zip(*_examples(), strict=True)
        features, common = self._features(words), ~np.array(is_name)
        self._categories = LogisticRegression(C=3, max_iter=300)
        self._categories.fit(features[common], np.array(categories)[common])
        self._names = LogisticRegression(C=10, max_iter=300).fit(features, is_name)
        self.categories: list[str] = self._categories.classes_.tolist()

    def guess(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """For each word the probability of each category, and that of being a name."""
        features = self._features(words)
        return self._categories.predict_proba(features), self._names.predict_proba(features)[:, 1]

    def _features(self, words: Sequence[str]) -> csr_matrix:
        vectors = normalize(np.array([self._vector(word) for word in words]))
        endings = FeatureHasher(1 << 14, input_type="string").transform(
            [word.lower()[-length:] for length in range(2, 8)] for word in words
        )
        return hstack([csr_matrix(2 * vectors), 0.4 * endings], format="csr")

    def _vector(self, word: str) -> np.ndarray:
        """The vector of the word, or else of its longest tail that has one."""
        tails = (word[start:].capitalize() for start in range(max(len(word) - 3, 1)))
        return self.vocab.get_vector(next(filter(self.vocab.has_vector, tails), word))


def _examples() -> list[tuple[str, str, bool]]:
    senses, names = read_senses()
    with gzip.open(DATA / "lexicon" / "de-noun-classes.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    return [
        (lemma, senses[record["id"][:8]].categories[0], record["id"][:8] in names)
        for record in records
        for lemma in record["lemmas"]
    ]
