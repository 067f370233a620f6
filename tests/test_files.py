import pytest

from subo.errors import SuboError
from subo.files import read_text, replacing


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("§ 1", "utf-8"),
        ("Ma\tNE\n馬注\tFM\nist\tVAFIN\n", "utf-8"),
        ("Gänse", "utf-8-sig"),
        ("Gänse", "utf-16"),
        ("Gänse „fliegen“", "cp1252"),
        ("", "utf-8"),
    ],
)
def test_a_text_is_read_as_it_was_saved(tmp_path, text, encoding):
    path = tmp_path / "text"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SuboError, match="gone: No such file"):
        read_text(tmp_path / "gone")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out", "old")]
