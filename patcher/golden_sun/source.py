"""The retail ROM, and what players mistake for it."""

from moonpearl.model.golden_sun import CATALOG
from moonpearl.patcher.roms import SourceRom
from moonpearl.rom_layouts.golden_sun.tables import RETAIL_SIZE, TITLE

_GAME_CODE = slice(TITLE.offset + 12, TITLE.offset + 15)
_LANGUAGE = slice(_GAME_CODE.stop, _GAME_CODE.stop + 1)
_LANGUAGES = {b"J": "Japanese", b"D": "German", b"F": "French", b"S": "Spanish", b"I": "Italian"}


def describe(data: bytes) -> str | None:
    if data[_GAME_CODE] == b"AGS":
        return "the first Golden Sun, not The Lost Age"
    if data[_GAME_CODE] != b"AGF":
        return None
    if data[_LANGUAGE] != b"E":
        return f"the {_LANGUAGES.get(data[_LANGUAGE], 'wrong')} release of The Lost Age, and only the English one works"
    if len(data) > RETAIL_SIZE:
        return "a copy of The Lost Age that is already patched"
    if len(data) < RETAIL_SIZE:
        return "a trimmed or cut-off copy of The Lost Age"
    return "a patched or damaged copy of The Lost Age"


LOST_AGE = SourceRom(CATALOG.roms[0], ("8efe8b2aaed97149e897570cd123ff6e",), describe=describe)
