import pytest
from reader_samples import tree

GOOD = tree("1 Enten 2", "2 schwimmen 0 SpaceAfter=No", "3 . 2")


def test_without_newdoc_a_sentence_is_a_document(read):
    first, second = read("a.conllu", "# sent_id = s1\n# text = Enten  schwimmen.\n" + GOOD + GOOD)
    assert (first.id, first.text) == ("s1", "Enten  schwimmen.")
    assert (second.id, second.text) == ("2", "Enten schwimmen.")
    assert second.conllu == "# text = Enten schwimmen.\n" + GOOD


def test_newdoc_gathers_sentences(read):
    content = "# newdoc id = a\n# title = Ente\n" + GOOD + GOOD + "# newdoc\n" + GOOD
    first, second = read("parsed.txt", content.replace("\n", "\r\n"))
    assert (first.id, first.title, first.text) == ("a", "Ente", "Enten schwimmen.\nEnten schwimmen.")
    assert (second.id, second.title, second.text) == ("2", None, "Enten schwimmen.")
    assert read("a.conllu", content, leads=True)[0].text == "Enten schwimmen."


def test_joined_outputs_keep_distinct_ids(read):
    assert [each.id for each in read("a.conllu", ("# sent_id = 1\n" + GOOD) * 2)] == ["1", "1#2"]


def test_the_text_holds_multiword_tokens_whatever_the_comment_says(read):
    words = tree("1-2 im _", "1 in 3", "2 dem 3", "3 See 0", "3.1 ist _", comments="# text = anders\n")
    [document] = read("a.conllu", words)
    assert document.text == "im See"
    assert "3.1" not in document.conllu


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        ("1 Enten 0\n\n", "5: expected 10 columns separated by tabs, found 1"),
        (tree("1 a 0", "3 b 1"), "6: expected word 2, found '3'"),
        (tree("1 a 0", "2 b 7"), "6: the head '7' is no word of this sentence"),
        (tree("1 a _"), "5: the head '_' is no word of this sentence"),
        (tree("1 a 0", "2 b 3", "3 c 2"), "6: the heads form a cycle"),
        (tree("1-3 ab _", "1 a 0", "2 b 1"), "5: the range 1-3 does not cover the words that follow it"),
    ],
)
def test_a_malformed_sentence_is_named_and_the_rest_is_kept(texts, broken, message):
    assert texts("a.conllu", GOOD + broken + GOOD) == [
        "Enten schwimmen.",
        f"a.conllu:{message}",
        "Enten schwimmen.",
    ]
