"""What every view of a network writes on its nodes."""

import re

from subo.network import is_anonymous
from subo.sentence import Sentence

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def printable(text: str) -> str:
    """Text of the same length, on one line, that neither a terminal nor an XML parser acts on."""
    return _CONTROLS.sub(" ", text)


def node_number(node: str) -> int:
    return int(node.removeprefix("c"))


def anonymous_nodes(sentence: Sentence) -> list[str]:
    """In the order of their words."""
    network = sentence.network
    ends = {end for arc in network.arcs for end in (arc.source, arc.target) if is_anonymous(end)}
    return sorted(ends | {attribute.node for attribute in network.attributes}, key=node_number)


def node_word(sentence: Sentence, node: str) -> str:
    """The token that an anonymous node stands for, if any."""
    number = node_number(node)
    return sentence.tokens[number - 1].form if 1 <= number <= len(sentence.tokens) else ""


def node_attributes(sentence: Sentence, node: str) -> list[str]:
    return [f"{key}={value}" for owner, key, value in sentence.network.attributes if owner == node]
