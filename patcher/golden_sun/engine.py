"""The engine of Karanum/gs2-randomiser2 (MIT). Its files are JavaScript, from which we read only literal writes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.patcher.engine import EngineFile
from moonpearl.patcher.golden_sun.treasures import STAND_INS
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.map_code import FILES, Edit, edit_files

_FOLDER = (
    "https://raw.githubusercontent.com/Karanum/gs2-randomiser2/dff6fd8f3871f12f80e75a7eb4c6317277f5747a/randomiser"
)
ICON_FILE = "icons/archipelago_icons.js"
_PINS = {
    "patches/innate/teleport.js": "48514e5900eb9bfa717e0ae1dedc54e3b354c068cd2620d4b4b90e8ac52dc463",
    "patches/innate/randomiser_general.js": "04e4a4bfe154599b17fa01bbd84d77a5f15b8dd61693b0042f546419c3576f15",
    "patches/innate/trial_road.js": "f91fb5ccf27ae7a8483595869d1355c9cc6bbfab0ee1cce613d1486dd8ba7fa8",
    "patches/innate/register_back_entrances.js": "2314a11723f4f39d00708d8269991b3c9bde24870e6beebe4da20a95511f47d7",
    "patches/innate/gabomba_puzzle.js": "a2b0dcccf716b53dccd6f663ace57068a369c13b99bb96fea17ee179e89965b9",
    "patches/innate/fast_forging.js": "a6c0fa3fe4c786381ce9042db3b8dce19184c59df46c417a1f71f4774ae246a5",
    "patches/innate/endgame_shortcuts.js": "36436dfa5933711893aa9382644d2f86ceb6af402894ff57dc20578bc5ea23fb",
    "patches/options/archipelago.js": "39e2f1c57e6d0dfbebf69982f3617012dc8ee72da0b6b796b939e71d71e3956b",
    ICON_FILE: "70df8d60e4e6769baa521974cf574ce99c5689e3ccf965aab4b7d52174f83f16",
}
ENGINE_FILES = tuple(EngineFile(name, sha256, (f"{_FOLDER}/{name}",)) for name, sha256 in _PINS.items())
"""In the order in which they are applied."""

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_NUMBER = r"(?:0x[0-9A-Fa-f]+|\d+)"
_LIST = r"\[[\s\dA-Fa-fx,]*\]"
_TARGET = r"\b(?:rom|mapCode\[(\d+)\]\[1\])"
_STATEMENT = re.compile(
    rf"\b(writeArray|write16b|write32b)\(\s*{_TARGET},\s*({_NUMBER}),\s*({_LIST}|{_NUMBER})\s*\)"
    rf"|{_TARGET}\[({_NUMBER})\]\s*=\s*({_NUMBER})\s*;"
)
_ICON = re.compile(rf"\b(\w+)ItemIcon\s*=\s*({_LIST})")
_WIDTHS = {"write16b": 2, "write32b": 4}


class Write(NamedTuple):
    file: int | None
    """The map code written to, if not the ROM itself."""
    offset: int
    data: bytes


def _bytes_of(literal: str, width: int = 1) -> bytes:
    return b"".join(int(number, 0).to_bytes(width, "little") for number in re.findall(_NUMBER, literal))


def parse_writes(source: bytes) -> list[Write]:
    writes = []
    for match in _STATEMENT.finditer(_COMMENT.sub("", source.decode())):
        call, file, offset, literal = match.groups()[:4] if match[1] else ("", *match.groups()[4:])
        writes.append(Write(int(file) if file else None, int(offset, 0), _bytes_of(literal, _WIDTHS.get(call, 1))))
    return writes


def parse_icons(source: bytes) -> dict[str, bytes]:
    """Return the picture for another player's item of each class."""
    return {kind: _bytes_of(literal) for kind, literal in _ICON.findall(source.decode())}


def _add_icons(image: bytearray, pictures: Mapping[str, bytes]) -> None:
    pointers = tables.RETAIL_ICONS.read(image)[:-1]
    pointers += [0] * (tables.RETAIL_ICON_COUNT - len(pointers))
    data, pairs = b"", []
    for kind, stand_in in STAND_INS.items():
        pairs.append({"contents": stand_in.code, "icon": len(pointers)})
        pointers.append(tables.BUS + tables.ICON_PICTURES.offset + len(data))
        data += pictures[kind]
    tables.ICONS.write(image, pointers)
    tables.ICON_PICTURES.write(image, data)
    tables.ICON_OF_CONTENTS.write(image, pairs)
    for pointer in tables.ICON_LIST_POINTERS:
        pointer.write(image, tables.BUS + tables.ICONS.offset)
    tables.ICON_LIST_END.write(image, tables.BUS + tables.ICONS.offset + tables.ICONS.size)


def install(rom: bytes, sources: Mapping[str, bytes]) -> bytearray:
    """Return the ROM with the engine's files applied, in the order of `sources`."""
    image, edits = bytearray(tables.PATCHED_SIZE), []
    image[: len(rom)] = rom
    for name, source in sources.items():
        for file, offset, data in parse_writes(source):
            if file is None and offset + len(data) <= len(image):
                image[offset : offset + len(data)] = data
            elif file is not None and file in FILES:
                edits.append(Edit(file, offset, data))
            else:
                raise BadInput(f"The engine's {name} writes outside the game. Use the pinned engine.")
    edit_files(image, edits)
    _add_icons(image, parse_icons(sources[ICON_FILE]))
    return image
