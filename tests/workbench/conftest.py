import pytest

from subo.extraction import extract
from subo.kb import KnowledgeBase

TEXT = """The otter is a mammal. A mammal is an animal. An animal is an organism.
She feeds ducks and other animals. A whale is not a fish. The otter is a small mammal.
Tools such as hammers and saws are cheap. The old duck sees a young duck. Cats chase mice.
A café is a shop."""

RULES = """
words hunting = en("chase", "hunt")
define KIND(x, c) <- SUB(x, c) | PRED(x, c)
axiom each_example: SUBM(x, y) <- SUBM(s, y) & ITMS(s, x)
axiom hunters: PROP(x, predatory.1.1) <- AGT(e, x) & SUBS(e, @hunting)
rule copula: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2) & not MODL(e, non.0)
rule example: SUB0(a1, a2) <- KIND(d, a1) & SUBM(d, f) & KIND(f, a2)
shallow en and_other: SUB0(a1, a2) <- a1:NP "and" a2:NP[head="animal"]
"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbench")
    (folder / "text.txt").write_text(TEXT)
    (folder / "rules.subo").write_text(RULES)
    extract([folder / "text.txt"], folder / "kb.db", "en", rules=[folder / "rules.subo"], jobs=1)
    return folder


@pytest.fixture
def kb(folder):
    with KnowledgeBase.open(folder / "kb.db") as kb:
        yield kb
