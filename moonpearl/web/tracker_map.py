"""Puts a world's checks and doors on its game's schematic maps, and its items in the grid."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from moonpearl.generator.tracking.display import BLANK, Display, Panel
from moonpearl.generator.tracking.rules import Side
from moonpearl.playing.tracking import Area, Tracking, View

_COLUMNS_ELSEWHERE = 4
_MOST_MARKS = 24
_OTHER_DOORS = "Other doors"


@dataclass
class Tile(Area):
    doors: list[str] = field(default_factory=list)
    open_doors: int = 0
    unnoted_doors: int = 0

    @property
    def marks(self) -> list[tuple[str, int]] | None:
        """Return how many checks are in each state, or None if there are too many to draw one by one."""
        counts = {"ready": self.in_logic, "maybe": self.maybe, "later": self.others, "emptied": self.done}
        return [(state, len(checks)) for state, checks in counts.items()] if self.size <= _MOST_MARKS else None


class Map(NamedTuple):
    title: str
    rows: list[list[Tile | None]]
    roads: list[tuple[int, int, int, int]]
    """Each as the column and row of its two ends."""


class Square(NamedTuple):
    label: str
    icon: str
    colour: str
    level: int
    shows_level: bool
    items: list[str]


def item_grid(display: Display, items: Counter[str]) -> tuple[list[Square], Counter[str]]:
    """Return the grid, and the items that it has no square for."""
    squares, rest = [], Counter(items)
    for label, cell in display.cells.items():
        level, held = display.held_in(label, items)
        if level or not cell.optional:
            squares.append(Square(label, cell.icon, cell.colour, level, level > (0 if cell.counts else 1), held))
        for item in held:
            del rest[item]
    return squares, rest


@lru_cache(maxsize=512)
def _tiles_in(display: Display, area: str, locations: frozenset[str], is_shuffled: bool) -> dict[str, str]:
    return display.tiles_of_locations(area, locations, is_shuffled)


@lru_cache(maxsize=2048)
def _tile_of_door(display: Display, side: Side) -> str:
    return display.tile_of_door(side) or _OTHER_DOORS


def tiles_of(display: Display, tracking: Tracking, view: View) -> dict[str, Tile]:
    tiles: dict[str, Tile] = {}

    def tile(name: str) -> Tile:
        return tiles.get(name) or tiles.setdefault(name, Tile(name))

    for area in view.areas:
        locations = frozenset([*area.in_logic, *area.maybe, *area.others, *area.done])
        names = _tiles_in(display, area.name, locations, bool(tracking.doors))
        for state in ("in_logic", "maybe", "others"):
            for location in getattr(area, state):
                getattr(tile(names[location]), state).append(location)
        for location, item in area.done.items():
            tile(names[location]).done[location] = item
    for key, door in tracking.doors.items():
        its = tile(_tile_of_door(display, door.side))
        its.doors.append(key)
        its.open_doors += key in view.open_doors
        its.unnoted_doors += key not in tracking.links
    return tiles


def _drawn(title: str, panel: Panel, tiles: dict[str, Tile]) -> Map:
    at = {name: (column, row) for row, names in enumerate(panel.rows) for column, name in enumerate(names)}
    roads = [(*at[start], *at[end]) for road in panel.roads for start, end in pairwise(road)]
    rows = [[None if name == BLANK else tiles.get(name) or Tile(name) for name in names] for names in panel.rows]
    return Map(title, rows, roads)


def maps_of(display: Display, tiles: dict[str, Tile]) -> list[Map]:
    """The roads are the original game's. What no map has is put on a last one."""
    maps = [_drawn(title, panel, tiles) for title, panel in display.maps.items()]
    drawn = {name for panel in display.maps.values() for row in panel.rows for name in row}
    others = [name for name in tiles if name not in drawn]
    others += [BLANK] * (-len(others) % _COLUMNS_ELSEWHERE)
    if others:
        rows = [others[start : start + _COLUMNS_ELSEWHERE] for start in range(0, len(others), _COLUMNS_ELSEWHERE)]
        maps.append(_drawn("Elsewhere" if maps else "Areas", Panel(rows), tiles))
    return maps
