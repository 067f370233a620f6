"""A small knowledge base for the tests of taxonomy, export and report, with rules whose scores are known."""

import json
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from typer.testing import CliRunner

from subo.cli.main import app
from subo.extraction import extract
from subo.kb import KnowledgeBase
from subo.review import Review

RULES = """
rule copula:
  SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2) & TEMP(e, present.0)
  precision 0.9
rule others:
  SUB0(a1, a2) <- PRED(d, a1) & FOLL(d, f) & PRED(f, a2)
  precision 0.65
rule once:
  SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2) & TEMP(e, past.0)
  precision 0.2
rule of:
  PARS(a1, a2) <- SUB(d, a1) & ATTCH(f, d) & SUB(f, a2)
"""

MARKUP = '</script><img src=x onerror="document.title=1"> & ]]> $name \\ """ \x0b\u2028'
DOCUMENTS = {
    "ente": "Die Ente ist ein Vogel. Er füttert Enten und andere Tiere.",
    "vogel": "Ein Vogel ist ein Tier. Die Möwe ist ein Vogel. Er füttert Ziegen und andere Tiere.",
    "kahn": "Oliver Kahn ist ein Fußballtorhüter. Ein Torhüter ist ein Sportler.",
    "maschine": "Ein Transformator ist eine elektrische Maschine. Eine elektrische Maschine ist ein Gerät.",
    "jaguar": "Der Jaguar ist eine Raubkatze. Jaguar ist ein Autohersteller.",
    "wal": "Der Wal war ein Fisch. Der Schnabel der Möwe leuchtet.",
    "=1+1": 'Der Fuchs (🦊 <b>rot</b> & "schlau" \\) ist ein Tier.',
}
_FOLDER = TemporaryDirectory()


@cache
def _extracted():
    folder = Path(_FOLDER.name)
    records = [{"id": id, "text": text} for id, text in DOCUMENTS.items()]
    (folder / "texte.jsonl").write_text("\n".join(map(json.dumps, records)))
    (folder / "rules.subo").write_text(RULES)
    extract(folder / "texte.jsonl", folder / "tiere.db", "de", folder / "rules.subo", jobs=1)
    return folder / "tiere.db"


def sample_kb(folder):
    return Path(shutil.copy(_extracted(), folder))


@contextmanager
def reviewing(path):
    with KnowledgeBase.open(path, write=True) as kb, Review(kb) as review:
        yield review


def run(*arguments):
    """A command's result. Bad input raises SuboError."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
