"""The taxonomy as one HTML file that works offline."""

from subo.report.writing import NETWORKS, write_report

__all__ = ["NETWORKS", "write_report"]
