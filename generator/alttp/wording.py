"""Items, places and doors as a hint says them, in characters that the game's text box can show."""

import re
from functools import cache
from pathlib import Path

import msgspec

from moonpearl.generator.data_files import read_data
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.alttp.spoken import spoken_player


class _Names(msgspec.Struct, forbid_unknown_fields=True):
    doors: dict[str, str]
    interiors: dict[str, str]


@cache
def spoken_names() -> _Names:
    return read_data(Path(__file__).with_name("door_names.yaml"), _Names)


def plain(name: str) -> str:
    """Say a name without the brackets and other signs that the game has no letters for."""
    return " ".join(re.sub(r"[^\w ',.?!-]|_", " ", name.replace(" - ", ", ")).split())


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _player(slot: int, multiverse: Multiverse) -> str:
    return spoken_player(multiverse.worlds[slot].name, slot)


def item_at(spot: Spot, slot: int, multiverse: Multiverse) -> str:
    placed = multiverse.at(spot)
    said = multiverse.catalogs[placed.owner].spoken(placed.item)
    return plain(said if placed.owner == slot else f"{said} for {_player(placed.owner, multiverse)}")


def place(spot: Spot, slot: int, multiverse: Multiverse) -> str:
    world, location = spot
    said = multiverse.catalogs[world].spoken_place(location)
    if said == "the Mushroom":
        said = "the mushroom's spot in the Lost Woods"
    return plain(said if world == slot else f"{said}, in the world of {_player(world, multiverse)}")


def door_hint(door: str, interior: str) -> str:
    names = spoken_names()
    return sentence(f"{names.doors[door]} leads to {names.interiors[interior]}")
