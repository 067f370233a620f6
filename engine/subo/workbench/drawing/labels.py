"""What every view of a network writes on its nodes."""

import re

from subo.network import is_anonymous
from subo.sentence import Sentence, Token

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def printable(text: str) -> str:
    """Text of the same length, on one line, that neither a terminal nor an XML parser acts on."""
    return _CONTROLS.sub(" ", text)


def anonymous_nodes(sentence: Sentence) -> list[str]:
    """In the order of their words. A list, which has no word, stands before its first member."""
    network = sentence.network
    ends = {end for arc in network.arcs for end in (arc.source, arc.target) if is_anonymous(end)}

    def position(node: str) -> tuple[int, int]:
        members = [arc.target for arc in network.arcs if arc.source == node and is_anonymous(arc.target)]
        return min(map(_number, [node] if node_token(sentence, node) else [node, *members])), -_number(node)

    return sorted(ends | {attribute.node for attribute in network.attributes}, key=position)


def node_token(sentence: Sentence, node: str) -> Token | None:
    """The token that an anonymous node stands for, if any."""
    return sentence.tokens[_number(node) - 1] if 1 <= _number(node) <= len(sentence.tokens) else None


def node_word(sentence: Sentence, node: str) -> str:
    return token.form if (token := node_token(sentence, node)) else ""


def node_attributes(sentence: Sentence, node: str) -> list[str]:
    return [f"{key}={value}" for owner, key, value in sentence.network.attributes if owner == node]


def _number(node: str) -> int:
    return int(node.removeprefix("c"))
