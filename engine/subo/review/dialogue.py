"""Review in the terminal: one pair at a time, with the sentences that state it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from rich.console import Console
from rich.text import Text

from subo.errors import SuboError
from subo.export.text import one_line
from subo.kb.judgements import Link
from subo.pair import Evidence, Pair
from subo.review.review import Review

_KEYS = "[y]es  [n]o  [s]kip  [e]dit  [b]ack  [q]uit > "
_SENTENCES_SHOWN = 3


def ask_about_pairs(review: Review, limit: int | None = None) -> int:
    """Each answer is stored as it is given, so any way of leaving keeps them. Gives the pairs shown."""
    console = Console(highlight=False, markup=False, emoji=False)
    waiting: Iterator[Pair] = islice(review.unjudged(), limit)
    shown: list[Pair] = []
    at = 0
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            shown += islice(waiting, int(at == len(shown)))
            if at == len(shown):
                break
            _show(console, shown[at])
            at = max(at + _ask(console, review, shown[at]), 0)
    return len(shown)


def _ask(console: Console, review: Review, pair: Pair) -> int:
    """How far to move on."""
    link = Link(pair.hyponym, pair.hypernym, pair.relation)
    while True:
        match input(_KEYS).strip().lower():
            case "y" | "yes" | "j" | "ja":
                review.judge(link, "accepted")
            case "n" | "no" | "nein":
                review.judge(link, "rejected")
            case "s" | "skip":
                pass
            case "b" | "back":
                return -1
            case "q" | "quit":
                raise EOFError
            case "e" | "edit":
                _edit(console, review, link)
                continue
            case _:
                continue
        return 1


def _edit(console: Console, review: Review, link: Link) -> None:
    current = review.current(link)
    words = (input(f"  {one_line(word)} -> ").strip() or word for word in current[:2])
    try:
        review.correct_pair(link, Link(next(words), next(words), link.relation))
    except SuboError as error:
        console.print(one_line(str(error)))
    console.print(one_line(str(review.current(link))), style="bold")


def _show(console: Console, pair: Pair) -> None:
    sign = "<" if pair.relation == "SUB0" else pair.relation
    link = one_line(f"{pair.hyponym} {sign} {pair.hypernym}")
    console.print(Text.assemble("\n", (link, "bold"), f"   {pair.kind}, score {pair.score:.2f}"))
    if pair.objection:
        console.print(f"  rejected by validation: {one_line(pair.objection)}")
    first_of_each = {evidence.sentence: evidence for evidence in reversed(pair.evidence)}
    for sentence in islice(dict.fromkeys(each.sentence for each in pair.evidence), _SENTENCES_SHOWN):
        console.print(Text.assemble("  ", _marked(first_of_each[sentence])))


def _marked(evidence: Evidence) -> Text:
    text = Text("".join(letter if letter.isprintable() else " " for letter in evidence.sentence))
    for (start, end), style in (evidence.hyponym_span, "bold cyan"), (evidence.hypernym_span, "bold green"):
        text.stylize(style, start - evidence.sentence_start, end - evidence.sentence_start)
    return text.append(" " + one_line(f"({evidence.source}, {evidence.doc})"), "dim")
