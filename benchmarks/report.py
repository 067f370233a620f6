"""The taxonomy, its exports and the report on 100,000 pairs, beside the same on a tenth of them.

The evidence of 400 German leads is stored again and again under new names, which spares the parse.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.gold import DATA
from subo.document import Document
from subo.dsl import load_rules
from subo.export import write_export
from subo.extraction import propose
from subo.kb import KnowledgeBase
from subo.kb.writing import Analysis, make_rows, store_rows
from subo.parsing import parser_for
from subo.readers import read_documents
from subo.report import write_report
from subo.scoring import rescore
from subo.sentence import Proposal
from subo.taxonomy import build_taxonomy

SIZES = (10_000, 100_000)
RULES = load_rules()


def analyses() -> list[Analysis]:
    documents = list(islice(read_documents([DATA / "text" / "de-leads.jsonl.gz"]), 400))
    found = []
    for document, parsed in zip(documents, parser_for("de").parse(documents), strict=True):
        matches = propose(parsed.sentences, RULES, [document.title] * len(parsed.sentences))
        found += [
            Analysis(Document("", title=document.title), [sentence], [match.proposals])
            for sentence, match in zip(parsed.sentences, matches, strict=True)
            if match.proposals
        ]
    return found


def renamed(proposal: Proposal, copy: int) -> Proposal:
    """Every name is new and every fifth class, so that classes grow large and have many parents."""
    term = proposal.hyponym.term
    number = copy if proposal.hyponym.is_name else copy // 5
    hyponym = proposal.hyponym._replace(term=term._replace(text=f"N{number}-{term.text}"))
    return proposal._replace(hyponym=hyponym) if copy else proposal


@contextmanager
def knowledge_base(originals: list[Analysis], size: int) -> Iterator[KnowledgeBase]:
    pairs = set()
    with KnowledgeBase.in_memory("de", RULES) as kb:
        for copy in count():
            copies = [
                each._replace(proposals=[[renamed(proposal, copy) for proposal in each.proposals[0]]])
                for each in originals
            ]
            store_rows(kb.connection, make_rows(copies))
            pairs |= {(p.hyponym.term.text, p.hypernym.noun.text) for c in copies for p in c.proposals[0]}
            if len(pairs) > 1.01 * size:  # Some are merged or rejected.
                break
        rescore(kb)
        yield kb


def seconds(action: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    action()
    return clock() - start


def writing(kb: KnowledgeBase, folder: Path) -> dict[str, float]:
    actions = {
        "taxonomy": partial(build_taxonomy, kb, 0),
        **{name: partial(write_export, kb, name, folder / name, min_score=0) for name in ("jsonl", "skos")},
        "report": partial(write_report, kb, folder / "report.html"),
    }
    return {f"{name}, CPU s": seconds(action) for name, action in actions.items()}


def browsing(page: Page, path: Path) -> dict[str, float]:
    """By the CPU time of the page's main thread, which is what makes a page feel slow."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    actions = {
        "open": lambda: (page.goto(path.as_uri()), page.wait_for_selector(".totals")),
        "filter at 0": lambda: page.fill("#filter", "0"),
        "first search": lambda: page.fill("#search", "s"),
        "next search": lambda: page.fill("#search", "stadt"),
        "show a term": lambda: (page.press("#search", "Enter"), page.wait_for_selector("h2")),
    }
    return {f"page: {name}, CPU s": seconds(action, clock) for name, action in actions.items()}


def main(folder: Path) -> None:
    originals, columns = analyses(), []
    for size in SIZES:
        with knowledge_base(originals, size) as kb:
            column = {"pairs": kb.count_pairs(min_score=0), **writing(kb, folder)}
        column["report, MB"] = (folder / "report.html").stat().st_size / 1e6
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=which("chromium")).new_page()
            columns.append(column | browsing(page, folder / "report.html"))
    small, large = columns
    for name in small:
        print(f"{name:28}{small[name]:12,.2f}{large[name]:12,.2f}{large[name] / small[name]:8.1f} times")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
