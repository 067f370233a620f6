"""The taxonomy as one HTML file that works offline."""

from subo.report.writing import NETWORKS, report

__all__ = ["NETWORKS", "report"]
