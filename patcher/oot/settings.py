"""A world's settings as the engine takes them."""

from typing import Any

from moonpearl.model.oot.tables import TRADE_ITEMS, TRIALS
from moonpearl.model.seed import World

_DEFAULTS = {"misc_hints": ["altar", "ganondorf", "warp_songs_and_owls"]}
_DRAWN_ALREADY = ("trials_random", "chicken_count_random", "big_poe_count_random", "randomize_settings")
_LISTS = ("key_rings", "dungeon_shortcuts", "silver_rupee_pouches")


def trade_items(world: World) -> list[str]:
    """Return what the adult's trade starts with, unless all of it is shuffled."""
    own = [placed.item for placed in world.placements.values() if placed.owner == world.slot]
    found = [] if world.settings.get("adult_trade_shuffle") else world.rolls.get("trade_items", own)
    return [name for name in TRADE_ITEMS if name in found]


def engine_settings(world: World) -> dict[str, Any]:
    """Return settings under which the engine rolls nothing that the world has settled."""
    settings = _DEFAULTS | world.settings | dict.fromkeys(_DRAWN_ALREADY, False)
    settings["trials"] = len(world.rolls.get("trials", TRIALS))
    settings |= {f"{name}_choice": "choice" for name in _LISTS if settings.get(name)}
    for name, none in (("mq_dungeons", "vanilla"), ("empty_dungeons", "none")):
        drawn = world.rolls.get(name, [])
        settings |= {f"{name}_mode": "specific" if drawn else none, f"{name}_specific": drawn}
    if starts := trade_items(world):
        settings["adult_trade_start"] = starts
    return settings
