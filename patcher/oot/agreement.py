"""Compares what the engine wrote from our plando with what our own layouts write."""

from typing import Any

from moonpearl.model.identity import hash_icons
from moonpearl.model.oot.tables import LOCATIONS
from moonpearl.model.seed import Pearl
from moonpearl.patcher.game import expect_same
from moonpearl.patcher.oot import entrances, items, texts
from moonpearl.patcher.oot.plando import says_the_same
from moonpearl.rom_layouts.oot import messages, tables
from moonpearl.rom_layouts.table import Image


def check_agreement(base: Image, pearl: Pearl, plando: dict[str, Any], slots: entrances.Slots) -> None:
    """Raise CheckFailed where the two differ: one of them has then misread the world."""
    world, table = pearl.world, tables.read_overrides(base)
    given = plando["locations"].get("World 1", plando["locations"])
    ours, theirs = {}, {}
    for name, override in items.overrides_of(pearl).items():
        if override.player == world.slot:
            ours[name], theirs[name] = override._replace(player=1), table.get(LOCATIONS[name].key)
            if (entry := theirs[name]) and override.model and "model" not in given[name]:
                theirs[name] = entry._replace(model=override.model)
    expect_same("placements as the engine wrote them", ours, theirs)

    edits = {f"{at:#x}": (at, data) for at, data in entrances.edits(world.entrances, slots, base).items()}
    written = {name: (at, base[at : at + len(data)]) for name, (at, data) in edits.items()}
    expect_same("entrances as the engine wrote them", edits, written)

    said = messages.read_messages(base)
    lines = {spot: line for spot, line in texts.stone_lines(world).items() if says_the_same(line)}
    expect_same(
        "hints as the engine wrote them",
        {spot: messages.padded(line.message) for spot, line in lines.items()},
        {spot: said.get(texts.STONE_MESSAGES[spot]) for spot in lines},
    )
    icons = {"hash": tables.ICONS.read(base)}
    expect_same("icons as the engine wrote them", {"hash": hash_icons(pearl.seed_id)}, icons)
