"""The second proposer of pairs: what a first sentence says that its subject is."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from subo.document import Language
from subo.errors import SuboError
from subo.files import read_text, replacing
from subo.sentence import Proposal, Sentence
from subo.tagger.assertion import is_asserted
from subo.tagger.bootstrapping import STEP, bootstrap
from subo.tagger.leads import Lead
from subo.tagger.mentions import covering, is_class_noun, mention_of, term_tokens
from subo.tagger.model import Model
from subo.tagger.model_file import dump_model, parse_model
from subo.tagger.subject import can_be_defined, find_subject
from subo.tagger.words import HYPERNYM, SUBJECT, Word, label_words, word_ranges

RULE = "tagger"


@dataclass(frozen=True)
class Tagger:
    model: Model
    language: Language

    @staticmethod
    def shipped(language: Language) -> "Tagger":
        return Tagger.for_rules(language, None)

    @staticmethod
    @lru_cache(maxsize=4)
    def for_rules(language: Language, model_text: str | None) -> "Tagger":
        """The tagger of a rule set: the model that it holds, else the shipped one."""
        if model_text is None:
            model_text = (files("subo.tagger") / "models" / f"{language}.tagger").read_text("utf-8")
        return Tagger(parse_model(model_text, language, "the .tagger file"), language)

    @staticmethod
    def load(path: Path | None, language: Language) -> "Tagger":
        """Without a path, the shipped one."""
        if path is None:
            return Tagger.shipped(language)
        return Tagger(parse_model(read_text(path), language, str(path)), language)

    def save(self, path: Path) -> None:
        with replacing(path) as scratch:
            scratch.write_text(dump_model(self.model, self.language), "utf-8")

    def bootstrapped(self, leads: Iterable[Lead], step: int = STEP) -> "Tagger":
        unlabelled = (label_words(s.tokens, find_subject(s, document.title)) for document, s in leads)
        last = deque(bootstrap(self.model, unlabelled, step), maxlen=1)
        if not last:
            raise SuboError("the unlabelled text is empty")
        return Tagger(last[0], self.language)

    def tag(self, sentence: Sentence, title: str | None = None) -> list[Word]:
        """The sentence's words, with labels on its subject and on the hypernyms that it asserts."""
        subject = self._subject(sentence, title)
        return label_words(sentence.tokens, subject, self._hypernyms(sentence, subject) if subject else [])

    def propose(self, sentence: Sentence, title: str | None = None) -> list[Proposal]:
        subject = self._subject(sentence, title)
        if subject is None:
            return []
        hyponym = mention_of(sentence, subject)
        hypernyms = (mention_of(sentence, range(p, p + 1)) for p in self._hypernyms(sentence, subject))
        return [
            Proposal(RULE, hyponym, hypernym) for hypernym in hypernyms if hypernym.concept != hyponym.concept
        ]

    def _subject(self, sentence: Sentence, title: str | None) -> range | None:
        """The title if it opens the sentence, else the noun phrase in which the model sees a subject."""
        if given := find_subject(sentence, title):
            return given
        chosen = self._labelled(SUBJECT, sentence, None)
        mention = covering(sentence, range(chosen[0], chosen[0] + 1)) if chosen else None
        return (
            term_tokens(sentence, mention.term)
            if mention and can_be_defined(sentence, mention, title)
            else None
        )

    def _hypernyms(self, sentence: Sentence, subject: range) -> list[int]:
        return [
            position
            for position in self._labelled(HYPERNYM, sentence, subject)
            if is_class_noun(sentence, position) and is_asserted(sentence, subject, position)
        ]

    def _labelled(self, label: str, sentence: Sentence, subject: range | None) -> list[int]:
        words = self.model.tag(label_words(sentence.tokens, subject))
        ranges = word_ranges(sentence.tokens, subject)
        return [tokens.start for word, tokens in zip(words, ranges, strict=True) if word.label == label]
