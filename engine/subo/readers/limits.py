"""What a reader refuses. Each limit lies well above what real corpora have."""

MAX_DOCUMENT = 5_000_000
"""Characters in a document's text, or in a line. Wikipedia caps its pages at 2 million bytes."""

MAX_MARKUP = 50_000_000
"""Bytes of HTML, Markdown or unpacked Word XML in one file."""

MAX_PACKAGE = 300_000_000
"""Bytes in a PDF or DOCX file, pictures included."""

MAX_NESTING = 40
"""Templates within templates in a wiki page; MediaWiki itself long stopped at this depth."""
