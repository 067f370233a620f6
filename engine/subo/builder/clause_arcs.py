"""Write clauses down as arcs: the situation, its roles, tense and modality.

Active and passive, relative and participle clauses all come out with the same roles.
"""

from subo.builder.clauses import Clause
from subo.builder.draft import Draft, node_of
from subo.builder.phrases import Owners, Phrase
from subo.builder.words import Word
from subo.network import word_concept


class ClauseWriter:
    def __init__(self, draft: Draft, clauses: list[Clause], phrases: list[Phrase], owners: Owners) -> None:
        self._draft = draft
        self._vocabulary = draft.vocabulary
        self._owners = owners
        self._clauses = {clause.verb: clause for clause in clauses}
        self._fillers: dict[Word, list[Phrase]] = {}
        for phrase in phrases:
            if isinstance(phrase.governor, Word):
                self._fillers.setdefault(self._verb_above(phrase.governor), []).append(phrase)

    def write(self) -> None:
        for verb, clause in self._clauses.items():
            fillers = self._fillers.get(verb, [])
            subject = self._subject(verb)
            predicates = [phrase for phrase in fillers if phrase.role == "pred" and not phrase.prep]
            if clause.is_copula and (predicates or any(word.dep == "pred" for word in clause.dependents)):
                self._write_copula(clause, subject, predicates)
            else:
                self._write_situation(clause, subject, predicates)
            self._write_roles(clause, [p for p in fillers if p is not subject and p not in predicates])
            self._write_tense_and_mood(clause)
            self._write_negation(clause, fillers)
            self._write_subordination(clause)

    def _verb_above(self, word: Word) -> Word:
        """What hangs on an adjective or auxiliary belongs to its clause."""
        return word.head if word.head and word not in self._clauses and word.head in self._clauses else word

    def _antecedent(self, verb: Word) -> Phrase | None:
        return self._owners.get(verb.head) if verb.head and verb.dep in ("relcl", "acl") else None

    def _referent(self, phrase: Phrase) -> str:
        """A relative pronoun stands for the noun that its clause hangs on."""
        if phrase.head.pos == "REL" and isinstance(phrase.governor, Word):
            return node_of((self._antecedent(self._verb_above(phrase.governor)) or phrase).head)
        return self._draft.whole(phrase)

    def _subject(self, verb: Word) -> Phrase | None:
        """Its own, that of the clause that it is conjoined to, or the noun that a participle describes."""
        for _ in self._clauses:
            for phrase in self._fillers.get(verb, ()):
                if phrase.role == "subj":
                    return phrase
            if verb.dep != "conj" or verb.head is None or verb.head not in self._clauses:
                break
            verb = verb.head
        return self._antecedent(verb) if verb.dep == "acl" else None

    def _agent_role(self, clause: Clause) -> str:
        is_state = clause.is_copula or clause.lemma in self._vocabulary.states
        return "SCAR" if is_state else "EXP" if clause.lemma in self._vocabulary.experiences else "AGT"

    def _object_role(self, clause: Clause) -> str:
        return "AFF" if clause.lemma in self._vocabulary.changes else "OBJ"

    def _fill(self, role: str, clause: Clause, phrase: Phrase) -> None:
        self._draft.add(role, node_of(clause.verb), self._referent(phrase))

    def _write_copula(self, clause: Clause, subject: Phrase | None, predicates: list[Phrase]) -> None:
        node = node_of(clause.verb)
        if not predicates:
            kind = "prop.0"
        elif subject and subject.plural:
            kind = "pred.0"
        else:
            kind = "equ.0" if predicates[0].det in ("definite", "possessive") else "sub.0"
        self._draft.add("SUBR", node, kind)
        if subject:
            self._fill("ARG1", clause, subject)
        for phrase in predicates:
            self._fill("ARG2", clause, phrase)
        for word in () if predicates else clause.dependents:
            if word.dep == "pred":
                self._draft.add("ARG2", node, word_concept(word.lemma))

    def _write_situation(self, clause: Clause, subject: Phrase | None, predicates: list[Phrase]) -> None:
        self._draft.add("SUBS", node_of(clause.verb), word_concept(clause.lemma))
        if subject:
            self._fill(
                self._object_role(clause) if clause.is_passive else self._agent_role(clause), clause, subject
            )
        for phrase in predicates:
            self._fill("SSPE", clause, phrase)

    def _write_roles(self, clause: Clause, fillers: list[Phrase]) -> None:
        has_object = clause.is_passive
        for phrase in fillers:
            if phrase.role == "agent":
                self._fill(self._agent_role(clause), clause, phrase)
            elif phrase.role not in ("obj", "iobj") or phrase.prep:
                self._draft.add_circumstance(node_of(clause.verb), phrase, self._referent(phrase))
            elif has_object and clause.lemma in self._vocabulary.namings:
                self._fill("SSPE", clause, phrase)
            else:
                self._fill("ORNT" if phrase.role == "iobj" else self._object_role(clause), clause, phrase)
                has_object = True

    def _write_tense_and_mood(self, clause: Clause) -> None:
        draft, node = self._draft, node_of(clause.verb)
        if finite := clause.finite_verb:
            is_perfect = clause.verb.is_past_participle and not clause.is_passive
            draft.add("TEMP", node, "past.0" if finite.features.past or is_perfect else "present.0")
        for word in clause.dependents:
            if word.lemma in self._vocabulary.modals:
                draft.add("MODL", node, word_concept(word.lemma))
            elif (
                word.pos in ("ADV", "MARKER")
                and word.dep == "obl"
                and word.lower not in self._vocabulary.negations
            ):
                draft.add("MANNR", node, word_concept(word.lemma))
        fact = "questioned" if draft.is_question else "hypothetical" if self._is_hypothetical(clause) else ""
        draft.describe(node, fact=fact, voice="passive" if clause.is_passive else "")

    def _write_negation(self, clause: Clause, fillers: list[Phrase]) -> None:
        arguments = [phrase for phrase in fillers if phrase.role in ("subj", "obj", "pred")]
        has_negation = any(word.lower in self._vocabulary.negations for word in clause.dependents)
        if not has_negation and all(phrase.det != "negative" for phrase in arguments):
            return
        # "kein Fisch, sondern ein Säugetier" denies only the first member.
        contrasted = [p for p in arguments if p.group and p.group.conjunction in self._vocabulary.contrasts]
        for denied in contrasted[0].group.members[:-1] if contrasted and contrasted[0].group else ():
            self._draft.describe(node_of(denied.head), det="negative")
        if not contrasted:
            self._draft.add("MODL", node_of(clause.verb), "non.0")

    def _is_hypothetical(self, clause: Clause) -> bool:
        """A condition, what follows from one, or a clause in the subjunctive."""
        verb = clause.verb
        if any(word.lower in self._vocabulary.unreal for word in (verb, *clause.auxiliaries)):
            return True
        return any(
            self._is_condition(other)
            for other in self._clauses.values()
            if other is clause or other.verb.head is verb or (verb.dep == "conj" and verb.head is other.verb)
        )

    def _is_condition(self, clause: Clause) -> bool:
        opens_with_verb = clause.finite_verb is not None and clause.finite_verb.start == 0
        return clause.mark in self._vocabulary.conditions or opens_with_verb

    def _write_subordination(self, clause: Clause) -> None:
        verb = clause.verb
        if verb.head is None or verb.dep in ("relcl", "acl"):
            return
        owner = self._owners.get(verb.head)
        above = owner.head if owner else self._verb_above(verb.head)
        if not owner and above not in self._clauses:
            return
        if self._is_condition(clause):
            self._draft.add("COND", node_of(verb), node_of(above))
        elif verb.dep in ("comp", "subj", "obj"):
            self._draft.add("MCONT", node_of(above), node_of(verb))
        else:
            relation = self._vocabulary.prepositions.get(clause.mark, "ASSOC")
            self._draft.add_below(relation, node_of(above), node_of(verb))
