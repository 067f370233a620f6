"""Examples from the user's files."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from subo.document import Document, Language
from subo.dsl import RuleSet, load_rules
from subo.errors import Skipped, SuboError
from subo.prolog import Matcher
from subo.readers import read_documents
from subo.tagger.gold_file import read_gold
from subo.tagger.labelling import label_by_description, label_by_gold, label_by_rules
from subo.tagger.leads import Lead, parse_leads
from subo.tagger.token_file import read_token_file
from subo.tagger.words import Example

Labels = Literal["file", "gold", "description", "rules"]
OnSkip = Callable[[Skipped], object]


def read_examples(
    inputs: Sequence[Path],
    language: Language,
    labels: Labels = "file",
    rules: Sequence[str | Path] | None = None,
    on_skip: OnSkip | None = None,
) -> Iterator[Example]:
    """Training data from token-per-line files, or from documents labelled in one of the other ways."""
    if rules and labels != "rules":
        raise SuboError("--rules labels sentences only together with --labels rules")
    match labels:
        case "file":
            return (example for path in inputs for example in read_token_file(path))
        case "gold":
            return (example for _, example in read_gold_leads(inputs, language))
        case "description":
            return _described(_documents(inputs, language, on_skip), language)
        case "rules":
            return examples_by_rules(read_leads(inputs, language, on_skip), load_rules(rules or ["builtin"]))


def read_leads(inputs: Sequence[Path], language: Language, on_skip: OnSkip | None = None) -> Iterator[Lead]:
    """The first sentence of each document. Without `on_skip`, a bad record is an error."""
    return parse_leads(_documents(inputs, language, on_skip), language)


def read_gold_leads(inputs: Sequence[Path], language: Language) -> Iterator[tuple[Lead, Example]]:
    for path in inputs:
        records = list(read_gold(path))
        numbered = (replace(document, id=str(number)) for number, (document, _) in enumerate(records))
        for lead in parse_leads(numbered, language):
            yield lead, label_by_gold(lead.sentence, lead.document.title, records[int(lead.document.id)][1])


def examples_by_rules(leads: Iterable[Lead], ruleset: RuleSet) -> Iterator[Example]:
    matcher = Matcher(ruleset)
    for document, sentence in leads:
        [matches] = matcher.match([sentence])
        if example := label_by_rules(sentence, document.title, matches.proposals):
            yield example


def _described(documents: Iterable[Document], language: Language) -> Iterator[Example]:
    document = None
    for document, sentence in parse_leads((each for each in documents if each.description), language):
        yield label_by_description(sentence, document.title, document.description or "")
    if document is None:
        raise SuboError("no document has a description, or in a dump Personendaten; try --labels rules")


def _documents(inputs: Sequence[Path], language: Language, on_skip: OnSkip | None) -> Iterator[Document]:
    for document in read_documents(inputs, leads=True, language=language):
        if isinstance(document, Document):
            yield document
        elif on_skip:
            on_skip(document)
        else:
            raise SuboError(str(document))
