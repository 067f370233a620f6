"""Three sources of labels for a first sentence: an editor's description, gold pairs, and rules."""

import re
from collections.abc import Iterable, Sequence

from subo.network import Span
from subo.sentence import Proposal, Sentence
from subo.tagger.mentions import term_tokens
from subo.tagger.subject import find_subject, shares_a_word
from subo.tagger.words import HYPERNYM, NOUNS, Example, main_text, make_words, word_ranges


def label_by_description(sentence: Sentence, title: str | None, description: str) -> Example:
    """Every noun of the description is taken for a hypernym, even the "Krone" that Magellan sailed for."""
    described = set(re.findall(r"\w+(?:-\w+)*", description))
    hypernyms = [
        position
        for position, token in enumerate(sentence.tokens)
        if token.form in described
        and (token.form[0].isupper() if sentence.language == "de" else token.tag in NOUNS)
    ]
    return _labelled(sentence, find_subject(sentence, title), hypernyms)


def label_by_spans(
    sentence: Sentence, title: str | None, pairs: Sequence[tuple[list[Span], list[Span]]]
) -> Example:
    """Each pair lists all places of its hyponym and of its hypernym, as offsets into the document."""

    def places(spans: list[Span]) -> list[range]:
        found = (
            term_tokens(sentence, (start - sentence.start, end - sentence.start)) for start, end in spans
        )
        return sorted(filter(None, found), key=lambda tokens: (tokens.start, -tokens.stop))

    subject = find_subject(sentence, title)
    hyponyms = places([span for spans, _ in pairs for span in spans])
    if hyponyms and not any(_overlap(tokens, subject) for tokens in hyponyms):
        subject = hyponyms[0]
    stated = set(main_text([token.form for token in sentence.tokens]))
    hypernyms = []
    for hyponym_spans, hypernym_spans in pairs:
        if subject and any(_overlap(tokens, subject) for tokens in places(hyponym_spans)):
            heads = [tokens[-1] for tokens in places(hypernym_spans) if tokens.start >= subject.stop]
            hypernyms += [head for head in heads if head in stated][:1]
    return _labelled(sentence, subject, hypernyms)


def label_by_rules(sentence: Sentence, title: str | None, proposals: Iterable[Proposal]) -> Example | None:
    """None when the sentence is not about its title, since it then teaches neither yes nor no."""
    subject = find_subject(sentence, title) or _opening_term(sentence, title)
    if subject is None:
        return None
    hypernyms = [
        term_tokens(sentence, proposal.hypernym.noun)[-1]
        for proposal in proposals
        if proposal.relation == "SUB0" and _overlap(term_tokens(sentence, proposal.hyponym.term), subject)
    ]
    return _labelled(sentence, subject, [position for position in hypernyms if position >= subject.stop])


def _opening_term(sentence: Sentence, title: str | None) -> range | None:
    term = min(
        (mention.term for mention in sentence.network.mentions), key=lambda term: term.start, default=None
    )
    return term_tokens(sentence, term) if term and (not title or shares_a_word(term.text, title)) else None


def _labelled(sentence: Sentence, subject: range | None, hypernyms: list[int]) -> Example:
    words = zip(make_words(sentence.tokens, subject), word_ranges(sentence.tokens, subject), strict=True)
    return [
        word._replace(label=HYPERNYM) if word.label is None and tokens.start in hypernyms else word
        for word, tokens in words
    ]


def _overlap(one: range, other: range | None) -> bool:
    return other is not None and one.start < other.stop and other.start < one.stop
