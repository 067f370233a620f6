import gzip

import pytest
from claim_samples import claims_kb, links, saved, subo

from subo.errors import SuboError
from subo.lexicon import category_of
from subo.lexicon.additions import lexicon_of
from subo.review import Review, add_entries, import_wordnet, reset_lexicon

WORDNET = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="x" label="X" language="en" email="" license="" version="1">
<LexicalEntry id="a"><Lemma writtenForm="zorblax" partOfSpeech="n"/><Sense id="z" synset="s1"/></LexicalEntry>
<LexicalEntry id="b"><Lemma writtenForm="cello" partOfSpeech="n"/><Sense id="b1" synset="s2"/></LexicalEntry>
<LexicalEntry id="c"><Lemma writtenForm="bottle" partOfSpeech="n"/><Sense id="c1" synset="s3"/></LexicalEntry>
<Synset id="s1" ili="" partOfSpeech="n"><SynsetRelation relType="hypernym" target="s2"/></Synset>
<Synset id="s2" ili="" partOfSpeech="n"/>
<Synset id="s3" ili="" partOfSpeech="n" lexfile="noun.animal"/>
</Lexicon></LexicalResource>
"""


@pytest.fixture
def kb():
    return claims_kb("en", "bottle < animal", "zorblax < animal")


@pytest.fixture
def file(tmp_path):
    def file(text, name="words.tsv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return file


def readings(kb, word):
    return [category_of(profile) for profile in lexicon_of(kb).entry(word).readings]


def test_entries_add_and_correct_until_reset(kb, file):
    assert add_entries(kb, file("Bottle\tanimal\nzorblax\td ARTIF+ ANIMAL-\n")) == 2
    assert (links(kb), readings(kb, "bottle")) == (["bottle < animal"], ["animal"])
    add_entries(kb, file("word;reading\nzorblax;animal\n"))
    assert sorted(links(kb)) == ["bottle < animal", "zorblax < animal"]
    reset_lexicon(kb)
    assert links(kb) == ["zorblax < animal"]


def test_a_decomposed_umlaut_is_the_same_word(kb, file):
    add_entries(kb, file("zo\u0308rblax\tplant\n"))
    assert readings(kb, "z\xf6rblax") == ["plant"]


def test_a_bad_row_is_named_and_nothing_changes(kb, file):
    with pytest.raises(SuboError, match=r"words.tsv:2: 'beast' is no category"):
        add_entries(kb, file("bottle\tanimal\nzorblax\tbeast\n"))
    assert links(kb) == ["zorblax < animal"]


def test_a_wordnet_adds_readings_but_gives_way_to_the_user(kb, file, tmp_path):
    packed = tmp_path / "wordnet.xml.gz"
    packed.write_bytes(gzip.compress(WORDNET.encode()))
    assert import_wordnet(kb, packed) == 3
    assert readings(kb, "bottle") == ["artifact", "quantity", "animal"]
    assert lexicon_of(kb).is_under("zorblax", "instrument")
    assert links(kb) == ["bottle < animal"]
    add_entries(kb, file("zorblax\tplant\n"))
    import_wordnet(kb, packed)
    assert readings(kb, "zorblax") == ["plant"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WORDNET.replace('language="en"', 'language="de"'), "the wordnet is in 'de'"),
        (WORDNET[:600], "not a wordnet"),
        (WORDNET.replace('writtenForm="cello"', ""), "not a wordnet"),
        ("bottle\tanimal", "not a wordnet"),
    ],
    ids=["language", "cut", "attribute", "table"],
)
def test_bad_wordnets(kb, file, text, cause):
    with pytest.raises(SuboError, match=cause):
        import_wordnet(kb, file(text, "wordnet.xml"))


def test_a_verdict_outlives_a_changed_lexicon(kb, file):
    with Review(kb) as review:
        review.accept("zorblax", "animal")
    add_entries(kb, file("zorblax\tartifact\n"))
    assert [(pair.hyponym, pair.score) for pair in kb.pairs()] == [("zorblax", 1)]


def test_commands(kb, file, tmp_path):
    path = saved(kb, tmp_path / "kb.db")
    assert "bottle\tanimal\tbottle (artifact, quantity) under animal" in subo("rejected", path).stdout
    assert "Rejected pairs: 0" in subo("lexicon", "add", path, file("bottle\tanimal\n")).stderr
    assert "bottle.1.1  animal" in subo("lexicon", "show", "bottle", "--kb", path).stdout
    assert "bottle.1.1  artifact" in subo("lexicon", "show", "bottle", "--lang", "en").stdout
