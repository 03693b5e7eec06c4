"""What tells the game, and through it the client, which seed and player this is."""

import zlib
from collections.abc import Iterator
from typing import Any

from moonpearl.model.identity import hash_icons, rom_name
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import DUNGEONS, LOCATIONS, STOCK
from moonpearl.model.seed import Pearl
from moonpearl.rom_layouts.oot import ram, tables, text
from moonpearl.rom_layouts.oot.shops import SHELVES
from moonpearl.rom_layouts.table import RomTable

_POINTS_FOR_A_POE = 100
_ALL_POES = 10
_USUAL_GOAL = 20


def identity_tables(pearl: Pearl) -> Iterator[tuple[RomTable, Any]]:
    """Yield tables of the engine's own file, each with what to write in it."""
    world = pearl.world
    yield tables.PLAYER, world.slot
    yield tables.ICONS, hash_icons(pearl.seed_id)
    # In the ROM, these two outlast a reset and need no client.
    yield tables.REPORT_OWN_ITEMS, True
    names = {player.slot: player.name for player in pearl.players}
    yield tables.PLAYER_NAMES, [text.encode_name(names.get(slot, ""), slot) for slot in range(256)]
    yield tables.WORLD_LINE, f"{world.slot} of {len(names)}" if len(names) > 1 else ""
    # The engine puts the time here, which would make every ROM of a seed differ.
    yield tables.TIME_LINE, f"Seed {pearl.seed_id}"
    is_planned = any(world.settings.get(name) for name in ("plando_items", "plando_entrances"))
    yield tables.FILE_SCREEN_NOTES, {"spoiler": not pearl.race, "plando": is_planned}
    if world.settings.get("triforce_hunt"):
        # Each player counts only their own pieces.
        yield tables.TRIFORCE_GOAL, {"hunt": 1, "pieces": world.settings.get("triforce_goal_per_world", _USUAL_GOAL)}
    found = {name for name, placed in world.placements.items() if placed.item not in STOCK}
    bits = tables.to_bits(LOCATIONS, found, tables.LOCATION_BITS_SIZE)
    skipped = world.rolls.get("skipped_locations", ())
    given = [row for row, name in enumerate(LOCATIONS, 1) if name in skipped]
    extension = {
        "locations": bits[tables.FIRST_BITS_SIZE :],
        "mq_dungeons": tables.to_bits(DUNGEONS, world.rolls.get("mq_dungeons", ()), 2),
        "has_stock": len(found) < len(world.placements),
        "given": given + [0] * (tables.MOST_GIVEN - len(given)),
    }
    yield tables.STAMP_EXTENSION, extension
    stamp = {
        "format": tables.STAMP_FORMAT,
        "name": rom_name(pearl.seed_id, world.slot),
        "race": pearl.race,
        "players": len(names),
        "rolled_prices": any(world.placements[name].price is not None for name in found - SHELVES.keys()),
        "poe_points": _POINTS_FOR_A_POE * world.settings.get("big_poe_count", _ALL_POES),
        "locations": bits[: tables.FIRST_BITS_SIZE],
        "entrances": tables.to_bits(ENTRANCES, world.entrances, tables.ENTRANCE_BITS_SIZE),
    }
    yield tables.STAMP, stamp


def signature(name: bytes) -> bytes:
    """Return what a save begun in the ROM of that name holds. It is never zero, which is no signature."""
    return (zlib.crc32(name) | 1).to_bytes(4)


def sign_new_saves(image: bytearray, pearl: Pearl) -> None:
    """The game opens any save that it finds, and another seed's flags would read as checks."""
    entries = tables.NEW_SAVE.read(image)
    used = next(at for at, entry in enumerate([*entries, None]) if not (entry and (entry.offset or entry.value)))
    signed = enumerate(signature(rom_name(pearl.seed_id, pearl.world.slot)), ram.SAVE_SIGNATURE - ram.SAVE)
    added = [{"offset": offset, "replaces": True, "value": value} for offset, value in signed]
    if used + len(added) < len(entries):
        entries[used : used + len(added)] = added
        tables.NEW_SAVE.write(image, entries)
