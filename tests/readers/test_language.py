import pytest

from subo.readers.language import language_fault


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "The Lord of the Rings: The Return of the King ist ein Film."),
        ("de", "Don't Look Back in Anger (englisch für „do not look back in the anger of it“) ist ein Lied."),
        ("de", "José María de la Cruz y Prieto war General."),
        ("de", "Enten, Gänse, Schwäne"),
        ("de", "Enten fressen gerne frisches Gras."),
        ("de", "1 + 1 = 2"),
        ("de", ""),
        ("en", "Der Ring des Nibelungen is a cycle."),
        ("en", "Johann von und zu Liechtenstein was Prince."),
        ("en", "Ducks eat fresh grass."),
        ("en", "Python"),
    ],
)
def test_short_texts_and_names_pass(language, text):
    assert language_fault(text, language) is None


@pytest.mark.parametrize(
    ("language", "text", "found"),
    [
        ("de", "A skyscraper denotes a very tall house.", "English"),
        ("de", "The duck is a bird that lives in the water.", "English"),
        ("en", "Die Ente ist ein Vogel.", "German"),
        ("de", "Le canard est un oiseau qui vit sur les lacs et les rivières.", "'fr'"),
        ("en", "De eend is een vogel die op het water leeft en gras eet.", "'nl'"),
        ("de", "Утка — это птица, которая живёт на воде.", "'ru'"),
        ("en", "鸭子是一种生活在水上的鸟类，它们吃草和小鱼。", "seems to be"),
    ],
)
def test_another_language_is_named(language, text, found):
    assert found in language_fault(text, language)


def test_an_abstract_in_another_language_does_not_decide():
    text = "This is the abstract of the paper. " * 20 + "Die Ente ist ein Vogel, der auf dem See lebt. " * 200
    assert language_fault(text, "de") is None
    assert language_fault(text, "en")


def test_the_document_is_reported_with_its_place(texts):
    content = '{"text": "Die Ente ist ein Vogel."}\n{"text": "The duck is a bird of the lakes."}'
    assert (
        texts("a.jsonl", content, language="de")[1]
        == "a.jsonl:2: the text is not in German; it reads as English"
    )
