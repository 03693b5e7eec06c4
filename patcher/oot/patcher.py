"""From a world and the player's ROM to a playable ROM, and back."""

from collections.abc import Sequence
from typing import Any

from construct import ConstructError

from moonpearl.model.errors import BadInput
from moonpearl.model.identity import hash_icons, parse_rom_name
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import LOCATIONS
from moonpearl.model.progress import no_progress
from moonpearl.model.remedies import Give
from moonpearl.patcher.game import Inspection, Job, Patcher, expect_same
from moonpearl.patcher.oot import cosmetics, entrances, items, shops, texts
from moonpearl.patcher.oot.agreement import check_agreement
from moonpearl.patcher.oot.base import check_world, describe
from moonpearl.patcher.oot.blank import TITLE, blank_image, blank_slots
from moonpearl.patcher.oot.engine import OOTR_8_2, Pin, get_engine, run_engine
from moonpearl.patcher.oot.export import export_to_ootr
from moonpearl.patcher.oot.packing import pack
from moonpearl.patcher.oot.routines import install_cart_routine, install_goal_routine
from moonpearl.patcher.oot.source import NTSC_1_0, decompressed, is_this_game
from moonpearl.patcher.options import Option
from moonpearl.patcher.roms import SourceRom
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.oot import container, messages, scenes, tables
from moonpearl.rom_layouts.oot.identity import identity_tables, sign_new_saves
from moonpearl.rom_layouts.oot.shops import object_lists


class OotPatcher(Patcher):
    suffix = ".z64"
    options = (
        Option("z_targeting", "Whether Z is held or pressed to target, in a new save.", ("hold", "switch")),
        Option(
            "cart",
            "Add the routine for live play on a flash cart. Not yet tried on a console.",
            ("none", "sc64", "ed64"),
        ),
        *cosmetics.OPTIONS,
    )

    def __init__(self, source: SourceRom = NTSC_1_0, pin: Pin = OOTR_8_2) -> None:
        self.sources = (source,)
        self.pin = pin
        self.exporters = {"ootr": export_to_ootr}

    def build(self, job: Job) -> bytes:
        check_world(job.pearl)
        return super().build(job)

    def apply_engine(self, job: Job) -> bytearray:
        description = describe(job.pearl, job.options)
        files = get_engine(self.pin, job.engine, job.progress)
        job.progress("Decompressing the ROM", 0, 0)
        original = decompressed(job.roms[0])
        job.progress("Running the engine", 0, 0)
        image = run_engine(files, original, description)
        check_agreement(image, job.pearl, scenes.exit_slots(original))
        # The engine writes these in the order of a set, which differs between versions of Python.
        for objects in object_lists(image):
            objects.write(image, sorted(objects.read(image)))
        return image

    def blank(self, job: Job) -> bytearray:
        return blank_image()

    def write(self, image: bytearray, job: Job) -> None:
        world = job.pearl.world
        items.write_items(image, job.pearl)
        if world.entrances:
            entrances.write_entrances(image, world.entrances, _slots(job.roms))
        shops.write_shops(image, world)
        texts.write_texts(image, job.pearl)
        for table, value in identity_tables(job.pearl):
            table.write(image, value)
        sign_new_saves(image, job.pearl)
        tables.HOLD_TO_TARGET.write(image, job.options["z_targeting"] == "hold")
        install_goal_routine(image)
        if job.options["cart"] in n64_agent.CARTS:
            install_cart_routine(image, job.options["cart"])

    def finish(self, image: bytearray, job: Job) -> bytes:
        if job.blank:
            container.write_checksum(image)
            return bytes(image)
        return pack(image, job.roms[0], decompressed(job.roms[0]), job.progress)

    def check(self, image: bytes, job: Job) -> None:
        pearl, world = job.pearl, job.pearl.world
        expect_same("checksums", {"header": container.checksum(image)}, {"header": container.CHECKSUM.read(image)})
        unpacked = container.readable(image)
        table = tables.read_overrides(unpacked)
        found = {name: table.get(LOCATIONS[name].key) for name in world.placements}
        expect_same("placements", items.overrides_of(pearl), found)
        shops.check_shops("shops", unpacked, world)
        if world.entrances:
            read = entrances.read_entrances(unpacked, list(world.entrances), _slots(job.roms))
            expect_same("entrances", _arrivals(world.entrances), _arrivals(read))
        said = {number: message.rstrip(b"\0") for number, message in messages.read_messages(unpacked).items()}
        expect_same("texts", {number: each.data for number, each in texts.messages_of(pearl).items()}, said)
        expect_same(
            "seed details",
            {"name": (pearl.seed_id, world.slot), "player": world.slot, "icons": hash_icons(pearl.seed_id)},
            {
                "name": parse_rom_name(tables.STAMP.read(unpacked).name),
                "player": tables.PLAYER.read(unpacked),
                "icons": tables.ICONS.read(unpacked),
            },
        )

    def recognises(self, image: bytes) -> bool:
        return _stamp(container.big_endian(image)) is not None

    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        unpacked = container.readable(container.big_endian(image))
        stamp = tables.STAMP.read(unpacked)
        if stamp.format > tables.STAMP_FORMAT:
            raise BadInput("This ROM was patched by a later Moonpearl. Upgrade Moonpearl.")
        if stamp.race:
            return Inspection(game=CATALOG.game, race=True)
        extension, slot = tables.STAMP_EXTENSION.read(unpacked), tables.PLAYER.read(unpacked)
        shuffled, moved = tables.shuffled_locations(stamp, extension), tables.from_bits(ENTRANCES, stamp.entrances)
        is_blank = container.LABEL.read(unpacked).title == TITLE
        if moved and not base and not is_blank:
            raise BadInput(
                "Shuffled entrances can be told apart only beside the original.", Give("base", "ROM"), field="base"
            )
        identity = parse_rom_name(stamp.name)
        stock = shops.read_stock(unpacked, slot) if extension.has_stock else {}
        return Inspection(
            game=CATALOG.game,
            seed_id=identity.seed_id if identity else None,
            slot=slot,
            icons=[CATALOG.icons[index % len(CATALOG.icons)] for index in tables.ICONS.read(unpacked)],
            placements=items.read_placements(unpacked, shuffled, stamp) | stock,
            entrances=entrances.read_entrances(unpacked, moved, _slots(() if is_blank else base)) if moved else {},
            hints=texts.read_hints(unpacked, texts.STONE_SPEAKERS),
            texts=texts.read_hints(unpacked, messages.SPEAKERS),
            rolls={
                "ice_trap_models": items.read_disguises(unpacked, shuffled),
                "mq_dungeons": tables.mq_dungeons(extension),
            },
        )

    def cart_image(self, rom: bytes, cart: n64_agent.Cart) -> n64_agent.CartImage | None:
        """Ready a ROM of this game for a flash cart. One that is played live gets that cart's routine."""
        if not is_this_game(rom):
            return None
        stamp = _stamp(rom)
        identity = parse_rom_name(stamp.name) if stamp else None
        installed = n64_agent.installed_for(rom)
        if stamp and installed != cart and (stamp.players > 1 or installed):
            before = container.decompress(rom)
            image = bytearray(before)
            install_cart_routine(image, cart)
            rom = pack(image, rom, before, no_progress)
        save_name = f"{identity.seed_id}-{identity.slot}" if identity else None
        return n64_agent.CartImage(rom=rom, save_type="sram256k", save_name=save_name)


def _slots(roms: Sequence[bytes]) -> entrances.Slots:
    return scenes.exit_slots(decompressed(roms[0])) if roms else blank_slots()


def _arrivals(connections: entrances.Connections) -> dict[str, int]:
    """Some destinations have two names and one index."""
    return {name: ENTRANCES[target].child_index for name, target in connections.items()}


def _stamp(rom: bytes) -> Any:
    """Read the stamp of a ROM that may be compressed, or return None if it has none."""
    if not rom.startswith(container.MAGIC):
        return None
    try:
        payload = next(file for file in container.read_files(rom) if file.start == tables.PAYLOAD.start)
        return tables.STAMP.layout.parse(container.read_file(rom, payload)[tables.STAMP.offset - payload.start :])
    except (BadInput, ConstructError, StopIteration):
        return None
