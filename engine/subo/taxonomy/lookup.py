"""Finding a term as a user types it."""

import difflib
import unicodedata

from subo.network import word_key
from subo.taxonomy.taxonomy import Taxonomy

_SUGGESTIONS = 6


def find_readings(taxonomy: Taxonomy, term: str) -> list[str]:
    """The readings of a label or a variant, in any letter case. `jaguar.1.2` names just that one."""
    key = _key(term)
    if key in taxonomy.graph:
        return [key]
    return [reading for reading in taxonomy if key in map(word_key, taxonomy.labels(reading))]


def near_terms(taxonomy: Taxonomy, term: str) -> list[str]:
    """Labels that are spelled much like `term`, then the best-connected ones that contain it."""
    key = _key(term)
    readings = sorted(taxonomy, key=taxonomy.graph.degree)
    labels = {word_key(taxonomy.label(reading)): taxonomy.label(reading) for reading in readings}
    similar = difflib.get_close_matches(key, labels, n=_SUGGESTIONS // 2, cutoff=0.72)
    containing = [other for other in reversed(labels) if key in other and other not in similar]
    return [labels[other] for other in similar + containing][:_SUGGESTIONS]


def _key(term: str) -> str:
    return word_key(unicodedata.normalize("NFC", " ".join(term.split())))
