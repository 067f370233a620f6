"""What a word reading is to validation: ontological sorts and semantic features.

    d io GEOGR+ ANIMATE-

is a discrete and also an ideal object that is geographic and not alive; all other features are open.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from subo.errors import SuboError

_SORTS = (
    "ent o co d s ab at oa na re io ta mo abs ad as si st dy da dn sd t l md "
    "ql p tq gq mq nq rq fq aq oq gr lg ng qn qf nu nn me m fe"
)
SORTS = _SORTS.split()

FEATURES = ("ANIMAL", "ANIMATE", "ARTIF", "GEOGR", "HUMAN", "INFO", "INSTIT", "META", "SPATIAL", "THCONC")


class Profile(NamedTuple):
    sorts: tuple[str, ...]
    plus: tuple[str, ...] = ()
    minus: tuple[str, ...] = ()

    def __str__(self) -> str:
        signed = [f"{name}+" for name in self.plus] + [f"{name}-" for name in self.minus]
        return " ".join([*self.sorts, *signed])


@cache
def categories() -> dict[str, Profile]:
    """The named profiles, such as `animal`, to which the shipped readings belong."""
    lines = data_file("categories.tsv").decode().splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {name: _compose(Profile(()), description.split()) for name, description in rows}


@cache
def parse_profile(text: str) -> Profile:
    """Read a category, sorts and features, or a category with changes: `artifact INFO+`."""
    first, *rest = text.replace(",", " ").replace("−", "-").split() or [""]
    base = categories().get(first.lower())
    profile = _compose(base, rest) if base else _compose(Profile(()), [first, *rest])
    if not profile.sorts:
        raise SuboError(f"'{text}' names no sort; add one, such as d, or begin with a category")
    return profile


@cache
def category_of(profile: Profile) -> str | None:
    return next((name for name, named in categories().items() if named == profile), None)


def data_file(name: str) -> bytes:
    return files("subo.lexicon").joinpath("data", name).read_bytes()


def _compose(base: Profile, parts: list[str]) -> Profile:
    sorts = set(base.sorts)
    signs = dict.fromkeys(base.plus, "+") | dict.fromkeys(base.minus, "-")
    for part in parts:
        if part.lower() in SORTS:
            sorts.add(part.lower())
        elif part[:-1].upper() in FEATURES and part[-1] in "+-":
            signs[part[:-1].upper()] = part[-1]
        else:
            raise SuboError(
                f"'{part}' is no category ({', '.join(categories())}), no sort (such as d, s or io) "
                f"and no feature with + or - ({', '.join(FEATURES)})"
            )
    plus, minus = (tuple(name for name in FEATURES if signs.get(name) == sign) for sign in "+-")
    return Profile(tuple(sort for sort in SORTS if sort in sorts), plus, minus)
