"""Decide what each noun phrase hangs on: a genitive, a list, examples, an apposition or a verb.

The parser is weakest at just these links, so its tree is one vote among several. Reading from left
to right, a phrase can only hang on the *frontier*: the phrases before it that are still open.
"""

from collections.abc import Iterator

from subo.builder.affinity import apposition_affinity, example_affinity, list_affinity
from subo.builder.inflection import gender, is_genitive_name
from subo.builder.phrases import CORE_ROLES, Item, Phrase, phrases_in
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language

_DASHES = ("-", "–", "—", ":")
_WIDEST_FRONTIER = 8


class Linker:
    """Links the phrases of one line. `host` is the frontier at which a bracket was opened."""

    def __init__(self, items: list[Item], language: Language, host: list[Phrase] | None = None) -> None:
        self._items = items
        self._language = language
        self._vocabulary = VOCABULARY[language]
        self._host = host or []
        self._frontier: list[Phrase] = []
        self._closed: list[Phrase] = []
        self._opens_clause = True
        self._is_comparing = False
        self.frontiers: dict[int, list[Phrase]] = {}
        """The frontier after each phrase, by the token that follows it."""

    def link(self) -> None:
        gap: list[Word] = []
        for item, following in zip(self._items, [*self._items[1:], None], strict=False):
            if isinstance(item, Word):
                gap.append(item)
                if item.pos == "PUNCT" or item.lower in self._vocabulary.comparers:
                    self._is_comparing = item.pos != "PUNCT"
                continue
            item.open_phrases = self._frontier[-_WIDEST_FRONTIER:]
            self._link_inner_phrases(item)
            self._link_phrase(item, gap, following)
            self.frontiers[max(item.stop, (item.apposition or item).stop)] = self._frontier[
                -_WIDEST_FRONTIER:
            ]
            gap = []
        for phrase in phrases_in(self._items):
            _dissolve_if_apposition(phrase)

    def _link_inner_phrases(self, phrase: Phrase) -> None:
        if phrase.inner and phrase.inner != [phrase.genitive]:
            Linker(phrase.inner, self._language).link()
            for inner in phrase.inner:
                if isinstance(inner, Phrase) and inner.governor not in phrase.inner:
                    inner.attach("obl", phrase)

    def _link_phrase(self, phrase: Phrase, gap: list[Word], following: Item | None) -> None:
        signs = [word for word in gap if word.pos not in ("ADV", "MARKER")]
        if len(gap) > 1 and gap[-1].lower in self._vocabulary.negations:
            phrase.det = "negative"
        if (marker := _example_marker(gap)) and self._link_example(phrase, marker, gap[: gap.index(marker)]):
            return
        phrase.focus = marker
        if not self._frontier:
            self._open_run(phrase, signs)
            if self._host and not signs and not isinstance(phrase.governor, Word):
                self._link_to_host(phrase, gap, following)
        elif not (
            self._link_separated(phrase, signs, following) if signs else self._link_adjacent(phrase, gap)
        ):
            self._open_run(phrase, signs)

    def _open_run(self, phrase: Phrase, signs: list[Word]) -> None:
        if phrase.role in ("conj", "gen", "mod", "appos") and isinstance(phrase.governor, Phrase):
            phrase.attach("obl" if phrase.prep else "", None)
        self._opens_clause = signs[-1].pos != "VERB" if signs else not self._frontier
        self._closed = [*self._closed, *self._frontier][-_WIDEST_FRONTIER:]
        self._frontier = [phrase]

    def _link_to_host(self, phrase: Phrase, gap: list[Word], following: Item | None) -> None:
        """A bracket's first phrase."""
        abbreviated = [host for host in self._host if following is None and _abbreviates(phrase, host)]
        if abbreviated:
            phrase.attach("alias", abbreviated[0])
        else:
            phrase.attach("obl" if phrase.prep or gap else "appos", self._host[-1])

    def _hang(self, phrase: Phrase, role: str, governor: Phrase) -> None:
        self._hand_role_up(phrase)
        phrase.attach(role, governor)
        if governor in self._frontier:
            del self._frontier[self._frontier.index(governor) + 1 :]
        self._frontier.append(phrase)

    def _hand_role_up(self, phrase: Phrase) -> None:
        """The parser took a part of the run for the subject or object: the whole run is that."""
        top = self._frontier[0].leader if self._frontier else None
        if top and phrase.role in CORE_ROLES and not top.prep and top.role not in (*CORE_ROLES, "example"):
            top.attach(phrase.role, phrase.governor)

    def _link_adjacent(self, phrase: Phrase, adverbs: list[Word]) -> bool:
        before = self._frontier[-1]
        if self._language == "de" and phrase.det == "none" and not phrase.prep and _is_genitive_name(phrase):
            self._hang(phrase, "gen", before)
        elif phrase.role == "appos" and phrase.governor is before:
            self._frontier.append(phrase)
        elif not adverbs and self._is_genitive(phrase, before):
            self._hang(phrase, "gen", before)
        elif phrase.prep:
            if phrase.role not in ("obl", "agent") or phrase.governor is None:
                self._hand_role_up(phrase)
                phrase.attach("obl", before)
            self._frontier.append(phrase)
        else:
            return False
        return True

    def _is_genitive(self, phrase: Phrase, before: Phrase) -> bool:
        if phrase.prep or self._language == "en":
            is_verbs = phrase.prep == "von" and isinstance(phrase.governor, Word) and phrase.role != "gen"
            return phrase.prep in self._vocabulary.genitive_markers and not is_verbs
        if phrase.kind == "pronoun" or before.head.pos in ("PRON", "REL"):
            return phrase.role == "gen" or (before.head.tag == "PIS" and phrase.case == "Gen")
        if phrase.determiner is None:
            is_counted = before.head.lemma.lower() in self._vocabulary.partitives and phrase.role != "subj"
            is_marked = (
                phrase.kind == "name" and phrase.head.form.endswith("s") and phrase.role not in CORE_ROLES
            )
            return phrase.role == "gen" or phrase.case == "Gen" or is_counted or is_marked
        article, is_voted = phrase.determiner.lower, phrase.role == "gen" or phrase.case == "Gen"
        if article.endswith("es"):
            return article == "des" or phrase.head.form.endswith(("s", "n")) or (is_voted and phrase.is_named)
        if phrase.kind == "name":
            return article.endswith("er") and (is_voted or phrase.role not in CORE_ROLES)
        # "der" before a masculine singular is the nominative.
        is_plural = phrase.plural or any(word.form.endswith("en") for word in phrase.modifiers)
        is_masculine = gender(phrase.core[0]) == "Masc" and (phrase.role, phrase.case) != ("gen", "Gen")
        return article.endswith("er") and phrase.role != "iobj" and (is_plural or not is_masculine)

    def _link_example(self, phrase: Phrase, marker: Word, between: list[Word]) -> bool:
        last = next(
            (word for word in reversed(between) if word.lower not in ("so", "auch", "also", "hier")), marker
        )
        is_set_off = not self._frontier or (last is not marker and last.pos in ("PUNCT", "MARKER"))
        is_distant = bool(self._frontier) and any(word.pos not in ("PUNCT", "MARKER") for word in between)
        if marker.lemma not in self._vocabulary.example_prepositions:
            is_estimate = marker.lemma == "etwa" and any(word.pos == "NUM" for word in phrase.words)
            if not is_set_off or is_estimate or any(word.pos == "CCONJ" for word in between):
                return False
        hosts = [*self._closed, *self._frontier] if is_set_off else self._frontier
        hosts = [host for host in hosts or self._host if host.kind != "pronoun"]
        if marker.lemma in ("wie", "like") and (
            self._is_comparing or not hosts or (is_distant and not is_set_off)
        ):
            self._open_run(phrase, between)
            phrase.prep = phrase.prep or marker.lemma
            phrase.attach("comparison", phrase.governor)
            return True
        if phrase.prep:
            hosts = [host for host in hosts if host.prep == phrase.prep and host.plural]
        heads_clause = phrase.role == "subj" and _has_later_verb(phrase) and marker.dep != "case"
        if not hosts or phrase.kind == "pronoun" or (heads_clause and (is_distant or marker.tag == "PWAV")):
            return False
        _, host = max(
            enumerate(reversed(hosts)),
            key=lambda option: example_affinity(
                option[1], phrase, option[0] + (option[1] in self._closed), self._language
            ),
        )
        self._hang(phrase, "example", host)
        phrase.prep = marker.lemma
        return True

    def _link_separated(self, phrase: Phrase, signs: list[Word], following: Item | None) -> bool:
        if phrase.head.pos == "REL" or self._starts_clause(phrase, following):
            return False
        if len(signs) == 1 and signs[0].form in _DASHES and not phrase.prep:
            if phrase.role == "subj" and _has_later_verb(phrase) and signs[0].form == ":":
                return False
            host = next((open for open in reversed(self._frontier) if open.plural), self._frontier[-1])
            self._hang(phrase, "appos", host)
            phrase.prep = ":"
            return True
        conjunction = next((word.lower for word in signs if word.pos == "CCONJ"), "")
        options = self._options(phrase, signs, conjunction, following)
        affinity, role, partner = max(options, key=lambda option: option[0], default=(0, "", phrase))
        is_own_argument = phrase.role in CORE_ROLES and phrase.role != self._frontier[0].leader.role
        if affinity <= (4 if is_own_argument and not conjunction and phrase.det != "none" else 0):
            return False
        if role == "appos":
            self._hang(phrase, role, partner)
        else:
            self._hand_role_up(phrase)
            partner.conjoin(phrase, conjunction)
            self._frontier[self._frontier.index(partner) if partner in self._frontier else 0 :] = [phrase]
        return True

    def _options(
        self, phrase: Phrase, signs: list[Word], conjunction: str, following: Item | None
    ) -> Iterator[tuple[float, str, Phrase]]:
        is_separator = [word.pos == "CCONJ" or word.form in (",", "/") for word in signs]
        is_set_off = following is None or (isinstance(following, Word) and following.pos == "PUNCT")
        partners = self._frontier[: -_WIDEST_FRONTIER - 1 : -1] if all(is_separator) else []
        distance = 0
        for partner in partners:
            yield list_affinity(partner, phrase, distance, conjunction, self._language), "conj", partner
            if not conjunction:
                yield (
                    apposition_affinity(partner, phrase, distance, is_set_off, self._language),
                    "appos",
                    partner,
                )
            distance += 5 if _awaits_more_examples(partner) else 1
        # The parser may reach back over a clause.
        voted = phrase.governor
        if phrase.role not in ("conj", "appos") or not isinstance(voted, Phrase) or not is_separator[-1]:
            return
        if voted.first < phrase.first and all(voted.leader is not partner.leader for partner in partners):
            affinity = list_affinity(voted, phrase, len(partners) + 3, conjunction, self._language)
            yield affinity, phrase.role, voted

    def _starts_clause(self, phrase: Phrase, following: Item | None) -> bool:
        """In "... pets such as cats, and the caterpillars eat the garden" the list has ended."""
        if not phrase.prep and isinstance(following, Phrase) and _is_gapped_predicate(following):
            return True
        top = self._frontier[0].leader
        precedes_verb = isinstance(following, Word) and following.is_finite and self._language == "en"
        if top.prep and top.role == "obl" and self._opens_clause and precedes_verb:
            return True
        shares_verb = top.role == "subj" and top.governor is phrase.governor
        is_subject = phrase.role == "subj" and _has_later_verb(phrase) and not shares_verb
        return is_subject and (bool(top.prep) or not self._opens_clause or top.role in ("obj", "pred"))


def _example_marker(gap: list[Word]) -> Word | None:
    last = next((word for word in reversed(gap) if word.pos != "ADV" and word.form not in (",", ":")), None)
    return last if last and last.pos == "MARKER" else None


def _is_genitive_name(phrase: Phrase) -> bool:
    return phrase.kind == "name" and len(phrase.core) == 1 and is_genitive_name(phrase.head.form)


def _is_gapped_predicate(phrase: Phrase) -> bool:
    """As the last phrase of "Eisen ist ein Metall, Schwefel ein Nichtmetall"."""
    return phrase.det == "indefinite" and not phrase.prep and phrase.role != "gen" and phrase.case != "Gen"


def _awaits_more_examples(phrase: Phrase) -> bool:
    return phrase.leader.role == "example" and not (phrase.group and phrase.group.conjunction)


def _has_later_verb(phrase: Phrase) -> bool:
    verb = phrase.governor
    return isinstance(verb, Word) and verb.pos == "VERB" and verb.first > phrase.first


def _abbreviates(short: Phrase, long: Phrase) -> bool:
    """As "PCR" does "polymerase chain reaction"."""
    capitals = [letter.lower() for letter in short.head.form if letter.isupper()]
    words = [*long.modifiers, *long.core, *(long.genitive.words if long.genitive else ())]
    letters = iter(" ".join(word.lower for word in words))
    is_short = len(short.words) == 1 and len(capitals) >= max(2, len(short.head.form) / 2)
    return is_short and words[0].lower[0] == capitals[0] and all(capital in letters for capital in capitals)


def _dissolve_if_apposition(phrase: Phrase) -> None:
    """Two phrases with only a comma between them are no list."""
    group = phrase.group
    if group and len(group.members) == 2 and not group.conjunction:
        first, second = group.members
        if first.role != "example" and not second.prep:
            first.group = second.group = None
            second.attach("appos" if first.is_named == second.is_named else "obl", first)
