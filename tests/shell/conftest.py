import json

import pytest

from subo.extraction import extract
from subo.kb import KnowledgeBase

TEXTS = {
    "otter": "The otter is a mammal. A mammal is an animal.",
    "ducks": "She feeds ducks and other animals.",
    "oboe": 'An oboe is an instrument. It\'s 100% "wood" \\ or ñandú 箏.',
}
RULES = """
rule copula: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2)
rule other:  SUB0(a1, a2) <- PRED(d, a1) & FOLL(d, f) & PROP(f, other.1.1) & PRED(f, a2)
"""


@pytest.fixture(scope="session")
def zoo_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shell")
    lines = [json.dumps({"id": id, "text": text}) for id, text in TEXTS.items()]
    (folder / "zoo.jsonl").write_text("\n".join(lines))
    (folder / "zoo.subo").write_text(RULES)
    extract([folder / "zoo.jsonl"], folder / "zoo.db", "en", rules=[folder / "zoo.subo"], jobs=1)
    return folder / "zoo.db"


@pytest.fixture
def zoo(zoo_path):
    with KnowledgeBase.open(zoo_path) as kb:
        yield kb
