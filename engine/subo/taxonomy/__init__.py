"""A taxonomy from the pairs: no cycles, no redundant links, instances apart, compounds under their heads."""

from subo.taxonomy.building import build_taxonomy
from subo.taxonomy.figures import Statistics, statistics
from subo.taxonomy.link import Cycle, Link
from subo.taxonomy.outline import format_tree
from subo.taxonomy.taxonomy import Taxonomy

__all__ = ["Cycle", "Link", "Statistics", "Taxonomy", "build_taxonomy", "format_tree", "statistics"]
