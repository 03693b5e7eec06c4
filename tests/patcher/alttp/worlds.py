"""Worlds that fill every table, and a stand-in for the retail ROM and the engine. None of it is playable."""

import hashlib
import lzma
from dataclasses import dataclass, replace
from functools import cache

import bsdiff4
import yaml

from moonpearl.model.alttp import CATALOG, PRIZES
from moonpearl.model.seed import Hint, Pearl, Placement, Player, World
from moonpearl.model.streams import Stream
from moonpearl.patcher.alttp import PATCHER, AlttpPatcher
from moonpearl.patcher.alttp.source import JAPAN_1_0, ROM_SIZE
from moonpearl.patcher.engine import EngineFile
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.rom_layouts.alttp import entrances, items, shops, text
from moonpearl.rom_layouts.alttp.common import IMAGE_SIZE

SETTINGS = {
    "world": "open",
    "entrances": "none",
    "goal": "ganon",
    "tower_crystals": 7,
    "ganon_crystals": 7,
    "dungeon_items": "standard",
    "swords": "randomized",
    "item_pool": "normal",
    "item_functionality": "normal",
}
ENGINE_WORDS = "Words of the engine"
_WARE = {"item": "Red Potion", "price": 150, "max": 0, "then": None, "then_price": 0}


def make_pearl(*, start=(), **settings):
    settings = SETTINGS | settings
    stream = Stream("test world")
    pool = [name for name in CATALOG.item_ids if name != "Progressive Bow (Alt)"]
    placements = {name: Placement(stream.choice(pool), 1) for name in items.LOCATIONS}
    placements |= {name: Placement(prize, 1) for name, prize in zip(items.PRIZE_SLOTS, PRIZES, strict=True)}
    rolls = {
        "medallions": {"mire": "Bombos", "turtle_rock": "Quake"},
        "shops": {name: [_WARE, _WARE, None] for name, shop in shops.SHOPS.items() if shop.room},
        "start_inventory": list(start),
    }
    world = World(1, "Ann", "alttp", settings, placements, rolls=rolls)
    world.hints = [Hint(spot, "junk", f"This is hint {number}.") for number, spot in enumerate(text.HINT_SLOTS)]
    world.texts = [Hint("sign_ganon", "goal", "Bring 7 crystals.")]
    if settings["entrances"] != "none":
        inverted = settings["world"] == "inverted"
        doors = entrances.doors(inverted)
        ordinary = [name for name, door in doors.items() if door.outside]
        holes = [name for name in doors if name not in ordinary]
        interiors = [name for name in entrances.ENTRANCE_IDS if entrances.interior_exists(name, inverted)]
        # The data lists the holes' landings last.
        rooms, landings = interiors[: -len(holes)], interiors[-len(holes) :]
        world.entrances = dict(zip(ordinary + holes, stream.shuffled(rooms) + stream.shuffled(landings), strict=True))
        world.exits = {name: door for door, name in world.entrances.items() if name in entrances.EXIT_ROWS}
    return Pearl(seed_id="Test123", world=world, players=[Player(1, "Ann", "alttp")])


def blank_job(pearl, **options):
    return Job(pearl, options=resolve_options(PATCHER.options, options))


def build(pearl, **options):
    return PATCHER.build(blank_job(pearl, **options))


def make_rom(title=b"ZELDANODENSETSU", region=0, version=0):
    rom = bytearray(Stream("test rom").bytes(ROM_SIZE))
    rom[0x7FC0:0x7FD5], rom[0x7FD9], rom[0x7FDB] = title.ljust(21), region, version
    return bytes(rom)


@dataclass(frozen=True)
class Synthetic:
    rom: bytes
    engine: bytes
    patched: bytes

    def patcher(self, *urls):
        """Return the real patcher, pinned to these files."""
        return AlttpPatcher(
            replace(JAPAN_1_0, md5s=(hashlib.md5(self.rom).hexdigest(),)),
            EngineFile("basepatch.bmbp", hashlib.sha256(self.engine).hexdigest(), urls),
            hashlib.md5(self.patched).hexdigest(),
        )


@cache
def synthetic():
    rom = make_rom()
    patched = bytearray(rom.ljust(IMAGE_SIZE, b"\0"))
    # One argument equals the separator, as it may in a real table.
    text.MESSAGES.write(patched, [b"\xfc\xfb" + text.encode_script(ENGINE_WORDS)] * text.MESSAGE_COUNT)
    text.END_MARKER.write(patched, 0xFB)
    container = {"game": "alttp", "meta": {}, "patch": bsdiff4.diff(rom, bytes(patched))}
    return Synthetic(rom, lzma.compress(yaml.safe_dump(container).encode("utf-8-sig")), bytes(patched))
