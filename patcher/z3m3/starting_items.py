"""Link's starting items, and the engine's own table of Samus's. Its later ones are set with the rest of a new file."""

from moonpearl.model.seed import World
from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.patcher.alttp.inventory import inventory_writes
from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.super_metroid.zebes import settings_of
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.super_metroid import equipment
from moonpearl.rom_layouts.table import Writes
from moonpearl.rom_layouts.z3m3.cartridge import in_hyrule
from moonpearl.rom_layouts.z3m3.hyrule import SAMUS_AT_START

_PLAIN_HYRULE = Settings(
    world="open",
    entrances="none",
    goal="ganon",
    tower_crystals=7,
    ganon_crystals=7,
    dungeon_items="standard",
    swords="randomized",
    item_pool="normal",
    item_functionality="normal",
)
_KEYS_IN_HAND, _OUTSIDE_ANY_DUNGEON = 0x36F - switches.SAVE_START, b"\xff"


def links_equipment(items: list[str]) -> Writes:
    return inventory_writes(items, _PLAIN_HYRULE)


def starting_writes(world: World) -> Writes:
    items = settings_of(world).starting_items
    link = links_equipment([item for item in items if item not in (*ITEMS, *KEYCARDS)])
    samus = equipment.words_holding(items)
    save = link[switches.STARTING_EQUIPMENT]
    return {
        in_hyrule(switches.STARTING_EQUIPMENT): save[:_KEYS_IN_HAND] + _OUTSIDE_ANY_DUNGEON + save[_KEYS_IN_HAND + 1 :],
        in_hyrule(switches.STARTING_SWORD): link[switches.STARTING_SWORD],
        SAMUS_AT_START: [
            samus[offset] for offset in (equipment.ITEMS_OWNED, equipment.BEAMS_OWNED, *equipment.AMOUNTS)
        ],
    }
