"""Mend the roles that the parser gave, by case and position.

In "Peart ist Texter und Schlagzeuger der Rockband Rush" it makes "Texter" a second subject and
"Rockband" the predicate. But in a main clause the free phrase before the copula is its subject, and
the one after it its predicate.
"""

from subo.builder.affinity import is_person
from subo.builder.clauses import Clause
from subo.builder.inflection import gender
from subo.builder.phrases import Item, Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language

_BOUND_ROLES = ("gen", "conj", "example", "appos", "alias")
_RELATIVE_GENDERS = {
    "der": "Masc",
    "welcher": "Masc",
    "die": "Fem",
    "welche": "Fem",
    "das": "Neut",
    "welches": "Neut",
}


class RoleMender:
    def __init__(self, items: list[Item], language: Language) -> None:
        self._items = items
        self._phrases = [item for item in items if isinstance(item, Phrase)]
        self._language = language
        self._vocabulary = VOCABULARY[language]

    def mend(self, clauses: list[Clause]) -> None:
        for phrase in self._phrases:
            if phrase.head.pos == "REL":
                self._mend_relative(phrase, clauses)
        for clause in clauses:
            if clause.is_copula:
                self._mend_copula(clause)
            elif prep := self._vocabulary.valency.get(clause.lemma):
                self._mend_valency(clause, prep)
            if self._language == "de" and clause.lemma in self._vocabulary.states and not clause.is_passive:
                self._mend_state(clause)

    def _is_free(self, phrase: Phrase) -> bool:
        """Does the phrase head its run, with no preposition?"""
        if phrase.prep or (phrase.head.pos == "NUM" and not phrase.genitive):
            return False
        if phrase.head.lemma.lower() in self._vocabulary.times and phrase.role not in ("subj", "pred"):
            return False
        return not (phrase.role in _BOUND_ROLES and isinstance(phrase.governor, Phrase))

    def _fields(self, clause: Clause) -> tuple[list[Item], list[Item]]:
        """What stands before the finite verb and after it, as far as it may belong to the clause."""
        items, own = self._items, (clause.verb, *clause.auxiliaries)
        position = items.index(clause.finite_verb or clause.verb)
        before = _until_boundary(items[:position][::-1], own)[::-1]
        follows_comma = (
            position and isinstance(previous := items[position - 1], Word) and previous.form == ","
        )
        is_titled = any(phrase.place == "title" for phrase in self._phrases[:1])
        if follows_comma and clause.verb.dep != "relcl" and (clause.verb.dep != "conj" or is_titled):
            # "Der Abakus, der aus Asien stammt, ist ..."
            opening = _until_boundary(items, ())
            before = opening if self._free(opening) else before
        return before, _until_boundary(items[position + 1 :], own)

    def _free(self, field: list[Item]) -> list[Phrase]:
        return [item for item in field if isinstance(item, Phrase) and self._is_free(item)]

    def _mend_copula(self, clause: Clause) -> None:
        verb = clause.verb
        is_existential = any(word.tag == "EX" for word in clause.dependents)
        if not verb.is_finite or clause.mark or verb.dep == "relcl" or is_existential:
            return
        before, after = self._fields(clause)
        left = self._free(before)
        right = [p for p in self._free(after) if not (left and p.role == "subj" and p.governor is not verb)]
        subject = self._mend_subject(verb, left, right)
        predicates = [phrase for phrase in right if phrase is not subject]
        if not predicates:
            return
        first = predicates[0]
        adjective = next((word for word in clause.dependents if word.dep == "pred"), None)
        has_adjective = adjective is not None and (self._language == "de" or adjective.first < first.first)
        if _is_measure(first) and not verb.features.plural:
            first.attach("obl", verb)
        elif subject in left and (not has_adjective or first.det == "indefinite"):
            self._give("pred", first, verb)
        if first.role == "pred":
            self._conjoin_later_predicates(predicates, after)

    def _mend_subject(self, verb: Word, left: list[Phrase], right: list[Phrase]) -> Phrase | None:
        subject = next((p for p in self._phrases if p.role == "subj" and p.governor is verb), None)
        if not left:
            is_wrong = False
        elif subject is None:
            is_wrong = verb.dep != "conj" or left[0].place == "title"
        elif subject in right:
            is_inverted = left[0].role == "pred" and subject.det != "indefinite"
            is_wrong = not (is_inverted and _may_open_as_predicate(left[0]))
        else:
            is_wrong = left[0].place in ("title", "opening") or bool(subject.prep)
        return self._choose_subject(left, verb) if is_wrong else subject

    def _choose_subject(self, candidates: list[Phrase], verb: Word) -> Phrase:
        subject = next((phrase for phrase in candidates if phrase.place == "title"), None)
        if not subject:
            is_described = (
                len(candidates) > 1 and candidates[0].det == "indefinite" and candidates[-1].role == "subj"
            )
            subject = (
                candidates[-1]
                if is_described
                else next((p for p in candidates if p.role != "obl"), candidates[0])
            )
        self._give("subj", subject, verb)
        return subject

    def _give(self, role: str, phrase: Phrase, verb: Word) -> None:
        """A verb has each role once."""
        for other in self._phrases:
            if other.role == role and other.governor is verb:
                other.attach("obl", verb)
        phrase.attach(role, verb)

    def _conjoin_later_predicates(self, predicates: list[Phrase], field: list[Item]) -> None:
        """As in "war Bischof und von 1913 bis 1928 Sekretär"."""
        first = predicates[0]
        for phrase in predicates[1:]:
            signs = [
                item
                for item in field[: field.index(phrase)]
                if isinstance(item, Word) and item.pos not in ("ADV", "ADP")
            ]
            if (
                signs
                and signs[-1].pos == "CCONJ"
                and signs[-1].first > (first.group.members[-1] if first.group else first).first
                and phrase.kind == "noun"
            ):
                first.conjoin(phrase, signs[-1].lower)

    def _mend_valency(self, clause: Clause, prep: str) -> None:
        """Give the verb the prepositional phrase that it needs, and its subject."""
        verb = clause.verb
        before, after = self._fields(clause)
        phrases = [item for item in (*before, *after) if isinstance(item, Phrase) and item.role != "conj"]
        candidates = [phrase for phrase in phrases if phrase.prep == prep]
        if not candidates:
            return
        chosen = max(
            candidates, key=lambda p: (p is phrases[0], prep == "zu" and p.plural, p.governor is verb)
        )
        for phrase in self._phrases:
            if phrase.prep == prep and phrase.governor is verb:
                phrase.attach("obl", None)
        chosen.attach("obl", verb)
        free = [
            phrase for phrase in phrases if self._is_free(phrase) and phrase.head.lower not in ("sich", "es")
        ]
        others = [phrase for phrase in free if phrase.head.lower != "man"]
        if self._language != "de" or verb.dep == "relcl" or not others:
            return
        is_intransitive = (
            clause.is_passive or clause.lemma in ("gehören", "gelten") or (prep == "zu" and len(free) == 1)
        )
        if others != free:
            self._give("obj", others[0], verb)
        elif is_intransitive and (verb.dep != "conj" or others[0].first > verb.first):
            self._give("subj", others[0], verb)

    def _mend_state(self, clause: Clause) -> None:
        """Case seldom shows who bears a state such as "bezeichnen", and the bearer mostly comes first."""
        verb = clause.verb
        arguments = [
            p for p in self._phrases if p.governor is verb and p.role in ("subj", "obj") and not p.prep
        ]
        if len(arguments) != 2 or any(phrase.kind == "pronoun" for phrase in arguments):
            return
        first, second = arguments
        if first.role == second.role or first.place == "title":
            first.role, second.role = "subj", "obj"

    def _mend_relative(self, pronoun: Phrase, clauses: list[Clause]) -> None:
        """Tie the pronoun to the next finite verb, and that to the open noun that agrees best."""
        later = [
            c for c in clauses if (c.finite_verb or c.verb).first > pronoun.first and c.verb.dep != "acl"
        ]
        clause = next(
            (c for c in clauses if c.verb is pronoun.governor and c in later), later[0] if later else None
        )
        if clause is None or not pronoun.open_phrases:
            return
        verb = clause.verb
        if pronoun.governor is not verb:
            pronoun.attach("obl" if pronoun.prep else "subj", verb)
        says_person = pronoun.head.lower == "who" or (
            clause.is_copula
            and any(
                p.governor is verb and p.role == "pred" and is_person(p, self._language)
                for p in self._phrases
            )
        )

        def suitability(phrase: Phrase) -> float:
            votes = 2.0 * (verb.head in phrase.words) + 3 * (
                says_person and is_person(phrase, self._language)
            )
            wanted = _RELATIVE_GENDERS.get(pronoun.head.form) if pronoun.role == "subj" else None
            if wanted and phrase.kind == "noun":
                votes += 0.5 if ("Fem" if phrase.plural else gender(phrase.head)) == wanted else -3
            return votes - 5 * (phrase.kind == "pronoun")

        verb.head, verb.dep = max(reversed(pronoun.open_phrases), key=suitability).head, "relcl"


def _until_boundary(items: list[Item], own: tuple[Word, ...]) -> list[Item]:
    for index, item in enumerate(items):
        if isinstance(item, Phrase):
            if item.head.pos == "REL" or (item.determiner and item.determiner.tag in ("PRELAT", "WP$")):
                return items[:index]
        elif item not in own and (item.pos in ("VERB", "SCONJ") or item.form == ";"):
            return items[:index]
    return items


def _may_open_as_predicate(phrase: Phrase) -> bool:
    """As in "Ein Säugetier ist der Wal"."""
    is_defined = phrase.place == "title" or (
        phrase.place == "opening" and phrase.det == "none" and not phrase.modifiers
    )
    return not (phrase.is_named or is_defined)


def _is_measure(phrase: Phrase) -> bool:
    """As in "ist 3 MB groß"."""
    return phrase.det == "none" and bool(phrase.modifiers) and phrase.modifiers[-1].pos == "NUM"
