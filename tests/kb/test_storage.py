"""What goes into a knowledge base comes out again, and the file looks after itself."""

import sqlite3
from contextlib import closing

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from subo.document import Document
from subo.dsl import parse_rules
from subo.errors import SuboError
from subo.kb import KnowledgeBase, database
from subo.kb.blocks import BLOCK_SIZE
from subo.kb.writing import Analysis, drop_documents, make_rows, store_rows
from subo.network import Arc, Attribute, Mention, Network, Term, word_concept
from subo.sentence import Proposal, Sentence, Token

RULES = parse_rules("rule both: SUB0(a1, a2) <- SUB(d, a1) & SUB(d, a2)", "test")


def mention(word):
    return Mention("c1", word_concept(word), 0, 1, Term(word, 0, len(word)), Term(word, 0, len(word)), word)


def sentence(word, lemma="it", start=0):
    network = Network(
        (Arc("SUB", "c1", word_concept(word)),), (Attribute("c1", "prep", "of"),), (mention(word),)
    )
    return Sentence(word, start, 0, "en", (Token(word, lemma, "NN", 0, len(word)),), network)


def store(kb, *documents):
    analyses = [
        Analysis(Document("", str(id), "a.txt"), sentences, [[]] * len(sentences))
        for id, sentences in enumerate(documents, 1)
    ]
    store_rows(kb.connection, make_rows(analyses))


@pytest.fixture
def kb():
    with KnowledgeBase.in_memory("en", RULES) as kb:
        yield kb


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "my kb?#%20.db"
    database.create_if_missing(path, language="en", rules=RULES.to_data())
    return path


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text(min_size=1), min_size=1, max_size=5))
def test_any_word_is_stored_and_found(words):
    sentences = [sentence(word, lemma=word[::-1]) for word in words]
    with KnowledgeBase.in_memory("en", RULES) as kb:
        store(kb, sentences)
        assert [stored.sentence for stored in kb.sentences()] == sentences
        for id, word in enumerate(words, 1):
            assert id in kb.sentence_ids([word], [word_concept(word)], [word[::-1]])


def test_blocks_have_the_layout_of_format_1(kb):
    """If this fails, stored knowledge bases no longer open: add a format version that converts them."""
    store(kb, [sentence("Cat", "cat", start=5)])
    [(data,)] = kb.connection.execute("SELECT data FROM blocks")
    tokens, arcs = [["Cat", "cat", "NN", 0, 3]], [["SUB", "c1", "cat.1.1"]]
    mentions = [["c1", "cat.1.1", 0, 1, ["Cat", 0, 3], ["Cat", 0, 3], "Cat"]]
    assert msgpack.decode(zstandard.decompress(data)) == [
        [5, 0, tokens, arcs, [["c1", "prep", "of"]], mentions]
    ]


def test_the_index_wants_a_word_of_each_group(kb):
    store(kb, [sentence("c++", "run"), sentence("c", "run"), sentence("Größe", "OR")])
    assert kb.sentence_ids(["c++"]) == [1]
    assert kb.sentence_ids(["C", "größe.1.2"]) == [2, 3]
    assert kb.sentence_ids(["c", "größe"], ["run"], ["of"]) == [2]
    assert kb.sentence_ids(["OR"]) == [3]
    assert kb.sentence_ids(["run"], []) == []
    assert kb.sentence_ids() == [1, 2, 3]


def test_proposals_come_back_whole_with_their_document(kb):
    document = Document("", "7", "a.pdf", "Cat", "A pet", page_starts=(0, 10))
    proposal = Proposal("tagger", mention("not in the network"), mention("cat"), "PARS")
    sentences = [sentence("dog"), sentence("cat", start=10)]
    store_rows(kb.connection, make_rows([Analysis(document, sentences, [[], [proposal]])]))
    assert list(kb.proposals()) == [((2, ("7", "a.pdf", "Cat", "A pet"), sentences[1]), [proposal])]
    assert kb.connection.execute("SELECT page FROM sentences").fetchall() == [(1,), (2,)]


def test_dropping_a_document_spares_its_neighbours_in_the_blocks(kb):
    store(kb, [sentence("ant")], [sentence("bee")] * 2 * BLOCK_SIZE, [sentence("cat")], [sentence("dog")])
    drop_documents(kb, [2, 4])
    store(kb, [sentence("eel")])
    assert [stored.sentence.text for stored in kb.sentences()] == ["ant", "cat", "eel"]
    assert [text for *_, text in kb.texts(kb.document_sentence_ids("3"))] == ["cat"]
    assert kb.sentence_ids(["bee", "dog"]) == []
    assert b"bee" not in zstandard.decompress(kb.connection.execute("SELECT data FROM blocks").fetchone()[0])
    assert kb.connection.execute("SELECT count(*) FROM blocks").fetchone() == (3,)


def test_a_reader_keeps_its_view_and_cannot_write(path):
    with KnowledgeBase.open(path) as reader, KnowledgeBase.open(path, write=True) as writer:
        store(writer, [sentence("cat")])
        assert (reader.count_sentences(), writer.count_sentences()) == (0, 1)
        assert reader.rules.fingerprint == RULES.fingerprint
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            store(reader, [sentence("dog")])


def test_a_second_writer_is_refused_under_any_name(path, tmp_path):
    (tmp_path / "link.db").symlink_to(path)
    with KnowledgeBase.open(path, write=True), pytest.raises(SuboError, match="another process is writing"):
        KnowledgeBase.open(tmp_path / "link.db", write=True)
    KnowledgeBase.open(tmp_path / "link.db", write=True).close()


def test_the_log_of_a_deleted_knowledge_base_is_not_replayed(path):
    log = path.with_name(f"{path.name}-wal")
    with KnowledgeBase.open(path, write=True) as kb:
        store(kb, [sentence("cat")])
        left_by_a_killed_run = log.read_bytes()
    path.unlink()
    log.write_bytes(left_by_a_killed_run)
    database.create_if_missing(path, language="en")
    with KnowledgeBase.open(path) as kb:
        assert kb.count_sentences() == 0


@pytest.mark.parametrize(
    ("pragma", "message"),
    [
        ("user_version = 99", "has format 99.*upgrade subo"),
        ("application_id = 0", "not a subo knowledge base"),
    ],
)
def test_a_database_of_another_kind_is_named(path, pragma, message):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA {pragma}")
    with pytest.raises(SuboError, match=message):
        KnowledgeBase.open(path)


def test_what_is_no_knowledge_base_is_named(path, tmp_path):
    path.write_bytes(path.read_bytes()[:10_000])
    for wrong, message in (path, "damaged"), (tmp_path, "not a file"), (tmp_path / "no.db", "no such"):
        with pytest.raises(SuboError, match=message):
            KnowledgeBase.open(wrong)
    assert not (tmp_path / "no.db").exists()


def test_a_damaged_block_is_named(path):
    with KnowledgeBase.open(path, write=True) as kb:
        store(kb, [sentence("cat")])
        kb.connection.execute("UPDATE blocks SET data = substr(data, 1, 30)")
    with pytest.raises(SuboError, match="damaged"), KnowledgeBase.open(path) as kb:
        list(kb.sentences())
