import json
from dataclasses import replace

import pytest

from subo.errors import SuboError
from subo.tagger import Model, Word, format_example
from subo.tagger.bootstrapping import bootstrap, portions
from subo.tagger.evaluation import Tally, compare, folds
from subo.tagger.model_file import dump_model, parse_model
from subo.tagger.places import split_by_place
from subo.tagger.token_file import read_token_file
from subo.tagger.words import main_text


def example(text):
    return [Word(*word.split("/")) for word in text.split()]


def hypernyms(model, text):
    return [word.form for word in model.tag(example(text)) if word.label == "HYPERNYM"]


TRAINING = [
    example("Anna_Berg/NE/SUBJECT ist/VAFIN eine/ART Malerin/NN/HYPERNYM aus/APPR dem/ART Süden/NN"),
    example("Eva_Roth/NE/SUBJECT ist/VAFIN eine/ART Bäckerin/NN/HYPERNYM"),
    example("Ulm/NE/SUBJECT hat/VAFIN eine/ART Kirche/NN"),
    example("Bonn/NE/SUBJECT hat/VAFIN eine/ART Oper/NN"),
]


@pytest.mark.parametrize("plain", [True, False])
def test_an_unknown_profession_is_a_hypernym(plain):
    model = Model.train(TRAINING, plain)
    assert hypernyms(model, "Ida/NE/SUBJECT ist/VAFIN eine/ART Fischerin/NN") == ["Fischerin"]


def test_places_tell_what_two_tags_of_context_cannot():
    model = Model.train(TRAINING * 3)
    assert hypernyms(model, "Ida/NE/SUBJECT ist/VAFIN eine/ART Fischerin/NN") == ["Fischerin"]
    assert hypernyms(model, "Ida/NE/SUBJECT hat/VAFIN eine/ART Fischerin/NN") == []


def test_a_verb_that_mostly_defined_nothing_gives_no_hypernym():
    slip = example("Rom/NE/SUBJECT hat/VAFIN eine/ART Malerin/NN/HYPERNYM")
    model = Model.train([*TRAINING[:2] * 20, *TRAINING, slip])
    assert hypernyms(model, "Ida/NE/SUBJECT hat/VAFIN eine/ART Malerin/NN") == []


def test_odds_hold_back_what_training_left_in_doubt():
    doubtful = [
        example(f"Ida/NE/SUBJECT ist/VAFIN eine/ART Last/NN{label}") for label in ["/HYPERNYM"] * 3 + [""]
    ]
    model = Model.train(doubtful * 5)
    found = [
        hypernyms(replace(model, odds=odds), "Eva/NE/SUBJECT ist/VAFIN eine/ART Last/NN") for odds in (2, 5)
    ]
    assert found == [["Last"], []]


def test_brackets_are_set_aside():
    text = "Ida/NE/SUBJECT (/$( ist/VAFIN eine/ART Malerin/NN )/$( ist/VAFIN eine/ART Bäckerin/NN"
    assert hypernyms(Model.train(TRAINING), text) == ["Bäckerin"]


def test_given_hypernyms_do_not_reach_the_result():
    assert hypernyms(Model.train(TRAINING), "Ulm/NE/SUBJECT hat/VAFIN eine/ART Kirche/NN/HYPERNYM") == []


def test_an_unclosed_bracket_hides_nothing():
    forms = list("a(b[c])„d“(e")
    assert [forms[position] for position in main_text(forms)] == ["a", "d", "(", "e"]


@pytest.mark.parametrize(
    ("tags", "places"),
    [
        (
            "ART SUBJECT VAFIN ART NN ART HYPERNYM APPR",
            "subject subject link predicate kind behind behind rest",
        ),
        ("SUBJECT VBZ DT NN HYPERNYM CC HYPERNYM", "subject link phrase phrase phrase list list"),
        ("SUBJECT VAFIN NN APPR NE", "subject plain plain rest rest"),
        ("HYPERNYM SUBJECT", "phrase rest"),
        ("APPR NN VBZ SUBJECT DT HYPERNYM", "opening opening link inverted phrase phrase"),
        ("ADJA NN", "opening opening"),
    ],
)
def test_places_follow_from_the_labels(tags, places):
    assert [state.partition("@")[2] for state in split_by_place(tags.split())] == places.split()


@pytest.mark.parametrize(
    ("examples", "message"), [([], "empty"), ([[]], "empty"), (TRAINING[2:], "no HYPERNYM")]
)
def test_useless_training_sets_are_refused(examples, message):
    with pytest.raises(SuboError, match=message):
        Model.train(examples)


@pytest.mark.parametrize("plain", [True, False])
def test_a_saved_model_is_the_same_model(plain):
    model = replace(Model.train(TRAINING, plain, suffix_length=3, lambdas=(0.1, 0, 0.9)), odds=3)
    assert parse_model(dump_model(model, "de"), "de", "m") == model


FIRST_FORMAT = """{"format": "subo-tagger", "version": 1, "language": "en", "plain": false,
 "settings": {"suffix_length": 5, "lambdas": null, "beam": 1000, "smoothing": 5},
 "states": ["<s>", "HYPERNYM@phrase", "SUBJECT@subject", "VBZ@link"],
 "trigrams": [[0, 0, 2, 2], [0, 2, 3, 2], [2, 3, 1, 2], [3, 1, 0, 2]],
 "lexicon": {"NN": {"Jazz": {"2": 2}, "music": {"1": 2}}, "VBZ": {"is": {"3": 2}}}}"""


def test_the_first_format_still_opens():
    assert hypernyms(parse_model(FIRST_FORMAT, "en", "m"), "Tofu/NN/SUBJECT is/VBZ food/NN") == ["food"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "upgrade subo"),
        ({"format": "other"}, "not a tagger model"),
        ({"language": "de"}, "language is de"),
        ({"trigrams": [[0, 0, 9, 1]]}, "can be used"),
        ({"trigrams": [[0, 0, 1, -1]]}, "can be used"),
        ({"lexicon": {}}, "can be used"),
        ({"settings": {"beam": 0}}, "can be used"),
    ],
)
def test_an_unusable_model_is_refused_by_name(change, message):
    with pytest.raises(SuboError, match=f"mine.tagger: .*{message}"):
        parse_model(json.dumps(json.loads(FIRST_FORMAT) | change), "en", "mine.tagger")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_token_file_reads_as_it_was_written(tmp_path, encoding, line_end):
    examples = [*TRAINING, example('%/NN #/XY %%/XY "/$(')]
    path = tmp_path / "train.tsv"
    path.write_bytes("".join(map(format_example, examples)).replace("\n", line_end).encode(encoding))
    assert list(read_token_file(path)) == examples


def test_a_token_file_may_come_from_a_spreadsheet(tmp_path):
    path = tmp_path / "train.tsv"
    path.write_text('""""\t"$("\t""\n"Ulm"\t"NE"\t"SUBJECT"\n')
    assert list(read_token_file(path)) == [example('"/$( Ulm/NE/SUBJECT')]


def test_a_token_file_may_be_typed_loosely(tmp_path):
    path = tmp_path / "train.tsv"
    path.write_text("%% mine\n\n\nAnna Berg\tne\tsubject\nist  VAFIN\t\nMalerin HYPERNYM\n\t\t\nJa ITJ")
    first, second = read_token_file(path)
    assert first == example("Anna_Berg/NE/SUBJECT ist/VAFIN Malerin/NN/HYPERNYM")
    assert second == example("Ja/ITJ")


@pytest.mark.parametrize("line", ["Haus", "Haus\tNN\tHYPERNIM", "NN\tHaus", "Haus\tNN\tNN", "\tNN\tHYPERNYM"])
def test_a_malformed_line_is_named(tmp_path, line):
    path = tmp_path / "train.tsv"
    path.write_text(f"Ein\tART\n\n{line}\n")
    with pytest.raises(SuboError, match=r"train\.tsv:3: "):
        list(read_token_file(path))


def test_portions_are_whole_sentences():
    assert [len(portion) for portion in portions(TRAINING, 8)] == [2, 2]
    assert [len(portion) for portion in portions(TRAINING, 15)] == [3, 1]


def test_bootstrapping_learns_each_portion_and_leaves_the_first_model_alone():
    model = Model.train(TRAINING)
    unlabelled = [example(f"Ida/NE/SUBJECT ist/VAFIN eine/ART {job}/NN") for job in ("Fischerin", "Jägerin")]
    first, second = bootstrap(model, unlabelled, step=4)
    assert [each.counts.sentences() for each in (model, first, second)] == [4, 5, 6]
    assert first.counts.lexicon["Fischerin", "NN"] == {"HYPERNYM@phrase": 1}


def test_the_measures_count_hypernym_tokens():
    gold = example("a/NN/HYPERNYM b/NN/HYPERNYM c/NN/HYPERNYM d/NN e/NN/SUBJECT")
    tally = compare([gold], [example("a/NN/HYPERNYM b/NN c/NN d/NN/HYPERNYM e/NN")])
    assert tally == Tally(right=1, wrong=1, missed=2, tokens=5)
    assert (tally.precision, tally.recall, tally.f1, tally.accuracy) == pytest.approx(
        (1 / 2, 1 / 3, 0.4, 0.4)
    )


def test_each_item_is_tested_once_and_never_trained_on_then():
    assert list(folds("abcde", 2)) == [(list("bd"), list("ace")), (list("ace"), list("bd"))]
    with pytest.raises(SuboError, match="cannot make 3 folds of 2"):
        list(folds("ab", 3))
