"""Names and sentences. A span between `#` marks is shown in colour."""

import re

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.hyrule import destination, whole_logic
from moonpearl.generator.sweep import Spot
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.names import player_name, spelled_out
from moonpearl.model.seed import Placement

_NO_ARTICLE = ("Hyrule", "Kokiri", "Kakariko", "Lon Lon", "Lake", "Goron", "Gerudo Valley", "Death", "Outside")
_HOMES = {**places.AREA_OF, "Thieves Hideout": "Thieves' Hideout", "Treasure Chest Game": "Treasure Chest Game"}


def sentence(text: str) -> str:
    return re.sub(r"^#?[a-z]", lambda start: start[0].upper(), text) + "."


def plain(name: str) -> str:
    """Keep a player's or another game's name from opening a coloured span."""
    return name.replace("#", "")


def area_name(area: str) -> str:
    if area.startswith("Outside "):
        return f"the area outside {area.removeprefix('Outside ')}"
    return area if area.startswith(_NO_ARTICLE) or "'s " in area else f"the {area}"


def place_name(spot: Spot, slot: int, multiverse: Multiverse) -> str:
    """Name a location's area, in colour, as the player in `slot` should hear of it."""
    host, area = multiverse.worlds[spot[0]], multiverse.puzzles[spot[0]].areas[spot[1]]
    name = area_name(area) if host.game == CATALOG.game else plain(multiverse.catalogs[host.slot].spoken(area))
    return f"#{name}#" if host.slot == slot else f"#{name}#, in the world of {player_name(host.name, host.slot)}"


def location_phrase(location: str) -> str:
    remark = phrases().locations.get(location)
    return remark.says if remark else f"#{spelled_out(location)}# holds"


def own_item_name(item: str) -> str:
    if item in phrases().items:
        return phrases().items[item]
    name, _, detail = item.removesuffix(")").partition(" (")
    if detail.isdigit():
        return f"{detail} {name}"
    if detail:
        home = next(home for home in _HOMES if detail.startswith(home))
        place, puzzle = area_name(_HOMES[home]), detail.removeprefix(home).strip()
        article = "a" if name in ("Small Key", "Silver Rupee") else "the"
        return f"{article} {name} for the {puzzle} in {place}" if puzzle else f"{article} {name} of {place}"
    return f"a {item}" if item.startswith("Bottle") else f"the {item}"


def _described(item: str) -> str:
    return next(
        (words for start, words in phrases().descriptions.items() if item.startswith(start)), own_item_name(item)
    )


def item_name(placed: Placement, slot: int, multiverse: Multiverse, *, exact: bool = False) -> str:
    """Name an item, in colour, as the player in `slot` should hear of it."""
    owner = multiverse.worlds[placed.owner]
    if owner.game != CATALOG.game:
        name = plain(multiverse.catalogs[placed.owner].spoken(placed.item))
    elif exact or multiverse.worlds[slot].settings["clearer_hints"]:
        name = own_item_name(placed.item)
    else:
        name = _described(placed.item)
    return f"#{name}#" if placed.owner == slot else f"#{name}# for {player_name(owner.name, owner.slot)}"


def interior_name(entrance: str) -> str:
    region = destination(entrance)
    named = (name for name, regions in phrases().interiors.items() if region in regions)
    return next(named, None) or area_name(str(whole_logic().regions[region].area))
