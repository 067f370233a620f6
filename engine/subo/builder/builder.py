"""The builder's stages, in order: words, noun phrases, their links, clauses, arcs."""

from collections.abc import Sequence

from subo.builder import units
from subo.builder.arcs import NetworkWriter
from subo.builder.chunker import Chunker
from subo.builder.clauses import Clause, find_clauses
from subo.builder.inflection import mend_lemma
from subo.builder.linker import Linker
from subo.builder.naming import settle_kinds
from subo.builder.phrases import Item, Phrase, adopt_parse, phrases_in
from subo.builder.retagging import mend_word_classes
from subo.builder.roles import RoleMender
from subo.builder.terms import Termer
from subo.builder.topic import Topic
from subo.builder.words import Tree, Word
from subo.document import Language
from subo.network import Network
from subo.sentence import Token


class NetworkBuilder:
    """Builds the networks of one document's sentences, in their order."""

    def __init__(self, language: Language, title: str | None = None) -> None:
        self._language = language
        self._chunker = Chunker(language)
        self._topic = Topic(title, language)
        self._is_opening = True

    def build(self, tree: Tree, origins: Sequence[int]) -> tuple[tuple[Token, ...], Network]:
        """`origins` maps offsets in the tree's cleaned text to those in the sentence as given."""
        tokens = self._tokens(tree, origins)
        title = self._join_units(tree)
        lines = [self._chunker.chunk(line) for line in tree.lines]
        _take_in_quotes(lines, tokens)
        phrases = [phrase for items in lines for phrase in phrases_in(items)]
        owners = adopt_parse(phrases)
        main = [item for item in lines[0] if isinstance(item, Phrase)]
        if self._is_opening and main:
            main[0].place = "opening"
        if title in owners and title:
            owners[title].place = "title"
        self._link(tree, lines)
        clauses = []
        for items in lines:
            own = find_clauses(items, owners, self._language)
            RoleMender(items, self._language).mend(own)
            clauses += own
        settle_kinds(phrases, self._language)
        termer = Termer(tree, origins, self._language)
        self._follow_topic(main, clauses, termer)
        is_question = tree.text.rstrip("\"”“»«’')").endswith("?")
        writer = NetworkWriter(len(tokens), owners, termer, self._language, is_question)
        return tokens, writer.write(phrases, clauses)

    def _tokens(self, tree: Tree, origins: Sequence[int]) -> tuple[Token, ...]:
        for line in tree.lines:
            units.join_spelled_as_one(line, tree.text, self._language)
            mend_word_classes(line, self._language)
        words = sorted(
            (word for line in (*tree.lines, tree.brackets) for word in line), key=lambda word: word.start
        )
        for index, word in enumerate(words):
            word.first, word.stop = index, index + 1
            word.lemma = mend_lemma(word, self._language)
        return tuple(
            Token(word.form, word.lemma, word.tag, origins[word.start], origins[word.end]) for word in words
        )

    def _join_units(self, tree: Tree) -> Word | None:
        title = None
        if self._is_opening and self._topic.title:
            title = units.join_title(tree.lines[0], tree.text, self._topic.title, self._language)
        for line in tree.lines:
            units.join_quoted_names(line, tree.text, self._language)
            units.join_fixed_phrases(line, tree.text, self._language)
        return title

    def _link(self, tree: Tree, lines: list[list[Item]]) -> None:
        """The main line first, then each bracket at the phrase that it follows, outer ones first."""
        main = Linker(lines[0], self._language)
        main.link()
        frontiers = main.frontiers
        for opening, items in reversed(list(zip(tree.brackets[::2], lines[1:], strict=True))):
            for phrase in phrases_in(items):
                phrase.place = "aside"
            aside = Linker(items, self._language, frontiers.get(opening.first))
            aside.link()
            frontiers |= aside.frontiers

    def _follow_topic(self, main: list[Phrase], clauses: list[Clause], termer: Termer) -> None:
        subject = next((phrase for phrase in main if phrase.role == "subj"), None)
        if not self._is_opening:
            self._topic.resolve(subject, clauses)
            return
        self._is_opening = False
        if topic := next(
            (phrase for phrase in main if phrase.place == "title" and phrase.kind != "pronoun"), None
        ):
            term = termer.mention(topic.apposition or topic, "").term.text
            self._topic.introduce(topic, term, [phrase for phrase in main if phrase.leader.role == "pred"])
        elif subject and subject.kind == "name" and self._topic.title.split()[-1:] == [subject.head.form]:
            term = termer.mention(subject, "").term.text
            self._topic.introduce(subject, term, [phrase for phrase in main if phrase.leader.role == "pred"])


def _take_in_quotes(lines: list[list[Item]], tokens: Sequence[Token]) -> None:
    """So that a shallow pattern need not mention the quotation marks around a phrase."""
    for outer in (phrase for items in lines for phrase in phrases_in(items)):
        for phrase in filter(None, (outer, outer.apposition)):
            if (
                phrase.stop < len(tokens)
                and tokens[phrase.stop].form in units.QUOTES
                and tokens[phrase.stop].tag != "POS"
            ):
                if tokens[phrase.stop].start == tokens[phrase.stop - 1].end:
                    phrase.stop += 1
            if phrase.first and tokens[phrase.first - 1].form in units.QUOTES:
                if tokens[phrase.first - 1].end == tokens[phrase.first].start:
                    phrase.first -= 1
