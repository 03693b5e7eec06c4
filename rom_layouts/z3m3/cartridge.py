"""The 6 MiB ExHiROM image, and Super Metroid's place in it. From SMZ3Randomizer and its engine (MIT)."""

from dataclasses import replace

from construct import Bytes, Int16ul

from moonpearl.model import alttp
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, SPOTS
from moonpearl.model.z3m3 import ZELDA_ITEMS
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.super_metroid import tables
from moonpearl.rom_layouts.super_metroid.cartridge import STANDALONE, Cartridge, pointer_to
from moonpearl.rom_layouts.table import RomTable

_SIZE = 6 << 20
_HALF_BANK = 0x8000
_ZELDA = 0x400000
_ZELDA_TABLES = range(0x180000, 0x188000)
"""The bank that the Zelda randomizer adds for its settings."""

_FIRST_METROID_CODE = 0xB0
_METROID_ITEMS = (
    "Grappling Beam",
    "X-Ray Scope",
    "Varia Suit",
    "Spring Ball",
    "Morph Ball",
    "Screw Attack",
    "Gravity Suit",
    "Hi-Jump Boots",
    "Space Jump",
    "Bomb",
    "Speed Booster",
    "Charge Beam",
    "Ice Beam",
    "Wave Beam",
    "Spazer",
    "Plasma Beam",
    "Energy Tank",
    "Reserve Tank",
    "Missile",
    "Super Missile",
    "Power Bomb",
)
_UNUSED_ITEMS = {"Brinstar Map": 0xCA, "Wrecked Ship Map": 0xCB, "Maridia Map": 0xCC, "Lower Norfair Map": 0xCD}
"""Both games can draw and name these, and no pool of ours holds them."""
_FIRST_KEYCARD_CODE = 0xD0
_GOLDEN_TORIZO_REFILL = 152

LOW_HEADER = replace(snes.EXHIROM_HEADER, offset=0xFFC0)
"""A copy of the header within the first 4 MiB, which is all that some emulators show of the ROM."""
PORTAL_DOORS = frozenset(portal.door for portal in PORTALS if portal.replaces)
"""The engine leaves for Hyrule when Samus takes one of their records, and comes back by their partners'."""


def metroid_offset(bus_address: int) -> int:
    """Banks $80 to $BF fill the upper halves of the image's banks, and those from $C0 the lower halves."""
    return bus_address & (0x3FFFFF if bus_address < 0xC00000 else 0x3F7FFF)


def zelda_offset(original_offset: int) -> int:
    if original_offset in _ZELDA_TABLES:
        return _ZELDA + original_offset - _ZELDA_TABLES.start
    bank, within = divmod(original_offset, _HALF_BANK)
    return _ZELDA + (bank << 16) + _HALF_BANK + within


def in_hyrule(table: RomTable) -> RomTable:
    """Move one of A Link to the Past's own tables to where this image has it."""
    return replace(table, offset=zelda_offset(table.offset))


def interleave(metroid: bytes, zelda: bytes) -> bytearray:
    image = bytearray(_SIZE)
    for start in range(0, len(metroid), _HALF_BANK):
        at = metroid_offset(0x808000 + 2 * start)
        image[at : at + _HALF_BANK] = metroid[start : start + _HALF_BANK]
    for start in range(0, len(zelda), _HALF_BANK):
        at = zelda_offset(start)
        image[at : at + _HALF_BANK] = zelda[start : start + _HALF_BANK]
    return image


COMBO = Cartridge(
    size=_SIZE,
    header=snes.EXHIROM_HEADER,
    offset_of=metroid_offset,
    # The engine builds this room anew, with a second door.
    rooms={**STANDALONE.rooms, _GOLDEN_TORIZO_REFILL: 0xED00},
    spots={name: pointer_to(spot.combo_address) for name, spot in SPOTS.items()},
    item_codes={
        **{item: alttp.CATALOG.item_ids[item] for item in ZELDA_ITEMS},
        **{item: code for code, item in enumerate(_METROID_ITEMS, _FIRST_METROID_CODE)},
        **{card: code for code, card in enumerate(KEYCARDS, _FIRST_KEYCARD_CODE)},
        **_UNUSED_ITEMS,
    },
    opened_caps=STANDALONE.opened_caps | {0x05, 0x4C},
    item_table=0x386000,
    name_table=0x385000,
    seed_block=RomTable("seed data", 0xFF50, tables.SEED_BLOCK),
    queue_switch=RomTable("multiworld switch", 0x347000, Int16ul),
    queues=0xA26000,
    queues_in_save=0x4000,
    lost_doors=PORTAL_DOORS
    | {key for key, door in DOORS.items() if any(door.room in each.replaces for each in PORTALS)},
    seed_words=RomTable("seed's words", 0x420000, Bytes(4)),
)
