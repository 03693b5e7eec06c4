"""The retail ROM and the engine that goes onto it."""

import lzma

import yaml

from moonpearl.model.alttp import CATALOG
from moonpearl.patcher.engine import EngineFile
from moonpearl.patcher.roms import SourceRom
from moonpearl.rom_layouts.snes import LOROM_HEADER, realigned, without_copier_header

ROM_SIZE = 1 << 20
_JAPANESE_TITLE = b"ZELDANODENSETSU"
_WESTERN_TITLE = b"THE LEGEND OF ZELDA"
_RANDOMIZER_TITLES = (b"MP", b"AP", b"BM", b"VT", b"ER", b"DR", b"OR")
_COMMIT = "77a0e6f9cf811f16e2dba09d650c11e86880b2af"


def _describe(data: bytes) -> str | None:
    data = realigned(data, _JAPANESE_TITLE)
    if len(data) < LOROM_HEADER.offset + LOROM_HEADER.size:
        return None
    header = LOROM_HEADER.read(data)
    japanese, western = header.title.startswith(_JAPANESE_TITLE), header.title.startswith(_WESTERN_TITLE)
    if len(data) in (2 * ROM_SIZE, 4 * ROM_SIZE) and (japanese or western or header.title[:2] in _RANDOMIZER_TITLES):
        return f"already randomized or patched: it has {len(data) // ROM_SIZE} MiB, and the original has 1"
    if western:
        release = "the US release" if header.region <= 1 else "a European or Canadian release"
        return f"{release} of A Link to the Past, which the engine does not fit"
    if not japanese:
        return None
    if header.version:
        return f"the later Japanese revision 1.{header.version}, which the engine does not fit"
    if len(data) < ROM_SIZE:
        return f"truncated: it has {len(data):,} of {ROM_SIZE:,} bytes"
    return "a modified or damaged copy of Japan 1.0"


JAPAN_1_0 = SourceRom(
    CATALOG.roms[0],
    md5s=("03a63945398191337e896e5771f77173",),
    clean=without_copier_header,
    describe=_describe,
)
ENGINE = EngineFile(
    "basepatch.bmbp",
    sha256="bfb2d4e5763aac3dc47b4524c07181ec3c20b8e8561b2b1bfd927f7704745fd4",
    urls=tuple(
        f"https://raw.githubusercontent.com/{repository}/{_COMMIT}/data/basepatch.bmbp"
        for repository in ("ArchipelagoMW/Archipelago", "Berserker66/MultiWorld-Utilities")
    ),
)
ENGINE_RESULT_MD5 = "5fef983a09ae2fe83ea633a37dea224c"


def engine_bsdiff(engine: bytes) -> bytes:
    """Take the patch out of a `.bmbp` file whose hash has been checked."""
    return bytes(yaml.safe_load(lzma.decompress(engine))["patch"])
