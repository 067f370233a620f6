"""Decide what each noun phrase hangs on: a genitive, a list, examples, an apposition or a verb.

The parser is weakest at just these links, so its tree is one vote among several. Reading from left
to right, a phrase can only hang on the *frontier*: the phrases before it that are still open.
"""

from subo.builder.affinity import apposition_affinity, example_affinity, list_affinity
from subo.builder.phrases import CORE_ROLES, Group, Item, Phrase, phrases_in
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language

Owners = dict[Word, Phrase]

_DASHES = ("-", "–", "—", ":")
_WIDEST_FRONTIER = 8


def adopt_parse(phrases: list[Phrase]) -> Owners:
    """Give each phrase the role that the parser gave to its words."""
    owners = {word: phrase for phrase in phrases for word in phrase.words}
    for phrase in phrases:
        if phrase.role:
            continue
        words = [
            *reversed(phrase.core),
            *(phrase.apposition.core if phrase.apposition else ()),
            *phrase.modifiers,
        ]
        outward = [word for word in words if word.head and owners.get(word.head) is not phrase]
        if outward:
            word = next((word for word in outward if word.dep in CORE_ROLES), outward[0])
            phrase.role, phrase.governor = word.dep, owners.get(word.head, word.head)  # type: ignore[arg-type]
    return owners


class Linker:
    """Links the phrases of one line. `host` is the frontier at which a bracket was opened."""

    def __init__(self, items: list[Item], language: Language, host: list[Phrase] | None = None) -> None:
        self._items = items
        self._language = language
        self._vocabulary = VOCABULARY[language]
        self._frontier: list[Phrase] = []
        self._host = host or []
        self._opens_clause = True
        self.frontiers: dict[Phrase, list[Phrase]] = {}

    def link(self) -> None:
        gap: list[Word] = []
        for index, item in enumerate(self._items):
            if isinstance(item, Word):
                gap.append(item)
                continue
            if item.det != "possessive" and item.inner:
                Linker(item.inner, self._language).link()
                for inner in item.inner:
                    if isinstance(inner, Phrase) and not isinstance(inner.governor, Phrase):
                        inner.attach("obl", item)
            self._link_phrase(item, gap, index)
            self.frontiers[item] = self._frontier[-_WIDEST_FRONTIER:]
            gap = []
        for phrase in phrases_in(self._items):
            _dissolve_if_apposition(phrase)

    def _link_phrase(self, phrase: Phrase, gap: list[Word], index: int) -> None:
        signs = [word for word in gap if word.pos != "ADV"]
        marker = self._marker(signs)
        if gap and gap[-1].lower in self._vocabulary.negations and gap[:-1]:
            phrase.det = "negative"
        if marker and self._link_example(phrase, marker, gap):
            return
        signs = [word for word in signs if word.pos != "MARKER"]
        if self._frontier and not signs and self._link_adjacent(phrase, bool(gap)):
            return
        if signs and self._link_separated(phrase, signs, index):
            return
        self._open_run(phrase, signs)

    def _open_run(self, phrase: Phrase, signs: list[Word]) -> None:
        if phrase.role in ("conj", "gen", "mod") and isinstance(phrase.governor, Phrase):
            phrase.attach("obl" if phrase.prep else "", None)
        if not self._frontier and self._host and not signs and not isinstance(phrase.governor, Word):
            phrase.attach("obl" if phrase.prep else "appos", self._host[-1])
        last = signs[-1] if signs else None
        self._opens_clause = last.pos != "VERB" if last else not self._frontier
        self._frontier = [phrase]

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

    def _link_adjacent(self, phrase: Phrase, after_adverb: bool) -> bool:
        before = self._frontier[-1]
        if phrase.role == "appos" and phrase.governor is before:
            self._frontier.append(phrase)
        elif not after_adverb and self._is_genitive(phrase, before):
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
            return phrase.role == "gen" or phrase.case == "Gen" or is_counted
        article = phrase.determiner.lower
        if article.endswith("es") and phrase.head.form.endswith(("s", "n")):
            return True
        is_feminine_or_plural = phrase.plural or phrase.head.features.gender == "Fem"
        could_be = article.endswith("er") and is_feminine_or_plural and phrase.role != "iobj"
        return article.endswith(("er", "es")) and (phrase.role == "gen" or phrase.case == "Gen" or could_be)

    def _marker(self, signs: list[Word]) -> Word | None:
        for word in reversed(signs):
            if word.pos == "MARKER":
                return word
            if word.form not in (",", ":"):
                break
        return None

    def _link_example(self, phrase: Phrase, marker: Word, gap: list[Word]) -> bool:
        hosts = [host for host in (self._frontier or self._host) if host.kind != "pronoun"]
        between = gap[: gap.index(marker)]
        is_bare = marker.lemma in ("wie", "like")
        is_set_off = not self._frontier or any(word.pos in ("PUNCT", "MARKER") for word in between[-2:])
        is_adverb = not marker.lemma.startswith(("wie", "such", "like", "includ", "einschl", "inkl", "e.g"))
        if is_adverb and (not is_set_off or any(word.pos == "CCONJ" for word in between)):
            return False
        heads_clause = phrase.role == "subj" and _is_later_verb(phrase) and marker.dep != "case"
        is_distant = any(word.pos != "PUNCT" and word.pos != "MARKER" for word in between)
        compares = any(word.lower in self._vocabulary.comparers for word in between)
        if is_bare and (compares or not hosts or (is_distant and not is_set_off)):
            phrase.prep = phrase.prep or marker.lemma
            phrase.attach("comparison", phrase.governor)
            self._frontier = [phrase]
            return True
        if phrase.prep:
            hosts = [host for host in hosts if host.prep == phrase.prep]
        if not hosts or (heads_clause and (is_distant or marker.tag == "PWAV")) or phrase.kind == "pronoun":
            return False
        host = max(reversed(hosts), key=lambda host: example_affinity(host, phrase, hosts, self._language))
        self._hang(phrase, "example", host)
        phrase.prep = marker.lemma
        return True

    def _link_separated(self, phrase: Phrase, signs: list[Word], index: int) -> bool:
        conjunction = next((word.lower for word in signs if word.pos == "CCONJ"), "")
        is_separator = [word.pos == "CCONJ" or word.form in (",", "/") for word in signs]
        if phrase.head.pos == "REL" or not self._frontier or self._starts_clause(phrase, index):
            return False
        if len(signs) == 1 and signs[0].form in _DASHES and not phrase.prep:
            self._hang(phrase, "appos", self._frontier[-1])
            return True
        voted = (
            phrase.governor
            if phrase.role in ("conj", "appos") and isinstance(phrase.governor, Phrase)
            else None
        )
        frontier = self._frontier[-_WIDEST_FRONTIER:] if all(is_separator) else []
        options = [
            (list_affinity(partner, phrase, frontier, conjunction, self._language), "conj", partner)
            for partner in reversed(frontier)
        ]
        if not conjunction:
            options += [
                (apposition_affinity(partner, phrase, frontier, self._language), "appos", partner)
                for partner in reversed(frontier)
            ]
        if (
            voted
            and voted.leader not in [open.leader for open in frontier]
            and is_separator[-1]
            and voted.first < phrase.first
        ):
            options.append(
                (list_affinity(voted, phrase, frontier, conjunction, self._language), phrase.role, voted)
            )
        affinity, role, partner = max(options, key=lambda option: option[0], default=(0, "", phrase))
        if affinity <= 0:
            return False
        if role == "appos":
            self._hang(phrase, role, partner)
        else:
            self._add_to_list(partner, phrase, conjunction)
        return True

    def _starts_clause(self, phrase: Phrase, index: int) -> bool:
        """ "... pets such as cats, and the caterpillars eat the garden": the list has ended."""
        following = self._items[index + 1] if index + 1 < len(self._items) else None
        if isinstance(following, Phrase) and following.det == "indefinite" and not following.prep:
            if not phrase.prep and following.role != "gen" and following.case != "Gen":
                return True
        if phrase.role != "subj" or not _is_later_verb(phrase):
            return False
        top = self._frontier[0]
        return bool(top.prep) or not self._opens_clause or top.leader.role in ("obj", "pred")

    def _add_to_list(self, partner: Phrase, phrase: Phrase, conjunction: str) -> None:
        self._hand_role_up(phrase)
        group = partner.group = partner.group or Group([partner])
        group.members.append(phrase)
        group.conjunction = conjunction or group.conjunction
        phrase.group = group
        phrase.attach("conj", partner)
        position = self._frontier.index(partner) if partner in self._frontier else 0
        self._frontier[position:] = [phrase]


def _is_later_verb(phrase: Phrase) -> bool:
    verb = phrase.governor
    return isinstance(verb, Word) and verb.pos == "VERB" and verb.first > phrase.first


def _dissolve_if_apposition(phrase: Phrase) -> None:
    """Two phrases with only a comma between them are no list."""
    group = phrase.group
    if group and len(group.members) == 2 and not group.conjunction:
        first, second = group.members
        if (
            first.role != "example"
            and not second.prep
            and not (first.role == "appos" and first.place == "aside")
        ):
            first.group = second.group = None
            second.attach("appos", first)
