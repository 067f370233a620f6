"""`subo tagger label | train | tag | bootstrap | evaluate`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from subo.cli.options import Lang
from subo.errors import Skipped, SuboError

if TYPE_CHECKING:
    from subo.tagger import Example, Tagger

app = typer.Typer()
commands = typer.Typer(
    help="Train, run and measure the tagger, which reads first sentences.", no_args_is_help=True
)
app.add_typer(commands, name="tagger")

Inputs = Annotated[list[Path], typer.Argument(metavar="INPUT...")]
Labels = Annotated[
    Literal["file", "gold", "description", "rules"],
    typer.Option(
        help="INPUT is a token-per-line file, has gold pairs, or is labelled by descriptions or rules."
    ),
]
Teachers = Annotated[
    list[str] | None, typer.Option("--rules", show_default="builtin", help="The rules of '--labels rules'.")
]
Given = Annotated[
    Path | None, typer.Option("--tagger", show_default="the shipped one", help="A .tagger file.")
]
Written = Annotated[Path, typer.Option("--output", "-o", help="The .tagger file to write.")]


@commands.command()
def label(inputs: Inputs, lang: Lang, labels: Labels = "description", rules: Teachers = None) -> None:
    """Print first sentences as training data, a token a line, for a person to correct."""
    from subo.tagger import read_examples

    with _listing_skipped() as on_skip:
        _print(read_examples(inputs, lang, labels, rules, on_skip))


@commands.command()
def train(
    inputs: Inputs,
    lang: Lang,
    output: Written,
    labels: Labels = "file",
    rules: Teachers = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="The paper's tagger, without our additions.")
    ] = False,
    suffix_length: Annotated[
        int | None, typer.Option(min=0, help="Letters that judge an unknown word.")
    ] = None,
    lambdas: Annotated[
        tuple[float, float, float] | None,
        typer.Option(metavar="L1 L2 L3", show_default="deleted interpolation", help="The n-grams' weights."),
    ] = None,
) -> None:
    """Train a model. Use it in extract and apply with '--rules FILE.tagger'."""
    from subo.tagger import Model, Tagger, read_examples

    _check_name(output)
    with _listing_skipped() as on_skip:
        examples = read_examples(inputs, lang, labels, rules, on_skip)
        _save(Tagger(Model.train(examples, plain, suffix_length, lambdas), lang), output)


@commands.command()
def tag(inputs: Inputs, lang: Lang, tagger: Given = None) -> None:
    """Print each document's first sentence with its tags, in the form that train reads."""
    from subo.tagger import Tagger, read_leads

    chosen = Tagger.load(tagger, lang)
    with _listing_skipped() as on_skip:
        _print(
            chosen.tag(sentence, document.title) for document, sentence in read_leads(inputs, lang, on_skip)
        )


@commands.command()
def bootstrap(
    inputs: Inputs,
    lang: Lang,
    output: Written,
    tagger: Given = None,
    step: Annotated[int, typer.Option(min=1, help="Tokens to tag before learning from them.")] = 5000,
) -> None:
    """Let a model learn from its own tags on the first sentences of unlabelled documents."""
    from subo.tagger import Tagger, read_leads

    _check_name(output)
    chosen = Tagger.load(tagger, lang)
    with _listing_skipped() as on_skip:
        _save(chosen.bootstrapped(read_leads(inputs, lang, on_skip), step), output)


@commands.command()
def evaluate(
    inputs: Inputs,
    lang: Lang,
    labels: Annotated[
        Literal["file", "gold"], typer.Option(help="INPUT is a token-per-line file, or has gold pairs.")
    ] = "file",
    tagger: Given = None,
    folds: Annotated[
        int | None, typer.Option(min=2, help="Cross-validate: train on INPUT, with the model's settings.")
    ] = None,
) -> None:
    """Count right, wrong and missed hypernym tokens. On gold pairs, the baselines stand beside them."""
    from subo.tagger import Tagger, evaluate_files

    tallies = evaluate_files(Tagger.load(tagger, lang), inputs, labels, folds)
    print(f"{'':10}  precision  recall     F1  accuracy  right  wrong  missed")
    for name, t in tallies.items():
        shares = f"{t.precision:9.3f}  {t.recall:6.3f}  {t.f1:5.3f}  {t.accuracy:8.3f}"
        print(f"{name:10}  {shares}  {t.right:5}  {t.wrong:5}  {t.missed:6}")


@contextmanager
def _listing_skipped() -> Iterator[Callable[[Skipped], None]]:
    skipped = []

    def note(record: Skipped) -> None:
        skipped.append(record)
        print(f"skipped {record}", file=sys.stderr)

    yield note
    if skipped:
        raise typer.Exit(3)


def _check_name(output: Path) -> None:
    """Before the work, and so that a slip of -o cannot overwrite the training data."""
    if output.suffix != ".tagger":
        raise SuboError(f"{output}: a model's name must end in .tagger, by which --rules knows it")


def _print(examples: Iterable["Example"]) -> None:
    from subo.tagger import format_example

    for example in examples:
        sys.stdout.buffer.write(format_example(example).encode())


def _save(tagger: "Tagger", output: Path) -> None:
    tagger.save(output)
    print(f"Wrote {output}, trained on {tagger.model.counts.sentences():,} sentences.", file=sys.stderr)
