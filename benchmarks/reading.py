"""How fast a wiki dump is read and cleaned, beside the bare libraries, and whether memory stays flat.

python -m benchmarks.reading
"""

import bz2
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import mwparserfromhell

from benchmarks.gold import DATA
from subo.readers import Record, find_sources, read_records

DUMP = DATA / "dumps" / "enwiki-2016.xml.bz2"


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def records(leads: bool = False) -> list[Record]:
    return [record for record in read_records(*find_sources([DUMP]), leads) if isinstance(record, Record)]


def peak_megabytes(copies: int) -> float:
    xml = bz2.decompress(DUMP.read_bytes())
    start, end = xml.index(b"<page>"), xml.rindex(b"</mediawiki>")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dump.xml")
        path.write_bytes(xml[:start] + xml[start:end] * copies + xml[end:])
        tracemalloc.start()
        for _ in read_records(*find_sources([path])):
            pass
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    pages, leads = records(), records(leads=True)
    megabytes = len(bz2.decompress(DUMP.read_bytes())) / 1e6
    unpacking = cpu_seconds(lambda: bz2.decompress(DUMP.read_bytes()))
    stripping = cpu_seconds(lambda: [mwparserfromhell.parse(page.content).strip_code() for page in pages])
    print("| step | MB of XML a CPU second | time, as a multiple of |\n|---|---|---|")
    for step, seconds, peer, peer_seconds in [
        ("reading (one process)", cpu_seconds(records), "bz2 alone", unpacking),
        (
            "cleaning (workers)",
            cpu_seconds(lambda: [p.document("en") for p in pages]),
            "`strip_code`",
            stripping,
        ),
        (
            "cleaning, `--leads`",
            cpu_seconds(lambda: [p.document("en") for p in leads]),
            "`strip_code`",
            stripping,
        ),
    ]:
        print(f"| {step} | {megabytes / seconds:.1f} | {seconds / peer_seconds:.2f} × {peer} |")
    print()
    for copies in (1, 50):
        print(
            f"Reading {megabytes * copies:.0f} MB of XML allocates at most {peak_megabytes(copies):.1f} MB."
        )


if __name__ == "__main__":
    main()
