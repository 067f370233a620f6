import pytest
from engine_support.sentences import pairs, tagged

from subo.dsl import parse_premise, parse_rules
from subo.prolog import Matcher

HEAD = "shallow r: SUB0(a1, a2) <- "


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ('a2:NP "such as" a1:NP ("," a1:NP)*', "[pets] Such as [cat] , [dog]", {"cat < pets", "dog < pets"}),
        ('a2:NP "like" a1:NP', "[pet] like [cat] and [tree] like [oak]", {"cat < pet", "oak < tree"}),
        ('a1:NP "is" a2:NP+', "[a] is [b] [c]", {"a < b", "a < c"}),
        ('a1:NP "and" [lemma="other"] a2:NP', "[duck] and [others/JJ/other big animal]", {"duck < animal"}),
        ('!"no" a1:NP "is" a2:NP', "[no duck] is [fish]", set()),
        ('^ a1:NP "is" a2:NP $', "so [duck] is [bird]", set()),
        ('a1:NP [tag="VBZ"|"VBD" & form!="has"] a2:NP', "[a] is/VBZ [b] has/VBZ [c] to/TO [d]", {"a < b"}),
        ("a1:NP []{1,2} a2:NP", "[a] x y [b] x y z [c]", {"a < b"}),
        ("a1:NP[kind=name] a2:NP[det!=none]", "[Rush/NNP] [band] [group]", {"rush < band"}),
        ('a1:NP "is" a2:NP !([tag="VBZ"])', "[a] is [b] runs/VBZ", set()),
        ('a1:NP "is" a2:NP', "[rose] is [rose]", set()),
    ],
)
def test_patterns(pattern, text, expected):
    assert pairs(HEAD + pattern, tagged(text)) == expected


def test_phrases_sets_and_attributes():
    rules = f'words be = en("be") phrase TERM = a1:NP[det!=negative] {HEAD}TERM @be &TERM a2:NP'
    assert pairs(rules, tagged("[a] is/VBZ/be [b]")) == {"a < b"}
    assert not pairs(rules, tagged("[a] is/VBZ/be [b]", attributes="c1.det = negative"))
    assert not pairs(rules, tagged("[a] is/VBZ/be [b]", "de"))


def test_a_pattern_reads_only_its_language():
    assert not pairs("shallow de r: SUB0(a1, a2) <- a1:NP a2:NP", tagged("[a] [b]", "en"))


@pytest.mark.parametrize("ending", ["", "end [z]"])
@pytest.mark.parametrize("pattern", ['(a1:NP* ","?)*', "(a1:NP | [] | [] [])+", '(a1:NP !([]* "x") ","?)+'])
def test_a_long_list_takes_at_most_quadratically_many_steps(monkeypatch, pattern, ending):
    members = 150
    monkeypatch.setattr("subo.prolog.matcher.INFERENCE_LIMIT", 500 * members ** (2 if ending else 1))
    sentence = tagged("end stop " + " , ".join(f"[w{i}]" for i in range(members)) + f" {ending}")
    assert len(pairs(f'{HEAD}{pattern} "end" a2:NP', sentence)) == (members if ending else 0)


def test_a_search_gives_the_longest_stretch_and_its_captures():
    ruleset = parse_rules("")
    matcher, sentence = Matcher(ruleset), tagged("so [a] , [b] and [c] .")

    def search(premise):
        [found] = matcher.search(parse_premise(premise, ruleset), [sentence])
        return [(solution.tokens, solution.bindings) for solution in found.solutions]

    assert search('NP ("," NP)* "and"') == [(range(1, 5), {})]
    assert search('x:NP ("," x:NP)* "and"') == [(range(1, 5), {"x": "a.1.1"}), (range(1, 5), {"x": "b.1.1"})]
