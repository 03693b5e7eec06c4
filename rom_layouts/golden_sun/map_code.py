"""Each map's program: compressed Thumb code whose calls are stored as absolute targets."""

import struct
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from construct import GreedyBytes, Int32ul

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.golden_sun.compression import compress, expand
from moonpearl.rom_layouts.golden_sun.tables import BUS
from moonpearl.rom_layouts.table import Image, RomTable

FILES = range(1609, 1723)
POINTERS = RomTable("map code", 0x680000 + 4 * FILES.start, Int32ul[len(FILES)])

_END_OF_SPACE = 0xF9FF00
_MOST_GROWN = 0x8000
"""An edit may add code after a file's end. We know of none that reaches this far."""


class Edit(NamedTuple):
    file: int
    offset: int
    data: bytes
    as_stored: bool = False
    """The bytes go in while calls still hold absolute targets."""
    inserts: bool = False
    """What is there moves up, and is not overwritten."""


def convert_calls(code: bytes, direction: int) -> bytes:
    """Make each call's target relative, as the processor runs it (-1), or absolute, as it is stored (+1)."""
    halves = list(struct.unpack_from(f"<{len(code) // 2}H", code))
    for index, (high, low) in enumerate(pairwise(halves.copy())):
        if high & 0xF800 == 0xF000 and low & 0xF800 == 0xF800:
            target = ((high & 0x7FF) << 11 | low & 0x7FF) + direction * (index + 1)
            halves[index : index + 2] = 0xF000 | target >> 11 & 0x7FF, 0xF800 | target & 0x7FF
    return struct.pack(f"<{len(halves)}H", *halves) + code[2 * len(halves) :]


def _offsets(image: Image) -> dict[int, int]:
    return {file: pointer - BUS for file, pointer in zip(FILES, POINTERS.read(image), strict=True)}


def read_file(image: Image, file: int) -> bytes:
    """Return a file as the processor runs it."""
    return convert_calls(expand(image, _offsets(image)[file])[0], -1)


def holds_edit(image: Image, edit: Edit) -> bool:
    code = read_file(image, edit.file)
    return (convert_calls(code, +1) if edit.as_stored else code).startswith(edit.data, edit.offset)


def _edited(code: bytes, edits: Iterable[Edit]) -> bytes:
    result = bytearray(code)
    for edit in edits:
        end = edit.offset + len(edit.data)
        if end > max(len(code), _MOST_GROWN):
            raise BadInput(f"An edit to map code {edit.file} does not fit it. Use an unmodified ROM and engine.")
        replaced_end = edit.offset if edit.inserts else end
        result = result.ljust(replaced_end, b"\0")
        result[edit.offset : replaced_end] = edit.data
    return bytes(result)


def write_files(image: bytearray, start: int, packed: Mapping[int, bytes]) -> None:
    """Store every compressed file, one after another."""
    data, pointers = bytearray(), []
    for file in FILES:
        data += bytes(-(start + len(data)) % 4)
        pointers.append(BUS + start + len(data))
        data += packed[file]
    RomTable("map code", start, GreedyBytes, room=_END_OF_SPACE - start).write(image, bytes(data))
    POINTERS.write(image, pointers)


def edit_files(image: bytearray, edits: list[Edit]) -> None:
    """Repack the files in place. Those that no edit touches keep their compressed bytes."""
    offsets = _offsets(image)
    starts = sorted(set(offsets.values()))
    ends = dict(pairwise([*starts, expand(image, starts[-1])[1]]))
    packed = {file: bytes(image[start : ends[start]]) for file, start in offsets.items()}
    for file in dict.fromkeys(edit.file for edit in edits):
        own = [edit for edit in edits if edit.file == file]
        code = _edited(expand(packed[file])[0], (edit for edit in own if edit.as_stored))
        code = _edited(convert_calls(code, -1), (edit for edit in own if not edit.as_stored))
        packed[file] = compress(convert_calls(code, +1))
    write_files(image, starts[0], packed)
