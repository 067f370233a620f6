"""Bring three annotation schemes to the one tree shape that the builder reads.

TIGER (German), ClearNLP (English) and Universal Dependencies disagree on what is a head. In ours,
content words and the copula are heads; prepositions, auxiliaries and conjunctions hang below them.
"""

from subo.builder.words import Word

_TIGER = {
    "sb": "subj", "oa": "obj", "og": "obj", "da": "iobj", "pd": "pred", "ag": "gen", "pg": "gen",
    "sbp": "agent", "op": "obl", "mo": "obl", "mnr": "obl", "cvc": "obl", "cc": "obl", "cj": "conj",
    "app": "appos", "par": "appos", "rc": "relcl", "oc": "comp", "re": "comp", "rs": "comp",
    "ng": "neg", "cp": "mark", "svp": "particle", "ep": "expl", "ph": "expl", "nk": "mod", "pnc": "mod",
    "cd": "cc", "cm": "case",
}  # fmt: skip
_CLEARNLP = {
    "nsubj": "subj", "nsubjpass": "subj", "csubj": "subj", "csubjpass": "subj", "dobj": "obj",
    "dative": "iobj", "attr": "pred", "acomp": "pred", "oprd": "pred", "poss": "gen", "prep": "obl",
    "advmod": "obl", "npadvmod": "obl", "advcl": "obl", "ccomp": "comp", "xcomp": "comp", "prt": "particle",
    "amod": "mod", "compound": "mod", "nmod": "mod", "nummod": "mod", "det": "mod", "quantmod": "mod",
    "auxpass": "aux",
}  # fmt: skip
_UNIVERSAL = {
    "nsubj": "subj", "csubj": "subj", "nmod:poss": "gen", "obl:agent": "agent", "nmod": "obl",
    "advmod": "obl", "advcl": "obl", "ccomp": "comp", "xcomp": "comp", "acl:relcl": "relcl",
    "compound:prt": "particle", "amod": "mod", "compound": "mod", "nummod": "mod", "det": "mod",
    "flat": "mod",
}  # fmt: skip
_TAKES_TWO_OBJECTS = (
    "call", "name", "term", "give", "offer", "assign", "allow", "grant", "award", "pay", "teach", "charge",
    "deny", "send", "show", "feed", "ask", "tell", "issue", "prescribe",
)  # fmt: skip
_CLAUSE_PARTS = ("subj", "aux", "mark", "expl", "neg", "parataxis")


def from_tiger(words: list[Word]) -> None:
    for word in words:
        if word.dep == "cj" and word.head and word.head.dep == "cd":
            word.head = word.head.head
    for word in words:
        if word.pos == "ADP":
            objects = [child for child in _children(word, words) if child.dep == "nk"]
            if nouns := [child for child in objects if child.pos in ("NOUN", "PROPN", "PRON")] or objects:
                _promote(nouns[0], word, "case", words)
    for word in words:
        if word.head and word.head.lemma == "werden" and _is_mistagged_participle(word):
            word.pos, word.tag = "VERB", "VVPP"
        while word.pos == "VERB" and word.head and _is_auxiliary_of(word.head, word, words):
            _promote(word, word.head, "aux", words)
    for word in words:
        word.dep = _TIGER.get(word.dep, word.dep)


def from_clearnlp(words: list[Word]) -> None:
    for copula, participle, noun in zip(words, words[1:], words[2:], strict=False):
        if _is_attributive_participle(copula, participle, noun):
            _promote(copula, participle, "amod", words)
            participle.head, noun.dep = noun, "attr"
    for word in words:
        if word.dep in ("pobj", "pcomp") and word.head and word.head.dep != "case":
            _promote(word, word.head, "case", words)
    for word in words:
        word.dep = _CLEARNLP.get(word.dep, word.dep)


def from_universal(words: list[Word]) -> None:
    for word in words:
        plain = word.dep.partition(":")[0]
        word.dep = _UNIVERSAL.get(word.dep) or _UNIVERSAL.get(plain, plain)
        if plain == "nmod" and word.features.case == "Gen":
            word.dep = "gen"
        if word.dep == "comp" and word.pos != "VERB":
            word.dep = "pred"
    for copula in words:
        if copula.dep == "cop" and (predicate := copula.head):
            for child in _children(predicate, words):
                if child.dep in _CLAUSE_PARTS or (
                    child.dep in ("obl", "conj") and child.pos in ("ADV", "VERB")
                ):
                    child.head = copula
            copula.head, copula.dep = predicate.head, "comp" if predicate.dep == "pred" else predicate.dep
            predicate.head, predicate.dep = copula, "pred"


def _is_mistagged_participle(word: Word) -> bool:
    has_participle_form = "ge" in word.form[:10] and word.form.endswith("t") and len(word.form) > 9
    return word.tag in ("ADJD", "VVFIN") and (word.dep == "oc" or (word.dep == "pd" and has_participle_form))


def _is_attributive_participle(copula: Word, participle: Word, noun: Word) -> bool:
    """The parser reads "Bees are winged insects" like "They are given prizes"."""
    has_object = noun.head is participle and noun.dep in ("dobj", "oprd") and noun.tag == "NNS"
    is_passive = copula.form == "are" and copula.head is participle and participle.tag == "VBN"
    return is_passive and has_object and participle.lemma not in _TAKES_TWO_OBJECTS


def _is_auxiliary_of(head: Word, verb: Word, words: list[Word]) -> bool:
    if verb.dep not in ("oc", "pd") or not head.tag.startswith(("VA", "VM")) or verb.tag.endswith("FIN"):
        return False
    if head.lemma == "sein" and any(
        child.dep == "pd" and child.pos == "NOUN" for child in _children(head, words)
    ):
        return False
    return verb.dep == "oc" or verb.tag.endswith("PP")


def _children(head: Word, words: list[Word]) -> list[Word]:
    return [word for word in words if word.head is head]


def _promote(word: Word, function_word: Word, dep: str, words: list[Word]) -> None:
    """Put `word` in the place of its head, which becomes its `dep`."""
    for child in _children(function_word, words):
        child.head = word
    word.head, word.dep = function_word.head, function_word.dep
    function_word.head, function_word.dep = word, dep
