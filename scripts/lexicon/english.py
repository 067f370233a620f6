"""The English lexicon, from Princeton WordNet as Debian's wordnet-base installs it."""

from collections.abc import Iterator
from pathlib import Path

from scripts.lexicon.table import Sense
from subo.lexicon.wordnets import LEXICOGRAPHER_FILES

WORDNET = Path("/usr/share/wordnet")

BRANCHES = {
    "organism": "living_thing.1 microorganism.1 cell.2",
    "person": "person.1",
    "animal": "animal.1",
    "plant": "plant.2",
    "plant natural": "plant_part.1",
    "person idea": "spiritual_being.1 imaginary_being.1",
    "person animal": "homo.2",
    "person group": "people.1 ethnic_group.1",
    "building": "structure.1 facility.1 way.6",
    "building institution": "place_of_business.1 museum.1 hospital.1 library.1 restaurant.1",
    "substance": "drug.1",
    "artifact substance": "fabric.1 building_material.1",
    "artifact information": "creation.2 instrumentality.3",
    "artifact": "device.1 container.1 conveyance.3 implement.1 furnishing.2 equipment.1",
    "place natural": "body_of_water.1 geological_formation.1 land.4 celestial_body.1",
    "place institution": "administrative_district.1 political_unit.1",
    "institution": "organization.1",
    "idea": "discipline.1 arrangement.2",
}
"""Branches that their lexicographer file describes badly. The nearest one above a sense decides."""

TOPS = {
    "entity": "entity.1 abstraction.6 thing.12 causal_agent.1 whole.2 part.1 system.2 unit.2",
    "object": "physical_entity.1 object.1 matter.3",
    "natural": "natural_object.1",
    "artifact": "artifact.1 article.2",
    "place": "location.1",
    "substance": "substance.1 substance.7",
    "food": "food.1",
    "group": "group.1",
    "information": "communication.2",
    "event": "event.1 act.2 process.6 phenomenon.1",
    "state": "state.2 feeling.1",
    "idea": "cognition.1 motivation.1 psychological_feature.1",
    "attribute": "attribute.2 shape.2 space.1",
    "relation": "relation.1 possession.2",
    "quantity": "measure.2",
    "time": "time.5",
}
"""Single senses, most of them from the file of top concepts, which has no category of its own."""

CLASSES = (
    "term word name concept notion expression phrase designation label synonym abbreviation acronym "
    "nickname species subspecies genus taxon clade title rank profession occupation"
)
"""Nouns whose members are words or classes: "city" is a term, and no city is."""


def derive() -> dict[str, list[Sense]]:
    senses, names = read_senses()
    words = {}
    for row in _rows("index.noun"):
        attested, *offsets = row[-int(row[2]) - 1 :]
        if common := [senses[offset] for offset in offsets if offset not in names]:
            words[row[0]] = _without_nicknames(common, int(attested))
    for word in CLASSES.split():
        words[word].insert(0, Sense(["class"]))
    return words


def _without_nicknames(senses: list[Sense], attested: int) -> list[Sense]:
    """Almost any noun has been used of a person ("machine", "mouse"). Keep only the attested uses."""
    if not attested or "person" in senses[0].categories:
        return senses
    return senses[:attested] + [sense for sense in senses[attested:] if sense.categories != ["person"]]


def read_senses() -> tuple[dict[str, Sense], set[str]]:
    """Each sense by its offset, and the offsets of those that are names."""
    rows = list(_rows("data.noun"))
    senses = {row[0]: Sense() for row in rows}
    names = {row[0] for row in rows if "@i" in row}
    for offset, _, *rest in rows:
        senses[offset].parents = [senses[rest[at + 1]] for at, sign in enumerate(rest) if sign in ("@", "@i")]
    branches, tops = _anchors(BRANCHES, senses), _anchors(TOPS, senses)
    files = list(LEXICOGRAPHER_FILES.values())
    for offset, file, *_ in rows:
        sense = senses[offset]
        inherited = (branches[above] for above in sense.ancestors() if above in branches)
        sense.categories = (tops.get(sense) or next(inherited, files[int(file) - 3])).split()
    return senses, names


def _anchors(table: dict[str, str], senses: dict[str, Sense]) -> dict[Sense, str]:
    index = _index()
    return {
        senses[index[word][int(number) - 1]]: categories
        for categories, anchors in table.items()
        for word, number in (anchor.split(".") for anchor in anchors.split())
    }


def _index() -> dict[str, list[str]]:
    return {row[0]: row[-int(row[2]) :] for row in _rows("index.noun")}


def _rows(name: str) -> Iterator[list[str]]:
    for line in (WORDNET / name).read_text("utf-8").splitlines():
        if not line.startswith(" "):  # the licence
            yield line.split("|")[0].split()
