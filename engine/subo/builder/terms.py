"""A noun phrase's dictionary forms: as a whole term, as a class noun, and as a full phrase."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from subo.builder.dictionary import is_listed_noun, is_word, look_up
from subo.builder.inflection import agreeing_adjective, is_genitive_name, is_place_adjective
from subo.builder.phrases import Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import NOMINAL, Word
from subo.document import Language
from subo.network import Mention, Term, name_concept, word_concept

_QUOTE = re.compile('["„“”»«]')
_HONORIFICS = ("Sir", "Dame", "Dr.", "Prof.", "Mr.", "Mrs.", "Rev.")
_RANKS = ("prime", "vice", "deputy")


class Termer:
    """Makes the mentions of one sentence. `origins` maps the cleaned text's offsets to the given text's."""

    def __init__(self, text: str, origins: Sequence[int], phrases: list[Phrase], language: Language) -> None:
        self._text = text
        self._origins = origins
        self._language = language
        self._vocabulary = VOCABULARY[language]
        # In "Die persische Sprache ist eine Sprache" the adjective must make a concept of its own.
        lemmas = Counter(phrase.head.lemma.lower() for phrase in phrases)
        self._repeated = {lemma for lemma, count in lemmas.items() if count > 1}

    def mention(self, phrase: Phrase, node: str) -> Mention:
        if phrase.stands_for:
            term = self._term(phrase.stands_for, phrase.core)
            concept = (name_concept if phrase.kind == "name" else word_concept)(term.text)
            return Mention(node, concept, phrase.first, phrase.stop, term, term, term.text)
        adjectives = self._classifying_adjectives(phrase)
        has_honorific = len(phrase.core) > 2 and phrase.core[0].form in _HONORIFICS
        whole = phrase.core[1:] if has_honorific else [*adjectives, *phrase.core]
        term = self._term(self._spell(whole, phrase), whole)
        if phrase.kind == "name":
            return Mention(node, name_concept(term.text), phrase.first, phrase.stop, term, term, term.text)
        compound = self._class_noun(phrase.core)
        noun = self._term(self._spell(compound, phrase), compound) if compound != whole else term
        extended = self._extended(term, phrase)
        if phrase.head.lemma.lower() in self._repeated:
            concept = word_concept(extended.text if extended.start < term.start else term.text)
        else:
            concept = word_concept(self._spell(phrase.core, phrase) if compound != phrase.core else noun.text)
        return Mention(node, concept, phrase.first, phrase.stop, extended, noun, term.text)

    def _term(self, text: str, words: list[Word]) -> Term:
        if len(_QUOTE.findall(text)) % 2:
            text = _QUOTE.sub("", text)
        return Term(text, self._origins[words[0].start], self._origins[words[-1].end])

    def _classifying_adjectives(self, phrase: Phrase) -> list[Word]:
        """Those next to the noun that make a term with it: "elektrische Maschine", not "alte Maschine"."""
        kept: list[Word] = []
        for word in reversed(phrase.modifiers):
            if phrase.kind == "name":
                belongs = (
                    word.is_capitalised
                    and word.pos in ("ADJ", "NUM")
                    and (word.start > 0 or self._language == "en")
                )
            else:
                is_participle = word.tag in ("VBN", "VBD") or (word.tag == "ADJA" and bool(phrase.inner))
                describes = word.lemma in self._vocabulary.describers or word.features.superlative
                is_uninflected = self._language == "de" and word.form.endswith("isch")
                belongs = word.pos == "ADJ" and not (
                    describes or is_uninflected or is_participle or word.form[0].isdigit()
                )
                belongs = belongs or (word.pos == "ADJ" and word.form.istitle() and word.start > 0)
            if not (word.is_whole or (belongs and not phrase.head.is_whole)):
                is_graded = word.pos == "ADV" and len(kept) == 1 and not kept[0].is_whole
                return [] if is_graded else kept
            kept.insert(0, word)
        return kept

    def _class_noun(self, core: list[Word]) -> list[Word]:
        """ "wind instrument" of "Chinese wind instrument", "site" of "Superfund site"."""
        start = len(core) - 1
        while start and core[start - 1].pos in NOMINAL and self._is_plain(core[start - 1]):
            start -= 1
        return core[start:]

    def _is_plain(self, word: Word) -> bool:
        return word.form[0].islower() or word.lower in _RANKS or (word.start == 0 and word.pos == "NOUN")

    def _extended(self, term: Term, phrase: Phrase) -> Term:
        """Take in a bare genitive: "theory of relativity", "Vertrag von Sèvres", "Parkinson's disease"."""
        genitive = phrase.genitive
        if not genitive or genitive.kind == "pronoun" or genitive.det != "none":
            return term
        if genitive.group or genitive.genitive or phrase.apposition or phrase.head.is_whole:
            return term
        if genitive.head.start < phrase.head.start:
            start = genitive.words[0].start
            before = self._text[start : phrase.core[0].start]
            is_plain = not phrase.modifiers and "(" not in before
            return (
                Term(" ".join([*before.split(), term.text]), self._origins[start], term.end)
                if is_plain
                else term
            )
        end = (genitive.apposition or genitive).head.end
        after = self._text[phrase.head.end : end]
        names_source = phrase.plural and genitive.prep == "von" and genitive.is_named
        is_plain = bool(genitive.prep) and not names_source and "(" not in after and not _QUOTE.search(after)
        return (
            Term(" ".join([term.text, *after.split()]), term.start, self._origins[end]) if is_plain else term
        )

    def _spell(self, words: list[Word], phrase: Phrase) -> str:
        head = words[-1]
        if len(words) == 1:
            return self._spell_head(head, phrase)
        spelled: list[str] = []
        for word, following in pairwise(words):
            form = word.form
            is_as_titled = word.is_whole and head.lemma == head.form and phrase.det != "definite"
            if self._language == "de" and word.pos == "ADJ" and word not in phrase.core and not is_as_titled:
                form = agreeing_adjective(
                    form, phrase.core[0], phrase.kind == "name" and head.features.plural
                )
            between = self._text[word.end : following.start]
            spelled += (
                self._uncapitalised(form, word, phrase),
                " " if "(" in between or between.isspace() else between,
            )
        return "".join(spelled) + self._spell_head(head, phrase)

    def _spell_head(self, head: Word, phrase: Phrase) -> str:
        if phrase.kind != "name":
            return self._uncapitalised(head.lemma, head, phrase)
        if self._language == "de" and not head.is_whole and not head.features.plural:
            is_genitive = phrase.leader.role == "gen" and not phrase.leader.prep
            if is_genitive and is_genitive_name(head.form):
                return head.lemma if head.pos == "NOUN" else head.form[:-1]
            if head.pos == "NOUN" and phrase.modifiers:
                return head.lemma
        return head.form

    def _uncapitalised(self, form: str, word: Word, phrase: Phrase) -> str:
        """Take back the capital that a word has only as an office, or because it opens the sentence."""
        if phrase.kind == "name" or not form[1:].islower():
            return form
        lower = form[0].lower() + form[1:]
        if self._language == "de":
            is_inflected = form.endswith(("e", "er", "es", "en", "em"))
            is_common = word.pos == "ADJ" and is_inflected and not is_place_adjective(form)
        elif lower in _RANKS or (word is phrase.head and lower in self._vocabulary.roles):
            return lower
        else:
            is_proper = word.tag.startswith("NNP") or (look_up(lower, "en") or lower)[0].isupper()
            is_known = is_word(lower.split()[0], "en") or is_listed_noun(lower, "en") or "-" in lower
            is_common = (is_known and not is_proper) or (
                phrase.core == [word] and is_listed_noun(lower, "en")
            )
        return lower if is_common and word.start <= 1 else form
