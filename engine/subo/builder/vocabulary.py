"""The closed word lists that the builder needs of each language, read from `vocabulary.*.toml`."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from subo.document import Language

Words = frozenset[str]


@dataclass(frozen=True)
class Vocabulary:
    """The files explain each list."""

    sentence_openers: Words
    abbreviations: Words
    inner_abbreviations: Words
    example_markers: Words
    example_prepositions: Words
    conjunctions: Words
    disjunctions: Words
    contrasts: Words
    idioms: Words
    comparers: Words
    others: Words
    multitudes: Words
    eponymous: Words
    word_nouns: Words
    name_particles: Words
    name_formers: Words
    classes_of_places: Words
    classes_of_individuals: Words
    roles: Words
    times: Words
    describers: Words
    genitive_markers: Words
    partitives: Words
    copulas: Words
    states: Words
    experiences: Words
    changes: Words
    namings: Words
    modals: Words
    negations: Words
    conditions: Words
    unreal: Words
    topic_pronouns: Words
    determiners: dict[str, str]
    prepositions: dict[str, str]
    contractions: dict[str, str]
    valency: dict[str, str]


def _load(language: Language) -> Vocabulary:
    source = files("subo.builder").joinpath(f"vocabulary.{language}.toml").read_text("utf-8")
    entries = tomllib.loads(source)
    lists = {name: _words(entry) for name, entry in entries.items() if isinstance(entry, str)}
    tables = {
        name: {word: value for value, words in entry.items() for word in _words(words)}
        for name, entry in entries.items()
        if isinstance(entry, dict)
    }
    return Vocabulary(**lists, **tables)  # type: ignore[arg-type]


def _words(entry: str) -> Words:
    return frozenset(word.replace("_", " ") for word in entry.split())


VOCABULARY: dict[Language, Vocabulary] = {"de": _load("de"), "en": _load("en")}
