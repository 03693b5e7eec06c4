"""The words of hints, and the lists of what is worth hinting."""

from functools import cache
from pathlib import Path

from msgspec import Struct, convert

from moonpearl.generator.data_files import read_data


class Remark(Struct, forbid_unknown_fields=True):
    says: str
    groups: list[str] = []
    """Its groups in the classic lists."""


class Pair(Struct, forbid_unknown_fields=True):
    says: str
    at: tuple[str, str]


class Phrases(Struct, forbid_unknown_fields=True):
    locations: dict[str, Remark]
    pairs: dict[str, Pair]
    groups: dict[str, list[str]]
    """The lists of OoT Randomizer 8.2: of locations by group, and of entrances."""
    classic_entrances: list[str]
    entrances: dict[str, str]
    interiors: dict[str, list[str]]
    items: dict[str, str]
    descriptions: dict[str, str]
    junk: list[str]


@cache
def phrases() -> Phrases:
    parts = (read_data(path, dict[str, object]) for path in sorted(Path(__file__).with_name("words").glob("*.yaml")))
    return convert({name: value for part in parts for name, value in part.items()}, Phrases)
