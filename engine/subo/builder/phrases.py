"""Noun phrases and their lists: the level at which the builder decides what hangs on what."""

from __future__ import annotations

from dataclasses import dataclass, field

from subo.builder.words import Word

CORE_ROLES = ("subj", "obj", "iobj", "pred")


@dataclass(eq=False, slots=True)
class Phrase:
    """A noun phrase up to its noun, with its preposition: "in der | alten | Stadt | Trier"."""

    core: list[Word]
    """The noun with its compound parts, the name, or the pronoun."""
    kind: str = "noun"
    modifiers: list[Word] = field(default_factory=list)
    """What stands between article and core: adjectives, their adverbs, numbers, commas."""
    determiner: Word | None = None
    det: str = "none"
    prep: str = ""
    apposition: Phrase | None = None
    """The name or term that follows a class noun directly."""
    inner: list[Item] = field(default_factory=list)
    """A German attribute's own phrases: "eine | vom Menschen | verwendete Sprache"."""
    first: int = 0
    stop: int = 0
    plural: bool = False
    role: str = ""
    governor: Phrase | Word | None = None
    group: Group | None = None
    genitive: Phrase | None = None
    open_phrases: list[Phrase] = field(default_factory=list)
    """The phrases that were still open where this one began: what a relative pronoun may refer to."""
    focus: Word | None = None
    """What stands right before it and marks it as one case among others: "zum Beispiel"."""
    place: str = ""
    stands_for: str = ""
    """The title, where this pronoun or surname refers to it."""

    @property
    def head(self) -> Word:
        return self.core[-1]

    @property
    def case(self) -> str:
        return (self.determiner or self.head).features.case

    @property
    def is_named(self) -> bool:
        return self.kind == "name" or self.apposition is not None

    @property
    def leader(self) -> Phrase:
        """The phrase whose role this one shares: the first of its list."""
        return self.group.members[0] if self.group else self

    @property
    def words(self) -> list[Word]:
        named = self.apposition.words if self.apposition else []
        return [*([self.determiner] if self.determiner else []), *self.modifiers, *self.core, *named]

    def attach(self, role: str, governor: Phrase | Word | None) -> None:
        self.role, self.governor = role, governor
        if role == "gen" and isinstance(governor, Phrase):
            governor.genitive = self

    def conjoin(self, other: Phrase, conjunction: str) -> None:
        """Put `other`, with any list that it leads, on this phrase's list."""
        self.group = self.group or Group([self])
        self.group.conjunction = conjunction or self.group.conjunction
        for member in list(other.group.members) if other.group else [other]:
            self.group.members.append(member)
            member.group = self.group
        other.attach("conj", self)


@dataclass(eq=False, slots=True)
class Group:
    """Coordinated phrases."""

    members: list[Phrase]
    conjunction: str = ""


Item = Phrase | Word
Owners = dict[Word, Phrase]


def phrases_in(items: list[Item]) -> list[Phrase]:
    """All phrases, inner ones too."""
    return [
        phrase for item in items if isinstance(item, Phrase) for phrase in (*phrases_in(item.inner), item)
    ]


def adopt_parse(phrases: list[Phrase]) -> Owners:
    """Give each phrase the role that the parser gave to its words."""
    owners = {word: phrase for phrase in phrases for word in phrase.words}
    for phrase in phrases:
        words = [
            *reversed(phrase.core),
            *(phrase.apposition.core if phrase.apposition else ()),
            *phrase.modifiers,
        ]
        outward = [
            (word.dep, word.head) for word in words if word.head and owners.get(word.head) is not phrase
        ]
        if outward and not phrase.role:
            phrase.role, head = next((arc for arc in outward if arc[0] in CORE_ROLES), outward[0])
            phrase.governor = owners.get(head, head)
    return owners
