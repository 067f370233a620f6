"""Write linked phrases and clauses down as a network's arcs."""

from itertools import combinations

from subo.builder.clauses import Clause

from subo.builder.phrases import Group, Owners, Phrase
from subo.builder.terms import Termer
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language
from subo.network import Arc, Attribute, Mention, Network, word_concept, word_key

_CASES = {"Nom": "nominative", "Gen": "genitive", "Dat": "dative", "Acc": "accusative"}


class NetworkWriter:
    def __init__(
        self, token_count: int, owners: Owners, termer: Termer, language: Language, is_question: bool
    ) -> None:
        self._last_node = token_count
        self._owners = owners
        self._termer = termer
        self._vocabulary = VOCABULARY[language]
        self._is_question = is_question
        self._arcs: list[Arc] = []
        self._attributes: list[Attribute] = []
        self._mentions: list[Mention] = []
        self._list_nodes: dict[Group, str] = {}
        self._clauses: dict[Word, Clause] = {}
        self._fillers: dict[Word, list[Phrase]] = {}

    def write(self, phrases: list[Phrase], clauses: list[Clause]) -> Network:
        self._clauses = {clause.verb: clause for clause in clauses}
        self._termer.tell_apart(phrases)
        for phrase in phrases:
            if phrase.group and phrase is phrase.leader:
                self._write_list(phrase.group)
            if isinstance(phrase.governor, Word):
                self._fillers.setdefault(self._verb_above(phrase.governor), []).append(phrase)
        for phrase in phrases:
            if phrase.head.pos != "REL":
                self._write_phrase(phrase)
            if isinstance(phrase.governor, Phrase) and phrase.role != "conj":
                self._write_link(phrase, phrase.governor)
        for clause in clauses:
            self._write_clause(clause)
        arcs = tuple(dict.fromkeys(arc for arc in self._arcs if arc.source != arc.target))
        return Network(arcs, tuple(self._attributes), tuple(self._mentions))

    def _arc(self, relation: str, source: str, target: str) -> None:
        self._arcs.append(Arc(relation, source, target))

    def _describe(self, node: str, **values: str) -> None:
        self._attributes += [Attribute(node, key, value) for key, value in values.items() if value]

    def _verb_above(self, word: Word) -> Word:
        """What hangs on an adjective or auxiliary belongs to its clause."""
        return word.head if word not in self._clauses and word.head in self._clauses and word.head else word

    def _whole(self, phrase: Phrase) -> str:
        """The node that fills the phrase's role: its list, if it leads one."""
        return self._list_nodes[phrase.group] if phrase.group else _node(phrase.head)

    # Noun phrases

    def _write_list(self, group: Group) -> None:
        self._last_node += 1
        node = self._list_nodes[group] = f"c{self._last_node}"
        members = [_node(member.head) for member in group.members]
        for member in members:
            self._arc("VEL" if group.conjunction in self._vocabulary.disjunctions else "ITMS", node, member)
        for earlier, later in combinations(members, 2):
            self._arc("FOLL", earlier, later)
        self._describe(node, prep=word_key(group.members[0].prep))

    def _write_phrase(self, phrase: Phrase) -> None:
        node = _node(phrase.head)
        if phrase.kind != "pronoun":
            concept = self._write_mention(phrase, node)
            if phrase.apposition:
                self._arc("TUPL", concept, self._write_mention(phrase.apposition, node))
        self._describe(
            node,
            kind=(phrase.apposition or phrase).kind,
            head=word_key(phrase.head.lemma.rpartition(" ")[2]),
            det=phrase.det,
            number="plural" if phrase.plural else "singular",
            case=_CASES.get(phrase.case, "") if phrase.head.tag[:2] != "PR" else "",
            prep=word_key(phrase.prep or phrase.leader.prep),
            place=phrase.place,
            degree="superlative" if any(word.features.superlative for word in phrase.modifiers) else "",
            fact="questioned" if self._is_question else "",
        )
        if phrase.focus:
            self._arc("MANNR", node, word_concept(phrase.focus.lemma))
        if phrase.det == "quantified" and phrase.determiner:
            self._arc("QUANT", node, word_concept(phrase.determiner.lemma))
        for before, word in zip([None, *phrase.modifiers], phrase.modifiers, strict=False):
            if word.pos == "ADJ":
                self._arc("PROP", node, self._property(word, before))
            elif word.pos in ("NUM", "DET"):
                self._arc("QUANT", node, word_concept(word.lemma))

    def _write_mention(self, phrase: Phrase, node: str) -> str:
        mention = self._termer.mention(phrase, node)
        self._mentions.append(mention)
        self._arc("PRED" if phrase.plural else "SUB", node, mention.concept)
        return mention.concept

    def _property(self, adjective: Word, grade: Word | None) -> str:
        if not grade or grade.pos != "ADV":
            return word_concept(adjective.lemma)
        self._arc("MODP", _node(adjective), word_concept(grade.lemma))
        self._arc("MODP", _node(adjective), word_concept(adjective.lemma))
        return _node(adjective)

    def _write_link(self, phrase: Phrase, governor: Phrase) -> None:
        node, host = self._whole(phrase), _node(governor.head)
        if phrase.role == "gen" and governor.kind == "pronoun":
            self._arc("ELMT", host, node)
        elif phrase.role == "gen":
            self._arc("ATTCH", node, host)
        elif phrase.role == "example":
            self._arc("SUBM", node, host)
        elif phrase.role == "appos":
            self._arc("EQU", host, node)
        elif phrase.role == "alias":
            self._arc("SYNO", host, node)
        else:
            self._write_circumstance(host, phrase)

    def _write_circumstance(self, host: str, phrase: Phrase) -> None:
        relation = self._vocabulary.prepositions.get(phrase.prep, "ASSOC")
        is_time = phrase.head.lemma.lower() in self._vocabulary.times or phrase.head.form.isdigit()
        if phrase.role == "comparison":
            relation = "COMPR"
        elif is_time and relation in ("LOC", "DIRCL", "ORIGL", "ASSOC"):
            relation = "TEMP"
        ends = host, self._referent(phrase)
        self._arc(relation, *(reversed(ends) if relation == "CAUS" else ends))

    def _referent(self, phrase: Phrase) -> str:
        """A relative pronoun stands for the noun that its clause hangs on."""
        verb = phrase.governor
        if phrase.head.pos == "REL" and isinstance(verb, Word):
            antecedent = self._antecedent(self._verb_above(verb))
            return _node(antecedent.head if antecedent else phrase.head)
        return self._whole(phrase)

    def _antecedent(self, verb: Word) -> Phrase | None:
        return self._owners.get(verb.head) if verb.head and verb.dep in ("relcl", "acl") else None

    # Clauses

    def _write_clause(self, clause: Clause) -> None:
        node, verb = _node(clause.verb), clause.verb
        fillers = self._fillers.get(verb, [])
        subject = self._subject(clause)
        predicates = [phrase for phrase in fillers if phrase.role == "pred" and not phrase.prep]
        if clause.is_copula and (predicates or any(word.dep == "pred" for word in clause.dependents)):
            self._write_copula(clause, subject, predicates)
        else:
            self._arc("SUBS", node, word_concept(clause.lemma))
            if subject:
                role = self._object_role(clause) if clause.is_passive else self._agent_role(clause)
                self._arc(role, node, self._referent(subject))
            for phrase in predicates:
                self._arc("SSPE", node, self._referent(phrase))
        has_object = False
        for phrase in fillers:
            if phrase.role == "agent":
                self._arc(self._agent_role(clause), node, self._referent(phrase))
            elif phrase.role in ("obj", "iobj") and not phrase.prep:
                is_called = clause.lemma in self._vocabulary.namings and (has_object or clause.is_passive)
                role = "SSPE" if is_called else "ORNT" if phrase.role == "iobj" else self._object_role(clause)
                self._arc(role, node, self._referent(phrase))
                has_object = True
            elif phrase is not subject and phrase not in predicates:
                self._write_circumstance(node, phrase)
        self._write_mood(clause, fillers)
        self._write_clause_link(clause)

    def _subject(self, clause: Clause) -> Phrase | None:
        """Its own, that of the clause that it is conjoined to, or the noun that a participle describes."""
        verb = clause.verb
        for _ in self._clauses:
            for phrase in self._fillers.get(verb, ()):
                if phrase.role == "subj":
                    return phrase
            if verb.dep != "conj" or verb.head not in self._clauses or not verb.head:
                break
            verb = verb.head
        return self._antecedent(verb) if verb.dep == "acl" else None

    def _agent_role(self, clause: Clause) -> str:
        is_state = clause.is_copula or clause.lemma in self._vocabulary.states
        return "SCAR" if is_state else "EXP" if clause.lemma in self._vocabulary.experiences else "AGT"

    def _object_role(self, clause: Clause) -> str:
        return "AFF" if clause.lemma in self._vocabulary.changes else "OBJ"

    def _write_copula(self, clause: Clause, subject: Phrase | None, predicates: list[Phrase]) -> None:
        node = _node(clause.verb)
        if not predicates:
            kind = "prop.0"
        elif subject and subject.plural:
            kind = "pred.0"
        else:
            kind = "equ.0" if predicates[0].det in ("definite", "possessive") else "sub.0"
        self._arc("SUBR", node, kind)
        if subject:
            self._arc("ARG1", node, self._referent(subject))
        for phrase in predicates:
            self._arc("ARG2", node, self._referent(phrase))
        for word in clause.dependents if not predicates else ():
            if word.dep == "pred":
                self._arc("ARG2", node, word_concept(word.lemma))

    def _write_mood(self, clause: Clause, fillers: list[Phrase]) -> None:
        node, vocabulary = _node(clause.verb), self._vocabulary
        if finite := clause.finite_verb:
            is_perfect = (
                clause.verb.is_past_participle and finite is not clause.verb and not clause.is_passive
            )
            self._arc("TEMP", node, "past.0" if finite.features.past or is_perfect else "present.0")
        arguments = [phrase for phrase in fillers if phrase.role in ("subj", "obj", "pred")]
        is_negated = any(phrase.det == "negative" for phrase in arguments)
        for word in clause.dependents:
            if word.lower in vocabulary.negations:
                is_negated = True
            elif word.lemma in vocabulary.modals:
                self._arc("MODL", node, word_concept(word.lemma))
            elif word.pos in ("ADV", "MARKER") and word.dep == "obl":
                self._arc("MANNR", node, word_concept(word.lemma))
        contrasted = [p for p in arguments if p.group and p.group.conjunction in vocabulary.contrasts]
        if is_negated and contrasted:
            # "kein Fisch, sondern ein Säugetier" denies only the first member.
            denied = _node(contrasted[0].head)
            self._attributes = [a for a in self._attributes if a[:2] != (denied, "det")]
            self._describe(denied, det="negative")
        elif is_negated:
            self._arc("MODL", node, "non.0")
        fact = "questioned" if self._is_question else "hypothetical" if self._is_hypothetical(clause) else ""
        self._describe(node, fact=fact, voice="passive" if clause.is_passive else "")

    def _is_hypothetical(self, clause: Clause) -> bool:
        related = [
            other
            for other in self._clauses.values()
            if other is clause
            or other.verb.head is clause.verb
            or (clause.verb.dep == "conj" and clause.verb.head is other.verb)
        ]
        unreal = any(word.lower in self._vocabulary.unreal for word in (clause.verb, *clause.auxiliaries))
        return unreal or any(self._is_condition(other) for other in related if other.verb.dep != "relcl")

    def _is_condition(self, clause: Clause) -> bool:
        finite = clause.finite_verb
        return clause.mark in self._vocabulary.conditions or (finite is not None and finite.start == 0)

    def _write_clause_link(self, clause: Clause) -> None:
        verb = clause.verb
        if verb.head is None or verb.dep in ("relcl", "acl"):
            return
        owner = self._owners.get(verb.head)
        above = owner.head if owner else self._verb_above(verb.head)
        if not owner and above not in self._clauses:
            return
        if self._is_condition(clause):
            self._arc("COND", _node(verb), _node(above))
        elif verb.dep in ("comp", "subj", "obj"):
            self._arc("MCONT", _node(above), _node(verb))
        else:
            relation = self._vocabulary.prepositions.get(clause.mark, "ASSOC")
            ends = _node(above), _node(verb)
            self._arc(relation, *(reversed(ends) if relation == "CAUS" else ends))


def _node(word: Word) -> str:
    return f"c{word.stop}"
