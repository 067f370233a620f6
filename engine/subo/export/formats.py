"""The formats, known to the command line without loading what writes them."""

from typing import Literal

Format = Literal["jsonl", "tsv", "csv", "prolog", "skos", "graphml", "lmf"]

DEFAULT_BASE_IRI = "https://example.org/taxonomy/"
