"""Follows a room's header to its states, and a state to its list of PLMs."""

from typing import Any, NamedTuple

from construct import Int8ul, Int16ul

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.super_metroid import tables
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge
from moonpearl.rom_layouts.table import Image, RomTable

DEFAULT, EVENT, BOSS = 0xE5E6, 0xE612, 0xE629
_WITHOUT_ARGUMENT = (0xE5FF, 0xE652, 0xE669)
AWAKE = (EVENT, 0x00)
ESCAPE = (EVENT, 0x0E)
MOST_PLMS = 40


class State(NamedTuple):
    condition: tuple[int, int | None]
    """The routine that selects it, and that routine's argument."""
    table: RomTable


class Plm(NamedTuple):
    type: int
    x: int
    y: int
    argument: int


NOTHING = Plm(tables.NOTHING_PLM, 0, 0, 0)


def _damaged(pointer: int) -> BadInput:
    return BadInput(f"The image's room data at $8F:{pointer:04X} is damaged. Patch the ROM again.")


def _number(cartridge: Cartridge, image: Image, pointer: int, layout: Any = Int16ul) -> int:
    return int(cartridge.in_rooms("rooms", pointer, layout).read(image))


def states_of(cartridge: Cartridge, image: Image, room: int) -> list[State]:
    """Return the states in the order in which the game tries them. The default is last."""
    states = []
    at = cartridge.rooms[room] + tables.ROOM_HEADER.sizeof()
    while (routine := _number(cartridge, image, at)) != DEFAULT:
        if routine not in (EVENT, BOSS, *_WITHOUT_ARGUMENT):
            raise _damaged(at)
        argument = None if routine in _WITHOUT_ARGUMENT else _number(cartridge, image, at + 2, Int8ul)
        at += 2 if argument is None else 3
        state = cartridge.in_rooms("room states", _number(cartridge, image, at), tables.STATE)
        states.append(State((routine, argument), state))
        at += 2
    return [*states, State((DEFAULT, None), cartridge.in_rooms("room states", at + 2, tables.STATE))]


def explorable_states(cartridge: Cartridge, image: Image, room: int) -> list[State]:
    """Leave out the escape, whose locked doors keep the player on the original route."""
    return [state for state in states_of(cartridge, image, room) if state.condition != ESCAPE]


def read_plm(cartridge: Cartridge, image: Image, pointer: int) -> Plm:
    fields = cartridge.in_rooms("PLMs", pointer, tables.PLM).read(image)
    return Plm(fields.type, fields.x, fields.y, fields.argument)


def write_plm(cartridge: Cartridge, image: bytearray, pointer: int, plm: Plm) -> None:
    cartridge.in_rooms("PLMs", pointer, tables.PLM).write(image, plm._asdict())


def read_plms(cartridge: Cartridge, image: Image, pointer: int) -> list[Plm]:
    plms: list[Plm] = []
    while (plm := read_plm(cartridge, image, pointer + len(plms) * tables.PLM_SIZE)).type:
        plms.append(plm)
        if len(plms) > 2 * MOST_PLMS:
            raise _damaged(pointer)
    return plms


def write_plms(cartridge: Cartridge, image: bytearray, pointer: int, plms: list[Plm]) -> int:
    """Return the pointer to the first byte after the list."""
    for plm in plms:
        write_plm(cartridge, image, pointer, plm)
        pointer += tables.PLM_SIZE
    cartridge.in_rooms("PLMs", pointer, Int16ul).write(image, 0)
    return pointer + 2


def plm_lists(cartridge: Cartridge, image: Image, room: int) -> list[list[Plm]]:
    """Return the PLMs of each explorable state."""
    states = explorable_states(cartridge, image, room)
    return [read_plms(cartridge, image, state.table.read(image).plms) for state in states]
