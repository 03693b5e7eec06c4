"""Puts the parts together: engine, world, checksum and read-back."""

import hashlib
from collections.abc import Sequence

import msgspec

from moonpearl.model.alttp import CATALOG
from moonpearl.model.alttp.spoken import spoken_player
from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.identity import hash_icons, parse_rom_name, rom_name
from moonpearl.model.seed import Pearl
from moonpearl.patcher.alttp import entrances, items, messages, shops
from moonpearl.patcher.alttp.bosses import read_bosses
from moonpearl.patcher.alttp.chance import chance_writes
from moonpearl.patcher.alttp.cosmetics import OPTIONS, cosmetic_writes
from moonpearl.patcher.alttp.inventory import inventory_writes
from moonpearl.patcher.alttp.monsters import monster_writes
from moonpearl.patcher.alttp.palettes import palette_writes
from moonpearl.patcher.alttp.settings import setting_writes
from moonpearl.patcher.alttp.source import engine_bsdiff
from moonpearl.patcher.alttp.world import Settings, shelved, typed
from moonpearl.patcher.delta import apply_bsdiff
from moonpearl.patcher.engine import EngineFile, fetch_engine
from moonpearl.patcher.game import Inspection, Job, Patcher, expect_same
from moonpearl.patcher.roms import SourceRom
from moonpearl.patcher.tables import expect_tables, write_tables
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.alttp import switches, text
from moonpearl.rom_layouts.alttp.common import IMAGE_SIZE
from moonpearl.rom_layouts.alttp.entrances import ENTRANCE_IDS
from moonpearl.rom_layouts.alttp.items import CASTLE_ITEM_BITS, DUNGEON_BITS
from moonpearl.rom_layouts.alttp.rooms import write_empty_rooms
from moonpearl.rom_layouts.alttp.sprites import write_empty_lists
from moonpearl.rom_layouts.table import Image, Writes

ENGINE_FIXES: Writes = {CASTLE_ITEM_BITS: [DUNGEON_BITS["Hyrule Castle"]] * 2}
"""Faults that the reference leaves in. The sewers count as a dungeon, and the castle's map must cover both."""


def world_writes(pearl: Pearl) -> Writes:
    """Return everything but text and cosmetics. None of it depends on the ROM."""
    world = pearl.world
    settings, rolls = typed(world)
    return {
        **setting_writes(settings, rolls),
        **items.item_writes(pearl, settings, rolls),
        **entrances.entrance_writes(world, settings, rolls),
        **shops.shop_writes(entrances.door_targets(world, rolls), settings, rolls),
        **inventory_writes(rolls.start_inventory, settings),
        **chance_writes(pearl, settings),
        **{text.banner(each.slot): text.banner_tiles(spoken_player(each.name, each.slot)) for each in pearl.players},
        switches.ROM_NAME: rom_name(pearl.seed_id, world.slot),
        switches.ICONS: hash_icons(pearl.seed_id),
        switches.RACE: pearl.race,
    }


def _all_writes(job: Job, image: Image) -> Writes:
    world = job.pearl.world
    table = messages.with_world_messages(text.MESSAGES.read(image), world, typed(world)[0])
    return world_writes(job.pearl) | ENGINE_FIXES | cosmetic_writes(job.options, image) | {text.MESSAGES: table}


class AlttpPatcher(Patcher):
    suffix = ".sfc"
    options = OPTIONS
    settings_read = Settings.__struct_fields__

    def __init__(self, source: SourceRom, engine: EngineFile, engine_result_md5: str) -> None:
        self.sources = (source,)
        self._engine = engine
        self._engine_result_md5 = engine_result_md5

    def apply_engine(self, job: Job) -> bytearray:
        engine = fetch_engine([self._engine], job.engine, job.progress)[self._engine.name]
        image = apply_bsdiff(job.roms[0], engine_bsdiff(engine), "The engine")
        # bsdiff has no checksum of its own.
        if (found := hashlib.md5(image, usedforsecurity=False).hexdigest()) != self._engine_result_md5:
            raise CheckFailed(
                f"The engine gave a ROM with the MD5 {found} in place of {self._engine_result_md5}, "
                "so nothing was written. Please report this."
            )
        return bytearray(image)

    def blank(self, job: Job) -> bytearray:
        image = bytearray(IMAGE_SIZE)
        text.MESSAGES.write(image, [text.NO_TEXT] * text.MESSAGE_COUNT)
        text.END_MARKER.write(image, text.SEPARATOR[0])
        write_empty_lists(image)
        write_empty_rooms(image)
        return image

    def write(self, image: bytearray, job: Job) -> None:
        write_tables(image, _all_writes(job, image))
        # These are made from what they replace, so they cannot be worked out again from the finished image.
        rewrites = monster_writes(image, job.pearl, *typed(job.pearl.world))
        if job.options["palettes"] == "shuffled":
            rewrites |= palette_writes(image, job.pearl.stream("palettes 1"))
        write_tables(image, rewrites)
        expect_tables(image, rewrites)

    def finish(self, image: bytearray, job: Job) -> bytes:
        snes.write_checksum(image)
        return bytes(image)

    def check(self, image: bytes, job: Job) -> None:
        try:
            self._check_bytes(image, job)
            self._check_meaning(image, job.pearl)
        except BadInput as error:
            raise CheckFailed(f"The patched image does not read back, so nothing was written. {error}") from error

    def _check_bytes(self, image: bytes, job: Job) -> None:
        expect_tables(image, _all_writes(job, image) | {text.END_MARKER: text.SEPARATOR[0]})
        expect_same("sums", {"checksum": snes.checksum(image)}, snes.LOROM_HEADER.read(image))

    def _check_meaning(self, image: bytes, pearl: Pearl) -> None:
        """Catch a wrong translation, by decoding the image as `inspect` does."""
        world, found = pearl.world, self.inspect(image, ())
        settings, rolls = typed(world)
        expect_same("placements", items.shown_placements(pearl), found.placements)
        if settings.shuffled:
            targets = entrances.door_targets(world, rolls)
            expect_same("entrances", _as_rooms(targets), _as_rooms(found.entrances))
            expect_same("exits", world.exits, found.exits)
        stock = {name: shelved(rolls.wares(name)) for name in rolls.shops}
        rolled = {"medallions": rolls.medallions, "shops": stock, "take_any": rolls.take_any, "bosses": rolls.bosses}
        expect_same("rolls", msgspec.to_builtins(rolled), found.rolls)
        # A word longer than a line is broken, so spaces are not compared.
        lines = {line.spot: text.plain(line.text).replace(" ", "") for line in (*world.hints, *world.texts)}
        said = messages.read_messages(text.MESSAGES.read(image), lines)
        expect_same("texts", lines, dict.fromkeys(lines, "") | {hint.spot: hint.text.replace(" ", "") for hint in said})

    def recognises(self, image: bytes) -> bool:
        image = snes.without_copier_header(image)
        return (
            len(image) == IMAGE_SIZE
            and parse_rom_name(switches.ROM_NAME.read(image)) is not None
            and all(table.read(image) == run for table, run in switches.constant_patch("fairy_chests").items())
        )

    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        image = snes.without_copier_header(image)
        seed_id, slot = parse_rom_name(switches.ROM_NAME.read(image)) or (None, None)
        stock, caves, shop_doors = shops.read_shops(image)
        shuffled, table = switches.ENTRANCES_SHUFFLED.read(image), text.MESSAGES.read(image)
        rolls = {
            "medallions": {dungeon: str(at.read(image)) for dungeon, at in switches.MEDALLIONS.items()},
            "shops": {name: shelved(wares) for name, wares in stock.items()},
            "take_any": caves,
            "triforce_pieces_required": switches.PIECES_REQUIRED.read(image),
            "alt_bow_location": items.read_alt_bow_location(image),
            "bosses": read_bosses(image),
        }
        return Inspection(
            game=CATALOG.game,
            seed_id=seed_id,
            slot=slot,
            race=switches.RACE.read(image),
            icons=[CATALOG.icons[icon % len(CATALOG.icons)] for icon in switches.ICONS.read(image)],
            placements=items.read_placements(image, slot or 1),
            entrances=entrances.read_entrances(image, shop_doors) if shuffled else {},
            exits=entrances.read_exits(image) if shuffled else {},
            hints=messages.read_messages(table, text.HINT_SLOTS),
            texts=messages.read_messages(table, messages.WORLD_TEXTS),
            rolls=msgspec.to_builtins(rolls),
        )


def _as_rooms(targets: dict[str, str]) -> dict[str, int | str]:
    return {door: ENTRANCE_IDS.get(target, target) for door, target in targets.items()}
