"""The PLMs of the engine's keycard doors and their plaques. From SMZ3Randomizer and its engine (MIT)."""

from collections.abc import Iterator

from construct import Int8ul, Int16ul, Struct

from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.super_metroid.zebes import Facing
from moonpearl.rom_layouts.super_metroid import tables
from moonpearl.rom_layouts.super_metroid.rooms import Plm
from moonpearl.rom_layouts.table import RomTable
from moonpearl.rom_layouts.z3m3.cartridge import COMBO

_PLAQUE_PLM, _FIRST_DOOR_PLM = 0xD410, 0xD414
_PLAQUES = {"L1": 0xE0, "L2": 0xE1, "Boss": 0xE2}
_PLAQUE_OF_NO_BOSSES = 0xE3
_PLAQUE_FROM_CAP = {"left": (-1, -2), "right": (1, -2), "up": (-2, -1), "down": (-2, 1)}
_ADDED_PLM = Struct("room" / Int16ul, "type" / Int16ul, "x" / Int8ul, "y" / Int8ul, "argument" / Int16ul)
STATUES_HALLWAY = 26


def added_plms(count: int) -> RomTable:
    """The engine spawns each in its room, whatever the room's state. A row of zeros ends the table."""
    return COMBO.in_rooms("keycard doors", 0xF800, _ADDED_PLM[count])


def door_plms(card: str, number: int, facing: Facing, x: int, y: int) -> Iterator[Plm]:
    """`number` gives the door a bit of its own, in which the game notes that it has been opened."""
    yield Plm(_FIRST_DOOR_PLM + tables.CAP_STEPS[facing], x, y, KEYCARDS.index(card) << 8 | number)
    right, down = _PLAQUE_FROM_CAP[facing]
    yield Plm(_PLAQUE_PLM, x + right, y + down, _PLAQUES[card.split()[-2]])


def tourian_plaque(bosses: int) -> Plm:
    return Plm(_PLAQUE_PLM, 0x4F, 0x04, _PLAQUE_OF_NO_BOSSES + bosses)
