"""Clauses: each verb with its auxiliaries, adverbs and voice."""

from dataclasses import dataclass, field

from subo.builder.phrases import CORE_ROLES, Item, Owners
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language


@dataclass(eq=False, slots=True)
class Clause:
    verb: Word
    lemma: str
    dependents: list[Word] = field(default_factory=list)
    """Auxiliaries, adverbs and conjunctions."""
    auxiliaries: list[Word] = field(default_factory=list)
    finite_verb: Word | None = None
    mark: str = ""
    """The conjunction that makes it a subordinate clause."""
    is_copula: bool = False
    is_passive: bool = False


def find_clauses(items: list[Item], owners: Owners, language: Language) -> list[Clause]:
    words = [item for item in items if isinstance(item, Word)]
    clauses = {word: Clause(word, word.lemma) for word in words if word.pos == "VERB" and word.dep != "aux"}
    for word in words:
        is_negation = word.lower in VOCABULARY[language].negations
        head = _negated_verb(word, owners) if is_negation and word.head not in clauses else word.head
        if head in clauses and word not in clauses:
            clauses[head].dependents.append(word)
    for clause in clauses.values():
        _complete(clause, language)
    return list(clauses.values())


def _negated_verb(negation: Word, owners: Owners) -> Word | None:
    """In "ist nicht giftig" and "is not a fish" the parser may hang the negation on the predicate."""
    head = negation.head
    if head and (owner := owners.get(head)):
        return owner.governor if owner.role in CORE_ROLES and isinstance(owner.governor, Word) else None
    return head.head if head and head.dep in ("pred", "obl") else None


def _complete(clause: Clause, language: Language) -> None:
    vocabulary, verb = VOCABULARY[language], clause.verb
    for word in clause.dependents:
        if word.dep == "particle" and verb.lemma not in vocabulary.copulas:
            clause.lemma = word.lower + verb.lemma if language == "de" else f"{verb.lemma} {word.lower}"
        elif word.dep == "aux" and word.pos == "VERB":
            clause.auxiliaries.append(word)
        elif word.pos == "SCONJ" or word.dep == "mark":
            clause.mark = clause.mark or word.lower
    clause.finite_verb = next((word for word in (*clause.auxiliaries, verb) if word.is_finite), None)
    clause.is_copula = clause.lemma in vocabulary.copulas
    auxiliaries = {word.lemma for word in clause.auxiliaries}
    if verb.is_past_participle and not clause.is_copula:
        clause.is_passive = bool(auxiliaries & {"werden", "be"}) or not auxiliaries
    elif "sein" in auxiliaries:
        clause.is_passive = any(word.tag == "PTKZU" for word in clause.dependents)
