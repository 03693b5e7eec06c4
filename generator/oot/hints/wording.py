"""Names and sentences. A span between `#` marks is shown in colour."""

import re
from functools import cache
from pathlib import Path

import msgspec

from moonpearl.generator.data_files import read_data
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hyrule import destination, full_logic
from moonpearl.model.oot import CATALOG
from moonpearl.model.seed import Placement

_NO_ARTICLE = ("Hyrule", "Kokiri", "Kakariko", "Lon Lon", "Lake", "Goron", "Gerudo Valley", "Death", "Outside")


class Remark(msgspec.Struct, forbid_unknown_fields=True):
    says: str
    groups: list[str] = []


class Phrases(msgspec.Struct, forbid_unknown_fields=True):
    locations: dict[str, Remark]
    entrances: dict[str, str]
    interiors: dict[str, list[str]]
    items: dict[str, str]
    junk: list[str]


@cache
def phrases() -> Phrases:
    return read_data(Path(__file__).with_name("phrases.yaml"), Phrases)


def sentence(text: str) -> str:
    return re.sub(r"^#?[a-z]", lambda start: start[0].upper(), text) + "."


def plain(name: str) -> str:
    """Keep a player's or another game's name from opening a coloured span."""
    return name.replace("#", "")


def area_name(area: str) -> str:
    if area.startswith("Outside "):
        return f"the area outside {area.removeprefix('Outside ')}"
    return area if area.startswith(_NO_ARTICLE) or "'s " in area else f"the {area}"


def _own_item_name(item: str) -> str:
    if item in phrases().items:
        return phrases().items[item]
    name, _, detail = item.removesuffix(")").partition(" (")
    if detail.isdigit():
        return f"{detail} {name}"
    if detail:
        dungeons = (*places.DUNGEONS, "Thieves' Hideout")
        dungeon = next(dungeon for dungeon in dungeons if dungeon.replace("'", "") == detail)
        return f"{'a' if name == 'Small Key' else 'the'} {name} of {area_name(dungeon)}"
    return f"a {item}" if item.startswith("Bottle") else f"the {item}"


def item_name(placed: Placement, slot: int, multiverse: Multiverse) -> str:
    """Name an item, in colour, as the player in `slot` should hear of it."""
    owner = multiverse.worlds[placed.owner]
    name = _own_item_name(placed.item) if owner.game == CATALOG.game else plain(placed.item)
    return f"#{name}#" if placed.owner == slot else f"#{name}# for {plain(owner.name)}"


def interior_name(entrance: str) -> str:
    region = destination(entrance)
    named = (name for name, regions in phrases().interiors.items() if region in regions)
    return next(named, None) or area_name(str(full_logic().regions[region].area))
