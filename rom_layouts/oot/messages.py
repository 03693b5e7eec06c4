"""The engine's merged message table, and the two banks of text that it points into."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from construct import Const, Int8ub, Int16ub, Int24ub, RepeatUntil, Struct

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.table import Image, RomTable

_USUAL_BOX = 0x23
GANONDORF = 0x70CC
LONGEST_MESSAGE = 1280
"""The size of the game's buffer."""

BANKS = {8: range(0x8EB000, 0x926000), 7: range(0x92D000, 0x966000)}
END_OF_BANK = 0xFFFD
END_OF_TABLE = 0xFFFF
_REPLACED = 0xFFFE

ENTRY = Struct("id" / Int16ub, "box" / Int8ub, Const(0, Int8ub), "bank" / Int8ub, "offset" / Int24ub)
TABLE = RomTable("messages", 0xB808AC, RepeatUntil(lambda entry, *_: entry["id"] == END_OF_TABLE, ENTRY), room=0x8360)


def padded(message: bytes) -> bytes:
    return message + bytes(-len(message) % 4)


def write_empty_table(image: bytearray) -> None:
    closing = {"id": END_OF_BANK, "box": 0, "bank": 8, "offset": 0}
    TABLE.write(image, [closing, {**closing, "id": END_OF_TABLE, "bank": 0}])


def _slots(entries: list[Any]) -> dict[int, tuple[Any, range]]:
    """A message runs up to the next one, and the game takes the first with the id that it wants."""
    slots: dict[int, tuple[Any, range]] = {}
    for entry, following in pairwise(entries):
        if entry.id < END_OF_BANK and entry.bank in BANKS:
            slots.setdefault(entry.id, (entry, BANKS[entry.bank][entry.offset : following.offset]))
    return slots


def read_messages(image: Image) -> dict[int, bytes]:
    """Return each message by its id, with its padding."""
    return {number: bytes(image[slot.start : slot.stop]) for number, (_, slot) in _slots(TABLE.read(image)).items()}


def write_messages(image: bytearray, messages: Mapping[int, bytes]) -> None:
    """Write each message over the old one if it fits, and otherwise after the last.

    No other message moves, because the code holds the offset of one of them.
    """
    entries = TABLE.read(image)
    slots = _slots(entries)
    for number, message in messages.items():
        if len(message) > LONGEST_MESSAGE:
            raise BadInput(
                f"A text of {len(message):,} bytes is too long for the game, which takes {LONGEST_MESSAGE:,}."
            )
        old, slot = slots.get(number, (None, range(0)))
        if len(message) > len(slot):
            slot = _append(entries, number, old.box if old else _USUAL_BOX, len(padded(message)))
            if old:
                old.id = _REPLACED
        image[slot.start : slot.stop] = message.ljust(len(slot), b"\0")
    TABLE.write(image, entries)


def _append(entries: list[Any], number: int, box: int, size: int) -> range:
    closing = entries[-2]
    slot = BANKS[closing.bank][closing.offset : closing.offset + size]
    if len(slot) < size:
        raise BadInput("This world has more text than the game has room for. Shorten its hints.")
    entries.insert(-2, {"id": number, "box": box, "bank": closing.bank, "offset": closing.offset})
    closing.offset += size
    return slot
