"""The steps from a world to an image, and back."""

from collections.abc import Sequence

from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.identity import parse_rom_name, rom_name
from moonpearl.patcher.engine import fetch_engine
from moonpearl.patcher.game import Inspection, Job, Patcher, ReadHint, expect_same
from moonpearl.patcher.golden_sun.adjustments import roll_tables
from moonpearl.patcher.golden_sun.blank import blank_image
from moonpearl.patcher.golden_sun.dialogue import read_hints, says, signs_of, write_dialogue
from moonpearl.patcher.golden_sun.engine import ENGINE_FILES, install
from moonpearl.patcher.golden_sun.report import report
from moonpearl.patcher.golden_sun.settings import with_checked_settings
from moonpearl.patcher.golden_sun.source import LOST_AGE
from moonpearl.patcher.golden_sun.story import map_edits, start_flags, write_story
from moonpearl.patcher.golden_sun.treasures import read_treasures, shown_placements, write_treasures
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.map_code import holds_edit


class GoldenSunPatcher(Patcher):
    suffix = ".gba"
    sources = (LOST_AGE,)
    engine_files = ENGINE_FILES

    def apply_engine(self, job: Job) -> bytearray:
        found = fetch_engine(self.engine_files, job.engine, job.progress)
        return install(job.roms[0], {file.name: found[file.name] for file in self.engine_files})

    def blank(self, job: Job) -> bytearray:
        return bytearray(blank_image())

    def write(self, image: bytearray, job: Job) -> None:
        pearl = with_checked_settings(job.pearl)
        write_treasures(image, pearl)
        roll_tables(image, pearl).write(image)
        write_story(image, pearl.world.settings)
        write_dialogue(image, pearl)
        seed = {"name": rom_name(pearl.seed_id, pearl.world.slot), "race": pearl.race, "hints": bool(pearl.world.hints)}
        tables.SEED.write(image, seed)

    def check(self, image: bytes, job: Job) -> None:
        pearl = with_checked_settings(job.pearl)
        world, said = pearl.world, read_hints(image)
        expect_same("locations", shown_placements(pearl), read_treasures(image, world.slot))
        spoken = {hint.spot: says(said[hint.spot], hint, pearl) for hint in world.hints}
        expect_same("hints", dict.fromkeys(spoken, True), spoken)
        rolled = roll_tables(blank_image() if job.blank else job.roms[0], pearl).parsed
        expect_same(
            "tables",
            {table.name: rows for table, rows in rolled.items()}
            | {"start flags": [*start_flags(world.settings), 0], "name": rom_name(pearl.seed_id, world.slot)},
            {table.name: table.read(image) for table in (*rolled, tables.START_FLAGS)}
            | {"name": tables.SEED.read(image).name},
        )
        edited = {f"{edit.file} at {edit.offset:#x}": holds_edit(image, edit) for edit in map_edits(world.settings)}
        expect_same("map code edits", dict.fromkeys(edited, True), edited)

    def recognises(self, image: bytes) -> bool:
        return (
            len(image) == tables.PATCHED_SIZE
            and tables.TITLE.read(image) == tables.OUR_TITLE
            and parse_rom_name(tables.SEED.read(image).name) is not None
        )

    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        seed = tables.SEED.read(image)
        seed_id, slot = parse_rom_name(seed.name) or ("", 0)
        return Inspection(
            game=CATALOG.game,
            seed_id=seed_id,
            slot=slot,
            race=seed.race,
            icons=signs_of(seed_id),
            placements=read_treasures(image, slot),
            hints=[ReadHint(spot, text) for spot, text in read_hints(image).items() if seed.hints],
            rolls=report(image),
        )
