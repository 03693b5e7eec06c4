"""Writes, checks and reads back Zebes, in the standalone image or in Z3M3's."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from construct import Bytes
from msgspec import Meta, Struct

from moonpearl.model.errors import CheckFailed
from moonpearl.model.identity import parse_rom_name
from moonpearl.model.seed import Pearl, Placement, World
from moonpearl.model.super_metroid import CATALOG
from moonpearl.model.super_metroid.rolls import rolls_of
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS
from moonpearl.patcher.game import Inspection, Job, expect_same
from moonpearl.patcher.super_metroid import doors, items
from moonpearl.patcher.super_metroid.preferences import preference_changes
from moonpearl.patcher.super_metroid.rooms import PlmEditor, read_caps, wake_zebes, wanted_caps, write_music
from moonpearl.patcher.worlds import shaped
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.super_metroid import amendments, tables
from moonpearl.rom_layouts.super_metroid.assembly import Hook, link
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge
from moonpearl.rom_layouts.super_metroid.equipment import words_holding
from moonpearl.rom_layouts.super_metroid.rooms import plm_lists
from moonpearl.rom_layouts.table import Image

BRIEFING = (
    "Crumble blocks, sand and deep drops can be one-way. No required path strands you.",
    "To go back to the ship with all that you have found, pause and press Select and X. The game-over screen offers "
    "it too.",
)


class Settings(Struct):
    tourian_bosses: Annotated[int, Meta(ge=0, le=4)] = 4
    starting_items: Annotated[list[str], Meta(max_length=400)] = []


def settings_of(world: World) -> Settings:
    return shaped(world.settings, Settings, "settings")


def amend(cartridge: Cartridge, image: bytearray, changes: Mapping[int, bytes]) -> None:
    for address, data in changes.items():
        cartridge.at("code", address, Bytes(len(data))).write(image, data)


def write_zebes(
    cartridge: Cartridge, image: bytearray, pearl: Pearl, shown: Mapping[str, Placement], *, by_table: bool
) -> None:
    entrances, rolls = pearl.world.entrances, rolls_of(pearl.world)
    doors.refuse_bad_links(entrances)
    records = doors.arrivals(cartridge, image)
    # Items go first, because a list that grows is copied elsewhere with the items in it.
    items.write_items(cartridge, image, shown, pearl.world.slot, by_table)
    items.write_identity(cartridge, image, pearl)
    wake_zebes(cartridge, image)
    editor = PlmEditor(cartridge, image)
    editor.keep_morph_spot()
    editor.set_caps(wanted_caps(pearl.world), records)
    for room in rolls.open_gates:
        editor.remove_gates(room)
    doors.write_links(cartridge, image, entrances, records)
    write_music(cartridge, image, entrances)


def write_code(cartridge: Cartridge, image: bytearray, job: Job, engine_hooks: Sequence[Hook]) -> None:
    """Write the changes to the game's code that both images have, and those for one engine."""
    world = job.pearl.world
    hooks = [
        *amendments.WAY_BACK_HOOKS,
        amendments.FORGET_BOSS_BACKGROUND,
        amendments.mark_won(cartridge.queues),
        amendments.new_file(words_holding(settings_of(world).starting_items)),
        *engine_hooks,
    ]
    changes = amendments.CRASH_FIXES | amendments.WAY_BACK_TEXT | preference_changes(job.options)
    if world.entrances:
        hooks += amendments.SHUFFLED_DOOR_HOOKS
        changes |= amendments.SHUFFLED_DOORS
    amend(cartridge, image, changes | link(hooks, amendments.ROUTINES))


def _caps(cartridge: Cartridge, image: Image, links: Mapping[str, str]) -> dict[str, set[str]]:
    records = {partner: cartridge.door(doors.EXITS[door]).read(image) for door, partner in links.items()}
    return read_caps(cartridge, image, {door: (record.cap_x, record.cap_y) for door, record in records.items()})


def check_zebes(cartridge: Cartridge, image: bytes, pearl: Pearl, shown: Mapping[str, Placement]) -> None:
    world, rolls = pearl.world, rolls_of(pearl.world)
    links = doors.read_links(cartridge, image)
    expect_same("placements", shown, items.read_items(cartridge, image, world.slot))
    original = {door: DOORS[door].partner for door in doors.EXITS if DOORS[door].partner in doors.ENTRIES}
    expect_same("doors", original | world.entrances, links)
    caps = {door: {cap} for door, cap in wanted_caps(world).items()}
    expect_same("door caps", caps, _caps(cartridge, image, links))
    gated = {
        room: any(plm.type in tables.GATE_PLMS for plms in plm_lists(cartridge, image, room) for plm in plms)
        for room in rolls.open_gates
    }
    expect_same("gates", dict.fromkeys(gated, False), gated)
    saves = doors.read_saves(cartridge, image)
    stations = {cartridge.rooms[room.id] for room in ROOMS.values() if {"save", "ship"} & set(room.stations)}
    if any(named in stations and named != entered for named, entered in saves):
        raise CheckFailed("A save would load into the wrong room, so nothing was written. Please report this.")
    expect_same("sums", {"checksum": snes.checksum(image)}, cartridge.header.read(image))


def is_ours(cartridge: Cartridge, image: bytes) -> bool:
    if len(image) != cartridge.size:
        return False
    title = cartridge.header.read(image).title
    return parse_rom_name(title) is not None and cartridge.seed_block.read(image).name == title


def inspect_zebes(cartridge: Cartridge, image: bytes, game: str) -> Inspection:
    seed = cartridge.seed_block.read(image)
    seed_id, slot = parse_rom_name(seed.name) or (None, None)
    links = doors.read_links(cartridge, image)
    pool = doors.pool_of(seed.pool)
    caps = _caps(cartridge, image, links)
    return Inspection(
        game=game,
        seed_id=seed_id,
        slot=slot,
        race=bool(seed.flags & tables.RACE),
        icons=[CATALOG.icons[index % len(CATALOG.icons)] for index in cartridge.seed_words.read(image)],
        placements=items.read_items(cartridge, image, seed.slot),
        entrances={door: partner for door, partner in links.items() if door in pool or partner != DOORS[door].partner},
        rolls={"caps": {door: min(caps[door]) for door in DOORS if _is_changed(door, caps.get(door, set()))}},
    )


def _is_changed(door: str, caps: set[str]) -> bool:
    original = DOORS[door].cap
    alike = {"grey": {"grey", "sealed"}, "eye": {"blue"}}.get(original, {original})
    return len(caps) == 1 and not caps & alike
