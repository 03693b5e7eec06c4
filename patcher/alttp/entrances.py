"""Writes a layout of doors and exits with the engine switches that depend on it, and reads it back."""

from collections.abc import Mapping

from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import World
from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.worlds import look_up, unusable
from moonpearl.rom_layouts.alttp import entrances as layout
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.table import Image, Writes

_HOULIHAN = "Chris Houlihan Room Exit"
_CHAPEL = "Inverted Dark Sanctuary"

# At these doors Link would come out inside a seal that has not been opened, so he is put clear of it.
_CLEAR_OF_TOWER = {0x0C: 0x00A4}
CLEAR_OF_ALL_SEALS = _CLEAR_OF_TOWER | {0x59: 0x00F8, 0x4A: 0x0640, 0xD6: 0x0134}
# While doors are coupled, one can leave by these exits only after going in by the same door.
_DEAD_END_EXITS = {
    *(f"{dungeon} Exit" for dungeon in ("Eastern Palace", "Tower of Hera", "Thieves Town", "Ice Palace")),
    *(f"{dungeon} Exit" for dungeon in ("Misery Mire", "Palace of Darkness", "Swamp Palace", "Ganons Tower")),
    "Skull Woods Final Section Exit",
    "Desert Palace Exit (North)",
    "Agahnims Tower Exit",
    "Spiral Cave Exit (Top)",
    "Superbunny Cave Exit (Bottom)",
    "Turtle Rock Ledge Exit (East)",
}


def door_targets(world: World, rolls: Rolls) -> dict[str, str]:
    """Return where each listed door leads, take-any caves included."""
    return world.entrances | {cave.door: name for name, cave in rolls.take_any.items()}


def entrance_writes(world: World, settings: Settings, rolls: Rolls) -> Writes:
    doors = layout.doors(settings.inverted)
    targets, exits = door_targets(world, rolls), world.exits
    if not settings.inverted:
        # The reference writes these rows in every seed, shuffled or not.
        targets = {"Links House": "Links House Exit"} | targets
        exits = {"Links House Exit": "Links House", _HOULIHAN: "Links House"} | exits
    ids = layout.ENTRANCE_IDS | {name: cave.entrance_id for name, cave in rolls.take_any.items()}
    writes: Writes = {}
    for door, target in targets.items():
        writes |= dict.fromkeys(look_up(doors, door, "door").cells, look_up(ids, target, "interior"))
    for name, door in exits.items():
        outside = _outside(doors, door)
        position = outside | {"link_y": _link_y(name, outside, settings)}
        writes |= {table: position[column] for column, table in look_up(layout.EXIT_ROWS, name, "exit").items()}
    if settings.inverted:
        writes |= _chapel_writes(next((door for door, target in targets.items() if target == _CHAPEL), _CHAPEL))
    return writes | _switch_writes(targets, settings)


def _outside(doors: Mapping[str, layout.Door], name: str) -> dict[str, int]:
    if not (outside := look_up(doors, name, "door").outside):
        raise unusable(f"an exit comes out of {name}, which is a hole")
    return outside


def _link_y(exit_name: str, outside: Mapping[str, int], settings: Settings) -> int:
    if not settings.shuffled or (settings.entrances != "insanity" and exit_name in _DEAD_END_EXITS):
        return outside["link_y"]
    moved = _CLEAR_OF_TOWER if settings.entrances in ("simple", "restricted") else CLEAR_OF_ALL_SEALS
    return moved.get(outside["room"], outside["link_y"])


def _chapel_writes(door: str) -> Writes:
    doors = layout.doors(inverted=True)
    outside = _outside(doors, door)
    scroll = {column: outside[column] for column in ("unknown_1", "unknown_2")}
    return {
        layout.CHAPEL_HAS_EXIT: 1,
        layout.CHAPEL_DOOR: doors[door].number,
        layout.CHAPEL_POSITION: {
            key: value for key, value in outside.items() if not key.startswith(("unknown", "door"))
        },
        layout.CHAPEL_SCROLL: scroll,
    }


def _switch_writes(targets: Mapping[str, str], settings: Settings) -> Writes:
    def stays(door: str, interior: str) -> bool:
        return targets.get(door, interior) == interior

    pyramid_hole = "Inverted Pyramid Hole" if settings.inverted else "Pyramid Hole"
    smith_may_be_walled_in = settings.shuffled and (settings.entrances != "simple" or settings.inverted)
    return {
        switches.ENTRANCES_SHUFFLED: settings.shuffled,
        switches.RESPAWN_AT_PYRAMID: stays(pyramid_hole, "Pyramid"),
        switches.CASTLE_SIDES_SHUT_IN_RAIN: settings.shuffled and settings.world == "standard",
        switches.SWAMP_STAYS_DRAINED: not (stays("Dam", "Dam") and stays("Swamp Palace", "Swamp Palace Exit")),
        switches.POWDER_AT_ONCE: not stays("Potion Shop", "Potion Shop"),
        switches.SMITH_USES_CONNECTORS: smith_may_be_walled_in,
        **dict.fromkeys(switches.TURTLE_ROCK_WALLS_OPEN, settings.shuffled or settings.inverted),
    }


def read_entrances(image: Image, shop_doors: Mapping[str, str]) -> dict[str, str]:
    """Decode the door table. `shop_doors` tells apart the shops and take-any caves that share a room."""
    inverted = switches.INVERTED.read(image)
    unclaimed: dict[int, list[str]] = {}
    for name, number in sorted(layout.ENTRANCE_IDS.items()):
        if layout.interior_exists(name, inverted) and name not in shop_doors.values():
            unclaimed.setdefault(number, []).append(name)
    found = {}
    # Twin interiors, such as the healing fairies, are one room to the game, so they are named in order of door.
    for name, door in sorted(layout.doors(inverted).items()):
        number, *others = {cell.read(image) for cell in door.cells}
        if others or not (name in shop_doors or unclaimed.get(number)):
            raise BadInput(f"The image is damaged: {name} leads to no known interior. Patch the ROM again.")
        twins = unclaimed.get(number, [])
        found[name] = shop_doors.get(name) or (twins.pop(0) if len(twins) > 1 else twins[0])
    return {name: found[name] for name in layout.doors(inverted)}


def read_exits(image: Image) -> dict[str, str]:
    inverted = switches.INVERTED.read(image)
    columns = [column for column in layout.EXIT_ROWS[_HOULIHAN] if column != "link_y"]
    by_position = {
        tuple(door.outside[column] for column in columns): name
        for name, door in layout.doors(inverted).items()
        if door.outside
    }
    found = {}
    for name, row in layout.EXIT_ROWS.items():
        # In Inverted the Houlihan room lets out on the pyramid, where there is no door.
        if layout.interior_exists(name, inverted) and not (inverted and name == _HOULIHAN):
            position = tuple(row[column].read(image) for column in columns)
            if position not in by_position:
                raise BadInput(f"The image is damaged: {name} comes out at no known door. Patch the ROM again.")
            found[name] = by_position[position]
    return found
