"""The engine's merged message table, and the two banks of text that it points into."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from construct import Const, Int8ub, Int16ub, Int24ub, RepeatUntil, Struct

from moonpearl.model.errors import BadInput
from moonpearl.model.oot import speakers
from moonpearl.model.oot.tables import SONGS
from moonpearl.rom_layouts.oot import text
from moonpearl.rom_layouts.table import Image, RomTable

USUAL_BOX = 0x23
LONGEST_MESSAGE = 1280
"""The size of the game's buffer."""

BANKS = {8: range(0x8EB000, 0x926000), 7: range(0x92D000, 0x966000)}
END_OF_BANK = 0xFFFD
END_OF_TABLE = 0xFFFF
_REPLACED = 0xFFFE

ENTRY = Struct("id" / Int16ub, "box" / Int8ub, Const(0, Int8ub), "bank" / Int8ub, "offset" / Int24ub)
TABLE = RomTable("messages", 0xB808AC, RepeatUntil(lambda entry, *_: entry["id"] == END_OF_TABLE, ENTRY), room=0x8360)


class Speaker(NamedTuple):
    message: int
    box: int | None = USUAL_BOX
    """The kind and place of the text box, or None to keep the game's."""
    ending: bytes = b""


_ALTAR_BOX = 0x20
BUY = text.choice("Buy", "Don't buy")
_PRIZES = (0x9004, 0x9005, 0x9006, 0x9007, 0x9008, 0x022E)
_OFFERS = (0x405E, 0x304F, 0x500C, 0x6077, 0x006D)
_COMPASSES = {
    **{"Deku Tree": 0x62, "Dodongos Cavern": 0x63, "Jabu Jabus Belly": 0x64, "Forest Temple": 0x65},
    **{"Fire Temple": 0x7C, "Water Temple": 0x7D, "Spirit Temple": 0x7E, "Shadow Temple": 0x7F},
}
SPEAKERS = {
    speakers.CHILD_ALTAR: Speaker(0x707A, _ALTAR_BOX, text.EVENT),
    speakers.ADULT_ALTAR: Speaker(0x7057, _ALTAR_BOX, text.EVENT),
    speakers.GANONDORF: Speaker(0x70CC, None),
    speakers.DAMPES_DIARY: Speaker(0x5003, None),
    "DMT Owl Flight": Speaker(0x3063, None),
    "LH Owl Flight": Speaker(0x4004, None),
    **{spot: Speaker(number) for (spot, _), number in zip(speakers.PRIZE_GIVERS.values(), _PRIZES, strict=True)},
    **{
        speakers.spot_at(merchant): Speaker(number, None, BUY)
        for merchant, number in zip(speakers.MERCHANTS, _OFFERS, strict=True)
    },
    **{f"{song} Warp": Speaker(number, None, text.choice("OK", "No")) for number, song in enumerate(SONGS[6:], 0x088D)},
    **{speakers.compass(dungeon): Speaker(number) for dungeon, number in _COMPASSES.items()},
}
"""Everyone but the gossip stones for whom a seed can have a text."""
RUTO = Speaker(0x4050, None)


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
    entries = TABLE.read(image) if messages else []
    slots, count = _slots(entries), len(entries)
    for number, message in messages.items():
        if len(message) > LONGEST_MESSAGE:
            raise BadInput(
                f"A text of {len(message):,} bytes is too long for the game, which takes {LONGEST_MESSAGE:,}."
            )
        old, slot = slots.get(number, (None, range(0)))
        if len(message) > len(slot):
            slot = _append(entries, number, old.box if old else USUAL_BOX, len(padded(message)))
            if old:
                old.id = _REPLACED
        image[slot.start : slot.stop] = message.ljust(len(slot), b"\0")
    if len(entries) > count:
        TABLE.write(image, entries)


def _append(entries: list[Any], number: int, box: int, size: int) -> range:
    closing = entries[-2]
    slot = BANKS[closing.bank][closing.offset : closing.offset + size]
    if len(slot) < size:
        raise BadInput("This world has more text than the game has room for. Shorten its hints.")
    entries.insert(-2, {"id": number, "box": box, "bank": closing.bank, "offset": closing.offset})
    closing.offset += size
    return slot
