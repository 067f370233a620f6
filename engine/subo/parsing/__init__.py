"""From a document's text to sentences with their networks."""

from subo.parsing.parser import Parsed, Parser, parser_for

__all__ = ["Parsed", "Parser", "parser_for"]
