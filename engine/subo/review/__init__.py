"""The user's word on pairs, terms and the lexicon."""

from subo.review.lexicon import add_entries, import_wordnet, reset_lexicon
from subo.review.review import Review
from subo.review.sheet import read_sheet, write_sheet

__all__ = ["Review", "add_entries", "import_wordnet", "read_sheet", "reset_lexicon", "write_sheet"]
