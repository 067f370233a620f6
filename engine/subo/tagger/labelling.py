"""Three sources of labels for a first sentence: an editor's description, gold pairs, and rules."""

import re
from collections.abc import Iterable, Sequence

from subo.network import Span
from subo.sentence import Proposal, Sentence
from subo.tagger.gold_file import GoldPair
from subo.tagger.mentions import term_tokens
from subo.tagger.subject import find_subject, shares_a_word
from subo.tagger.words import NOUNS, SUBJECT, Example, label_words, main_text


def label_by_description(sentence: Sentence, title: str | None, description: str) -> Example:
    """Every noun of the description is taken for a hypernym, even the "Krone" that Magellan sailed for."""
    described = set(re.findall(r"\w+(?:-\w+)*", description))
    hypernyms = [
        position
        for position, token in enumerate(sentence.tokens)
        if token.form in described
        and (token.form[0].isupper() if sentence.language == "de" else token.tag in NOUNS)
    ]
    return label_words(sentence.tokens, find_subject(sentence, title), hypernyms)


def label_by_gold(sentence: Sentence, title: str | None, gold: Iterable[GoldPair]) -> Example:
    """Each pair lists all places of its hyponym and of its hypernym, as offsets into the document."""

    def places(spans: list[Span]) -> list[range]:
        found = (
            term_tokens(sentence, (start - sentence.start, end - sentence.start)) for start, end in spans
        )
        return sorted(filter(None, found), key=lambda tokens: (tokens.start, -tokens.stop))

    pairs = [pair for pair in gold if pair.defining and not pair.optional]
    subject = find_subject(sentence, title)
    hyponyms = places([span for pair in pairs for span in pair.hyponym_spans])
    if hyponyms and not any(_overlap(tokens, subject) for tokens in hyponyms):
        subject = hyponyms[0]
    stated = set(main_text([token.form for token in sentence.tokens]))
    hypernyms = []
    for pair in pairs:
        if subject and any(_overlap(tokens, subject) for tokens in places(pair.hyponym_spans)):
            heads = [tokens[-1] for tokens in places(pair.hypernym_spans) if tokens.start >= subject.stop]
            hypernyms += [head for head in heads if head in stated][:1]
    return label_words(sentence.tokens, subject, hypernyms)


def label_by_rules(sentence: Sentence, title: str | None, proposals: Sequence[Proposal]) -> Example | None:
    """None when no subject is found, since the sentence then teaches neither yes nor no."""
    subject = find_subject(sentence, title) or _first_hyponym(sentence, title, proposals)
    if subject is None:
        return None
    about = [each for each in proposals if _overlap(term_tokens(sentence, each.hyponym.term), subject)]
    return label_words(
        sentence.tokens, subject, [p for p in _hypernyms(sentence, about) if p >= subject.stop]
    )


def relabelled(sentence: Sentence, example: Example, proposals: Iterable[Proposal]) -> Example:
    """The example's words with the hypernyms of these proposals in place of its own."""
    start = next((n for n, word in enumerate(example) if word.label == SUBJECT), None)
    joined = len(sentence.tokens) - len(example)
    subject = None if start is None else range(start, start + joined + 1)
    return label_words(sentence.tokens, subject, _hypernyms(sentence, proposals))


def _hypernyms(sentence: Sentence, proposals: Iterable[Proposal]) -> list[int]:
    return [term_tokens(sentence, p.hypernym.noun)[-1] for p in proposals if p.relation == "SUB0"]


def _first_hyponym(sentence: Sentence, title: str | None, proposals: Iterable[Proposal]) -> range | None:
    terms = [each.hyponym.term for each in proposals if each.hyponym.term.end <= each.hypernym.noun.start]
    term = min(terms, key=lambda term: term.start, default=None)
    return term_tokens(sentence, term) if term and (not title or shares_a_word(term.text, title)) else None


def _overlap(one: range, other: range | None) -> bool:
    return other is not None and one.start < other.stop and other.start < one.stop
