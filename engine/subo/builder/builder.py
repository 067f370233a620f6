"""The builder's stages, in order: words, noun phrases, their links, clauses, arcs."""

from collections.abc import Sequence

from subo.builder import units
from subo.builder.chunker import Chunker
from subo.builder.clause_arcs import ClauseWriter
from subo.builder.clauses import Clause, find_clauses
from subo.builder.draft import Draft
from subo.builder.inflection import mend_lemma
from subo.builder.linker import Linker
from subo.builder.naming import settle_kinds
from subo.builder.phrase_arcs import write_phrases
from subo.builder.phrases import Item, Owners, Phrase, adopt_parse, phrases_in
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
        phrases = [phrase for items in lines for phrase in phrases_in(items)]
        owners = adopt_parse(phrases)
        main = [item for item in lines[0] if isinstance(item, Phrase)]
        if self._is_opening and main:
            main[0].place = "opening"
        if title and title in owners:
            owners[title].place = "title"
        for phrase in phrases:
            _take_in_quotes(phrase, tokens)
        self._link(tree, lines)
        clauses = [clause for items in lines for clause in self._clauses(items, owners)]
        settle_kinds(phrases, self._language)

        termer = Termer(tree.text, origins, phrases, self._language)
        if self._is_opening:
            self._topic.introduce(main, termer)
            # A heading before the first sentence does not use up the opening.
            self._is_opening = (
                not any(clause.finite_verb for clause in clauses) and tree.text[-1] not in ".!?"
            )
        else:
            self._topic.resolve(main, clauses)
        draft = Draft(len(tokens), self._language, is_question=tree.text.rstrip("\"”“»«’')").endswith("?"))
        write_phrases(draft, phrases, termer)
        ClauseWriter(draft, clauses, phrases, owners).write()
        return tokens, draft.network()

    def _tokens(self, tree: Tree, origins: Sequence[int]) -> tuple[Token, ...]:
        for line in tree.lines:
            units.join_spelled_as_one(line, tree.text, self._language)
            mend_word_classes(line, self._language)
        words = [word for line in (*tree.lines, tree.brackets) for word in line]
        words.sort(key=lambda word: word.start)
        for index, word in enumerate(words):
            word.first, word.stop = index, index + 1
            word.lemma = mend_lemma(word, self._language)
        return tuple([Token(w.form, w.lemma, w.tag, origins[w.start], origins[w.end]) for w in words])

    def _join_units(self, tree: Tree) -> Word | None:
        """Gives the title's word, if the sentence has it."""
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

    def _clauses(self, items: list[Item], owners: Owners) -> list[Clause]:
        clauses = find_clauses(items, owners, self._language)
        RoleMender(items, self._language).mend(clauses)
        return clauses


def _take_in_quotes(phrase: Phrase, tokens: Sequence[Token]) -> None:
    """So that a shallow pattern need not mention the quotation marks around a phrase."""
    before, after = tokens[phrase.first - 1], tokens[min(phrase.stop, len(tokens) - 1)]
    if after.form in units.QUOTES and after.tag != "POS" and after.start == tokens[phrase.stop - 1].end:
        phrase.stop += 1
    if before.form in units.QUOTES and before.end == tokens[phrase.first].start:
        phrase.first -= 1
    if phrase.apposition:
        _take_in_quotes(phrase.apposition, tokens)
