"""A network while it is being written."""

from subo.builder.phrases import Group, Phrase
from subo.builder.vocabulary import VOCABULARY
from subo.builder.words import Word
from subo.document import Language
from subo.network import Arc, Attribute, Mention, Network


def node_of(word: Word) -> str:
    return f"c{word.stop}"


class Draft:
    def __init__(self, token_count: int, language: Language, is_question: bool) -> None:
        self.vocabulary = VOCABULARY[language]
        self.is_question = is_question
        self.mentions: list[Mention] = []
        self._token_count = token_count
        self._arcs: dict[Arc, None] = {}
        self._attributes: dict[str, dict[str, str]] = {}
        self._lists: dict[Group, str] = {}

    def add(self, relation: str, source: str, target: str) -> None:
        if source != target:
            self._arcs[Arc(relation, source, target)] = None

    def describe(self, node: str, **values: str) -> None:
        """An empty value sets nothing."""
        self._attributes.setdefault(node, {}).update(values)

    def whole(self, phrase: Phrase) -> str:
        """The node that fills the phrase's role: its list, if it is in one."""
        if not phrase.group:
            return node_of(phrase.head)
        return self._lists.setdefault(phrase.group, f"c{self._token_count + len(self._lists) + 1}")

    def add_circumstance(self, host: str, phrase: Phrase, node: str) -> None:
        """The arc that the phrase's preposition stands for."""
        relation = self.vocabulary.prepositions.get(phrase.prep, "ASSOC")
        is_time = phrase.head.lemma.lower() in self.vocabulary.times or phrase.head.form.isdigit()
        if phrase.role == "comparison":
            relation = "COMPR"
        elif is_time and relation in ("LOC", "DIRCL", "ORIGL", "ASSOC"):
            relation = "TEMP"
        self.add_below(relation, host, node)

    def add_below(self, relation: str, host: str, dependent: str) -> None:
        """Such an arc leaves its host, but a cause points at what it causes."""
        self.add(relation, *((dependent, host) if relation == "CAUS" else (host, dependent)))

    def network(self) -> Network:
        attributes = [
            Attribute(node, key, value)
            for node, values in self._attributes.items()
            for key, value in values.items()
            if value
        ]
        return Network(tuple(self._arcs), tuple(attributes), tuple(self.mentions))
