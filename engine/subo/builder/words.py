"""Words in a dependency tree: the builder's working material, which it mends in place."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from subo.document import Language


def _classes(**tags: str) -> dict[str, str]:
    return {tag: word_class for word_class, members in tags.items() for tag in members.split()}


WORD_CLASSES: dict[Language, dict[str, str]] = {
    "de": _classes(
        NOUN="NN TRUNC",
        PROPN="NE NNE FM XY",
        ADJ="ADJA",
        ADV="ADJD ADV PROAV PAV PWAV PTKNEG PTKA PTKVZ PTKZU PTKANT APPO APZR ITJ",
        DET="ART PDAT PIAT PIDAT PPOSAT PWAT PRELAT",
        PRON="PPER PDS PIS PPOSS PRF PWS",
        REL="PRELS",
        ADP="APPR APPRART KOKOM",
        CCONJ="KON",
        SCONJ="KOUS KOUI",
        NUM="CARD",
        VERB="VVFIN VVINF VVIZU VVPP VVIMP VAFIN VAINF VAPP VAIMP VMFIN VMINF VMPP",
        PUNCT="$, $. $(",
    ),
    "en": _classes(
        NOUN="NN NNS",
        PROPN="NNP NNPS FW ADD XX",
        ADJ="JJ JJR JJS AFX",
        ADV="RB RBR RBS RP WRB UH EX",
        DET="DT PDT PRP$ WP$",
        PRON="PRP",
        REL="WDT WP",
        ADP="IN TO",
        CCONJ="CC",
        NUM="CD $",
        VERB="VB VBD VBG VBN VBP VBZ MD",
        POSS="POS",
        PUNCT=", . : `` '' -LRB- -RRB- HYPH NFP SYM LS",
    ),
}
NOMINAL = ("NOUN", "PROPN")
_FINITE = frozenset({"VVFIN", "VAFIN", "VMFIN", "VVIMP", "VBD", "VBP", "VBZ", "MD"})
_PAST_PARTICIPLES = frozenset({"VVPP", "VAPP", "VBN"})


class Features(NamedTuple):
    case: str
    gender: str
    plural: bool
    past: bool
    subjunctive: bool
    superlative: bool


@dataclass(eq=False, slots=True)
class Word:
    """A token or, once joined, a run of them. Offsets count in the cleaned sentence."""

    form: str
    lemma: str
    tag: str
    pos: str
    features: Features
    dep: str
    start: int
    end: int
    lower: str
    head: Word | None = None
    first: int = 0
    stop: int = 0
    """The word is `tokens[first:stop]`."""
    is_whole: bool = False
    """Known from quotation marks or the title to be one whole term or name."""

    @property
    def is_finite(self) -> bool:
        return self.pos == "VERB" and self.tag in _FINITE

    @property
    def is_past_participle(self) -> bool:
        return self.tag in _PAST_PARTICIPLES

    @property
    def is_capitalised(self) -> bool:
        return not self.form[0].islower()


class Tree(NamedTuple):
    text: str
    lines: list[list[Word]]
    """The sentence without its brackets, then the content of each bracket."""
    brackets: list[Word]
    """The opening and the closing sign of each bracket, in the order of `lines`."""


def make_word(
    form: str, lemma: str, tag: str, features: str, dep: str, start: int, language: Language
) -> Word:
    pos = WORD_CLASSES[language].get(tag, "PUNCT")
    parsed = _parse_features(features, tag)
    return Word(form, lemma or form, tag, pos, parsed, dep, start, start + len(form), form.lower())


@lru_cache(maxsize=4096)
def _parse_features(features: str, tag: str) -> Features:
    values = dict(feature.partition("=")[::2] for feature in features.split("|"))
    return Features(
        case=values.get("Case", ""),
        gender=values.get("Gender", ""),
        plural=values.get("Number") == "Plur" or tag in ("NNS", "NNPS", "VBP"),
        past=values.get("Tense") == "Past" or tag == "VBD",
        subjunctive=values.get("Mood") in ("Sub", "Cnd"),
        superlative=values.get("Degree") == "Sup" or tag in ("JJS", "RBS"),
    )


def join(line: list[Word], first: int, stop: int, text: str) -> Word:
    """Make one word of `line[first:stop]`. It takes the place in the tree of the part nearest the root."""
    parts = line[first:stop]
    outward = [part for part in parts if part.head not in parts] or parts
    kept = min(
        reversed(outward), key=lambda part: (part.pos == "PUNCT", part.dep not in ("subj", "pred", "obj"))
    )
    kept.form = kept.lemma = " ".join(text[parts[0].start : parts[-1].end].split())
    kept.lower = kept.form.lower()
    kept.start, kept.end, kept.first, kept.stop = (
        parts[0].start,
        parts[-1].end,
        parts[0].first,
        parts[-1].stop,
    )
    line[first:stop] = [kept]
    for word in line:
        if word.head in parts:
            word.head = kept if word is not kept else None
    return kept
