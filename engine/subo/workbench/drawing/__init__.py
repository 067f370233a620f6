"""Pictures of a network. Matched arcs are bold and inferred arcs dashed, as in the paper's Fig. 1."""

from subo.workbench.drawing.dot import draw_dot
from subo.workbench.drawing.svg import draw_svg

__all__ = ["draw_dot", "draw_svg"]
