"""Puts the parts together: two ROMs, the engine, both worlds, checksum and read-back."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from moonpearl.model.catalog import ItemClass
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl, Placement
from moonpearl.model.super_metroid.zebes import DOORS, SPOTS
from moonpearl.model.z3m3 import CATALOG
from moonpearl.model.z3m3.rolls import medallions_of
from moonpearl.patcher.alttp import cosmetics
from moonpearl.patcher.engine import EngineFile, fetch_engine
from moonpearl.patcher.game import Inspection, Job, Patcher, expect_same
from moonpearl.patcher.ips import apply_ips
from moonpearl.patcher.options import find_option
from moonpearl.patcher.roms import SourceRom
from moonpearl.patcher.super_metroid import items, preferences, zebes
from moonpearl.patcher.super_metroid.blank import blank_image
from moonpearl.patcher.tables import expect_tables, write_tables
from moonpearl.patcher.z3m3 import hyrule, messages
from moonpearl.patcher.z3m3.keycards import keycard_writes
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.alttp import cosmetics as looks
from moonpearl.rom_layouts.table import Image, Writes
from moonpearl.rom_layouts.z3m3.cartridge import COMBO, LOW_HEADER, PORTAL_DOORS, in_hyrule, interleave
from moonpearl.rom_layouts.z3m3.hyrule import LOCATIONS, MARK_WON_IN_HYRULE, MESSAGES, NO_MUSIC

STAND_INS: Mapping[ItemClass, str] = {
    "progression": "Crateria Boss Card",
    "useful": "Crateria L2 Card",
    "filler": "Crateria L1 Card",
    "trap": "Brinstar Map",
}


KEYSANITY_STAND_INS: Mapping[ItemClass, str] = {
    "progression": "Lower Norfair Map",
    "useful": "Maridia Map",
    "filler": "Wrecked Ship Map",
    "trap": "Brinstar Map",
}


def shown_items(pearl: Pearl) -> dict[str, Placement]:
    stand_ins = KEYSANITY_STAND_INS if hyrule.settings_of(pearl.world).key_shuffle == "keysanity" else STAND_INS
    return items.shown_placements(COMBO, pearl, [*SPOTS, *LOCATIONS], stand_ins)


def _cosmetic_writes(options: Mapping[str, Any]) -> Writes:
    writes = {
        looks.HEART_BEEP: options["heart_beep"],
        **dict.fromkeys(looks.HUD_HEART_COLORS, options["heart_color"]),
        looks.QUICK_SWAP: int(options["quick_swap"]),
    }
    return {in_hyrule(table): value for table, value in writes.items()} | {
        NO_MUSIC: int(options.get("no_music", False))
    }


def _zelda_writes(job: Job, image: Image) -> Writes:
    table = messages.completed(MESSAGES.read(image), job.pearl.world)
    return (
        hyrule.hyrule_writes(job.pearl, shown_items(job.pearl))
        | _cosmetic_writes(job.options)
        | {MESSAGES: table}
        | keycard_writes(job.pearl.world, image)
    )


def _refuse_moved_portals(entrances: Mapping[str, str]) -> None:
    for door in sorted(PORTAL_DOORS):
        if {door, DOORS[door].partner} & entrances.keys():
            raise BadInput(f"The world shuffles door {door}, which is a portal to Hyrule. Generate the seed again.")


class Z3m3Patcher(Patcher):
    suffix = ".sfc"
    settings_read = (*zebes.Settings.__struct_fields__, *hyrule.Settings.__struct_fields__)
    briefing = zebes.BRIEFING
    options = (
        *(find_option(cosmetics.OPTIONS, name) for name in ("heart_beep", "heart_color", "quick_swap")),
        *preferences.OPTIONS,
    )

    def __init__(self, metroid: SourceRom, zelda: SourceRom, engine: EngineFile) -> None:
        self.sources = (metroid, zelda)
        self._engine = engine

    def apply_engine(self, job: Job) -> bytearray:
        image = interleave(*job.roms)
        apply_ips(image, fetch_engine([self._engine], job.engine, job.progress)[self._engine.name])
        return image

    def blank(self, job: Job) -> bytearray:
        image = blank_image(COMBO)
        MESSAGES.write(image, messages.SILENT)
        return image

    def write(self, image: bytearray, job: Job) -> None:
        _refuse_moved_portals(job.pearl.world.entrances)
        # The switch that opens the queues also makes both games look every item up in the table.
        zebes.write_zebes(COMBO, image, job.pearl, shown_items(job.pearl), by_table=True)
        zebes.write_code(COMBO, image, job, [MARK_WON_IN_HYRULE])
        write_tables(image, _zelda_writes(job, image))

    def finish(self, image: bytearray, job: Job) -> bytes:
        # Each copy of the header adds the same to the sum, whichever checksum it holds.
        for _ in range(2):
            snes.write_checksum(image, COMBO.header)
            LOW_HEADER.write(image, COMBO.header.read(image))
        return bytes(image)

    def check(self, image: bytes, job: Job) -> None:
        world, shown = job.pearl.world, shown_items(job.pearl)
        zebes.check_zebes(COMBO, image, job.pearl, {name: shown[name] for name in SPOTS})
        expect_tables(image, _zelda_writes(job, image))
        placed = {name: shown.get(name, placed) for name, placed in world.placements.items() if name not in SPOTS}
        expect_same("placements", placed, hyrule.read_placements(image, world.slot))
        expect_same("medallions", msgspec.to_builtins(medallions_of(world)), hyrule.read_medallions(image))

    def recognises(self, image: bytes) -> bool:
        return zebes.is_ours(COMBO, snes.without_copier_header(image))

    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        image = snes.without_copier_header(image)
        found = zebes.inspect_zebes(COMBO, image, CATALOG.game)
        found.placements |= hyrule.read_placements(image, found.slot or 1)
        found.rolls["medallions"] = hyrule.read_medallions(image)
        found.hints, found.texts = messages.read_hints_and_texts(MESSAGES.read(image))
        return found
