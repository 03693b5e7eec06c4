"""Start flags, the ship, and the small edits that the engine is always played with.

Flags, offsets and bytes are facts from Karanum/gs2-randomiser2 (MIT).
"""

from typing import NamedTuple

from moonpearl.model.golden_sun.rolls import djinn_of
from moonpearl.model.golden_sun.tables import DJINN_FLAGS
from moonpearl.model.seed import Settings, World
from moonpearl.rom_layouts.golden_sun import tables
from moonpearl.rom_layouts.golden_sun.map_code import Edit, edit_files

GUIDE_LINES = (0x1570, 0x1572, 0x1576)
"""What the three guides on Idejima say. The line after each is what they think."""

_ALWAYS_SET = (0xF22, 0x873, 0x844, 0x863, 0x864, 0x865, 0x867)
_SCENES_SEEN = (
    "848 84B 86C 86D 86E 86F 872 880 88F 890 891 892 893 894 895 896 8A9 8AC 8B2 8B3 8B4 8BD 8DD 8F0 8F1 8F3 8F5 "
    "8F6 8FC 8FE 904 908 90C 910 911 913 916 91B 91C 91D 924 928 929 92A 94F 961 962 964 965 966 968 969 96A 971 "
    "973 974 980 981 9B1 9C0 9C1 9C2 A2E A6C A78 A8C "
)
_SHIP_FLAGS = {"vanilla": (), "door_unlocked": (0x985,), "from_start": (0x985, 0x982, 0x983, 0x8DE, 0x907)}

_PARTY_MEMBERS = [0xD00, 0xD01, 0xD02, 0xD03, 0xD05, 0xD06, 0xD07]

_SKIP_PASSWORD_PROMPT = Edit(1610, 0x4B6, b"\x5b\xe0", as_stored=True)
_MEND_KIBOMBO = Edit(1648, 0x7520, b"\xed\xb8", as_stored=True)
_MADRA, _MADRA_DJINNI_SPRITE, _VENUS_SPRITE = 1625, 0x23D8, 0xF3
_LET_THE_PARTY_BOARD = Edit(1623, 0x1DA2, b"\xe0\xbd")

_ROM_EDITS = {
    0x4D62E: b"\x00\xe0",  # No "Update" in the main menu.
    0xFBA18: b"\x2c\xba",  # Equipment shows its boost to critical hits.
}

_IDEJIMA, _PEOPLE, _EVENTS, _FIRST_PERSON = 1616, 0x3844, 0x391C, 8
_ITEM_SPRITE = 0x1E9
_GUIDES = ((0x9D, 0x190, 0x2A8), (0xDC, 0x160, 0x278), (0x79, 0x100, 0x280))


def start_flags(settings: Settings) -> list[int]:
    scenes = [int(flag, 16) for flag in _SCENES_SEEN.split()] if settings["skip_cutscenes"] else []
    return [*_ALWAYS_SET, *scenes, *_SHIP_FLAGS[settings["ship"]]]


def _person(sprite: int, x: int, y: int, **fields: int) -> bytes:
    return tables.VILLAGER.build(
        {"sprite": sprite, "x": {"whole": x}, "height": {"whole": 0}, "y": {"whole": y}} | fields
    )


def _guide_count(settings: Settings) -> int:
    return 3 if settings["hints"] else 2


def sheba_object(settings: Settings) -> int:
    """Return the number of what stands in Sheba's place, after the guides."""
    return _FIRST_PERSON + _guide_count(settings)


def _guides(count: int) -> list[Edit]:
    people = events = b""
    for index, (sprite, x, y) in enumerate(_GUIDES[:count]):
        people += _person(sprite, x, y, flags=1)
        for line, trigger in enumerate((tables.TALK, tables.MIND_READ), GUIDE_LINES[index]):
            events += tables.CONVERSATION.build({"trigger": trigger, "person": _FIRST_PERSON + index, "line": line})
    return [Edit(_IDEJIMA, _PEOPLE, people), Edit(_IDEJIMA, _EVENTS, events)]


class _Pickup(NamedTuple):
    """An object in a character's place, which hands over what the place holds."""

    file: int
    person_at: int
    event_at: int
    number: int
    flag: int
    x: int
    y: int
    script: int

    def edits(self) -> list[Edit]:
        talk = {"trigger": tables.TALK, "person": self.number, "hidden_by": self.flag, "line": self.script}
        return [
            Edit(self.file, self.person_at, _person(_ITEM_SPRITE, self.x, self.y, hidden_by=self.flag, flags=2)),
            # Idejima's list of events has no row to spare.
            Edit(self.file, self.event_at, tables.CONVERSATION.build(talk), inserts=self.file == _IDEJIMA),
        ]


def _pickups(settings: Settings) -> list[_Pickup]:
    past_guides = _guide_count(settings) * tables.VILLAGER.sizeof()
    sheba = _Pickup(
        _IDEJIMA, _PEOPLE + past_guides, _EVENTS + past_guides, sheba_object(settings), 0xD06, 0x38, 0x2C0, 0x020082B5
    )
    piers = _Pickup(1648, 0x6C48, 0x7590, 0x1A, 0xD07, 0x80, 0x170, 0x02009319)
    isaacs_party = [
        _Pickup(1684, 0x5228 + 24 * n, 0x5E7C + 12 * n, _FIRST_PERSON + n, 0xD00 + n, 0x78 + 24 * n, 0x160, 0x02009D98)
        for n in range(4)
    ]
    return [sheba, piers, *isaacs_party]


def djinn_map(world: World) -> list[list[dict[str, int]]]:
    numbers = {name: divmod(number, tables.DJINN_PER_ELEMENT) for number, name in enumerate(DJINN_FLAGS)}
    found = [{"index": numbers[name][1], "element": numbers[name][0]} for name in djinn_of(world).values()]
    return [found[first : first + tables.DJINN_PER_ELEMENT] for first in range(0, len(found), tables.DJINN_PER_ELEMENT)]


def map_edits(world: World) -> list[Edit]:
    settings = world.settings
    in_madra = list(DJINN_FLAGS).index(djinn_of(world)["Djinni Char"]) // tables.DJINN_PER_ELEMENT
    edits = [
        _SKIP_PASSWORD_PROMPT,
        _MEND_KIBOMBO,
        Edit(_MADRA, _MADRA_DJINNI_SPRITE, bytes([_VENUS_SPRITE + in_madra])),
        *_guides(_guide_count(settings)),
    ]
    if settings["ship"] == "door_unlocked":
        edits.append(_LET_THE_PARTY_BOARD)
    if settings["character_shuffle"]:
        edits += [edit for pickup in _pickups(settings) for edit in pickup.edits()]
    return edits


def write_story(image: bytearray, world: World) -> None:
    tables.START_FLAGS.write(image, [*start_flags(world.settings), 0])
    tables.DJINN_MAP.write(image, djinn_map(world))
    tables.PARTY_SLOTS.write(image, _PARTY_MEMBERS)
    halved = tables.HALVED_ENCOUNTERS if world.settings["encounter_rate"] == "half" else {}
    for offset, data in (_ROM_EDITS | halved).items():
        image[offset : offset + len(data)] = data
    edit_files(image, map_edits(world))
