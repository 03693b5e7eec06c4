"""Where things stand in the game, from spannerisms/jpdasm. Points are in pixels from the corner of a room or area."""

from typing import NamedTuple


class Point(NamedTuple):
    area: int
    x: int
    y: int


def _tile(area: int, index: int) -> Point:
    return Point(area, (index & 0x7F) * 8, (index >> 7) * 16)


HOLES = {
    "Skull Woods First Section Hole (North)": _tile(0x40, 0x0CE0),
    "Skull Woods First Section Hole (West)": _tile(0x40, 0x124E),
    "Skull Woods First Section Hole (East)": _tile(0x40, 0x1162),
    "Skull Woods Second Section Hole": _tile(0x40, 0x073C),
    "Lost Woods Hideout Drop": _tile(0x00, 0x0CE0),
    "Pyramid Hole": _tile(0x5B, 0x00BE),
    "Inverted Pyramid Hole": _tile(0x1B, 0x00BE),
    "North Fairy Cave Drop": _tile(0x15, 0x0388),
    "Hyrule Castle Secret Entrance Drop": _tile(0x1B, 0x0170),
    "Bat Cave Drop": _tile(0x22, 0x03A4),
    "Lumberjack Tree Tree": _tile(0x02, 0x0518),
    "Kakariko Well Drop": _tile(0x18, 0x028A),
    "Sanctuary Grave": _tile(0x14, 0x0108),
}

DUNGEON_ENTRANCES = {
    "Hyrule Castle": 0x04,
    "Sewers": 0x81,
    "Eastern Palace": 0x08,
    "Desert Palace": 0x09,
    "Tower of Hera": 0x33,
    "Agahnims Tower": 0x24,
    "Palace of Darkness": 0x26,
    "Swamp Palace": 0x25,
    "Skull Woods": 0x2B,
    "Thieves Town": 0x34,
    "Ice Palace": 0x2D,
    "Misery Mire": 0x27,
    "Turtle Rock": 0x35,
    "Ganons Tower": 0x37,
}
CAVE_ENTRANCE = 0x12

HINT_TILES = {
    "telepathic_tile_eastern_palace": 0xA8,
    "telepathic_tile_tower_of_hera_floor_4": 0x27,
    "telepathic_tile_spectacle_rock": 0xEA,
    "telepathic_tile_swamp_entrance": 0x28,
    "telepathic_tile_thieves_town_upstairs": 0x64,
    "telepathic_tile_misery_mire": 0x97,
    "telepathic_tile_palace_of_darkness": 0x4B,
    "telepathic_tile_desert_bonk_torch_room": 0x73,
    "telepathic_tile_castle_tower": 0xB0,
    "telepathic_tile_ice_large_room": 0x7E,
    "telepathic_tile_turtle_rock": 0xD6,
    "telepathic_tile_ice_entrance": 0x0E,
    "telepathic_tile_ice_stalfos_knights_room": 0x3E,
    "telepathic_tile_tower_of_hera_entrance": 0x77,
    "telepathic_tile_south_east_darkworld_cave": 0x125,
}
"""Each tile's room."""

STORYTELLERS = {
    "dark_sanctuary_hint_0": (0x10E, 0x60, 0x60),
    "dark_sanctuary_hint_1": (0x10E, 0x180, 0x60),
    "dark_sanctuary_yes": (0x112, 0x70, 0xA0),
    "dark_sanctuary_hint_2": (0x114, 0x190, 0x140),
    "dark_palace_tree_dude": (0x11A, 0x180, 0x170),
}
"""Each one's room, X and Y."""
