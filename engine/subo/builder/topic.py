"""Follow a document's topic from sentence to sentence: "Er" or "Kahn" for "Oliver Kahn"."""

import re

from subo.builder.clauses import Clause
from subo.builder.inflection import gender
from subo.builder.phrases import Phrase
from subo.builder.terms import Termer
from subo.builder.vocabulary import VOCABULARY
from subo.document import Language

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")
_GERMAN_PRONOUNS = {"Masc": "er", "Fem": "sie", "Neut": "es"}


class Topic:
    def __init__(self, title: str | None, language: Language) -> None:
        self.title = _QUALIFIER.sub("", title or "").strip()
        self._language = language
        self._name = ""
        self._kind = "name"
        self._classes: list[str] = []
        self._pronouns: frozenset[str] = frozenset()
        self._was_last_subject = False

    def introduce(self, phrases: list[Phrase], termer: Termer) -> None:
        """The opening sentence says what the topic is called, and which pronouns fit it."""
        surname = self.title.rpartition(" ")[2]
        topics = [p for p in phrases if p.place == "title" and p.kind != "pronoun"]
        topics += [p for p in phrases if p.role == "subj" and p.kind == "name" and p.head.form == surname]
        if not topics:
            return
        topic = topics[0].apposition or topics[0]
        self._name, self._kind = termer.mention(topic, "").term.text, topic.kind
        self._was_last_subject = topics[0].role == "subj"
        if topic.kind == "name" and self._was_last_subject:
            self._classes = [
                p.head.lemma.lower() for p in phrases if p.leader.role == "pred" and p.kind == "noun"
            ]
        self._pronouns = VOCABULARY[self._language].topic_pronouns
        if self._language == "de":
            nouns = [p for p in phrases if p.kind == "noun" and (p is topics[0] or p.leader.role == "pred")]
            self._pronouns = frozenset(_GERMAN_PRONOUNS.get(gender(noun.head), "") for noun in nouns)

    def resolve(self, phrases: list[Phrase], clauses: list[Clause]) -> None:
        """Let a later sentence's subject stand for the topic. A pronoun does so only in an unbroken chain."""
        subject = next((phrase for phrase in phrases if phrase.role == "subj"), None)
        is_topic = subject is not None and bool(self._name) and self._is_topic(subject, clauses)
        if subject and is_topic:
            subject.stands_for, subject.kind = self._name, self._kind
        self._was_last_subject = is_topic

    def _is_topic(self, subject: Phrase, clauses: list[Clause]) -> bool:
        if subject.group or subject.apposition:
            return False
        words = " ".join(word.form for word in subject.core)
        if subject.kind == "noun" and subject.words[1:] == [subject.head] and subject.det == "definite":
            # "Die Stadt", after "Köln ist eine Großstadt"
            is_class = any(noun.endswith(words.lower()) for noun in self._classes)
            return words == self._name or (is_class and not subject.genitive)
        if subject.kind != "pronoun":
            is_surname = self._kind == "name" and subject.det == "none" and self.title.endswith(f" {words}")
            return (is_surname and self.title.istitle() and subject.kind == "name") or words == self._name
        # "It is a mistake to ...", "Es ist ein Irrtum, dass ..." are about their clause.
        is_empty = words.lower() in ("it", "es") and any(clause.verb.dep == "comp" for clause in clauses)
        return (
            self._was_last_subject and words.lower() in self._pronouns and not is_empty and not subject.plural
        )
