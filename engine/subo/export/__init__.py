"""Pairs and taxonomies in the formats that other tools load."""

from subo.export.exporting import Exported, write_export

__all__ = ["Exported", "write_export"]
