"""The second proposer of pairs: what a first sentence says that its subject is."""

from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from subo.document import Language
from subo.errors import SuboError
from subo.files import read_text, replacing
from subo.sentence import Proposal, Sentence
from subo.tagger.mentions import mention_of
from subo.tagger.model import Model
from subo.tagger.model_file import dump_model, parse_model
from subo.tagger.subject import find_subject
from subo.tagger.words import HYPERNYM, SUBJECT, make_words, word_ranges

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
        tagger = Tagger(*parse_model(model_text, "the .tagger file"))
        if tagger.language != language:
            raise SuboError(f"the tagger model is for {tagger.language}, but the text is {language}")
        return tagger

    @staticmethod
    def load(path: Path) -> "Tagger":
        return Tagger(*parse_model(read_text(path), str(path)))

    def save(self, path: Path) -> None:
        with replacing(path) as scratch:
            scratch.write_text(dump_model(self.model, self.language), "utf-8")

    def propose(self, sentence: Sentence, title: str | None = None) -> list[Proposal]:
        given = find_subject(sentence, title)
        words = self.model.tag(make_words(sentence.tokens, given))
        labelled = list(zip(words, word_ranges(sentence.tokens, given), strict=True))
        subject = next((tokens for word, tokens in labelled if word.label == SUBJECT), None)
        if subject is None:
            return []
        hypernyms = [tokens for word, tokens in labelled if word.label == HYPERNYM]
        return [Proposal(RULE, mention_of(sentence, subject), mention_of(sentence, h)) for h in hypernyms]
