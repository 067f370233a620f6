"""Pairs as a rule's author writes them: `wind instrument < instrument`."""

from collections.abc import Iterable

from subo.dsl import format_word
from subo.network import Mention
from subo.sentence import Proposal, Sentence

TextPair = tuple[str, str]


def text_pair(proposal: Proposal) -> TextPair:
    return proposal.hyponym.term.text, proposal.hypernym.noun.text


def is_pair(proposal: Proposal, pair: TextPair) -> bool:
    hyponym, hypernym = (term.casefold() for term in pair)
    classes = proposal.hypernym.noun.text.casefold(), proposal.hypernym.phrase.casefold()
    return hyponym == proposal.hyponym.term.text.casefold() and hypernym in classes


def format_pairs(pairs: Iterable[TextPair]) -> str:
    return ", ".join(" < ".join(map(format_term, pair)) for pair in dict.fromkeys(pairs))


def format_term(term: str) -> str:
    return term if term.replace("-", "").isalnum() else format_word(term)


def find_mention(sentence: Sentence, term: str) -> Mention | None:
    """The noun phrase that a user means by a dictionary form or by its words in the sentence."""
    for mention in sentence.network.mentions:
        written = (sentence.text[part.start : part.end] for part in (mention.term, mention.noun))
        spellings = mention.term.text, mention.noun.text, mention.phrase, *written
        if term.casefold() in map(str.casefold, spellings):
            return mention
    return None


def find_concepts(sentence: Sentence, pair: TextPair) -> tuple[str, ...]:
    """Both concepts, or none."""
    hyponym, hypernym = (find_mention(sentence, term) for term in pair)
    return (hyponym.concept, hypernym.concept) if hyponym and hypernym else ()
