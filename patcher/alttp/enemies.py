"""Shuffles enemies, their health and their damage.

A stored `.pearl` depends on every draw here and on the tables that are drawn from: add a stream, never change one.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from moonpearl.model.streams import Stream
from moonpearl.rom_layouts.alttp import sprites as layout
from moonpearl.rom_layouts.alttp.bosses import ARENA_ROOMS
from moonpearl.rom_layouts.alttp.enemies import (
    CLEAR_TAGS,
    ENEMIES,
    ESCAPE_ENEMIES,
    ESCAPE_ROOMS,
    FIRST_ITEM,
    SHEETS_OF_SCENERY,
    SLOTS_OF_OTHERS,
    SPARE_SETS,
)
from moonpearl.rom_layouts.alttp.rooms import Header
from moonpearl.rom_layouts.alttp.sprites import RoomSprites, Sprite
from moonpearl.rom_layouts.table import Image, Writes

_SLOTS = range(4)
_HEALTH = {"easy": (1, 3), "hard": (2, 24), "expert": (4, 49)}
_DAMAGE_CLASSES, _HEART = 8, 8
_ESCAPE_CLASSES = 2
"""Rats, ropes and keese choose among the first two for themselves, whatever the table says."""
_LAYER_AND_POSITION, _POSITION = 0x9F, 0x1F


def can_draw(sheets: Sequence[int], kind: int) -> bool:
    return all(sheets[slot] in wanted for slot, wanted in ENEMIES[kind].sheets.items())


class _Place(NamedTuple):
    """A room or an area."""

    kinds: list[int | None]
    """None stands for something unseen, which may make sprites of any kind."""
    must_die: Collection[int]
    """The indexes of those that a shutter, a chest or a key waits for."""
    indoors: bool


class _Shuffler:
    def __init__(self, image: Image, each_alone: bool, stream: Stream) -> None:
        self._each_alone, self._stream = each_alone, stream
        self.sets: list[list[int]] = [list(sheets) for sheets in layout.GRAPHICS_SETS.read(image)]
        for number in SPARE_SETS:
            self.sets[number] = self._new_set()
        self._offered = [[kind for kind in ENEMIES if can_draw(sheets, kind)] for sheets in self.sets]

    def _new_set(self) -> list[int]:
        # Most rooms need one of the two sheets of switches and traps.
        sheets = [0, 0, 0, self._stream.choice((0, 82, 82, 83))]
        for enemy in self._stream.shuffled(ENEMIES.values()):
            if all(sheets[slot] in (0, *wanted) for slot, wanted in enemy.sheets.items()):
                for slot, wanted in enemy.sheets.items():
                    sheets[slot] = sheets[slot] or wanted[0]
        return sheets

    def _choices(self, number: int, place: _Place, must_die: bool) -> list[int]:
        return [
            kind
            for kind in self._offered[number]
            if (ENEMIES[kind].plain or not must_die) and (ENEMIES[kind].indoors or not place.indoors)
        ]

    def shuffle(self, place: _Place, own_set: int) -> tuple[int, dict[int, int]]:
        """Return the place's new set of graphics, and the new kinds by their indexes."""
        # One that must die and is not plain may hang over a pit, or call for a weapon that the logic knows of.
        replaced = {
            index: kind
            for index, kind in enumerate(place.kinds)
            if kind in ENEMIES and kind is not None and (ENEMIES[kind].plain or index not in place.must_die)
        }
        if not replaced or own_set >= len(self.sets):
            return own_set, {}
        own = self.sets[own_set]
        kept_slots = {slot for slot in _SLOTS if own[slot] in SHEETS_OF_SCENERY}
        for index, kind in enumerate(place.kinds):
            if index not in replaced:
                kept_slots.update(_slots_of(kind))
        any_must_die = any(index in place.must_die for index in replaced)
        fitting = [
            number
            for number, sheets in enumerate(self.sets)
            if all(sheets[slot] == own[slot] for slot in kept_slots) and self._choices(number, place, any_must_die)
        ]
        if not fitting:
            return own_set, {}
        number = self._stream.choice(fitting)
        drawn: dict[object, int] = {}
        for index, kind in replaced.items():
            must_die = index in place.must_die
            key = index if self._each_alone else (kind, must_die)
            if key not in drawn:
                drawn[key] = self._stream.choice(self._choices(number, place, must_die))
            replaced[index] = drawn[key]
        return number, replaced


def _slots_of(kind: int | None) -> Collection[int]:
    if kind is None:
        return _SLOTS
    return ENEMIES[kind].sheets if kind in ENEMIES else SLOTS_OF_OTHERS.get(kind, _SLOTS)


def must_die(room: RoomSprites, header: Header) -> list[int]:
    """Return the indexes of the sprites that a shutter, a chest or a key may wait for."""
    if not CLEAR_TAGS.isdisjoint((header.tag_1, header.tag_2)):
        return list(range(len(room.sprites)))
    return [index - 1 for index, sprite in enumerate(room.sprites) if sprite.is_key]


def _shuffle_room(shuffler: _Shuffler, room: RoomSprites, header: Header) -> tuple[RoomSprites, Header]:
    kinds = [None if sprite.is_spawner else sprite.kind for sprite in room.sprites]
    own_set = (header.sprite_set + layout.FIRST_ROOM_SET) % 0x100
    number, replaced = shuffler.shuffle(_Place(kinds, must_die(room, header), indoors=True), own_set)
    # A variant, such as a soldier's patrol, would mean something else to the new kind.
    sprites = (
        Sprite(sprite.y & _LAYER_AND_POSITION, sprite.x & _POSITION, replaced[index]) if index in replaced else sprite
        for index, sprite in enumerate(room.sprites)
    )
    return room._replace(sprites=tuple(sprites)), header._replace(sprite_set=(number - layout.FIRST_ROOM_SET) % 0x100)


def _shuffle_areas(shuffler: _Shuffler, image: Image) -> Writes:
    areas, writes = layout.read_areas(image), Writes()
    cells = [cell for area in areas if area.sprites for cell in area.sets]
    for area in areas:
        own_sets = {cell.read(image) for cell in area.sets}
        # A list that is drawn with two sets, or a set that draws two lists, cannot change alone.
        if len(own_sets) == 1 and all(cells.count(cell) == 1 for cell in area.sets):
            kinds = [sprite.kind for sprite in area.sprites]
            number, replaced = shuffler.shuffle(_Place([*kinds], (), indoors=False), own_sets.pop())
            writes |= dict.fromkeys(area.sets, number)
            writes |= area.writes([replaced.get(index, kind) for index, kind in enumerate(kinds)])
    return writes


def shuffle_enemies(
    image: Image, mode: str, escape: bool, rooms: dict[int, RoomSprites], headers: list[Header], stream: Stream
) -> Writes:
    """Change `rooms` and `headers`, and return the other writes. With `escape`, the castle keeps its soldiers."""
    shuffler = _Shuffler(image, mode == "random", stream)
    left_alone = {arena.room for arena in ARENA_ROOMS.values()} | (ESCAPE_ROOMS if escape else set())
    for number, room in rooms.items():
        if number not in left_alone:
            rooms[number], headers[number] = _shuffle_room(shuffler, room, headers[number])
    return _shuffle_areas(shuffler, image) | {layout.GRAPHICS_SETS: shuffler.sets}


def health_writes(image: Image, level: str, stream: Stream) -> Writes:
    """Bosses, and enemies that only arrows or bombs kill, keep their health."""
    health = list(layout.HEALTH.read(image))
    for kind in ENEMIES:
        drawn = stream.between(*_HEALTH[level])
        health[kind] = health[kind] if health[kind] == 0xFF else drawn
    return {layout.HEALTH: health}


def _damage_row(mode: str, is_gentle: bool, stream: Stream) -> list[int]:
    """Return eighths of a heart, for green, blue and red mail."""
    limit = 4 * _HEART if mode == "shuffled" else 8 * _HEART
    green = stream.between(0, _HEART) if is_gentle else stream.below(limit)
    if mode == "shuffled":
        return [green, green * 3 // 4, green * 3 // 8]
    return [green, stream.below(limit), stream.below(limit)]


def damage_writes(image: Image, mode: str, escape: bool, stream: Stream) -> Writes:
    """With `escape`, no enemy in it takes more than a heart."""
    contact, gentle = list(layout.CONTACT.read(image)), ESCAPE_ENEMIES if escape else ()
    for kind in range(FIRST_ITEM):
        contact[kind] = contact[kind] & 0xF0 | stream.below(_ESCAPE_CLASSES if kind in gentle else _DAMAGE_CLASSES)
    classes = range(len(layout.DAMAGE.read(image)))
    rows = [_damage_row(mode, escape and number < _ESCAPE_CLASSES, stream) for number in classes]
    return {layout.CONTACT: contact, layout.DAMAGE: rows}
