"""The engine of Karanum/gs2-randomiser2 (MIT). Its files are JavaScript, from which we read only literal writes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun.tables import FIRST_CHARACTER, PARTY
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
_PORTRAIT_FILE = "icons/character_icons.js"
_PINS_BY_SETTING = {
    "skip_cutscenes": {
        "patches/options/cutscene_skip.js": "3870e3e9656d294c20fefc75a975ad3799c4a9cea855539020fc5d9722618c1b"
    },
    "character_shuffle": {
        "patches/options/add_character_items.js": "eb66a22cb95d313ab31cdd0f5ac9d5bcaa8c687f53ef54195d08d5340458e940",
        _PORTRAIT_FILE: "a715db862f47508d0f1ca17fbef74744d7cb50237d0bb7a11cad95675acd297d",
    },
}


def _files(pins: Mapping[str, str]) -> tuple[EngineFile, ...]:
    return tuple(EngineFile(name, sha256, (f"{_FOLDER}/{name}",)) for name, sha256 in pins.items())


ENGINE_FILES = _files(_PINS)
"""In the order in which they are applied."""
FILES_BY_SETTING = {setting: _files(pins) for setting, pins in _PINS_BY_SETTING.items()}

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_NUMBER = r"(?:0x[0-9A-Fa-f]+|\d+)"
_LIST = r"\[[\s\dA-Fa-fx,]*\]"
_TARGET = r"\b(?:rom|mapCode\[(\d+)\]\[1\])"
_STATEMENT = re.compile(
    rf"\b(writeArray|write16b|write32b)\(\s*{_TARGET},\s*({_NUMBER}),\s*({_LIST}|{_NUMBER})\s*\)"
    rf"|{_TARGET}\[({_NUMBER})\]\s*=\s*({_NUMBER})\s*;"
)
_ICON = re.compile(rf"\b([a-z]+)(?:Item)?Icon\s*=\s*({_LIST})")
_CALL = re.compile(r"^\s*(\w+)\((mapCode\[\d+\](?:, mapCode\[\d+\])*)\);", re.MULTILINE)
_WIDTHS = {"write16b": 2, "write32b": 4}


class Write(NamedTuple):
    file: int | None
    """The map code written to, if not the ROM itself."""
    offset: int
    data: bytes


def _bytes_of(literal: str, width: int = 1) -> bytes:
    return b"".join(int(number, 0).to_bytes(width, "little") for number in re.findall(_NUMBER, literal))


def _with_calls_inlined(code: str) -> str:
    """Replace each call that passes maps' code by the function's body, with those maps in its parameters' places."""
    calls, bodies = _CALL.findall(code), []
    for function, arguments in calls:
        for parameters, body in re.findall(rf"^function {function}\((.*?)\)(.*?)^}}", code, re.MULTILINE | re.DOTALL):
            given: dict[str, str] = dict(zip(parameters.split(", "), arguments.split(", "), strict=True))
            bodies.append("".join(given.get(word, str(word)) for word in re.split(r"\b(\w+)\b", body)))
    return "\n".join(bodies) if calls else code


def parse_writes(source: bytes) -> list[Write]:
    writes = []
    for match in _STATEMENT.finditer(_with_calls_inlined(_COMMENT.sub("", source.decode()))):
        call, file, offset, literal = match.groups()[:4] if match[1] else ("", *match.groups()[4:])
        writes.append(Write(int(file) if file else None, int(offset, 0), _bytes_of(literal, _WIDTHS.get(call, 1))))
    return writes


def parse_icons(source: bytes) -> dict[str, bytes]:
    """Return the pictures by name: a class of another player's item, or a character in lower case."""
    return {kind: _bytes_of(literal) for kind, literal in _ICON.findall(source.decode())}


def _add_icons(image: bytearray, pictures: Mapping[str, bytes]) -> None:
    pointers = tables.RETAIL_ICONS.read(image)[:-1]
    pointers += [0] * (tables.RETAIL_ICON_COUNT - len(pointers))
    data, pairs = b"", []
    codes = {kind: stand_in.code for kind, stand_in in STAND_INS.items()}
    codes |= {name.lower(): FIRST_CHARACTER + number for number, name in enumerate(PARTY) if name.lower() in pictures}
    for kind, code in codes.items():
        pairs.append({"contents": code, "icon": len(pointers)})
        pointers.append(tables.BUS + tables.ICON_PICTURES.offset + len(data))
        data += pictures[kind]
    tables.ICONS.write(image, pointers)
    tables.ICON_PICTURES.write(image, data)
    tables.ICON_OF_CONTENTS.write(image, pairs)
    for pointer in tables.ICON_LIST_POINTERS:
        pointer.write(image, tables.BUS + tables.ICONS.offset)
    tables.ICON_LIST_END.write(image, tables.BUS + tables.ICONS.offset + 4 * len(pointers))


def install(rom: bytes, sources: Mapping[str, bytes], sheba_object: int = 0) -> bytearray:
    """Return the ROM with the engine's files applied, in the order of `sources`."""
    image, edits = bytearray(tables.PATCHED_SIZE), []
    image[: len(rom)] = rom
    for name, source in sources.items():
        # That is the one variable among the engine's bytes.
        for file, offset, data in parse_writes(source.replace(b" eventId,", b" %d," % sheba_object)):
            if file is None and offset + len(data) <= len(image):
                image[offset : offset + len(data)] = data
            elif file is not None and file in FILES:
                edits.append(Edit(file, offset, data))
            else:
                raise BadInput(f"The engine's {name} writes outside the game. Use the pinned engine.")
    edit_files(image, edits)
    _add_icons(image, parse_icons(sources[ICON_FILE] + sources.get(_PORTRAIT_FILE, b"")))
    return image
