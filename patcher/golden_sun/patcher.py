"""The steps from a world to an image, and back."""

from collections.abc import Sequence

from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.identity import parse_rom_name, rom_name
from moonpearl.model.seed import Pearl
from moonpearl.patcher.engine import fetch_engine
from moonpearl.patcher.game import Inspection, Job, Patcher, ReadHint, expect_same
from moonpearl.patcher.golden_sun.blank import blank_image
from moonpearl.patcher.golden_sun.dialogue import read_hints, says, signs_of, write_dialogue
from moonpearl.patcher.golden_sun.engine import ENGINE_FILES, FILES_BY_SETTING, install
from moonpearl.patcher.golden_sun.report import report
from moonpearl.patcher.golden_sun.rolling import roll_tables
from moonpearl.patcher.golden_sun.settings import SETTINGS_READ, with_checked_settings
from moonpearl.patcher.golden_sun.source import LOST_AGE
from moonpearl.patcher.golden_sun.story import djinn_map, map_edits, sheba_object, start_flags, write_story
from moonpearl.patcher.golden_sun.treasures import read_treasures, shown_placements, write_treasures
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.hooks import hook_writes
from moonpearl.rom_layouts.golden_sun.map_code import holds_edit
from moonpearl.rom_layouts.table import Writes


def _own_tables(pearl: Pearl) -> Writes:
    """Return what we add to the engine: the seed's name, and the routines that stamp a save and start its party."""
    world = pearl.world
    name = rom_name(pearl.seed_id, world.slot)
    seed = {
        "name": name,
        "race": pearl.race,
        "hints": bool(world.hints),
        "stamps_saves": True,
        "characters": world.settings["character_shuffle"],
    }
    return {tables.SEED: seed} | hook_writes(
        name, [CATALOG.item_ids[item] for item in world.settings["starting_items"]]
    )


class GoldenSunPatcher(Patcher):
    suffix = ".gba"
    sources = (LOST_AGE,)
    settings_read = SETTINGS_READ
    engine_files = ENGINE_FILES

    def apply_engine(self, job: Job) -> bytearray:
        settings = with_checked_settings(job.pearl).world.settings
        files = [
            *self.engine_files,
            *(file for name, more in FILES_BY_SETTING.items() if settings[name] for file in more),
        ]
        found = fetch_engine(files, job.engine, job.progress)
        return install(job.roms[0], {file.name: found[file.name] for file in files}, sheba_object(settings))

    def blank(self, job: Job) -> bytearray:
        return bytearray(blank_image())

    def write(self, image: bytearray, job: Job) -> None:
        pearl = with_checked_settings(job.pearl)
        write_story(image, pearl.world)
        write_treasures(image, pearl)
        rolled = roll_tables(image, pearl)
        rolled.write(image)
        write_dialogue(image, pearl, rolled.lines)
        for table, value in _own_tables(pearl).items():
            table.write(image, value)

    def check(self, image: bytes, job: Job) -> None:
        pearl = with_checked_settings(job.pearl)
        world, said = pearl.world, read_hints(image)
        expect_same("locations", shown_placements(pearl), read_treasures(image, world.slot))
        spoken = {hint.spot: says(said[hint.spot], hint, pearl) for hint in world.hints}
        expect_same("hints", dict.fromkeys(spoken, True), spoken)
        rolled = roll_tables(blank_image() if job.blank else job.roms[0], pearl).parsed
        wanted = rolled | _own_tables(pearl)
        wanted |= {tables.START_FLAGS: [*start_flags(world.settings), 0], tables.DJINN_MAP: djinn_map(world)}
        expect_same(
            "tables",
            {table.name: value for table, value in wanted.items()},
            {table.name: table.read(image) for table in wanted},
        )
        edited = {f"{edit.file} at {edit.offset:#x}": holds_edit(image, edit) for edit in map_edits(world)}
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
