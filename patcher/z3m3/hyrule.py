"""Writes Hyrule's items, prizes and goal, and reads them back."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec import Struct

from moonpearl.model.identity import hash_icons
from moonpearl.model.seed import Pearl, Placement, World
from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.model.z3m3.rolls import medallions_of
from moonpearl.patcher.alttp.chance import drop_writes
from moonpearl.patcher.alttp.items import Read, all_known, named_item, prize_writes, read_prizes
from moonpearl.patcher.alttp.world import Crystals
from moonpearl.patcher.super_metroid import zebes
from moonpearl.patcher.super_metroid.items import row_fields
from moonpearl.patcher.worlds import check_locations, shaped
from moonpearl.patcher.z3m3.starting_items import starting_writes
from moonpearl.rom_layouts.alttp import items, switches
from moonpearl.rom_layouts.table import Image, Writes
from moonpearl.rom_layouts.z3m3 import hyrule as layout
from moonpearl.rom_layouts.z3m3.cartridge import COMBO, in_hyrule

_GANON_RULES = {"ganon": "crystals_and_agahnim", "fast_ganon": "crystals", "all_dungeons": "all_dungeons"}
_ITEM_NAMES = {code: item for item, code in COMBO.item_codes.items()}


class Settings(Struct):
    goal: Literal["ganon", "fast_ganon", "all_dungeons"]
    tower_crystals: Crystals
    ganon_crystals: Crystals
    key_shuffle: Literal["none", "keysanity"] = "none"


def settings_of(world: World) -> Settings:
    return shaped(world.settings, Settings, "settings")


def hyrule_writes(pearl: Pearl, shown: Mapping[str, Placement]) -> Writes:
    world = pearl.world
    check_locations(world, [*SPOTS, *layout.LOCATIONS, *layout.PRIZE_SLOTS])
    words = bytes(hash_icons(pearl.seed_id)[:4])
    numbers = pearl.stream("random numbers 1").bytes(layout.RANDOM_NUMBERS.size - len(words))
    return {
        **layout.CONSTANTS,
        **_item_writes(shown, world.slot),
        **prize_writes(world, layout.PRIZE_SLOTS, layout.PRIZE_BYTES),
        **_goal_writes(world),
        **starting_writes(world),
        **(layout.KEYSANITY if settings_of(world).key_shuffle == "keysanity" else {}),
        **{in_hyrule(table): value for table, value in drop_writes(pearl).items()},
        layout.RANDOM_NUMBERS: words + numbers,
    }


def _item_writes(shown: Mapping[str, Placement], slot: int) -> Writes:
    writes: Writes = {}
    for name, location in layout.LOCATIONS.items():
        fields = row_fields(COMBO, shown[name], slot)
        kind = shown[name].item.removesuffix(f" ({location.dungeon})")
        if not fields["foreign"] and kind != shown[name].item:
            fields["item"] = items.GENERIC_CODES[kind]
        writes[location.cell] = location.row
        writes[COMBO.item_row(layout.FIRST_ROW + location.row)] = fields
    key_in_cage = shown["Tower of Hera - Basement Cage"] == Placement("Small Key (Tower of Hera)", slot)
    writes[layout.HERA_CAGE_SPRITE] = items.KEY_SPRITE if key_in_cage else items.ITEM_SPRITE
    for gear in ("sword", "shield"):
        if shown["Link's Uncle"].item != f"Progressive {gear.title()}":
            writes |= {in_hyrule(table): run for table, run in switches.constant_patch(f"uncle_without_{gear}").items()}
    return writes


def _goal_writes(world: World) -> Writes:
    settings = settings_of(world)
    writes: Writes = {
        layout.GANON_RULE: _GANON_RULES[settings.goal],
        layout.PYRAMID_OPEN: settings.goal == "fast_ganon",
        layout.TOURIAN_BOSSES: zebes.settings_of(world).tourian_bosses,
        layout.TOWER_CRYSTALS: settings.tower_crystals,
        layout.GANON_CRYSTALS: settings.ganon_crystals,
    }
    for dungeon, medallion in msgspec.structs.asdict(medallions_of(world)).items():
        writes[layout.MEDALLIONS[dungeon]] = medallion
        writes.update(zip(layout.EMBLEM_POINTERS[dungeon], layout.EMBLEMS[dungeon][medallion], strict=True))
    return writes


def read_placements(image: Image, slot: int) -> dict[str, Placement]:
    """Find each item as the game does: the location names a row, and the row names the item."""
    read: Read = {}
    for name, location in layout.LOCATIONS.items():
        row = COMBO.item_row(layout.FIRST_ROW + location.cell.read(image)).read(image)
        read[name] = named_item(row.item, location.dungeon, _ITEM_NAMES), row.owner if row.foreign else slot
    return all_known(read | read_prizes(image, layout.PRIZE_SLOTS, layout.PRIZE_BYTES, slot))


def read_medallions(image: Image) -> dict[str, str]:
    return {dungeon: str(table.read(image)) for dungeon, table in layout.MEDALLIONS.items()}
