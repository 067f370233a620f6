"""A graph of word readings without cycles, in which no link follows from the others."""

from collections.abc import Iterator, Mapping, Sequence

import networkx as nx

from subo.document import Language
from subo.network import is_name
from subo.taxonomy.cycles import break_cycles
from subo.taxonomy.link import Cycle, Link
from subo.taxonomy.reduction import reduce_links


class Taxonomy:
    """The edges of `graph` run from child to parent, each with its `link`; each node has a `label`.

    `cycles` and `implied` hold the links that were left out.
    """

    def __init__(
        self,
        language: Language,
        labels: Mapping[str, str],
        links: Sequence[Link],
        variants: Mapping[str, list[str]],
    ) -> None:
        self.language = language
        self._variants = variants
        acyclic, self.cycles = break_cycles(links)
        needed, self.implied = reduce_links(acyclic)
        self.graph = nx.DiGraph()
        self.graph.add_nodes_from((reading, {"label": labels[reading]}) for reading in sorted(labels))
        self.graph.add_edges_from((link.child, link.parent, {"link": link}) for link in needed)

    def __iter__(self) -> Iterator[str]:
        """The readings, in alphabetical order."""
        yield from self.graph

    def __len__(self) -> int:
        return len(self.graph)

    def label(self, reading: str) -> str:
        return str(self.graph.nodes[reading]["label"])

    def other_labels(self, reading: str) -> list[str]:
        """The variants that the user merged into this term."""
        label = self.label(reading)
        return [variant for variant in self._variants.get(label, ()) if variant != label]

    def labels(self, reading: str) -> list[str]:
        return [self.label(reading), *self.other_labels(reading)]

    def links(self) -> Iterator[Link]:
        return (link for _, _, link in self.graph.edges(data="link"))

    def links_up(self, reading: str) -> list[Link]:
        return [edge["link"] for edge in self.graph.succ[reading].values()]

    def links_down(self, reading: str) -> list[Link]:
        return [edge["link"] for edge in self.graph.pred[reading].values()]

    def is_instance(self, reading: str) -> bool:
        """Whether it is one thing, with nothing under it. A species is an instance and a class too."""
        kinds = {link.kind for link in self.links_up(reading)}
        return not self.graph.pred[reading] and (kinds == {"instance"} or (not kinds and is_name(reading)))

    def tops(self) -> list[str]:
        return [reading for reading in self if not self.graph.succ[reading]]

    def descendants(self, reading: str) -> set[str]:
        """Everything that is a `reading`: its subclasses at any depth, and the instances of these."""
        found: set[str] = set()
        classes, waiting = {reading}, [reading]
        while waiting:
            for link in self.links_down(waiting.pop()):
                found.add(link.child)
                if link.kind == "subclass" and link.child not in classes:
                    classes.add(link.child)
                    waiting.append(link.child)
        return found

    def describe(self, cycle: Cycle) -> str:
        child, *above = map(self.label, (cycle.link.child, *cycle.readings))
        return f"{child} < {above[0]} would close a cycle with {' < '.join(above)}"
