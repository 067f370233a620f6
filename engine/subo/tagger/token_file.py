"""Training data that a person can correct: a word a line, and an empty line after each sentence.

Tamara_Ramsay   NE      SUBJECT
war             VAFIN
Autorin         NN      HYPERNYM
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from subo.errors import SuboError
from subo.files import read_text
from subo.tagger.words import HYPERNYM, LABELS, SUBJECT, Example, Word

COMMENT = "%% "
"""As in TnT's own files. A single # or % may be a word."""

POS_UNDER = {SUBJECT: "NE", HYPERNYM: "NN"}
"""For a line in the paper's form, where the label has replaced the part of speech."""

STTS = """ADJA ADJD ADV APPO APPR APPRART APZR ART CARD FM ITJ KOKOM KON KOUI KOUS NE NN NNE PAV PDAT PDS
PIAT PIDAT PIS PPER PPOSAT PPOSS PRELAT PRELS PRF PROAV PTKA PTKANT PTKNEG PTKVZ PTKZU PWAT PWAV PWS
TRUNC VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP VVFIN VVIMP VVINF VVIZU VVPP XY $( $, $."""
PENN = """ADD AFX CC CD DT EX FW GW HYPH IN JJ JJR JJS LS MD NFP NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR
RBS RP SYM TO UH VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB XX _SP -LRB- -RRB- $ # '' `` , . :"""
PARTS_OF_SPEECH = frozenset(f"{STTS} {PENN}".split())


def format_example(example: Example) -> str:
    return "".join("\t".join(filter(None, word)) + "\n" for word in example) + "\n"


def read_token_file(path: Path) -> Iterator[Example]:
    lines = enumerate(re.split(r"\r\n?|\n", unicodedata.normalize("NFC", read_text(path))), 1)
    rows = ((number, line) for number, line in lines if not line.startswith(COMMENT))
    for filled, sentence in groupby(rows, key=lambda row: bool(row[1].strip())):
        if filled:
            yield [_word(line, f"{path}:{number}") for number, line in sentence]


def _unquoted(cell: str) -> str:
    """Spreadsheets quote cells. A CSV reader would take a lone quotation mark, a word here, for one."""
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', cell) else cell


def _word(line: str, place: str) -> Word:
    first, *rest = map(_unquoted, line.split("\t")) if "\t" in line.rstrip() else line.split()
    form = "_".join(first.split())
    match " ".join(rest).upper().split():
        case [label] if form and label in LABELS:
            return Word(form, POS_UNDER[label], label)
        case [pos] if form and pos in PARTS_OF_SPEECH:
            return Word(form, pos)
        case [pos, label] if form and pos in PARTS_OF_SPEECH and label in LABELS:
            return Word(form, pos, label)
    advice = " For documents, say with --labels where their labels come from." if line[0] in "{<" else ""
    raise SuboError(
        f"{place}: expected a word, its STTS or Penn tag, and perhaps {SUBJECT} or {HYPERNYM},"
        f" but found {line[:60]!r}.{advice}"
    )
