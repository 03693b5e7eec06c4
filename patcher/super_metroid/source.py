"""The retail ROM and the engine that goes onto it."""

from moonpearl.model.super_metroid import CATALOG
from moonpearl.patcher.engine import EngineFile
from moonpearl.patcher.roms import SourceRom
from moonpearl.rom_layouts.snes import LOROM_HEADER, realigned, without_copier_header

ROM_SIZE = 3 << 20
_TITLE = b"Super Metroid"
_RANDOMIZER_TITLES = (b"MP", b"SM", b"      SM RANDOMIZER")
_EUROPE = 2
_RESOURCES = (
    "https://raw.githubusercontent.com/tewtal/SMZ3Randomizer/d53be76dc18c3d89d560f7912757b9d068762ac9"
    "/WebRandomizer/ClientApp/src/resources"
)


def _describe(data: bytes) -> str | None:
    data = realigned(data, _TITLE)
    if len(data) < LOROM_HEADER.offset + LOROM_HEADER.size:
        return None
    header = LOROM_HEADER.read(data)
    if len(data) >= ROM_SIZE and header.title.startswith(_RANDOMIZER_TITLES):
        return "already randomized"
    if not header.title.startswith(_TITLE):
        return None
    if header.region == _EUROPE:
        return "the European release of Super Metroid, which the engine does not fit"
    if len(data) < ROM_SIZE:
        return f"a truncated Super Metroid: it has {len(data):,} of {ROM_SIZE:,} bytes"
    return "a modified or damaged copy of Super Metroid"


def pinned_engine(name: str, sha256: str) -> EngineFile:
    return EngineFile(name, sha256, (f"{_RESOURCES}/{name}",))


JAPAN_USA = SourceRom(
    CATALOG.roms[0],
    md5s=("21f3e98df4780ee1c667b84e57d88675",),
    clean=without_copier_header,
    describe=_describe,
)
ENGINE = pinned_engine("sm.ips.gz", "a173642883c7d4aac38ed84802370bd0eaca9e600b7fb9af66c22a31c1a15a17")
