"""Writes a world of Lantern Keep into its cartridge, and reads one back."""

import hashlib
from collections.abc import Sequence
from typing import get_args

from moonpearl.model.lantern import CATALOG, DOORS, LOCATIONS, SIGNPOST
from moonpearl.rom_layouts.lantern import CHESTS, HEADER, PARCEL, ROM_SIZE, ROOMS, SIGN, SIGNATURE

from moonpearl.model.catalog import ItemClass
from moonpearl.model.identity import parse_rom_name, rom_name
from moonpearl.model.seed import Pearl, Placement
from moonpearl.patcher.game import Inspection, Job, Patcher, ReadHint, expect_same
from moonpearl.patcher.roms import SourceRom
from moonpearl.patcher.worlds import check_locations, with_stand_ins


def _shown(pearl: Pearl) -> dict[str, Placement]:
    check_locations(pearl.world, LOCATIONS)
    return with_stand_ins(pearl, LOCATIONS, dict.fromkeys(get_args(ItemClass), PARCEL))


class LanternPatcher(Patcher):
    suffix = ".gba"
    sources = (SourceRom("Lantern Keep (a file of 1,024 zero bytes)", (hashlib.md5(bytes(ROM_SIZE)).hexdigest(),)),)

    def apply_engine(self, job: Job) -> bytearray:
        """A real game gets its community's patch with `patcher.engine.fetch_engine`, and applies it here."""
        return bytearray(job.roms[0])

    def blank(self, job: Job) -> bytearray:
        return bytearray(ROM_SIZE)

    def write(self, image: bytearray, job: Job) -> None:
        pearl, world = job.pearl, job.pearl.world
        HEADER.write(image, {"signature": SIGNATURE, "name": rom_name(pearl.seed_id, world.slot), "race": pearl.race})
        CHESTS.write(image, [{"item": placed.item, "owner": placed.owner} for placed in _shown(pearl).values()])
        ROOMS.write(image, [world.entrances.get(door, room) for door, room in DOORS.items()])
        SIGN.write(image, " ".join(hint.text for hint in world.hints))

    def check(self, image: bytes, job: Job) -> None:
        found, world = self.inspect(image, ()), job.pearl.world
        expect_same("chests", _shown(job.pearl), found.placements)
        expect_same("doors", world.entrances, found.entrances)
        expect_same("hints", {hint.spot: hint.text for hint in world.hints}, {h.spot: h.text for h in found.hints})

    def recognises(self, image: bytes) -> bool:
        return len(image) == ROM_SIZE and image.startswith(SIGNATURE)

    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        header = HEADER.read(image)
        seed_id, slot = parse_rom_name(header.name) or (None, None)
        chests = [Placement(str(chest.item), chest.owner) for chest in CHESTS.read(image)]
        return Inspection(
            game=CATALOG.game,
            seed_id=seed_id,
            slot=slot,
            race=header.race,
            placements=dict(zip(LOCATIONS, chests, strict=True)),
            entrances=dict(zip(DOORS, map(str, ROOMS.read(image)), strict=True)),
            hints=[ReadHint(SIGNPOST, SIGN.read(image))],
        )


PATCHER = LanternPatcher()
