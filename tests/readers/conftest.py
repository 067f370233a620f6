import pytest

from subo.errors import Skipped
from subo.readers import read_documents


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into the working folder and give its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return write


@pytest.fixture
def read(write):
    """The documents of a file with this content."""
    return lambda name, content, **options: list(read_documents([write(name, content)], **options))


@pytest.fixture
def texts(read):
    """Each document's text, or the message that stands in its place."""

    def texts(name, content, **options):
        return [
            str(item) if isinstance(item, Skipped) else item.text for item in read(name, content, **options)
        ]

    return texts
