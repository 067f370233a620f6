import random
import unicodedata

import pytest

from subo.document import Document
from subo.errors import SuboError
from subo.network import ATTRIBUTES, RELATIONS
from subo.parsing import Parser, parser_for
from subo.parsing.parser import MAX_SENTENCE_LENGTH

CLEAN = "Die Möwe ist ein Seevogel aus Nordrhein-Westfalen. Gänse und andere Vögel fliegen."


@pytest.mark.parametrize(
    "untidy",
    [
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("Seevogel", "See\u00advo\u00adgel"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(". ", ".\r\n"),
        CLEAN.replace("Seevogel", "See-\nvogel").replace("-West", "-\r\nWest"),
        CLEAN.replace("fl", "\ufb02"),
        CLEAN.replace("Möwe", "<b>Möwe</b>").replace("Gänse und", "\x1b[1mGänse\x1b[0m&nbsp;und"),
    ],
)
def test_untidy_text_gives_the_same_networks(parse, untidy):
    def contents(text):
        return [(s.network.arcs, [m.term.text for m in s.network.mentions]) for s in parse("de", text)]

    assert contents(untidy) == contents(CLEAN)


def test_spans_point_into_the_text_as_given(parse):
    text = "Kopf\u00adzeile\r\n\r\nDie Mo\u0308we ist ein See\u00advogel."
    sentence = parse("de", text)[1]
    spans = [(sentence.start + m.term.start, sentence.start + m.term.end) for m in sentence.network.mentions]
    assert [text[start:end] for start, end in spans] == ["Mo\u0308we", "See\u00advogel"]


def test_an_endless_sentence_is_skipped_and_the_rest_is_kept():
    text = "Wort " * MAX_SENTENCE_LENGTH + "\n\nDie Oboe ist ein Instrument."
    [(sentences, [skipped])] = parser_for("de").parse([Document(text, id="7", source="long.txt")])
    assert [sentence.text for sentence in sentences] == ["Die Oboe ist ein Instrument."]
    assert "long.txt, document 7" in skipped.place
    assert "the limit is 5,000" in skipped.reason


def test_a_document_parses_the_same_in_any_batch():
    documents = [Document(CLEAN), Document("Ja."), Document("Metalle (z. B. Zinn) schmelzen.")]
    parser = parser_for("de")
    assert parser.parse(documents) == [parser.parse([document])[0] for document in documents]


def test_a_model_of_another_language_is_refused():
    with pytest.raises(SuboError, match="no parser for 'de'"):
        Parser("de", "en_core_web_md").sentences("Ein Satz.")


WORDS = {
    "de": "der die das ein eine kein ist sind wird bezeichnet gehört zu von wie und oder sondern andere "
    "nicht Hund Katzen Berlin Film- -trainer große z. B. 1990 3 km als man die welche Art eines Italiens",
    "en": "the a no is are was refers to of such as and or but other not dog cats Paris 's big e.g. 1990 3 "
    "including which who called one kind Jr. King",
}
SIGNS = [*',,,.:;()()[]"„“-–?/%&', "\n", "\ufffc", "\u00ad"]


@pytest.mark.parametrize("language", ["de", "en"])
def test_any_word_salad_gives_a_sound_network(language):
    generator = random.Random(1)
    pieces = WORDS[language].split() + SIGNS
    texts = [
        "".join(
            generator.choice(pieces) + generator.choice(["", *" " * 9])
            for _ in range(generator.randint(1, 25))
        )
        for _ in range(400)
    ]
    documents = [Document(text, title=text[: generator.randint(0, 12)]) for text in texts]
    for text, (sentences, _) in zip(texts, parser_for(language).parse(documents), strict=True):
        for sentence in sentences:
            network = sentence.network
            assert text[sentence.start :].startswith(sentence.text)
            assert {arc.relation for arc in network.arcs} <= set(RELATIONS)
            assert all(value in (ATTRIBUTES[key] or [value]) for _, key, value in network.attributes)
            for mention in network.mentions:
                assert 0 <= mention.term.start < mention.term.end <= len(sentence.text)
                assert 0 <= mention.first < mention.stop <= len(sentence.tokens)
                assert (mention.node, mention.concept) in {arc[1:] for arc in network.arcs}
