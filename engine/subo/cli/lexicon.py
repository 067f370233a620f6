"""subo lexicon"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from subo.cli.options import KnowledgeBasePath
from subo.document import Language
from subo.errors import SuboError

app = typer.Typer()
commands = typer.Typer(help="Look up and change the readings of nouns.", no_args_is_help=True)
app.add_typer(commands, name="lexicon")


@commands.command()
def show(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="Nouns in dictionary form.")],
    lang: Annotated[Language | None, typer.Option(case_sensitive=False, help="The shipped lexicon.")] = None,
    kb: Annotated[Path | None, typer.Option(help="A knowledge base's lexicon, with your entries.")] = None,
) -> None:
    """Print the readings of words, with their sorts and features and where they come from."""
    from subo.export.text import one_line
    from subo.kb import KnowledgeBase
    from subo.lexicon import category_of, lexicon_for
    from subo.lexicon.additions import lexicon_of
    from subo.network import word_key

    if kb and not lang:
        with KnowledgeBase.open(kb, pairs=False) as opened:
            lexicon = lexicon_of(opened)
    elif lang and not kb:
        lexicon = lexicon_for(lang)
    else:
        raise SuboError("give either --lang or --kb")
    for word in map(one_line, words):
        entry = lexicon.entry(word)
        guessed = entry.source in ("head", "suffix")
        print(f"{word}: {f'by its {entry.source} {entry.word}' if guessed else entry.source}")
        for number, profile in enumerate(entry.readings, 1):
            print(f"  {word_key(word)}.1.{number}  {category_of(profile) or '-':11}  {profile}")


@commands.command()
def add(
    kb: KnowledgeBasePath, file: Annotated[Path, typer.Argument(help="Rows of word and reading.")]
) -> None:
    """Add or correct entries from a plain table."""
    from subo.kb import KnowledgeBase
    from subo.review import add_entries

    with KnowledgeBase.open(kb, write=True) as opened:
        _report(f"Took over {add_entries(opened, file):,} words.", opened.count_pairs(rejected=True))


@commands.command("import")
def import_(kb: KnowledgeBasePath, file: Annotated[Path, typer.Argument(help="XML, or an archive.")]) -> None:
    """Add the nouns of a WN-LMF wordnet, such as OdeNet."""
    from subo.kb import KnowledgeBase
    from subo.review import import_wordnet

    with KnowledgeBase.open(kb, write=True) as opened:
        _report(f"Took over {import_wordnet(opened, file):,} words.", opened.count_pairs(rejected=True))


@commands.command()
def reset(kb: KnowledgeBasePath) -> None:
    """Remove all added entries and imported wordnets."""
    from subo.kb import KnowledgeBase
    from subo.review import reset_lexicon

    with KnowledgeBase.open(kb, write=True) as opened:
        reset_lexicon(opened)
        _report("Went back to the shipped lexicon.", opened.count_pairs(rejected=True))


def _report(done: str, rejected: int) -> None:
    print(f"{done} Rejected pairs: {rejected:,} (`subo rejected` lists them).", file=sys.stderr)
