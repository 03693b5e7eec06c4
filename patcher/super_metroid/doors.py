"""Leads each door to its new partner, with all that is keyed by the door that Samus came through."""

from collections.abc import Collection, Mapping
from typing import Any

from construct import Int16ul

from moonpearl.model.errors import BadInput
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS
from moonpearl.rom_layouts.super_metroid import tables
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge, pointer_to
from moonpearl.rom_layouts.table import Image, RomTable

_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}
EXITS = {key: door.exit_record for key, door in DOORS.items() if key in tables.SCREENS and door.exit_record}
ENTRIES = {key: door.entry_record for key, door in DOORS.items() if key in tables.SCREENS and door.entry_record}
_LINKS = sorted(door for door in EXITS if door < DOORS[door].partner)

Records = Mapping[str, Any]
"""For each door, the record that arrives there."""


def arrivals(cartridge: Cartridge, image: Image) -> Records:
    """Read the records before any is moved, and after the engine, which edits some."""
    return {door: cartridge.door(record).read(image) for door, record in ENTRIES.items()}


def refuse_bad_links(entrances: Mapping[str, str]) -> None:
    for door, partner in entrances.items():
        if door not in EXITS or partner not in ENTRIES:
            fault = "the game cannot join them"
        elif (DOORS[door].kind, _OPPOSITE[DOORS[door].facing]) != (DOORS[partner].kind, DOORS[partner].facing):
            fault = "they do not face each other"
        elif entrances.get(partner) != door or DOORS[door].partner not in entrances:
            fault = "a door would have no way back"
        else:
            continue
        raise BadInput(f"The world leads door {door[:20]} to {partner[:20]}, but {fault}. Generate the seed again.")


def pool_bits(entrances: Collection[str]) -> int:
    return sum(1 << bit for bit, door in enumerate(_LINKS) if door in entrances)


def pool_of(bits: int) -> set[str]:
    return {end for bit, door in enumerate(_LINKS) if bits >> bit & 1 for end in (door, DOORS[door].partner)}


def stations(cartridge: Cartridge, image: Image) -> list[RomTable]:
    """Return the rows from which a save is loaded. The first is the ship's."""
    end = cartridge.at("load stations", tables.STATION_LISTS + 2 * tables.AREAS_OF_ZEBES, Int16ul).read(image)
    addresses = range(tables.FIRST_STATION, tables.FIRST_STATION & 0xFF0000 | end, tables.STATION.sizeof())
    return [cartridge.at("load stations", address, tables.STATION) for address in addresses]


def write_links(cartridge: Cartridge, image: bytearray, entrances: Mapping[str, str], records: Records) -> None:
    moved = {door: partner for door, partner in entrances.items() if partner != DOORS[door].partner}
    for door, partner in moved.items():
        crosses = ROOMS[DOORS[door].room].area != ROOMS[DOORS[partner].room].area
        flags = records[partner].flags & ~tables.AREA_CHANGE | tables.MOVED | (tables.AREA_CHANGE if crosses else 0)
        cartridge.door(EXITS[door]).write(image, {**records[partner], "flags": flags})

    renamed = {pointer_to(ENTRIES[partner]): pointer_to(EXITS[door]) for door, partner in moved.items()}
    for address in tables.KEYED_BY_DOOR:
        key = cartridge.at("lava and sky", address, Int16ul)
        key.write(image, renamed.get(key.read(image), key.read(image)))
    for station in stations(cartridge, image):
        row = station.read(image)
        station.write(image, {**row, "door": renamed.get(row.door, row.door)})


def read_links(cartridge: Cartridge, image: Image) -> dict[str, str]:
    """Name the door at which each record arrives, by its room, direction and screen."""
    doors = {
        (cartridge.rooms[DOORS[key].room], tables.TRAVEL[DOORS[key].facing], *tables.SCREENS[key]): key
        for key in ENTRIES
    }
    records = {door: cartridge.door(record).read(image) for door, record in EXITS.items()}
    places = {
        door: (found.room, found.direction & 3, found.screen_x, found.screen_y) for door, found in records.items()
    }
    return {door: doors[place] for door, place in places.items() if place in doors}


def read_saves(cartridge: Cartridge, image: Image) -> list[tuple[int, int]]:
    """Return, for each load station in use, the room that it names and the room to which its door record leads."""
    rows = [station.read(image) for station in stations(cartridge, image)]
    return [(row.room, cartridge.door(row.door).read(image).room) for row in rows if row.room]
