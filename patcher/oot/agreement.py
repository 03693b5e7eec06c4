"""Compares what the engine wrote for a world with what our own layouts write."""

from moonpearl.model.identity import hash_icons
from moonpearl.model.oot.tables import LOCATIONS
from moonpearl.model.seed import Pearl
from moonpearl.patcher.game import expect_same
from moonpearl.patcher.oot import entrances, items, shops
from moonpearl.rom_layouts.oot import tables
from moonpearl.rom_layouts.table import Image


def check_agreement(base: Image, pearl: Pearl, slots: entrances.Slots) -> None:
    """Raise CheckFailed where the two differ: one of them has then misread the world."""
    world, table = pearl.world, tables.read_overrides(base)
    ours = {name: each for name, each in items.overrides_of(pearl).items() if not items.stand_in_at(pearl, name)}
    expect_same("placements as the engine wrote them", ours, {name: table.get(LOCATIONS[name].key) for name in ours})

    edits = {f"{at:#x}": (at, data) for at, data in entrances.edits(world.entrances, slots, base).items()}
    written = {name: (at, base[at : at + len(data)]) for name, (at, data) in edits.items()}
    expect_same("entrances as the engine wrote them", edits, written)

    shops.check_shops("shops as the engine wrote them", base, world)
    icons = {"hash": tables.ICONS.read(base)}
    expect_same("icons as the engine wrote them", {"hash": hash_icons(pearl.seed_id)}, icons)
