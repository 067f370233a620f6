"""Putting the report together.

The page holds its terms and links in one block of data, and the evidence in many small ones. The browser
unpacks one of those only when it shows a link from it, so the evidence costs next to nothing at start.
"""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import islice
from string import Template
from typing import NamedTuple

from subo.export.output import Output, name_of, open_output
from subo.kb import KnowledgeBase
from subo.pair import DEFAULT_MIN_SCORE
from subo.report.evidence import SENTENCES_A_LINK, LinkEvidence, in_text_order
from subo.taxonomy import Link, Taxonomy, build_taxonomy
from subo.taxonomy.figures import rule_yields, score_histogram

MAX_PAIRS = 200_000
NETWORKS = 1_000

_LINKS_A_BLOCK = 100
_SCRIPTS = ("elements.js", "graph.js", "search.js", "tree.js", "term.js", "overview.js", "main.js")


class Reported(NamedTuple):
    terms: int
    links: int
    left_out: list[str]


def write_report(
    kb: KnowledgeBase, output: Output, *, networks: int = NETWORKS, heads: bool = True
) -> Reported:
    """Write the report, with so many `networks` drawn whole and an excerpt of the others."""
    with open_output(output, kb) as out:
        floor = _lowest_score(kb)
        taxonomy = build_taxonomy(kb, floor, heads=heads)
        links = in_text_order(kb, [*taxonomy.links(), *taxonomy.implied], floor)
        evidence = LinkEvidence(kb, taxonomy, links, networks)
        opening, closing = _page(name_of(kb))
        out.write(opening)
        for number, start in enumerate(range(0, len(links), _LINKS_A_BLOCK)):
            out.write(_block(f"evidence-{number}", evidence.describe(links[start : start + _LINKS_A_BLOCK])))
        left_out = _left_out(kb, taxonomy, floor, evidence)
        out.write(_block("data", _overview(kb, taxonomy) | _graph(taxonomy, links) | {"leftOut": left_out}))
        out.write(closing)
    return Reported(len(taxonomy), len(links), left_out)


def _lowest_score(kb: KnowledgeBase) -> float:
    last = next(islice(kb.pairs(min_score=0, evidence=False), MAX_PAIRS - 1, None), None)
    return last.score if last else 0.0


def _graph(taxonomy: Taxonomy, links: Sequence[Link]) -> dict[str, object]:
    """Implied links are among them: once the filter hides the way round, the direct link is needed."""
    numbers = {reading: number for number, reading in enumerate(taxonomy)}
    return {
        "readings": list(taxonomy),
        "labels": [taxonomy.label(reading) for reading in taxonomy],
        "variants": {
            n: labels for reading, n in numbers.items() if (labels := taxonomy.other_labels(reading))
        },
        "children": [numbers[link.child] for link in links],
        "parents": [numbers[link.parent] for link in links],
        "scores": [link.score for link in links],
        "instances": [int(link.kind == "instance") for link in links],
        "accepted": [number for number, link in enumerate(links) if link.origin == "accepted"],
        "cycles": [[numbers[c.link.child], c.link.score, taxonomy.describe(c)] for c in taxonomy.cycles],
        "linksABlock": _LINKS_A_BLOCK,
    }


def _overview(kb: KnowledgeBase, taxonomy: Taxonomy) -> dict[str, object]:
    sources = {rule.name: rule.at.text for rule in kb.rules.rules}
    return {
        "language": taxonomy.language,
        "documents": kb.count_documents(),
        "sentences": kb.count_sentences(),
        "defaultScore": DEFAULT_MIN_SCORE,
        "histogram": score_histogram(kb),
        "rules": [row._asdict() | {"source": sources.get(row.rule)} for row in rule_yields(kb)],
    }


def _left_out(kb: KnowledgeBase, taxonomy: Taxonomy, floor: float, evidence: LinkEvidence) -> list[str]:
    standing = kb.count_pairs(min_score=0)
    counts = {
        f"Pairs with a score under {floor:g}, to keep the page quick": standing
        - kb.count_pairs(min_score=floor),
        "Pairs that validation or you rejected": kb.count_pairs(rejected=True),
        "Pairs of other relations than is-a": kb.count_pairs(min_score=0, relation=None) - standing,
        "Links that would close a cycle": len(taxonomy.cycles),
        f"Sentences beyond the best {SENTENCES_A_LINK} of a link": evidence.sentences_left_out,
        "Whole networks, shown as excerpts instead (--networks draws more)": evidence.networks_left_out,
    }
    return [f"{what}: {count:,}" for what, count in counts.items() if count]


def _page(name: str) -> tuple[str, str]:
    """What stands before the data, and what after."""
    folder = files("subo.report") / "page"
    script = "\n".join((folder / file).read_text(encoding="utf-8") for file in _SCRIPTS)
    values = {
        "name": escape(name),
        "style": (folder / "style.css").read_text(encoding="utf-8"),
        "script": script,
        "script_hash": b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    opening, closing = (folder / "page.html").read_text(encoding="utf-8").split("<!-- data -->\n")
    return Template(opening).substitute(values), Template(closing).substitute(values)


def _block(name: str, data: object) -> str:
    """In base64, no corpus text can be mistaken for markup."""
    packed = gzip.compress(json.dumps(data, ensure_ascii=False).encode(), compresslevel=6, mtime=0)
    return f'<script type="application/gzip" id="{name}">{b64encode(packed).decode()}</script>\n'
