"""The doors of one world state, by kind."""

from functools import cache
from pathlib import Path

import msgspec

from moonpearl.generator.data_files import read_data

Links = dict[str, str]
"""Doors, each with the interior behind it."""

HOUSE = "Inverted Links House Exit"
DARK_SANCTUARY = "Inverted Dark Sanctuary"
HOULIHAN = "Chris Houlihan Room Exit"


class Doors(msgspec.Struct, forbid_unknown_fields=True):
    fixed: Links
    one_door_dungeons: Links
    blocks: list[Links]
    skull_doors: Links
    skull_holes: Links
    hole_pairs: list[Links]
    two_door_caves: list[Links]
    mountain_caves: list[Links]
    renamed_caves: Links
    one_door_caves: list[str]
    inverted: dict[str, tuple[str, str]]
    old_man_doors: list[str]
    inverted_old_man_doors: list[str]
    smith_regions: list[str]
    smith_avoids: list[str]
    bomb_shop_avoids: list[str]
    inverted_bomb_shop_avoids: list[str]
    dark_sanctuary_doors: list[str]
    house_avoids: list[str]

    @property
    def caves(self) -> Links:
        return self.renamed_caves | {door: door for door in self.one_door_caves}


DOORS = read_data(Path(__file__).with_suffix(".yaml"), Doors)


def merged(*groups: Links) -> Links:
    return {door: interior for group in groups for door, interior in group.items()}


def as_in(inverted: bool, links: Links) -> Links:
    """Return doors as a world state names them and leads them."""
    return dict(DOORS.inverted.get(door, (door, to)) for door, to in links.items()) if inverted else dict(links)


@cache
def unshuffled(inverted: bool) -> Links:
    kinds = (DOORS.fixed, DOORS.one_door_dungeons, DOORS.skull_doors, DOORS.skull_holes, DOORS.caves)
    return as_in(
        inverted, merged(*kinds, *DOORS.blocks, *DOORS.hole_pairs, *DOORS.two_door_caves, *DOORS.mountain_caves)
    )


def is_mouth(interior: str) -> bool:
    """Whether this way in is also a way out that can be led elsewhere."""
    return " Exit" in interior


def coupled_exits(entrances: Links) -> Links:
    """Return the exits of a layout in which every mouth leads back to its own door."""
    exits = {interior: door for door, interior in entrances.items() if is_mouth(interior)}
    return exits | ({HOULIHAN: "Links House"} if "Links House" in entrances else {})
