"""Find a line's noun phrases, by word classes more than by the tree, which errs more often."""

from subo.builder.cores import core_end
from subo.builder.inflection import complete_compound, is_genitive_name
from subo.builder.naming import kind_of_phrase, split_off_apposition
from subo.builder.phrases import Item, Phrase
from subo.builder.units import QUOTES
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import NOMINAL, Word
from subo.document import Language

_LONGEST_ATTRIBUTE = 12


class Chunker:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._vocabulary = VOCABULARY[language]

    def chunk(self, line: list[Word]) -> list[Item]:
        """The line as noun phrases and the words between them."""
        words = [word for word in line if word.form not in QUOTES or word.pos == "POSS"]
        items: list[Item] = []
        index = 0
        while index < len(words):
            word, stop = words[index], index + 1
            if word.pos in NOMINAL:
                stop = core_end(words, index, self._language)
                if measure := self._measure(items, words[index : stop + 1]):
                    items.append(measure)
                else:
                    self._add_noun_phrase(items, words[index:stop])
            elif word.pos in ("PRON", "REL") or self._stands_alone(words, index):
                items.append(self._grow(Phrase([word], "pronoun"), items))
            else:
                items.append(word)
            index = stop
        _complete_clipped_conjuncts(items)
        return items

    def _stands_alone(self, words: list[Word], index: int) -> bool:
        """A number, article or adjective that does a noun's job: "one of", "der größte der", "in 1990"."""
        word, following = words[index], words[index + 1 : index + 3]
        if word.pos not in ("DET", "NUM", "ADJ"):
            return False
        if following and following[0].lower in self._vocabulary.genitive_markers:
            if self._language == "de" and following[0].pos == "ADP":
                return (
                    word.pos != "ADJ"
                    and word.lower in ("einer", "eines", "eine")
                    and following[-1].pos == "NUM"
                )
            return (
                word.pos != "ADJ"
                or word.features.superlative
                or word.tag == "JJR"
                or word.lower in ("first", "last", "second")
            )
        if word.pos == "NUM":
            is_date = self._language == "de" and _is_year(word)
            return is_date or not following or following[0].pos not in (*NOMINAL, "ADJ", "NUM")
        return (
            word.pos == "DET"
            and word.dep in ("subj", "obj")
            and bool(following)
            and following[0].pos == "VERB"
        )

    def _measure(self, items: list[Item], words: list[Word]) -> Phrase | None:
        """In "ein 262 km langer Fluss" the article is not the unit's."""
        number = _last_word(items)
        if self._language != "de" or not number or number.pos != "NUM" or len(words) != 2:
            return None
        unit, following = words
        before = next(
            (
                item
                for item in reversed(items[:-1])
                if not isinstance(item, Word) or item.pos not in ("ADV", "MARKER")
            ),
            None,
        )
        is_unit = len(unit.form) <= 3 or unit.lemma.lower() in self._vocabulary.partitives
        follows_article = (
            isinstance(before, Word) and before.pos in ("DET", "ADJ") and (is_unit or before.form != "den")
        )
        if not follows_article or not (following.pos == "ADJ" or (is_unit and following.pos == "ADP")):
            return None
        items.pop()
        return Phrase([unit], modifiers=[number], first=number.first, stop=unit.stop)

    def _add_noun_phrase(self, items: list[Item], words: list[Word]) -> None:
        phrase = self._grow(Phrase(words), items)
        items.append(phrase)
        beside = split_off_apposition(phrase, self._language)
        if not beside:
            phrase.kind = kind_of_phrase(phrase, self._language)
            phrase.plural &= phrase.kind == "noun"
            return
        phrase.stop, phrase.plural = phrase.head.stop, phrase.head.features.plural
        if phrase.plural:
            # "die Flüsse Rhone und Saône": the names make a list of their own.
            beside.attach("appos", phrase)
            items.append(beside)
        else:
            phrase.apposition = beside

    def _grow(self, phrase: Phrase, items: list[Item]) -> Phrase:
        """Move the phrase's modifiers, article and preposition from the end of `items` into it."""
        takes_modifiers = phrase.head.pos not in ("PRON", "REL", "DET")
        while takes_modifiers and (word := _last_word(items)) and self._modifies(word, items, phrase):
            phrase.modifiers.insert(0, word)
            items.pop()
        if takes_modifiers:
            self._take_determiner(phrase, items)
        phrase.first = min([phrase.first or phrase.head.first, *(word.first for word in phrase.words)])
        phrase.stop = phrase.head.stop
        phrase.plural = phrase.head.features.plural
        self._take_preposition(phrase, items)
        return phrase

    def _modifies(self, word: Word, items: list[Item], phrase: Phrase) -> bool:
        following = phrase.modifiers[0] if phrase.modifiers else phrase.core[0]
        before = _last_word(items[-2:-1])
        if word.pos == "ADJ":
            is_attribute = following.pos == "NOUN" or (before is not None and before.pos in ("DET", "ADJ"))
            return self._language == "de" or word.dep != "pred" or is_attribute
        if word.pos == "NUM":
            return not _is_year(word) or (self._language == "en" and word.dep == "mod")
        if word.pos == "ADV" and following.pos in ("ADJ", "ADV"):
            is_enclosed = before is not None and before.pos in ("DET", "ADJ", "ADP")
            return is_enclosed or (word.head is following and word.lower not in self._vocabulary.negations)
        if word.pos == "CCONJ" or word.form in (",", "/", "bis"):
            if before and before.form == "," and word.pos == "CCONJ":
                before = _last_word(items[-3:-2])
            is_attribute = (
                before is not None
                and before.pos == "ADJ"
                and (before.dep != "pred" or self._language == "de")
            )
            return is_attribute and (following.pos in ("ADJ", "ADV", "CCONJ") or self._language == "en")
        return False

    def _take_determiner(self, phrase: Phrase, items: list[Item]) -> None:
        if self._language == "de" and phrase.modifiers:
            self._take_inner_phrases(phrase, items)
        elif self._language == "de" and _cannot_follow(_last_word(items), phrase.head):
            return
        while (word := _last_word(items)) and word.pos == "DET":
            if phrase.determiner:
                phrase.modifiers.insert(0, phrase.determiner)
            phrase.determiner = word
            items.pop()
            if word.lower in self._vocabulary.determiners:
                break
        if determiner := phrase.determiner:
            is_possessive = determiner.tag in ("PPOSAT", "PRELAT", "PRP$", "WP$") or determiner.lower in (
                "dessen",
                "deren",
            )
            usual = "possessive" if is_possessive else "quantified"
            phrase.det = self._vocabulary.determiners.get(determiner.lower, usual)
        elif owner := self._take_owner(phrase, items):
            owner.attach("gen", phrase)
            phrase.inner.append(owner)
            phrase.prep, phrase.first, owner.prep = owner.prep, owner.first, ""
            is_eponym = owner.det == "none" and phrase.head.lemma.lower() in self._vocabulary.eponymous
            phrase.det = "none" if is_eponym else "possessive"

    def _take_owner(self, phrase: Phrase, items: list[Item]) -> Phrase | None:
        """A genitive in the article's place: "the world's longest river", "Goethes Faust"."""
        sign = _last_word(items)
        length = 2 if sign and sign.pos == "POSS" else 1
        owner = items[-length] if len(items) >= length else None
        if not isinstance(owner, Phrase):
            return None
        head = (owner.apposition or owner).head
        is_voted = head.dep == "gen" and head.head in phrase.core
        is_plain = (
            self._language == "de" and len(items) == 1 and owner.det == "none" and is_genitive_name(head.form)
        )
        if sign or (self._language == "de" and owner.is_named and (is_voted or is_plain)):
            del items[-length:]
            return owner
        return None

    def _take_inner_phrases(self, phrase: Phrase, items: list[Item]) -> None:
        """Reach over "vom Menschen" to the article of "eine vom Menschen verwendete Sprache"."""
        last = _last_word(items)
        if last and last.pos not in ("ADV", "MARKER"):
            return
        for index in range(len(items) - 1, max(len(items) - _LONGEST_ATTRIBUTE, 0) - 1, -1):
            item = items[index]
            if isinstance(item, Phrase):
                continue
            if item.pos in ("VERB", "SCONJ") or item.form in (";", ":"):
                return
            if item.pos == "DET" or item.tag == "APPRART":
                phrase.inner = items[index + 1 :]
                del items[index + 1 :]
                return

    def _take_preposition(self, phrase: Phrase, items: list[Item]) -> None:
        word = _last_word(items)
        if (
            word
            and word.pos in ("ADV", "MARKER")
            and (before := _last_word(items[-2:-1]))
            and before.pos == "ADP"
        ):
            items.pop()
            word = before
        if word and word.pos == "ADP":
            items.pop()
            phrase.prep = self._vocabulary.contractions.get(word.lower, word.lower)
            if phrase.prep != word.lower and phrase.det == "none":
                phrase.det = "definite"
            while (word := _last_word(items)) and word.pos == "ADP":
                items.pop()


def _cannot_follow(article: Word | None, noun: Word) -> bool:
    """In "ein Anfang der 1990er Jahre entstandener Stil" the article is a later noun's."""
    is_date = noun.form in ("Anfang", "Mitte", "Ende") and noun.dep != "obj"
    return article is not None and article.lower in ("ein", "eine") and is_date


def _is_year(number: Word) -> bool:
    return (
        len(number.form) == 4
        and number.form.isdigit()
        and "1100" < number.form < "2100"
        and number.form[2:] != "00"
    )


def _last_word(items: list[Item]) -> Word | None:
    return items[-1] if items and isinstance(items[-1], Word) else None


def _complete_clipped_conjuncts(items: list[Item]) -> None:
    """Spell out "Film- und Theaterschauspieler" and "Fußballspieler und -trainer"."""
    phrases = [item for item in items if isinstance(item, Phrase)]
    for index, phrase in enumerate(phrases):
        head = phrase.head
        if head.pos == "NOUN" and "-" in (head.form[0], head.form[-1]):
            others = phrases[index + 1 :] if head.form.endswith("-") else phrases[:index][::-1]
            whole = next(
                (other for other in others if "-" not in (other.head.form[0], other.head.form[-1])), None
            )
            lemma = complete_compound(head.form, whole.head.lemma) if whole else None
            if whole and lemma:
                head.lemma, head.features, phrase.plural = lemma, whole.head.features, whole.plural
            else:
                phrase.kind = "pronoun"
