"""Changes inside rooms: waking Zebes, music, door caps and gates."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import count

from moonpearl.model.errors import BadInput
from moonpearl.model.seed import World
from moonpearl.model.super_metroid.keycards import keycard_doors
from moonpearl.model.super_metroid.rolls import rolls_of
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS
from moonpearl.patcher.super_metroid.doors import ENTRIES, EXITS, Records
from moonpearl.rom_layouts.super_metroid import rooms, tables
from moonpearl.rom_layouts.super_metroid.cartridge import Cartridge
from moonpearl.rom_layouts.super_metroid.rooms import Plm
from moonpearl.rom_layouts.table import Image

MORPH_SPOT = "Morphing Ball"
_COLOURS = {
    **{first + step: cap for cap, first in tables.CAP_PLMS.items() for step in tables.CAP_STEPS.values()},
    tables.TORIZO_CAP_PLM: "grey",
}
_MUSIC = {
    **dict.fromkeys(("West Crateria", "Central Crateria", "East Crateria", "Blue Brinstar"), (0x09, 5)),
    **dict.fromkeys(("Green Brinstar", "Pink Brinstar"), (0x0F, 5)),
    **dict.fromkeys(("Red Brinstar", "Kraid's Lair"), (0x12, 5)),
    "Upper Norfair": (0x15, 5),
    "Lower Norfair": (0x18, 5),
    "Wrecked Ship": (0x30, 5),
    "Inner Maridia": (0x1B, 5),
    "Outer Maridia": (0x1B, 6),
    "Tourian": (0x1E, 5),
}
_POWERED_SHIP_TRACK = 6


def wake_zebes(cartridge: Cartridge, image: bytearray) -> None:
    """Make each room's sleeping state a copy of its waking one."""
    for room in ROOMS:
        *others, default = rooms.states_of(cartridge, image, room)
        for state in others:
            if state.condition == rooms.AWAKE:
                default.table.write(image, state.table.read(image))


def write_music(cartridge: Cartridge, image: bytearray, entrances: Collection[str]) -> None:
    """Name the music in each room that would go on playing that of whatever room now comes before it."""
    for room in dict.fromkeys(DOORS[door].room for door in entrances):
        for state in rooms.explorable_states(cartridge, image, room):
            music_set, track = _MUSIC[ROOMS[room].district]
            if ROOMS[room].area == "Wrecked Ship" and state.condition[0] == rooms.BOSS:
                track = _POWERED_SHIP_TRACK
            fields = state.table.read(image)
            if not fields.music_set:
                state.table.write(image, {**fields, "music_set": music_set, "track": fields.track or track})


def wanted_caps(world: World) -> dict[str, str]:
    """Return the caps that must be the same in every state. Three doors change theirs when Phantoon dies."""
    kept = {door: DOORS[door].cap for door in ENTRIES if world.entrances and DOORS[door].partner in EXITS}
    caps: dict[str, str] = {door: cap for door, cap in kept.items() if cap not in ("grey", "eye")}
    # A keycard's door is a PLM of the engine's, which takes the place of any cap.
    return caps | dict(rolls_of(world).caps) | dict.fromkeys(keycard_doors(world.settings), "blue")


def cap_of(plm_type: int) -> str | None:
    return _COLOURS.get(plm_type)


def _is_cap_at(plm: Plm, place: tuple[int, int]) -> bool:
    return plm.type in _COLOURS and (plm.x, plm.y) == place


def _cap_name(plm: Plm) -> str:
    opens = (plm.argument ^ tables.NEVER_OPENS) & tables.GREY_CONDITION
    return "grey" if _COLOURS[plm.type] == "sealed" and opens else _COLOURS[plm.type]


def read_caps(cartridge: Cartridge, image: Image, places: Mapping[str, tuple[int, int]]) -> dict[str, set[str]]:
    """Return the caps that each door has in the states of its room, given where its cap stands."""
    lists = {room: rooms.plm_lists(cartridge, image, room) for room in {DOORS[door].room for door in places}}
    return {
        door: {
            next((_cap_name(plm) for plm in plms if _is_cap_at(plm, place)), "blue") for plms in lists[DOORS[door].room]
        }
        for door, place in places.items()
    }


class PlmEditor:
    """Edits a room's PLM lists in place, and moves a list that grows to spare space."""

    def __init__(self, cartridge: Cartridge, image: bytearray) -> None:
        self._cartridge, self._image = cartridge, image
        self._spare = tables.SPARE_ROOM_DATA.start
        self._unused_bits = count(tables.FIRST_UNUSED_CAP_BIT)

    def _edit(self, room: int, change: Callable[[list[Plm]], list[Plm]]) -> None:
        cartridge, image = self._cartridge, self._image
        moved: dict[int, int] = {}
        for state in rooms.explorable_states(cartridge, image, room):
            fields = state.table.read(image)
            if fields.plms not in moved:
                moved[fields.plms] = self._store(fields.plms, change)
            if moved[fields.plms] != fields.plms:
                state.table.write(image, {**fields, "plms": moved[fields.plms]})

    def _store(self, pointer: int, change: Callable[[list[Plm]], list[Plm]]) -> int:
        before = rooms.read_plms(self._cartridge, self._image, pointer)
        after = change(before)
        if after == before:
            return pointer
        if len(after) == len(before):
            rooms.write_plms(self._cartridge, self._image, pointer, after)
            return pointer
        if self._spare + (len(after) + 1) * tables.PLM_SIZE > tables.SPARE_ROOM_DATA.stop:
            raise BadInput("This world adds more door caps than the game has room for. Generate the seed again.")
        pointer = self._spare
        self._spare = rooms.write_plms(self._cartridge, self._image, pointer, after)
        return pointer

    def keep_morph_spot(self) -> None:
        """The original game takes it away when Zebes wakes."""
        spot = rooms.read_plm(self._cartridge, self._image, self._cartridge.spots[MORPH_SPOT])
        self._edit(SPOTS[MORPH_SPOT].room, lambda plms: plms if spot in plms else [*plms, spot])

    def remove_gates(self, room: int) -> None:
        self._edit(room, lambda plms: [rooms.NOTHING if plm.type in tables.GATE_PLMS else plm for plm in plms])

    def set_caps(self, caps: Mapping[str, str], records: Records) -> None:
        for door, cap in caps.items():
            if door not in records or (cap != "blue" and not records[door].cap_x):
                raise BadInput(f"The world puts a cap on door {door}, which cannot have one. Generate the seed again.")
            room, place = DOORS[door].room, (records[door].cap_x, records[door].cap_y)
            if cap == "blue":
                self._edit(room, partial(_without_cap, place=place))
                continue
            argument = self._bit_of(room, place) | (tables.NEVER_OPENS if cap == "sealed" else 0)
            new = Plm(tables.CAP_PLMS[cap] + tables.CAP_STEPS[DOORS[door].facing], *place, argument)
            self._edit(room, partial(_with_cap, cap=new))

    def _bit_of(self, room: int, place: tuple[int, int]) -> int:
        """A cap that the engine opens beforehand would let the player through to its twin, which then shuts."""
        lists = rooms.plm_lists(self._cartridge, self._image, room)
        bits = [plm.argument & 0xFF for plms in lists for plm in plms if _is_cap_at(plm, place)]
        return bits[0] if bits and bits[0] not in self._cartridge.opened_caps else next(self._unused_bits)


def _without_cap(plms: list[Plm], place: tuple[int, int]) -> list[Plm]:
    def is_eye_part(plm: Plm) -> bool:
        return plm.type in tables.EYE_DOOR_PLMS and plm.x == place[0] and abs(plm.y - place[1]) < 4

    return [rooms.NOTHING if _is_cap_at(plm, place) or is_eye_part(plm) else plm for plm in plms]


def _with_cap(plms: list[Plm], cap: Plm) -> list[Plm]:
    replaced = [cap if _is_cap_at(plm, (cap.x, cap.y)) else plm for plm in plms]
    return replaced if cap in replaced else [*replaced, cap]
