"""What a reader refuses. Each limit lies well above what real corpora have."""

MAX_DOCUMENT = 5_000_000
"""Characters in a document's text, or in a line. Wikipedia caps its pages at 2 million bytes."""

MAX_MARKUP = 50_000_000
"""Bytes in an HTML file, a JSON array, a Word file's XML or a dump's page."""

MAX_PACKAGE = 300_000_000
"""Bytes in a PDF or DOCX file, pictures included."""

MAX_NESTING = 40
"""Templates and links within each other in a wiki page; lists and quotations in Markdown."""

MAX_HTML_NESTING = 2_000
"""Elements within elements. Old pages that never close a tag reach some hundreds."""
