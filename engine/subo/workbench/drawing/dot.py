"""A network in Graphviz's DOT language."""

from collections.abc import Collection

from subo.network import Arc, is_anonymous
from subo.sentence import Sentence
from subo.workbench.drawing.labels import anonymous_nodes, node_attributes, node_word, printable


def draw_dot(sentence: Sentence, matched: Collection[Arc] = (), inferred: Collection[Arc] = ()) -> str:
    styles = {arc: "bold, penwidth=3" if arc in matched else "solid" for arc in sentence.network.arcs}
    styles |= {arc: "dashed" for arc in inferred if arc not in styles}
    concepts = dict.fromkeys(
        end for arc in styles for end in (arc.source, arc.target) if not is_anonymous(end)
    )
    statements = [
        f"label={_quoted(sentence.text)}",
        "labelloc=t",
        *(_node(sentence, node) for node in anonymous_nodes(sentence)),
        *(f"{_quoted(concept)} [label={_quoted(concept)}]" for concept in concepts),
        *(
            f"{_quoted(arc.source)} -> {_quoted(arc.target)} [label={_quoted(arc.relation)}, style={style}]"
            for arc, style in styles.items()
        ),
    ]
    return "digraph network {\n" + "".join(f"  {statement};\n" for statement in statements) + "}\n"


def _node(sentence: Sentence, node: str) -> str:
    label = _quoted(f"{node} {node_word(sentence, node)}", *node_attributes(sentence, node))
    return f"{_quoted(node)} [shape=box, style=rounded, label={label}]"


def _quoted(*lines: str) -> str:
    escaped = (
        printable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines
    )
    return '"' + "\\n".join(escaped) + '"'
