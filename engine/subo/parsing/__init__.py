"""From a document's text to sentences with their networks."""

from subo.parsing.parser import DEFAULT_MODELS, Parsed, Parser, parser_for

__all__ = ["DEFAULT_MODELS", "Parsed", "Parser", "parser_for"]
