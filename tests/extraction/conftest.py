import pytest
from corpora import RULE, write

from subo.extraction import extract


@pytest.fixture
def kb(tmp_path):
    return tmp_path / "kb.db"


@pytest.fixture
def rules(tmp_path):
    return write(tmp_path / "copula.subo", RULE)


@pytest.fixture
def run(kb, rules):
    def run(*inputs, **options):
        return extract(inputs, **{"kb": kb, "language": "en", "rules": rules, "jobs": 1} | options)

    return run
