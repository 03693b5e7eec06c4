"""How a game's tracker looks: its grid of items, and its schematic maps."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from moonpearl.generator.data_files import read_data
from moonpearl.generator.tracking.rules import Side

BLANK = "."


class Cell(Struct, forbid_unknown_fields=True):
    """One square of the item grid."""

    icon: str
    colour: str = "grey"
    items: list[str] = []
    """Each adds one. A name that ends in * stands for all that start so. By default, the cell's own label."""
    levels: dict[str, int] = {}
    """Items that give a level at once, such as a named sword."""
    counts: bool = False
    """Show a number even for the first."""
    optional: bool = False
    """Show it only once it is held, as most settings lack it."""


class Panel(Struct, forbid_unknown_fields=True):
    rows: list[list[str]]
    """The tiles' names as they lie, with a dot for a gap."""
    roads: list[list[str]] = []
    """Each runs through the tiles that it lists."""


class _DisplayFile(Struct, forbid_unknown_fields=True):
    items: dict[str, Cell] = {}
    maps: dict[str, Panel] = {}
    holds: dict[str, list[str]] = {}
    """For a tile, the beginnings of the names of its areas, places, doors and locations. Its own name is one."""
    split: list[str] = []
    """Areas that are too large for a tile, whose locations go by their own names."""
    split_unless_shuffled: list[str] = []
    """The same, for areas whose locations move with the doors."""
    doors_by_name: bool = False
    """Otherwise a door goes by the place in which it stands."""


def _plain(name: str) -> str:
    return name.replace("'", "")


class Display:
    def __init__(self, *files: Path, places: Mapping[str, str] | None = None) -> None:
        """A combined game gives its parts' files. `places` gives the tile of each place that no file lists."""
        self._files = [read_data(path, _DisplayFile) for path in files]
        self._places = places or {}
        self.cells = {label: cell for file in self._files for label, cell in file.items.items()}
        self.maps = {title: panel for file in self._files for title, panel in file.maps.items()}

    @cached_property
    def _beginnings(self) -> list[tuple[str, str]]:
        """Longest first, since the longest that fits wins."""
        tiles = [tile for panel in self.maps.values() for row in panel.rows for tile in row if tile != BLANK]
        held = [(name, tile) for file in self._files for tile, names in file.holds.items() for name in names]
        pairs = [*held, *zip(tiles, tiles, strict=True)]
        return sorted(((_plain(name), tile) for name, tile in pairs), key=lambda pair: -len(pair[0]))

    def _tile_of(self, name: str) -> str | None:
        plain = _plain(name)
        return next((tile for beginning, tile in self._beginnings if plain.startswith(beginning)), None)

    def tiles_of_locations(self, area: str, locations: Iterable[str], is_shuffled: bool) -> dict[str, str]:
        """What no map has is put in a tile of its area's name."""
        moves = any(area in file.split_unless_shuffled for file in self._files)
        if moves and is_shuffled:
            return dict.fromkeys(locations, area)
        if moves or any(area in file.split for file in self._files):
            return {location: self._tile_of(location) or area for location in locations}
        return dict.fromkeys(locations, self._tile_of(area) or area)

    def tile_of_door(self, side: Side) -> str | None:
        if side.place in self._places:
            return self._places[side.place]
        by_name = any(file.doors_by_name for file in self._files)
        return self._tile_of(side.name if by_name else side.place)

    def held_in(self, label: str, items: Mapping[str, int]) -> tuple[int, list[str]]:
        """Return a cell's level, and the items that give it."""
        cell = self.cells[label]
        names = cell.items or [label]
        beginnings = tuple(name.removesuffix("*") for name in names if name.endswith("*"))
        adding = [item for item in items if item in names or item.startswith(beginnings)]
        leveling = [item for item in items if item in cell.levels]
        return max([sum(items[item] for item in adding), *(cell.levels[item] for item in leveling)]), adding + leveling
