"""Dictionary forms. The parser's lemmas fail just where patterns fire: "Enten" becomes "Ent"."""

from functools import cache, lru_cache
from importlib.resources import files

from subo.builder.dictionary import (
    compound_splits,
    is_common_noun,
    is_place,
    is_word,
    look_up,
    semantic_classes,
)
from subo.builder.words import Word
from subo.document import Language

# For nouns that the dictionary lacks.
_GERMAN_PLURALS = (
    ("innen", "in"), ("ungen", "ung"), ("eiten", "eit"), ("onen", "on"), ("ismen", "ismus"), ("äten", "ät"),
    ("oren", "or"), ("isten", "ist"), ("ien", "ie"), ("asen", "ase"), ("ern", "er"), ("eln", "el"),
    ("ine", "in"), ("ate", "at"), ("ide", "id"), ("ite", "it"), ("ole", "ol"), ("one", "on"),
)  # fmt: skip
# "der Vorsitzende" is "ein Vorsitzender".
_WEAK_ADJECTIVE_ENDINGS = (
    "sitzende",
    "ordnete",
    "tragte",
    "stellte",
    "lehrte",
    "hörige",
    "liche",
    "andte",
    "eamte",
)
_PREFIXES = (
    "Unter",
    "Ober",
    "Über",
    "Nach",
    "Vor",
    "Ver",
    "Ent",
    "Ein",
    "Aus",
    "Auf",
    "Ab",
    "An",
    "Zu",
    "Be",
)
_FEMININE_ENDINGS = ("ung", "heit", "keit", "schaft", "ion", "tät", "erin", "ie", "ik", "enz")
_PLURAL_ONLY = frozenset({
    "Daten", "Alpen", "Kosten", "Ferien", "Leute", "Eltern", "data", "media", "people", "species", "series",
    "means", "news", "diabetes", "clothes", "goods", "headquarters",
})  # fmt: skip


def mend_lemma(word: Word, language: Language) -> str:
    if word.pos == "NOUN":
        return noun_lemma(word, language)
    if word.pos in ("PROPN", "PUNCT", "NUM") or word.lemma == "--":
        return word.form
    guess = word.lemma.lower()
    if language == "de" and word.pos in ("VERB", "ADJ", "DET") and look_up(guess, "de") != guess:
        return (look_up(word.lower, "de") or guess).lower()
    return guess


def noun_lemma(word: Word, language: Language) -> str:
    form, features = word.form, word.features
    if (
        form in _PLURAL_ONLY
        or form.isupper()
        or (language == "de" and form.endswith(("odaten", "sdaten", "kosten")))
    ):
        return form
    if language == "en":
        return _english_singular(word) if features.plural else form
    if not features.plural and features.gender == "Masc" and form.endswith(_WEAK_ADJECTIVE_ENDINGS):
        return form + "r"
    if not features.plural and (features.case == "Nom" or not form.endswith(("s", "n"))):
        return form
    return _german_lemma(form, features.plural)


def is_plural(word: Word, language: Language) -> bool:
    """The form decides where it can, as the tagger often errs."""
    form, guess = word.form, word.features.plural
    if language == "en":
        return guess or (form.endswith("s") and look_up(word.lower, "en") == word.lower[:-1])
    lemma = _german_lemma(form, guess)
    if lemma == form:
        is_listed = is_word(form, "de") or bool(compound_splits(form))
        return guess and (not is_listed or form.endswith(("er", "el", "en", "e", "s", "lein")))
    is_weak = form.endswith(("en", "er")) and "person" in semantic_classes(lemma, "de") and lemma[-2:] != "in"
    if is_weak or not form.endswith(("n", "e", "er")):
        return guess
    return guess or (is_common_noun(lemma, "de") and not is_common_noun(form, "de"))


@lru_cache(maxsize=30_000)
def _german_lemma(form: str, plural: bool) -> str:
    if (found := look_up(form, "de")) and not found.islower():
        # The dictionary has some words in their old spelling: "Fluß".
        return found if "ß" in form else found.replace("ß", "ss")
    if form.endswith("s") and form[-3:-1].isupper():
        return form[:-1]
    for cut in compound_splits(form):
        lemma = _german_lemma(form[cut].upper() + form[cut + 1 :], plural)
        return form[:cut] + (lemma if form[cut].isupper() else lemma[0].lower() + lemma[1:])
    for ending, singular in _GERMAN_PLURALS if plural else ():
        if form.endswith(ending):
            return form.removesuffix(ending) + singular
    return form[:-1] if plural and form.endswith("s") and form[-2:] not in ("us", "is", "ss") else form


def _english_singular(word: Word) -> str:
    front, hyphen, last = word.form.rpartition("-")
    lower = last.lower()
    if last.endswith("s") and last[-3:-1].isupper():
        return word.form[:-1]
    if lower in _PLURAL_ONLY or (lower.endswith("ics") and look_up(lower, "en") in (lower, None)):
        return word.form
    if lower.endswith("ves") and is_common_noun(lower[:-3] + "f", "en") and len(lower) > 5:
        return word.form[:-3] + "f"
    # The parser's lemma knows the word class ("lives"), the dictionary knows more words ("cacti").
    guess = word.lemma.lower()
    lemma = guess if guess != word.lower and is_word(guess, "en") and not hyphen else look_up(lower, "en")
    if lemma is None:
        lemma = lower[:-3] + "y" if lower.endswith("ies") else lower.removesuffix("s")
    return front + hyphen + (lemma[:1].upper() + lemma[1:] if last[:1].isupper() else lemma.lower())


def is_genitive_name(form: str) -> bool:
    """Tell "Italiens" from "Orléans"."""
    is_derived = is_place(form[:-1]) or (is_word(form[:-1], "de") and look_up(form, "de") != form)
    return (form.endswith("s") and is_derived) or form.endswith(("iens", "burgs", "bergs", "lands"))


def gender(noun: Word) -> str:
    """A German noun's gender. The tagger's is a guess where no article shows it."""
    lemma, table = noun.lemma.lower(), _genders()
    if lemma not in table and lemma.endswith(_FEMININE_ENDINGS):
        return "Fem"
    endings = (lemma[cut:] for cut in (0, *compound_splits(noun.lemma), *range(1, len(lemma) - 3)))
    guess = "Masc" if "person" in semantic_classes(noun.lemma, "de") else noun.features.gender
    return next((table[ending] for ending in endings if ending in table), guess)


@cache
def _genders() -> dict[str, str]:
    """Made by `scripts/builder_tables.py`."""
    rows = files("subo.builder").joinpath("genders.de.tsv").read_text("utf-8").splitlines()
    return dict(row.split("\t") for row in rows)


def is_place_adjective(form: str) -> bool:
    """Tell "Kölner", which never inflects, from "Roter"."""
    return (
        form.istitle()
        and form.endswith("er")
        and not (look_up(form[:-2].lower() + "es", "de") or "").islower()
    )


def agreeing_adjective(adjective: str, noun: Word, plural: bool) -> str:
    """A German adjective as it stands before the noun's dictionary form: "elektrische" for "elektrischen"."""
    if not adjective.endswith(("e", "en", "em", "es", "er")) or is_place_adjective(adjective):
        return adjective
    stem = adjective[:-1] if adjective.endswith("e") else adjective[:-2]
    if plural or noun.lemma in _PLURAL_ONLY:
        return stem + "e"
    return stem + {"Masc": "er", "Neut": "es"}.get(gender(noun), "e")


def complete_compound(clipped: str, whole: str) -> str | None:
    """Spell out a clipped conjunct: "Film-" beside "Theaterschauspieler" is "Filmschauspieler"."""
    cuts = compound_splits(whole)
    if clipped[:-1] in _PREFIXES:
        # "Ein- und Ausgabegerät"
        return next(
            (clipped[:-1] + whole.removeprefix(prefix) for prefix in _PREFIXES if whole.startswith(prefix)),
            None,
        )
    if clipped.startswith("-"):
        options = [whole[:cut] + _german_lemma(clipped[1:].title(), False).lower() for cut in cuts]
    else:
        options = [(clipped if whole[cut].isupper() else clipped[:-1]) + whole[cut:] for cut in cuts]
    return next((option for option in options if is_word(option, "de")), options[0] if options else None)
