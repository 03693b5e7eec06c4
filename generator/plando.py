"""The kinds of plando that are more than a location and its item: groups to draw from, and items for other worlds."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.sweep import Spot
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex
from moonpearl.model.seed import Placement, Settings
from moonpearl.model.streams import Stream

_Names = Annotated[list[str], Meta(min_length=1)]


class Group(Struct, forbid_unknown_fields=True, omit_defaults=True):
    items: _Names
    locations: _Names
    count: Annotated[int, Meta(ge=1)] | None = None


def _found(names: NameIndex, typed: str, setting: str) -> str:
    if (name := names.find(typed)) is None:
        raise BadInput(f"{setting} does not take {typed[:80]!r}.{names.advice(typed)}")
    return name


def _items(game: Game) -> NameIndex:
    return NameIndex(game.catalog.item_classes, game.catalog.other_names)


def _locations(game: Game) -> NameIndex:
    return NameIndex(game.locations, game.catalog.other_names)


def spell_names(game: Game, settings: Settings) -> None:
    """Check the names that are this game's, and spell them as it does."""
    items, locations = _items(game), _locations(game)
    for group in settings["plando_groups"]:
        group["items"] = [_found(items, name, "plando_groups") for name in group["items"]]
        group["locations"] = list(
            dict.fromkeys(_found(locations, name, "plando_groups") for name in group["locations"])
        )
    for pins in settings["plando_other_worlds"].values():
        pins |= {location: _found(items, item, "plando_other_worlds") for location, item in pins.items()}


def planned_items(settings: Settings) -> list[str]:
    """Return the player's items that a plando places, in any world. A game that draws its pool draws these."""
    abroad = (item for pins in settings["plando_other_worlds"].values() for item in pins.values())
    return [*settings["plando_items"].values(), *abroad]


def with_groups_drawn(settings: Settings, stream: Stream) -> Settings:
    """Return settings in which each group has become lines of `plando_items`."""
    if not settings["plando_groups"]:
        return settings
    planned = dict(settings["plando_items"])
    for group in (Group(**each) for each in settings["plando_groups"]):
        count = min(len(group.items), len(group.locations), group.count or len(group.items))
        free = [location for location in group.locations if location not in planned]
        if len(free) < count:
            raise DeadEnd(f"other lines of the plando leave too few locations for the group with {group.items[0]}")
        planned |= zip(stream.sample(free, count), stream.sample(group.items, count), strict=True)
    return settings | {"plando_items": dict(sorted(planned.items())), "plando_groups": []}


def pins_abroad(players: Iterable[tuple[str, Game, Settings]]) -> dict[Spot, Placement]:
    """Return what every player's `plando_other_worlds` places. The players come in the order of their slots."""
    by_slot = dict(enumerate(players, 1))
    slots = {name: slot for slot, (name, _, _) in by_slot.items()}
    pins: dict[Spot, Placement] = {}
    for owner, (name, _, settings) in by_slot.items():
        for partner, lines in settings["plando_other_worlds"].items():
            others, setting = NameIndex(other for other in slots if other != name), f"{name}'s plando_other_worlds"
            if (found := others.named(partner)) is None:
                raise BadInput(f"{setting} names {partner[:80]!r}, who is no other player.{others.advice(partner)}")
            pins |= _pins_in(slots[found], by_slot[slots[found]], lines, owner, setting, pins)
    return pins


def _pins_in(
    slot: int,
    player: tuple[str, Game, Settings],
    lines: Mapping[str, str],
    owner: int,
    setting: str,
    taken: Mapping[Spot, Placement],
) -> dict[Spot, Placement]:
    (name, game, settings), pins = player, dict[Spot, Placement]()
    locations = _locations(game)
    for typed, item in lines.items():
        spot = slot, _found(locations, typed, setting)
        if spot in taken or spot in pins or spot[1] in settings["plando_items"]:
            raise BadInput(f"{setting} has {name}'s {spot[1]}, which another line of a plando fills. Keep one.")
        pins[spot] = Placement(item, owner)
    return pins
