"""Text in the cells of a table that people open in a spreadsheet.

A spreadsheet runs a cell such as `=1+1` as a formula, and shows `'=1+1` as text.
"""

import re

from subo.export.text import one_line

# Apostrophes in front count too, so that a text that has its own comes back with them.
# In a table without quoting, a quotation mark in front would hide a formula, or swallow the next cells.
_FORMULA = re.compile(r"""['\s]*[=+\-@＝＋－＠"]""")


def format_cell(text: str) -> str:
    """One line that no spreadsheet takes for a formula."""
    line = one_line(text)
    return f"'{line}" if _FORMULA.match(line) else line


def parse_cell(cell: str) -> str:
    """The text behind a cell, whether or not the spreadsheet kept the apostrophe."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
