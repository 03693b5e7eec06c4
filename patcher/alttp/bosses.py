"""Moves bosses to other rooms, and reads back who stands where."""

from collections.abc import Mapping

from moonpearl.model.alttp.bosses import ARENAS, Boss
from moonpearl.patcher.worlds import look_up, unusable
from moonpearl.rom_layouts.alttp import bosses as layout
from moonpearl.rom_layouts.alttp.rooms import Header, Objects, object_writes, read_objects
from moonpearl.rom_layouts.alttp.sprites import RoomSprites, Sprite, read_rooms
from moonpearl.rom_layouts.table import Image, Writes

_SPRITE_SLOTS = 16
_SCENERY_OF = ("Kholdstare", "Vitreous", "Trinexx")
"""In their own rooms the lower layer is theirs, and leaves with them."""


def _sprites(arena: layout.ArenaRoom, boss: Boss, before: RoomSprites) -> RoomSprites:
    own = [Sprite(y + arena.y // 16, x + arena.x // 16, kind) for y, x, kind in layout.BODIES[boss].sprites]
    others = [sprite for sprite in before.sprites if sprite.kind in layout.BYSTANDERS]
    # Vitreous takes over every slot for his small eyes.
    has_room = len(own) + len(others) <= _SPRITE_SLOTS and boss != "Vitreous"
    return before._replace(sprites=(*own, *others) if has_room else tuple(own))


def _without_scenery(header: Header, objects: Objects) -> tuple[Header, Objects]:
    upper = tuple(each for each in objects.upper if each != layout.VITREOUS_GOO)
    return header._replace(layers=0, effect=0), objects._replace(upper=upper, lower=())


def _with_shell(
    arena: layout.ArenaRoom, shell: layout.Shell, header: Header, objects: Objects
) -> tuple[Header, Objects]:
    last = tuple(each for each in objects.last if each[-1] != layout.MOVING_FLOOR_WINDOW)
    upper = tuple(each for each in objects.upper if each[-1] != layout.SAND)
    floors = layout.SEE_THROUGH_FLOOR | objects.floors & 0x0F
    return (
        header._replace(layers=shell.layers, effect=shell.effect),
        objects._replace(floors=floors, upper=upper, lower=shell.objects(arena), last=last),
    )


def move_bosses(
    image: Image, bosses: Mapping[str, Boss], rooms: dict[int, RoomSprites], headers: list[Header]
) -> Writes:
    """Change `rooms` and `headers`, and return the other writes."""
    rebuilt = {}
    for name, boss in bosses.items():
        arena, original = look_up(layout.ARENA_ROOMS, name, "boss room"), ARENAS[name].boss
        if boss in ARENAS[name].barred:
            raise unusable(f"{boss} cannot stand in {name}")
        body, room = layout.BODIES[boss], arena.room
        if boss == original and rooms[room].sprites:
            continue
        rooms[room] = _sprites(arena, boss, rooms[room])
        header, objects = headers[room]._replace(sprite_set=body.sprite_set), read_objects(image, room)
        if original in _SCENERY_OF:
            header, objects = _without_scenery(header, objects)
        if body.shell:
            header, objects = _with_shell(arena, body.shell, header, objects)
        headers[room], rebuilt[room] = header, objects
    if bosses.get("Thieves Town", "Blind") != "Blind":
        # Led into the light, she would turn into Blind beside the other boss.
        cell = rooms[layout.MAIDENS_CELL]
        others = tuple(sprite for sprite in cell.sprites if sprite.kind != layout.MAIDEN)
        rooms[layout.MAIDENS_CELL] = cell._replace(sprites=others)
    return object_writes(rebuilt) | layout.ROUTINES


def read_bosses(image: Image) -> dict[str, str]:
    """Return each room's boss, or nothing if bosses are not shuffled."""
    if any(table.read(image) != value for table, value in layout.ROUTINES.items()):
        return {}
    rooms, by_kind = read_rooms(image), {body.sprites[0].kind: boss for boss, body in layout.BODIES.items()}
    first = {name: rooms[arena.room].sprites[:1] for name, arena in layout.ARENA_ROOMS.items()}
    return {name: by_kind.get(sprite.kind, "nobody") for name, sprites in first.items() for sprite in sprites}
