"""Finding SWI-Prolog and spaCy models: the user's own first, else a copy that is fetched once."""

from subo.runtime.cache import cache_folder
from subo.runtime.findings import Finding, doctor
from subo.runtime.models import DEFAULT_MODELS, find_model
from subo.runtime.swipl import Prolog, find_prolog

__all__ = ["DEFAULT_MODELS", "Finding", "Prolog", "cache_folder", "doctor", "find_model", "find_prolog"]
