"""Pairs and taxonomies in the formats that other tools load."""

from subo.export.exporting import Exported, export

__all__ = ["Exported", "export"]
