"""Write noun phrases down as arcs: what each is, its properties, its list, and what it hangs on."""

from itertools import combinations, pairwise

from subo.builder.draft import Draft, node_of
from subo.builder.phrases import Phrase
from subo.builder.terms import Termer
from subo.builder.words import Word
from subo.network import word_concept, word_key

_CASES = {"Nom": "nominative", "Gen": "genitive", "Dat": "dative", "Acc": "accusative"}


def write_phrases(draft: Draft, phrases: list[Phrase], termer: Termer) -> None:
    for phrase in phrases:
        if phrase.group and phrase is phrase.leader:
            _write_list(draft, phrase.group.members, phrase.group.conjunction)
        # A relative pronoun has no node of its own.
        if phrase.head.pos != "REL":
            _write_concepts(draft, phrase, termer)
            _write_attributes(draft, phrase)
            _write_modifiers(draft, phrase)
        if isinstance(phrase.governor, Phrase) and phrase.role != "conj":
            _write_link(draft, phrase, phrase.governor)


def _write_list(draft: Draft, members: list[Phrase], conjunction: str) -> None:
    node = draft.whole(members[0])
    nodes = [node_of(member.head) for member in members]
    for member in nodes:
        draft.add("VEL" if conjunction in draft.vocabulary.disjunctions else "ITMS", node, member)
    for earlier, later in combinations(nodes, 2):
        draft.add("FOLL", earlier, later)
    draft.describe(node, prep=word_key(members[0].prep))


def _write_concepts(draft: Draft, phrase: Phrase, termer: Termer) -> None:
    if phrase.kind == "pronoun":
        return
    node = node_of(phrase.head)
    for part in filter(None, (phrase, phrase.apposition)):
        mention = termer.mention(part, node)
        draft.add("PRED" if part.plural else "SUB", node, mention.concept)
        if part is not phrase:
            draft.add("TUPL", draft.mentions[-1].concept, mention.concept)
        draft.mentions.append(mention)


def _write_attributes(draft: Draft, phrase: Phrase) -> None:
    draft.describe(
        node_of(phrase.head),
        kind=(phrase.apposition or phrase).kind,
        head=word_key(phrase.head.lemma.rpartition(" ")[2]),
        det=phrase.det,
        number="plural" if phrase.plural else "singular",
        case=_CASES.get(phrase.case, ""),
        prep=word_key(phrase.prep or phrase.leader.prep),
        place=phrase.place,
        degree="superlative" if any(word.features.superlative for word in phrase.modifiers) else "",
        fact="questioned" if draft.is_question else "",
    )


def _write_modifiers(draft: Draft, phrase: Phrase) -> None:
    node = node_of(phrase.head)
    if phrase.focus:
        draft.add("MANNR", node, word_concept(phrase.focus.lemma))
    if phrase.determiner and phrase.det == "quantified":
        draft.add("QUANT", node, word_concept(phrase.determiner.lemma))
    for before, word in pairwise([phrase.head, *phrase.modifiers]):
        if word.pos == "ADJ":
            draft.add(
                "PROP",
                node,
                _graded(draft, before, word) if before.pos == "ADV" else word_concept(word.lemma),
            )
        elif word.pos in ("NUM", "DET"):
            draft.add("QUANT", node, word_concept(word.lemma))


def _graded(draft: Draft, grade: Word, adjective: Word) -> str:
    for word in (grade, adjective):
        draft.add("MODP", node_of(adjective), word_concept(word.lemma))
    return node_of(adjective)


def _write_link(draft: Draft, phrase: Phrase, governor: Phrase) -> None:
    node, host = draft.whole(phrase), node_of(governor.head)
    match phrase.role:
        case "gen" if governor.kind == "pronoun":
            draft.add("ELMT", host, node)
        case "gen":
            draft.add("ATTCH", node, host)
        case "example":
            draft.add("SUBM", node, host)
        case "appos":
            draft.add("EQU", host, node)
        case "alias":
            draft.add("SYNO", host, node)
        case _:
            draft.add_circumstance(host, phrase, node)
