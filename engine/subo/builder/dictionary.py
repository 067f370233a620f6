"""What the builder knows of single words: simplemma's word forms and the shipped lexicon's nouns."""

from functools import cache, lru_cache
from importlib.resources import files

from simplemma.strategies import DictionaryLookupStrategy

from subo.builder.vocabulary import Words
from subo.document import Language
from subo.lexicon import category_of, lexicon_for

_LOOKUP = DictionaryLookupStrategy()
_LINKING_ELEMENTS = ("", "s", "es", "n", "en", "er", "e")
_LONGEST_COMPOUND = 60


@lru_cache(maxsize=60_000)
def look_up(form: str, language: Language) -> str | None:
    return _LOOKUP.get_lemma(form, language) if form else None


def is_word(form: str, language: Language) -> bool:
    return look_up(form, language) is not None


@lru_cache(maxsize=30_000)
def compound_splits(noun: str) -> tuple[int, ...]:
    """Where the head of a German compound may begin, longest head first."""
    if "-" in noun[:-1]:
        return (noun[:-1].rindex("-") + 1,)
    return tuple(
        cut
        for cut in range(3, min(len(noun) - 2, _LONGEST_COMPOUND))
        if (_LOOKUP.get_lemma(noun[cut:].title(), "de") or "").istitle() and _is_modifier(noun[:cut])
    )


def _is_modifier(part: str) -> bool:
    return len(part) > 8 or any(
        part.endswith(link) and is_word(part.removesuffix(link) + ending, "de")
        for link in _LINKING_ELEMENTS
        for ending in ("", "e", "en")
    )


def ends_in(lemma: str, nouns: Words, language: Language) -> bool:
    """Is it one of `nouns`, or a German compound of one?"""
    cuts = compound_splits(lemma) if language == "de" else ()
    return any(lemma[cut:].lower() in nouns for cut in (0, *cuts))


def is_listed_noun(lemma: str, language: Language) -> bool:
    return lemma in lexicon_for(language)


def is_common_noun(lemma: str, language: Language) -> bool:
    """Is it listed as one, or a German compound of one?"""
    if is_listed_noun(lemma, language):
        return True
    return language == "de" and any(is_listed_noun(lemma[cut:], "de") for cut in compound_splits(lemma))


def is_kind_of(lemma: str, broader: str, language: Language) -> bool:
    return lexicon_for(language).is_under(lemma, broader)


@lru_cache(maxsize=30_000)
def semantic_classes(lemma: str, language: Language) -> frozenset[str]:
    """What the noun's commonest readings are: person, animal, substance, ..."""
    return frozenset(filter(None, map(category_of, lexicon_for(language).entry(lemma).readings[:2])))


def is_place(name: str) -> bool:
    """Is it the German name of a well-known town, region or country?"""
    return name in _places()


@cache
def _places() -> frozenset[str]:
    """Made by `scripts/builder_tables.py`."""
    return frozenset(files("subo.builder").joinpath("places.de.txt").read_text("utf-8").split())
