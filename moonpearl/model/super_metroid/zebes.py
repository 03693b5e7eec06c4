"""The rooms, doors and item spots of Zebes as the original game has them. Ceres is left out.

The figures in `zebes.json` come from sm-json-data (CC BY 4.0), by the A Link to the Past Randomizer and Super Metroid
Randomizer communities, and from SMZ3Randomizer (MIT). The spots bear the names that SMZ3 and VARIA (MIT) give them.
Addresses are offsets in the ROM without a copier header.
"""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

Facing = Literal["left", "right", "up", "down"]


class Room(Struct, frozen=True, array_like=True):
    id: int
    name: str
    area: str
    """One of the game's own six map areas."""
    district: str
    """The part of that area, as hints and `doors: areas` divide it."""
    address: int
    heated: bool
    stations: tuple[str, ...]


class Door(Struct, frozen=True, array_like=True):
    room: int
    node: int
    name: str
    facing: Facing
    """The way Samus leaves."""
    kind: Literal["door", "elevator", "sand", "tunnel"]
    cap: Literal["blue", "red", "green", "yellow", "eye", "grey"]
    """Blue stands for every door without a cap PLM."""
    partner: str
    exit_record: int | None
    """The door record used to leave here."""
    entry_record: int | None
    """The door record that arrives here in the original game."""
    runway: int
    """Tiles of floor, free to use, that lead out through this door."""
    underwater: bool

    @property
    def key(self) -> str:
        return f"{self.room}:{self.node}"


class Spot(Struct, frozen=True, array_like=True):
    name: str
    room: int
    node: int
    vanilla: str
    style: Literal["visible", "chozo", "hidden"]
    address: int
    """The item's PLM."""
    combo_address: int
    """The same PLM in the Z3M3 image."""
    bit: int
    """The bit that the game sets when the item is taken."""

    @property
    def key(self) -> str:
        return f"{self.room}:{self.node}"


class Portal(Struct, frozen=True):
    """A door that leads to Hyrule in Z3M3."""

    name: str
    door: str
    """The Golden Torizo's portal is a new door, so it is named by the only other door of its room."""
    replaces: tuple[int, ...]
    """The rooms behind that door, which Z3M3 does not have."""


class _Zebes(Struct):
    rooms: list[Room]
    doors: list[Door]
    spots: list[Spot]


_ZEBES = msgspec.json.decode(Path(__file__).with_name("zebes.json").read_bytes(), type=_Zebes)

ROOMS = {room.id: room for room in _ZEBES.rooms}
DOORS = {door.key: door for door in _ZEBES.doors}
SPOTS = {spot.name: spot for spot in _ZEBES.spots}
PORTALS = (
    Portal("Parlor Portal", "10:6", (14, 15)),
    Portal("Business Center Portal", "86:2", (87,)),
    Portal("Halfie Climb Portal", "187:3", (188,)),
    Portal("Golden Torizo Portal", "152:1", ()),
)
AREAS = ("Crateria", "Brinstar", "Norfair", "Wrecked Ship", "Maridia", "Tourian")
"""In the game's order."""
_WITH_DROPS = (21, 29, 32, 51, 59, 63, 103, 110, 120, 136, 144, 146, 147, 150, 161)
_WITH_SAND = (183, 186, 199, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213)
TRAP_ROOMS = (*_WITH_DROPS, *_WITH_SAND)
"""Those with a drop, crumble blocks or sand that no item lets Samus retrace."""


def door_name(door: str) -> str:
    return f"{ROOMS[DOORS[door].room].name}, {DOORS[door].name} ({door})"
