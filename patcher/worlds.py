"""Reads a world for any patcher. It comes from someone else's file, so what the game cannot hold is refused."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

import msgspec

from moonpearl.model.catalog import ItemClass
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl, Placement, World

T = TypeVar("T")


def unusable(fault: str) -> BadInput:
    return BadInput(f"This world cannot be patched: {fault}. Upgrade Moonpearl, or generate the seed again.")


def look_up(table: Mapping[str, T], name: str, what: str) -> T:
    if name not in table:
        raise unusable(f"the game has no {what} {name[:60]!r}")
    return table[name]


def shaped(stored: Mapping[str, object], shape: type[T], what: str) -> T:
    """Return a world's settings or rolls as the struct that the patcher reads."""
    try:
        return msgspec.convert(stored, shape)
    except msgspec.ValidationError as error:
        raise unusable(f"its {what} are wrong ({error})") from error


def check_locations(world: World, locations: Collection[str]) -> None:
    """Refuse a world unless it fills exactly these locations."""
    if odd := sorted(world.placements.keys() ^ set(locations)):
        raise unusable(f"the location {odd[0][:60]!r} is {'unknown' if odd[0] in world.placements else 'empty'}")


def with_stand_ins(pearl: Pearl, locations: Iterable[str], stand_ins: Mapping[ItemClass, str]) -> dict[str, Placement]:
    """Return what the game shows at each location: an item of another game gives way to the stand-in of its class."""
    games, shown = {player.slot: player.game for player in pearl.players}, {}
    for location in locations:
        placed = pearl.world.placements.get(location)
        if placed is None or placed.owner not in games:
            raise unusable(f"it gives {location} no item, or one without an owner")
        is_foreign = games[placed.owner] != pearl.world.game
        item = stand_ins[pearl.foreign_classes.get(location, "progression")] if is_foreign else placed.item
        shown[location] = Placement(item, placed.owner)
    return shown
