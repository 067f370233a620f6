import pytest

from subo.parsing import parser_for


@pytest.fixture(scope="session")
def parse():
    """The real parser: `parse("de", text)` gives the sentences."""
    return lambda language, text, title=None: parser_for(language).sentences(text, title)
