"""Small corpora in which every document states one pair: "A cat is an animal." for `cat animal`."""

import json
from dataclasses import replace
from itertools import islice, product

from subo.kb import KnowledgeBase

RULE = "rule copula: SUB0(a1, a2) <- SUB(d, a1) & ARG1(e, d) & ARG2(e, f) & SUB(f, a2)\n"

_TREE = """# newdoc id = {id}
# text = A {hyponym} is a {hypernym} .
1\tA\ta\tDET\tDT\t_\t2\tdet\t_\t_
2\t{hyponym}\t{hyponym}\tNOUN\tNN\tNumber=Sing\t5\tnsubj\t_\t_
3\tis\tbe\tAUX\tVBZ\tTense=Pres|VerbForm=Fin\t5\tcop\t_\t_
4\ta\ta\tDET\tDT\t_\t5\tdet\t_\t_
5\t{hypernym}\t{hypernym}\tNOUN\tNN\tNumber=Sing\t0\troot\t_\t_
6\t.\t.\tPUNCT\t.\t_\t5\tpunct\t_\t_

"""


def jsonl(*documents):
    """A document is "hyponym hypernym", numbered from 1, or "id hyponym hypernym"."""
    lines = []
    for number, document in enumerate(documents, 1):
        *id, hyponym, hypernym = document.split()
        lines.append(
            json.dumps({"id": id[0] if id else number, "text": f"A {hyponym} is a {hypernym}."}) + "\n"
        )
    return "".join(lines)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def treebank(documents):
    """Parsed already, so that a process that reads it starts quickly."""
    words = islice(map("".join, product("bdfgklmnpr", "aeiou", "bdfgklmnpr", ["ot", "ut", "it"])), documents)
    classes = "tool", "vehicle", "plant"
    return "".join(
        _TREE.format(id=id, hyponym=word, hypernym=classes[id % 3]) for id, word in enumerate(words)
    )


def contents(path):
    """All that an export can show; row numbers are no part of that."""
    with KnowledgeBase.open(path) as kb:
        return [
            replace(pair, evidence=tuple(replace(each, sentence_id=0) for each in pair.evidence))
            for pair in kb.pairs(min_score=0, rejected=None)
        ]


def stated(path):
    """Each piece of evidence as "source id hyponym hypernym"."""
    return sorted(
        f"{each.source} {each.doc} {pair.hyponym} {pair.hypernym}"
        for pair in contents(path)
        for each in pair.evidence
    )
