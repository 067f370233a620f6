"""The report in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from taxonomy_samples import DOCUMENTS, MARKUP, reviewing, run, sample_kb

from subo.export.text import one_line
from subo.report import writing

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    kb = sample_kb(tmp_path_factory.mktemp("report"))
    with reviewing(kb) as review:
        review.merge("Ziege", "Geiß")
        review.add(MARKUP, "Gerät")
        for number in range(120):
            review.add(f"Kiesel {number:03}", "Stein", "instance")
    run("report", kb, "-o", kb.with_suffix(".html"))
    return kb


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_page()


@pytest.fixture
def page(tab, kb):
    """No test may cause an error, or a request for anything but the file."""
    complaints = []
    listeners = {
        "pageerror": lambda error: complaints.append(error),
        "console": lambda message: complaints.append(message.text),
        "request": lambda request: (
            request.url.startswith(("file:", "data:")) or complaints.append(request.url)
        ),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.goto(kb.with_suffix(".html").as_uri())
    tab.wait_for_selector(".totals")
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert complaints == []


def look_up(page, query):
    page.fill("#search", query)
    page.press("#search", "Enter")


def row(page, label):
    return page.get_by_role("treeitem").filter(has=page.get_by_text(label, exact=True))


def test_the_overview_has_the_plot_and_the_rules(page):
    expect(page.locator(".chip").first).to_have_text("Stein120")
    expect(page.locator(".bars button")).to_have_count(20)
    expect(page.locator(".bars button:not(.shown) i")).to_have_count(1)
    others = page.get_by_role("row").filter(has_text="others")
    expect(others.locator("td").nth(1)).to_have_text("2")
    others.locator("summary").click()
    expect(others.locator("pre")).to_contain_text("FOLL(d, f)")
    expect(page.locator("#left-out")).to_have_text("Pairs of other relations than is-a: 1")


def test_the_tree_unfolds_by_mouse_and_keys(page):
    expect(row(page, "Tier").locator(".size")).to_have_text("3")
    row(page, "Tier").click()
    expect(page.locator("main")).to_contain_text("5 terms lie below it in all.")
    expect(row(page, "Ente")).to_have_count(0)
    for key in "ArrowDown", "ArrowRight", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".ancestry")).to_have_text("Tier › Vogel ›")
    page.go_back()
    expect(page.locator("h2")).to_contain_text("Tier")


def test_a_link_shows_its_marked_sentence_and_its_network(page):
    look_up(page, "MOWE")
    expect(page.locator("mark")).to_have_text(["Möwe", "Vogel"])
    expect(page.locator(".sentence img")).to_be_visible()
    assert (
        page.locator(".sentence img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 200
    )
    assert "SUB0" in page.locator(".sentence img").get_attribute("src")
    page.click("a.rule")
    expect(page.locator("td details[open] summary")).to_have_text("copula")


def test_the_filter_shows_and_hides_links(page):
    expect(row(page, "Fisch")).to_have_count(0)
    page.locator(".bars button").first.click()
    expect(row(page, "Fisch")).to_have_count(1)
    look_up(page, "ziege")
    expect(row(page, "Geiß")).to_have_count(1)
    page.fill("#filter", "0.8")
    expect(row(page, "Geiß")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("All its links score under the filter.")


def test_an_implied_link_returns_when_the_filter_hides_the_way_round(page, tmp_path):
    kb = sample_kb(tmp_path)
    with reviewing(kb) as review:
        review.add("Tier", "Lebewesen")
        review.add("Ziege", "Lebewesen")
    run("report", kb, "-o", tmp_path / "report.html")
    page.goto(f"{(tmp_path / 'report.html').as_uri()}#ziege.1.1")
    expect(row(page, "Ziege")).to_have_attribute("aria-level", "3")
    page.fill("#filter", "0.8")
    expect(row(page, "Ziege")).to_have_attribute("aria-level", "2")


def test_long_lists_come_in_parts(page):
    look_up(page, "Kiesel 119")
    expect(page.locator("#tree [aria-selected=true]")).to_contain_text("Kiesel 119")
    page.locator("#tree").get_by_text("69 more").click()
    expect(page.get_by_role("treeitem").filter(has_text="Kiesel")).to_have_count(120)


def test_corpus_text_stays_text(page):
    look_up(page, "Fuchs")
    expect(page.locator("blockquote")).to_have_text(DOCUMENTS["=1+1"])
    expect(page.locator("mark")).to_have_text(["Fuchs", "Tier"])
    look_up(page, "</script>")
    expect(page.locator("h2")).to_contain_text(one_line(MARKUP))
    assert page.title() == "tiere · subo"


def test_it_says_what_it_leaves_out(page, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "MAX_PAIRS", 10)
    result = run("report", sample_kb(tmp_path), "-o", tmp_path / "report.html", "--networks", 1)
    page.goto((tmp_path / "report.html").as_uri())
    for words in "Pairs with a score under 0.", "Whole networks":
        expect(page.locator("#left-out")).to_contain_text(words)
        assert words in result.stderr
    look_up(page, "Möwe")
    expect(page.locator("figcaption")).to_contain_text("Only what lies between the two terms.")
    assert "ARG1" in page.locator(".sentence img").get_attribute("src")
