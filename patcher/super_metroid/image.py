"""Puts the parts together: engine, world, checksum and read-back."""

from collections.abc import Sequence

from moonpearl.model.identity import hash_icons
from moonpearl.model.seed import Pearl, Placement
from moonpearl.model.super_metroid import CATALOG
from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.patcher.engine import EngineFile, fetch_engine
from moonpearl.patcher.game import Inspection, Job, Patcher
from moonpearl.patcher.ips import apply_ips
from moonpearl.patcher.roms import SourceRom
from moonpearl.patcher.super_metroid import items, preferences, zebes
from moonpearl.patcher.super_metroid.blank import blank_image
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.super_metroid import amendments
from moonpearl.rom_layouts.super_metroid.cartridge import STANDALONE


def _shown(pearl: Pearl) -> dict[str, Placement]:
    return items.shown_placements(STANDALONE, pearl, list(SPOTS), items.STAND_INS)


def _queue_stamp(pearl: Pearl) -> bytes:
    """Never 0000 or FFFF, which is what unused cartridge RAM tends to hold."""
    return (1 + pearl.stream("queue stamp 1").below(0xFFFE)).to_bytes(2, "little")


class SuperMetroidPatcher(Patcher):
    suffix = ".sfc"
    briefing = zebes.BRIEFING
    settings_read = zebes.Settings.__struct_fields__
    options = preferences.OPTIONS

    def __init__(self, source: SourceRom, engine: EngineFile) -> None:
        self.sources = (source,)
        self._engine = engine

    def apply_engine(self, job: Job) -> bytearray:
        image = bytearray(job.roms[0].ljust(STANDALONE.size, b"\0"))
        apply_ips(image, fetch_engine([self._engine], job.engine, job.progress)[self._engine.name])
        return image

    def blank(self, job: Job) -> bytearray:
        return blank_image(STANDALONE)

    def write(self, image: bytearray, job: Job) -> None:
        pearl = job.pearl
        zebes.write_zebes(STANDALONE, image, pearl, _shown(pearl), by_table=len(pearl.players) > 1)
        stamps = dict.fromkeys(amendments.QUEUE_STAMPS, _queue_stamp(pearl))
        zebes.amend(STANDALONE, image, amendments.STANDALONE | stamps)
        STANDALONE.seed_words.write(image, bytes(hash_icons(pearl.seed_id)[: CATALOG.icons_shown]))
        tourian = amendments.open_tourian(zebes.settings_of(pearl.world).tourian_bosses)
        zebes.write_code(STANDALONE, image, job, [amendments.COPY_NAME, tourian])

    def finish(self, image: bytearray, job: Job) -> bytes:
        snes.write_checksum(image)
        return bytes(image)

    def check(self, image: bytes, job: Job) -> None:
        zebes.check_zebes(STANDALONE, image, job.pearl, _shown(job.pearl))

    def recognises(self, image: bytes) -> bool:
        return zebes.is_ours(STANDALONE, snes.without_copier_header(image))

    def inspect(self, image: bytes, base: Sequence[bytes]) -> Inspection:
        return zebes.inspect_zebes(STANDALONE, snes.without_copier_header(image), CATALOG.game)
