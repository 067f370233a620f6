"""Clauses: each verb with its tense, voice, negation and the phrases that fill its roles."""

from dataclasses import dataclass, field

from subo.builder.linker import Owners
from subo.builder.phrases import CORE_ROLES, Item, Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language

_BOUND_ROLES = ("gen", "conj", "example", "comparison")


@dataclass(eq=False, slots=True)
class Clause:
    verb: Word
    lemma: str
    dependents: list[Word] = field(default_factory=list)
    """Auxiliaries, adverbs and conjunctions."""
    is_copula: bool = False
    is_passive: bool = False

    @property
    def auxiliaries(self) -> list[Word]:
        return [word for word in self.dependents if word.dep == "aux" and word.pos == "VERB"]

    @property
    def finite_verb(self) -> Word | None:
        return next((word for word in (*self.auxiliaries, self.verb) if word.is_finite), None)

    @property
    def mark(self) -> str:
        return next((word.lower for word in self.dependents if word.pos == "SCONJ" or word.dep == "mark"), "")


def find_clauses(items: list[Item], owners: Owners, language: Language) -> list[Clause]:
    words = [item for item in items if isinstance(item, Word)]
    clauses = {word: Clause(word, word.lemma) for word in words if word.pos == "VERB" and word.dep != "aux"}
    for word in words:
        head = word.head
        if head and head not in clauses and word.lower in VOCABULARY[language].negations:
            # "ist nicht giftig", "not a fish": the parser may hang the negation on the predicate.
            owner = owners.get(head)
            if owner.role in CORE_ROLES if owner else head.dep == "pred":
                head = owner.governor if owner else head.head  # type: ignore[assignment]
        if head in clauses and word not in clauses:
            clauses[head].dependents.append(word)
    for clause in clauses.values():
        _complete(clause, language)
        if clause.is_copula:
            _mend_copula(clause, items, language)
        elif prep := VOCABULARY[language].valency.get(clause.lemma):
            _mend_valency(clause, prep, items, language)
    return list(clauses.values())


def _complete(clause: Clause, language: Language) -> None:
    for word in clause.dependents:
        if word.dep == "particle":
            clause.lemma = word.lower + clause.lemma if language == "de" else f"{clause.lemma} {word.lower}"
    clause.is_copula = clause.lemma in VOCABULARY[language].copulas
    auxiliaries = {word.lemma for word in clause.auxiliaries}
    if clause.verb.is_past_participle and not clause.is_copula:
        clause.is_passive = bool(auxiliaries & {"werden", "be"}) or not auxiliaries
    elif language == "de" and "sein" in auxiliaries:
        clause.is_passive = any(word.tag == "PTKZU" for word in clause.dependents)


def _is_free(item: Item) -> bool:
    """Does the phrase head its run, with no preposition?"""
    if (
        not isinstance(item, Phrase)
        or item.prep
        or item.role in _BOUND_ROLES
        or item.head.pos == "NUM"
        and not item.genitive
    ):
        return False
    return not (
        item.role == "appos" and isinstance(item.governor, Phrase) and item.governor.first < item.first
    )


def _fields(clause: Clause, items: list[Item]) -> tuple[list[Item], list[Item]]:
    """What stands before the finite verb and after it, as far as it may belong to the clause."""
    position = (
        items.index(clause.finite_verb or clause.verb) if (clause.finite_verb or clause.verb) in items else 0
    )
    own = {clause.verb, *clause.auxiliaries}

    def until_boundary(side: list[Item]) -> list[Item]:
        for index, item in enumerate(side):
            if isinstance(item, Word) and item not in own:
                if item.pos in ("VERB", "SCONJ") or item.form == ";":
                    return side[:index]
            elif isinstance(item, Phrase) and item.head.pos == "REL":
                return side[:index]
        return side

    return until_boundary(items[:position][::-1])[::-1], until_boundary(items[position + 1 :])


def _mend_copula(clause: Clause, items: list[Item], language: Language) -> None:
    """In a main clause, the free phrase before the copula is its subject, the one after it its predicate."""
    verb = clause.verb
    if (
        not verb.is_finite
        or clause.mark
        or verb.dep == "relcl"
        or any(word.tag == "EX" for word in clause.dependents)
    ):
        return
    before, after = _fields(clause, items)
    left, right = (
        [item for item in side if isinstance(item, Phrase) and _is_free(item)] for side in (before, after)
    )
    right = [
        phrase for phrase in right if not (phrase.role == "subj" and phrase.governor is not verb and left)
    ]
    has_adjective = any(word.dep == "pred" and word.pos != "NOUN" for word in clause.dependents)
    filled = {
        item.role: item for item in reversed(items) if isinstance(item, Phrase) and item.governor is verb
    }
    if language == "de" and len(right) > 1 and not left and "subj" not in filled and verb.dep != "conj":
        left = [right.pop(0)]
    subject = filled.get("subj")
    if left and (subject is None or subject.prep or (subject in right and _is_predicate(subject, left[0]))):
        if subject or verb.dep != "conj":
            subject = next((phrase for phrase in left if phrase.role != "obl"), left[0])
            subject.attach("subj", verb)
    predicates = [phrase for phrase in right if phrase is not subject]
    if subject in left and predicates and (not has_adjective or predicates[0].det == "indefinite"):
        for phrase in filled.values():
            if phrase.role == "pred" and phrase is not predicates[0]:
                phrase.attach("obl", verb)
        predicates[0].attach("pred", verb)


def _is_predicate(phrase: Phrase, first: Phrase) -> bool:
    """Both were called subject, or the parser has them the wrong way round."""
    return (
        first.role == "subj"
        or first.is_named
        or phrase.det == "indefinite"
        or first.place == "title"
        or first.role != "pred"
    )


def _mend_valency(clause: Clause, prep: str, items: list[Item], language: Language) -> None:
    """Give the verb the prepositional phrase that it needs, and its subject."""
    verb = clause.verb
    before, after = _fields(clause, items)
    phrases = [item for item in (*before, *after) if isinstance(item, Phrase) and item.role != "conj"]
    candidates = [phrase for phrase in phrases if phrase.prep == prep]
    if not candidates:
        return

    def suitability(phrase: Phrase) -> tuple[bool, bool, bool]:
        return phrase is phrases[0], prep == "zu" and phrase.plural, phrase.governor is verb

    chosen = max(candidates, key=suitability)
    for phrase in candidates:
        if phrase is not chosen and phrase.governor is verb:
            phrase.attach("obl", None)
    chosen.attach("obl", verb)
    if language == "de" and verb.dep != "relcl":
        free = [phrase for phrase in phrases if _is_free(phrase) and phrase.head.lower not in ("sich", "es")]
        is_intransitive = (
            clause.is_passive or clause.lemma in ("gehören", "gelten") or (prep == "zu" and len(free) == 1)
        )
        agent = next((phrase for phrase in free if phrase.head.lower == "man"), None)
        others = [phrase for phrase in free if phrase is not agent]
        if (
            others
            and (agent or is_intransitive)
            and not (verb.dep == "conj" and others[0].first < verb.first and not agent)
        ):
            others[0].attach("obj" if agent else "subj", verb)
