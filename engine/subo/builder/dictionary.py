"""Dictionary forms. The parser's lemmas fail just where patterns fire: "Enten" becomes "Ent"."""

from functools import lru_cache

from simplemma.strategies import DictionaryLookupStrategy

from subo.builder.words import Word
from subo.document import Language
from subo.lexicon import category_of, lexicon_for

_LOOKUP = DictionaryLookupStrategy()
_LINKS = ("", "s", "es", "n", "en", "er", "e")
_GERMAN_PLURALS = (
    ("innen", "in"), ("ungen", "ung"), ("eiten", "eit"), ("onen", "on"), ("ismen", "ismus"), ("äten", "ät"),
    ("oren", "or"), ("isten", "ist"), ("ien", "ie"), ("asen", "ase"), ("ern", "er"), ("eln", "el"),
    ("ine", "in"), ("ate", "at"), ("ide", "id"), ("ite", "it"), ("ole", "ol"), ("one", "on"),
)  # fmt: skip
_GENDER_BY_ENDING = (
    (("ung", "heit", "keit", "schaft", "ion", "tät", "erin", "ie", "ik", "enz", "anz"), "Fem"),
    (("chen", "lein", "ment", "tum", "ium"), "Neut"),
    (("ismus", "ling"), "Masc"),
)
_KEPT_PLURALS = frozenset(
    "Daten Alpen Kosten Ferien Medien Leute Eltern data media people species series means physics mathematics "
    "economics linguistics politics news diabetes clothes goods headquarters".split()
)


@lru_cache(maxsize=200_000)
def look_up(form: str, language: Language) -> str | None:
    return _LOOKUP.get_lemma(form, language) if form else None


def is_word(form: str, language: Language) -> bool:
    return look_up(form, language) is not None


@lru_cache(maxsize=50_000)
def compound_splits(noun: str) -> tuple[int, ...]:
    """Where the head of a German compound may begin, longest head first."""
    if "-" in noun[:-1]:
        return (noun[:-1].rindex("-") + 1,)
    return tuple(
        cut
        for cut in range(3, min(len(noun) - 2, 60))
        if (look_up(noun[cut:].title(), "de") or "").istitle() and _is_modifier(noun[:cut])
    )


def _is_modifier(part: str) -> bool:
    return len(part) > 8 or any(
        part.endswith(link) and is_word(part.removesuffix(link) + ending, "de")
        for link in _LINKS
        for ending in ("", "e", "en")
    )


def mend_lemma(word: Word, language: Language) -> str:
    if word.pos == "NOUN":
        return noun_lemma(word, language)
    if language == "de" and word.pos in ("VERB", "ADJ", "DET"):
        found = look_up(word.lower, "de")
        if (
            found
            and found.islower()
            and (word.pos == "VERB") == found.endswith(("en", "ln", "rn", "sein", "tun"))
        ):
            return found
    if word.pos in ("PROPN", "PUNCT", "NUM") or word.lemma == "--":
        return word.form
    return word.lemma.lower()


def noun_lemma(word: Word, language: Language) -> str:
    form, features = word.form, word.features
    if form in _KEPT_PLURALS or form.isupper():
        return form
    if language == "en":
        return _english_singular(word) if features.plural else form
    if not features.plural and (features.case == "Nom" or not form.endswith(("s", "n"))):
        return form
    return _german_lemma(form, features.plural)


@lru_cache(maxsize=100_000)
def _german_lemma(form: str, plural: bool) -> str:
    if (found := look_up(form, "de")) and not found.islower():
        return found
    if form.endswith("s") and form[-3:-1].isupper():
        return form[:-1]
    for cut in compound_splits(form):
        head = form[cut:]
        lemma = _german_lemma(head[0].upper() + head[1:], plural)
        return form[:cut] + (lemma if head[0].isupper() else lemma[0].lower() + lemma[1:])
    for ending, singular in _GERMAN_PLURALS if plural else ():
        if form.endswith(ending):
            return form.removesuffix(ending) + singular
    return form[:-1] if plural and form.endswith("s") and form[-2:] not in ("us", "is", "ss") else form


def _english_singular(word: Word) -> str:
    front, hyphen, last = word.form.rpartition("-")
    if word.lower in _KEPT_PLURALS:
        return word.form
    if last.endswith("s") and last[-3:-1].isupper():
        return word.form[:-1]
    lower = last.lower()
    # The parser's lemma knows the word class ("leaves"), the dictionary knows more words ("cacti").
    guess = word.lemma.lower()
    lemma = guess if guess != word.lower and is_word(guess, "en") and not hyphen else look_up(lower, "en")
    if lemma is None:
        lemma = lower[:-3] + "y" if lower.endswith("ies") else lower.removesuffix("s")
    return front + hyphen + (lemma[:1].upper() + lemma[1:] if last[:1].isupper() else lemma.lower())


def agreeing_adjective(adjective: str, noun: str, gender: str) -> str:
    """A German adjective as it stands before the noun's dictionary form: "elektrische" for "elektrischen"."""
    stem = adjective[:-1] if adjective.endswith("e") else adjective[:-2]
    is_inflected = adjective.endswith(("e", "en", "em", "es", "er"))
    is_place = (
        adjective.istitle() and adjective.endswith("er") and not (look_up(stem.lower(), "de") or "").islower()
    )
    if not is_inflected or is_place or adjective[0].isdigit() or adjective == "Schweizer":
        return adjective
    gender = next((known for endings, known in _GENDER_BY_ENDING if noun.endswith(endings)), gender)
    return stem + ("e" if noun in _KEPT_PLURALS else {"Masc": "er", "Neut": "es"}.get(gender, "e"))


def complete_compound(clipped: str, whole: str) -> str | None:
    """ "Film-" beside "Theaterschauspieler" is "Filmschauspieler"."""
    cuts = compound_splits(whole)
    if clipped.startswith("-"):
        options = [whole[:cut] + _german_lemma(clipped[1:].title(), False).lower() for cut in cuts]
    else:
        options = [(clipped if whole[cut].isupper() else clipped[:-1]) + whole[cut:] for cut in cuts]
    return next((option for option in options if is_word(option, "de")), options[0] if options else None)


def is_common_noun(lemma: str, language: Language) -> bool:
    """Is it listed as one, or a German compound of one?"""
    lexicon = lexicon_for(language)
    return lemma in lexicon or (
        language == "de" and any(lemma[cut:] in lexicon for cut in compound_splits(lemma))
    )


@lru_cache(maxsize=50_000)
def semantic_classes(lemma: str, language: Language) -> frozenset[str]:
    """What the noun's commonest readings are: person, animal, substance, ..."""
    return frozenset(filter(None, map(category_of, lexicon_for(language).entry(lemma).readings[:2])))


def is_plural(word: Word, language: Language) -> bool:
    """A noun's number: the form decides where it can, as the tagger often errs."""
    form, guess = word.form, word.features.plural
    if language == "en":
        return guess or (form.endswith("s") and look_up(word.lower, "en") == word.lower[:-1])
    lemma = _german_lemma(form, guess)
    if lemma == form:
        is_listed = is_word(form, "de") or bool(compound_splits(form))
        return guess and (not is_listed or form.endswith(("er", "el", "en", "e", "s", "lein")))
    is_genitive = form in (lemma + "s", lemma + "es")
    is_weak = (
        form.endswith(("en", "er")) and "person" in semantic_classes(lemma, "de") and not lemma.endswith("in")
    )
    return (
        guess
        if is_genitive or is_weak or not form.endswith(("n", "e", "er"))
        else guess or is_common_noun(lemma, "de") > is_common_noun(form, "de")
    )
