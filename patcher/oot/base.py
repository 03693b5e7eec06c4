"""Describes a world for `engine_script.py`, which has the engine build our base image from it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from moonpearl.model.errors import BadInput
from moonpearl.model.identity import hash_icons
from moonpearl.model.oot.starting import LISTS, starting_items
from moonpearl.model.oot.tables import (
    LOCATIONS,
    OCARINA_BUTTONS,
    REWARDS,
    SONGS,
    TOKEN,
    TRADE_ITEMS,
    TRIALS,
)
from moonpearl.model.seed import MOST_WORLDS, Pearl, World
from moonpearl.patcher.oot import cosmetics, entrances, items, shops, texts
from moonpearl.patcher.oot.settings import engine_settings, trade_items
from moonpearl.rom_layouts.oot import text
from moonpearl.rom_layouts.oot.tables import MOST_GIVEN

Json = dict[str, Any]

_PLENTY = 999
"""The engine cuts rupees and ammunition down to what the player can carry."""
_AMMUNITION = {
    "Deku Stick Capacity": "Deku Sticks",
    "Deku Nut Capacity": "Deku Nuts",
    "Bomb Bag": "Bombs",
    "Bow": "Arrows",
    "Slingshot": "Deku Seeds",
}
_RING = "Small Key Ring "
_FIRST_BOMBCHUS = 20
_ALL_TOKENS = 100
_PASSWORD_LENGTH = 6
_TRUE_IN_ANY_SEED = ("altar", "warp_songs_and_owls")


class _Rolls(Struct):
    """Those that the patcher reads itself. The engine checks the others."""

    trials: list[str] = []
    mq_dungeons: list[str] = []
    skipped_locations: Annotated[list[str], Meta(max_length=MOST_GIVEN)] = []
    reward_areas: dict[str, tuple[Annotated[int, Meta(ge=1, le=MOST_WORLDS)], str]] = {}
    password: Annotated[str, Meta(max_length=_PASSWORD_LENGTH)] = ""


class _Starts(Struct):
    starting_equipment: list[str] = []
    starting_inventory: list[str] = []
    starting_songs: list[str] = []
    starting_items: dict[str, int] = {}
    starting_hearts: int = 3


def check_world(pearl: Pearl) -> None:
    """Refuse names that the game does not have, before the engine is fetched."""
    world = pearl.world
    try:
        rolls = msgspec.convert(world.rolls, _Rolls)
        starts = msgspec.convert(world.settings, _Starts)
    except msgspec.ValidationError as error:
        raise BadInput(f"This world is damaged: {error}.") from error
    known: list[tuple[Iterable[str], Collection[str]]] = [
        (rolls.skipped_locations, world.placements),
        (rolls.reward_areas, REWARDS),
        (rolls.password, OCARINA_BUTTONS),
        *((getattr(starts, name), valid) for name, valid in LISTS.items()),
    ]
    if unknown := [name for names, valid in known for name in names if name not in valid]:
        raise BadInput(f"This world is damaged: its rolls or starting items name {unknown[0][:60]!r}.")
    items.overrides_of(pearl)
    entrances.check_names(pearl.world.entrances)
    texts.messages_of(pearl)


def _keys_on(ring: str, world: World) -> list[str]:
    """The engine fails to put some rings in a new save, and so is given their keys."""
    place, mq_dungeons = ring.removeprefix(_RING), world.rolls.get("mq_dungeons", ())
    with_boss_key = world.settings.get("keyring_give_bk") and "Temple" in place
    wanted = (f"Small Key {place}", f"Boss Key {place}" if with_boss_key else None)
    return [at.vanilla for at in LOCATIONS.values() if at.vanilla and at.vanilla in wanted and at.exists(mq_dungeons)]


def _new_save_items(world: World) -> Counter[str]:
    settings, held = world.settings, starting_items(world.settings)
    skipped = (world.placements[location] for location in world.rolls.get("skipped_locations", ()))
    held.update(placed.item for placed in skipped if placed.owner == world.slot)
    for ring in [item for item in held if item.startswith(_RING)]:
        del held[ring]
        held.update(_keys_on(ring, world))
    filled = [ammunition for holder, ammunition in _AMMUNITION.items() if held[holder]]
    filled += ["Deku Sticks", "Deku Nuts"] if settings.get("start_with_consumables") else []
    filled += ["Rupees"] if settings.get("start_with_rupees") else []
    for item in filled:
        held[item] = held[item] or _PLENTY
    if "bombchus" in settings.get("starting_inventory", ()):
        held["Bombchus"] = max(held["Bombchus"], _FIRST_BOMBCHUS)
    return held


def _placements(pearl: Pearl) -> Json:
    """The engine sees a look-alike for each item that it does not know, and we write over that."""
    models, placements = items.disguises(pearl), {}
    for name, placed in pearl.world.placements.items():
        stand_in = items.stand_in_at(pearl, name)
        item = stand_in.looks_like if stand_in else placed.item
        placements[name] = {"item": item, "player": placed.owner, "model": models.get(name)}
    return placements


def _holds_others(world: World, kind: str, usual: tuple[str, ...]) -> bool:
    """A cutscene can give only its own kind of item, and only to this player."""
    held = (placed for name, placed in world.placements.items() if LOCATIONS[name].kind == kind)
    return any(placed.item not in usual or placed.owner != world.slot for placed in held)


def _settings(pearl: Pearl) -> Json:
    world = pearl.world
    settings = engine_settings(world) | {
        "world_count": len(pearl.players),
        "hint_dist": "useless",
        "hint_dist_user": {},
        "item_hints": [],
        "ocarina_songs": "off",
        "starting_items": {},
        "starting_equipment": [],
        "starting_inventory": [],
        "starting_songs": [],
        "starting_hearts": 3,
        "user_message": text.in_ascii(world.settings.get("user_message", "")),
    }
    if len(pearl.players) > 1:
        # A line that the world does not bring would speak of the look-alikes.
        told = {
            *_TRUE_IN_ANY_SEED,
            *("ganondorf" if hint.kind == "light_arrows" else hint.kind for hint in world.texts),
        }
        settings["misc_hints"] = [kind for kind in engine_settings(world)["misc_hints"] if kind in told]
    return settings


def describe(pearl: Pearl, options: Mapping[str, Any]) -> Json:
    world = pearl.world
    held, password = starting_items(world.settings), world.rolls.get("password", "")
    tokens_leave_pool = world.settings.get("tokensanity", "off") != "off"
    return {
        "seed": pearl.seed_id,
        "player": world.slot,
        "settings": _settings(pearl),
        "cosmetics": cosmetics.for_engine(options),
        "icons": hash_icons(pearl.seed_id),
        "password": [OCARINA_BUTTONS.index(button) + 1 for button in password] or [0] * _PASSWORD_LENGTH,
        "trials": world.rolls.get("trials", TRIALS),
        "songs": world.rolls.get("songs", {}),
        "mq_dungeons_mode": world.settings.get("mq_dungeons_mode", "vanilla"),
        "entrances": world.entrances,
        "blue_warps": entrances.moved_blue_warps(world.entrances),
        "placements": _placements(pearl),
        "deals": {name: price for name, price in shops.deal_prices(world).items() if LOCATIONS[name].kind == "Shop"},
        "scrub_prices": shops.scrub_prices(world),
        "trade_item": next(iter([*(item for item in TRADE_ITEMS if held[item]), *trade_items(world)]), None),
        "tokens": _ALL_TOKENS + (0 if tokens_leave_pool else held[TOKEN]),
        "songs_as_items": _holds_others(world, "Song", SONGS),
        "rewards_as_items": _holds_others(world, "Boss", REWARDS),
        "starting_items": held,
        "new_save_items": _new_save_items(world),
        "reserved_messages": {number: (len(each.data), each.box) for number, each in texts.messages_of(pearl).items()},
    }
