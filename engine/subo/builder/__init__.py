"""From a dependency tree to a MultiNet network, evening out what varies in syntax."""

from subo.builder.builder import NetworkBuilder

__all__ = ["NetworkBuilder"]
