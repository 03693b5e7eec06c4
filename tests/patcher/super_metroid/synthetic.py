"""A stand-in for the retail ROM and its engine, with what the blank image lacks: states, gates, music, lava and sky.

`Reader` follows the game's tables by hand, so that a slip in the layouts cannot hide behind their own read-back.
"""

import gzip
import hashlib
import random
import struct
from dataclasses import replace
from functools import cache

from moonpearl.model.storage import decode_pearl
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS
from moonpearl.patcher.engine import EngineFile
from moonpearl.patcher.super_metroid.blank import blank_image
from moonpearl.patcher.super_metroid.source import JAPAN_USA
from moonpearl.rom_layouts.super_metroid.cartridge import STANDALONE
from tests.support.needs import ROOT

PARLOR, CRAB_GATE, BIG_PINK = 10, 176, 59
ESCAPE_PLMS, GATE_PLMS = 0xE800, 0xE880
ASLEEP, AWAKE, ESCAPING = 0x11, 0x22, 0x33
"""The tilesets of the Parlor's three states."""
KEYS = {0x8385E0: "97:1", 0x83883C: "97:2", 0x8FB76C: "8:1", 0x8FB7FF: "34:1"}
"""Rows of lava and sky, each with the door whose arrival chooses it."""
ENGINE_DOOR, ENGINE_DOOR_CODE = "39:1", 0xEB00


def lorom(address):
    return (address & 0x7F0000) >> 1 | address & 0x7FFF


def pointer(offset):
    return offset & 0x7FFF | 0x8000


def sample(game):
    return decode_pearl((ROOT / "tests" / "samples" / f"{game}.pearl").read_bytes(), game)


class Reader:
    def __init__(self, image, offset_of=lorom, moved_rooms=()):
        self.image, self.offset_of = image, offset_of
        self.rooms = {room.id: pointer(room.address) for room in ROOMS.values()} | dict(moved_rooms)

    def at(self, address, size):
        return bytes(self.image[self.offset_of(address) : self.offset_of(address) + size])

    def word(self, address):
        return int.from_bytes(self.at(address, 2), "little")

    def record(self, original_offset):
        return self.at(0x830000 | pointer(original_offset), 12)

    def states(self, room):
        """Return each state's address by its event, and the default's by None."""
        found, at = {}, 0x8F0000 + self.rooms[room] + 11
        while self.word(at) == 0xE612:
            found[self.at(at + 2, 1)[0]] = 0x8F0000 + self.word(at + 3)
            at += 5
        return found | {None: at + 2}

    def plms(self, room, event=None):
        found, at = [], 0x8F0000 + self.word(self.states(room)[event] + 20)
        while self.word(at):
            found.append(struct.unpack("<HBBH", self.at(at, 6)))
            at += 6
        return found

    def stations(self):
        """Return the room and the door record of each row."""
        rows = range(0x80C4C5, 0x800000 + self.word(0x80C4C1), 14)
        return [(self.word(row), self.word(row + 2)) for row in rows]


@cache
def metroid_rom():
    image = blank_image(STANDALONE)[:0x300000]
    image[0x80000:] = random.Random(1).randbytes(0x280000)
    image[0x7FC0:0x7FD5] = b"Super Metroid".ljust(21)
    reader = Reader(image)

    def put(address, data):
        image[lorom(address) : lorom(address) + len(data)] = data

    def put_plms(at, plms):
        put(0x8F0000 + at, b"".join(struct.pack("<HBBH", *plm) for plm in plms) + bytes(2))

    def state(tileset, plms):
        return struct.pack("<3xB16xH4x", tileset, plms)

    plms, first = reader.word(reader.states(PARLOR)[None] + 20), reader.rooms[PARLOR] + 23
    put_plms(ESCAPE_PLMS, [(0xC842, plm[1], plm[2], 0x9000) for plm in reader.plms(PARLOR)])
    selectors = struct.pack("<HBHHBHH", 0xE612, 0x0E, first + 52, 0xE612, 0, first + 26, 0xE5E6)
    put(0x8F0000 + first - 12, selectors + state(ASLEEP, plms) + state(AWAKE, plms) + state(ESCAPING, ESCAPE_PLMS))
    put_plms(GATE_PLMS, [*reader.plms(CRAB_GATE), (0xC82A, 14, 7, 0x8000), (0xC836, 14, 7, 8)])
    put(reader.states(CRAB_GATE)[None] + 20, GATE_PLMS.to_bytes(2, "little"))
    put(reader.states(BIG_PINK)[None] + 4, b"\x2a\x04")
    for address, door in KEYS.items():
        put(address, pointer(DOORS[door].entry_record).to_bytes(2, "little"))
    return bytes(image)


def ips(runs, filled):
    """`filled` is the offset, count and byte of one run-length record."""
    records = [offset.to_bytes(3) + len(data).to_bytes(2) + data for offset, data in runs.items()]
    run_length = filled[0].to_bytes(3) + struct.pack(">HHB", 0, *filled[1:])
    return gzip.compress(b"PATCH" + run_length + b"".join(records) + b"EOF", mtime=0)


def standalone_engine():
    runs = {DOORS[ENGINE_DOOR].entry_record + 10: ENGINE_DOOR_CODE.to_bytes(2, "little"), 0x3FFFFD: b"end"}
    return ips(runs, (0x310000, 300, 0x5A))


def accepting(source, rom):
    return replace(source, md5s=(hashlib.md5(rom).hexdigest(),))


def metroid_source():
    return accepting(JAPAN_USA, metroid_rom())


def pinned(name, data, url="http://127.0.0.1:0"):
    return EngineFile(name, hashlib.sha256(data).hexdigest(), (f"{url}/{name}",))
