"""Start flags, the ship, and the small edits that the engine is always played with.

Flags, offsets and bytes are facts from Karanum/gs2-randomiser2 (MIT).
"""

from moonpearl.model.seed import Settings
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.map_code import Edit, edit_files

GUIDE_LINES = (0x1570, 0x1572, 0x1576)
"""What the three guides on Idejima say. The line after each is what they think."""

_ALWAYS_SET = (0xF22, 0x873, 0x844, 0x863, 0x864, 0x865, 0x867)
_SHIP_FLAGS = {"vanilla": (), "door_unlocked": (0x985,), "from_start": (0x985, 0x982, 0x983, 0x8DE, 0x907)}

_PARTY_MEMBERS = [0xD00, 0xD01, 0xD02, 0xD03, 0xD05, 0xD06, 0xD07]

_SKIP_PASSWORD_PROMPT = Edit(1610, 0x4B6, b"\x5b\xe0", as_stored=True)
_MEND_KIBOMBO = Edit(1648, 0x7520, b"\xed\xb8", as_stored=True)
_SHOW_MARS_DJINNI_IN_MADRA = Edit(1625, 0x23D8, b"\xf5")
_LET_THE_PARTY_BOARD = Edit(1623, 0x1DA2, b"\xe0\xbd")

_ROM_EDITS = {
    0x4D62E: b"\x00\xe0",  # No "Update" in the main menu.
    0xFBA18: b"\x2c\xba",  # Equipment shows its boost to critical hits.
}

_IDEJIMA, _PEOPLE, _EVENTS, _FIRST_PERSON = 1616, 0x3844, 0x391C, 8
_GUIDES = ((0x9D, 0x190, 0x2A8), (0xDC, 0x160, 0x278), (0x79, 0x100, 0x280))


def start_flags(settings: Settings) -> list[int]:
    return [*_ALWAYS_SET, *_SHIP_FLAGS[settings["ship"]]]


def _guides(count: int) -> list[Edit]:
    people = events = b""
    for index, (sprite, x, y) in enumerate(_GUIDES[:count]):
        people += tables.VILLAGER.build(
            {"sprite": sprite, "x": {"whole": x}, "height": {"whole": 0}, "y": {"whole": y}}
        )
        for line, trigger in enumerate((tables.TALK, tables.MIND_READ), GUIDE_LINES[index]):
            events += tables.CONVERSATION.build({"trigger": trigger, "person": _FIRST_PERSON + index, "line": line})
    return [Edit(_IDEJIMA, _PEOPLE, people), Edit(_IDEJIMA, _EVENTS, events)]


def map_edits(settings: Settings) -> list[Edit]:
    edits = [_SKIP_PASSWORD_PROMPT, _MEND_KIBOMBO, _SHOW_MARS_DJINNI_IN_MADRA, *_guides(3 if settings["hints"] else 2)]
    return [*edits, _LET_THE_PARTY_BOARD] if settings["ship"] == "door_unlocked" else edits


def write_story(image: bytearray, settings: Settings) -> None:
    tables.START_FLAGS.write(image, [*start_flags(settings), 0])
    each_in_its_place = [
        [{"index": index, "element": element} for index in range(tables.DJINN_PER_ELEMENT)] for element in range(4)
    ]
    tables.DJINN_MAP.write(image, each_in_its_place)
    tables.PARTY_SLOTS.write(image, _PARTY_MEMBERS)
    for offset, data in _ROM_EDITS.items():
        image[offset : offset + len(data)] = data
    edit_files(image, map_edits(settings))
