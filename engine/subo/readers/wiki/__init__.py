"""MediaWiki dumps, and what WikiExtractor makes of them."""

from subo.readers.wiki.dump import read_dump
from subo.readers.wiki.extractor import read_extractor_output

__all__ = ["read_dump", "read_extractor_output"]
