import pytest
from typer.testing import CliRunner

from subo.cli.main import app
from subo.errors import SuboError
from subo.runtime import find_model, find_prolog
from subo.runtime.swipl import present_prolog

find_prolog_anew = find_prolog.__wrapped__


@pytest.fixture(scope="module")
def real():
    return find_prolog()


@pytest.fixture
def bare(real, tmp_path, monkeypatch):
    """A machine with nothing on PATH, an empty cache and no leave to fetch."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SUBO_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("SUBO_NO_FETCH", "1")
    monkeypatch.delenv("SUBO_SWIPL", raising=False)
    return tmp_path


def test_the_users_own_prolog_comes_first(bare, real):
    (bare / "swipl").symlink_to(real.executable)
    found = find_prolog_anew()
    assert (found.executable, found.library) == (bare / "swipl", real.library)


@pytest.mark.parametrize(
    ("dump", "reason"),
    [('PLVERSION="80402";', "8.4.2, which is too old"), ('PLVERSION="90209";', "without the shared library")],
)
def test_a_prolog_that_will_not_do_is_passed_over_with_the_reason(bare, dump, reason):
    (bare / "swipl").write_text(f"#!/bin/sh\necho '{dump}'\n")
    (bare / "swipl").chmod(0o755)
    assert present_prolog() is None
    with pytest.raises(SuboError, match=f"{reason}.*apt install"):
        find_prolog_anew()


def test_a_chosen_prolog_that_is_not_there_is_an_error(bare, monkeypatch):
    monkeypatch.setenv("SUBO_SWIPL", str(bare / "nothing"))
    with pytest.raises(SuboError, match=r"No such file.*SUBO_SWIPL"):
        find_prolog_anew()


def test_an_installed_model_comes_first(bare, monkeypatch):
    package = bare / "nl_core_news_sm-3.8.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: nl_core_news_sm\nVersion: 3.8.0\n")
    (package / "entry_points.txt").write_text("[spacy_models]\nnl_core_news_sm = nl_core_news_sm\n")
    monkeypatch.syspath_prepend(bare)
    assert find_model("nl_core_news_sm") == "nl_core_news_sm"


def test_a_model_may_be_a_folder(bare):
    with pytest.raises(SuboError, match="neither an installed spaCy model nor a folder"):
        find_model(str(bare))
    (bare / "config.cfg").touch()
    assert find_model(str(bare)) == bare


def test_a_missing_model_comes_with_advice(bare):
    with pytest.raises(SuboError, match="python -m spacy download nl_core_news_sm"):
        find_model("nl_core_news_sm")


def test_doctor_names_what_it_found(real):
    result = CliRunner().invoke(app, ["doctor", "--fetch"])
    assert result.exit_code == 0
    assert f"{real.version}, {real.executable}" in result.stdout
    assert "de_core_news_md  3.8" in result.stdout


def test_doctor_fails_without_prolog_and_fetches_nothing(bare, monkeypatch):
    monkeypatch.delenv("SUBO_NO_FETCH")
    result = CliRunner().invoke(app, ["doctor"])
    assert result.exit_code == 1
    assert "SWI-Prolog       not found" in result.stdout
    assert not (bare / "cache").exists()
