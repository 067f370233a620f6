"""From tagged tokens back to the noun phrases that the rules speak of, so that their pairs merge."""

from subo.network import Mention, Term, name_concept, word_concept
from subo.sentence import Sentence
from subo.tagger.words import NOUNS


def term_tokens(sentence: Sentence, term: Term | tuple[int, int]) -> range:
    start, end = term[-2:]
    inside = [i for i, token in enumerate(sentence.tokens) if token.start < end and start < token.end]
    return range(inside[0], inside[-1] + 1) if inside else range(0)


def covering(sentence: Sentence, tokens: range) -> Mention | None:
    """The smallest mention whose term holds all these tokens."""
    start, end = sentence.tokens[tokens[0]].start, sentence.tokens[tokens[-1]].end
    found = (m for m in sentence.network.mentions if m.term.start <= start and end <= m.term.end)
    return min(found, key=lambda mention: mention.term.end - mention.term.start, default=None)


def is_class_noun(sentence: Sentence, position: int) -> bool:
    """A noun phrase's head, or a noun that stands in none. A name may be a class: "Prime Minister"."""
    token, mention = sentence.tokens[position], covering(sentence, range(position, position + 1))
    if mention is None:
        return token.tag in NOUNS
    return mention.noun.end == token.end and (token.tag in NOUNS or token.form[0].isupper())


def mention_of(sentence: Sentence, tokens: range) -> Mention:
    """Where the parser saw no such noun phrase, the tokens make one: a name, or a single noun."""
    if mention := covering(sentence, tokens):
        return mention
    first, last = sentence.tokens[tokens[0]], sentence.tokens[tokens[-1]]
    if len(tokens) > 1:
        text = " ".join(sentence.text[first.start : last.end].split())
        concept = name_concept(text)
    else:
        text = first.lemma if first.lemma[:1] == first.form[:1] else first.form
        concept = word_concept(text)
    term = Term(text, first.start, last.end)
    return Mention(f"c{tokens.stop}", concept, tokens.start, tokens.stop, term, term, text)
