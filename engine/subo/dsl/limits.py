"""What a rule file may hold. Each limit lies far above what a person or the learner writes."""

MAX_FILE_SIZE = 1_000_000
"""Characters."""
MAX_NESTING = 20
"""Brackets, `not` and `optional` within one statement; and helpers, phrases, sets or imports in a chain."""
MAX_DEPTH = 60
"""Nesting within a statement together with that of the helpers or phrases that it uses."""
MAX_CONDITIONS = 300
"""In one premise, with its paths written out."""
MAX_ARGUMENTS = 12
MAX_PATH = 6
"""Arcs."""
MAX_ITEMS = 500
"""In one shallow pattern, with its phrases and counted repeats written out."""
MAX_PLANS = 30_000
"""Partial orders of goals that the compiler weighs for one premise."""
MAX_ERRORS = 50
"""After these, checking stops."""
