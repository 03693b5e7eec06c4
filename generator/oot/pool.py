"""The item pool: what the settings decide, and the bottles, trade item and junk that each seed draws."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.oot import items, places
from moonpearl.generator.oot.items import BOTTLES, CAPACITIES, GANONS_KEY, GERUDO_CARD, ROAMING, dungeon_rule, home_of
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.generator.plando import planned_items
from moonpearl.model.oot.starting import skips_zelda, starting_items
from moonpearl.model.oot.tables import (
    CHILD_TRADE_ITEMS,
    ITEMS,
    LOCATIONS,
    REWARDS,
    SONGS,
    TOKEN,
    TRADE_ITEMS,
    TRIFORCE_PIECE,
)
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

ICE_TRAP = "Ice Trap"
_JUNK_WEIGHTS = {
    "Bombs (5)": 8,
    "Bombs (10)": 2,
    "Arrows (5)": 8,
    "Arrows (10)": 2,
    "Deku Nuts (5)": 5,
    "Deku Stick (1)": 5,
    "Deku Seeds (30)": 5,
    "Rupees (5)": 10,
    "Rupees (20)": 4,
    "Rupees (50)": 1,
}
JUNK = (*_JUNK_WEIGHTS, "Recovery Heart", "Bombs (20)", "Arrows (30)", ICE_TRAP)
"""What gives way to added items."""
_STANDS_FOR = {
    "Buy Deku Shield": "Deku Shield",
    "Buy Deku Nut (5)": "Deku Nuts (5)",
    "Buy Deku Stick (1)": "Deku Stick (1)",
    "Buy Bombs (5) for 35 Rupees": "Bombs (5)",
    "Buy Red Potion for 30 Rupees": "Recovery Heart",
    "Buy Green Potion": "Rupees (5)",
    "Buy Arrows (30)": "Arrows (30)",
    "Buy Deku Seeds (30)": "Deku Seeds (30)",
    "Buy Magic Bean": "Magic Bean Pack",
}
_HATCHES_INTO = {"Weird Egg": "Chicken", "Pocket Egg": "Pocket Cucco"}
_DRAWN_INSTEAD = frozenset(("Milk", "Blue Potion", "Rutos Letter", *BOTTLES))
_FOR_SHOPPING = Counter({"Progressive Wallet": 1, "Rupees (200)": 2, "Rupees (50)": 3, "Rupees (20)": 5})
_BOTTLE_SLOTS = 4
_UPGRADES = ("Bow", "Slingshot", "Bomb Bag")
_SPARSE = {"Bombchus (5)": 1, "Bombchus (20)": 0, "Magic Meter": 1, "Double Defense": 0, "Heart Container": 0}
_MOST = {
    "balanced": {},
    "plentiful": {"Piece of Heart": 3},
    "ludicrous": {"Piece of Heart": 3},
    "scarce": _SPARSE | {"Bombchus (10)": 2} | dict.fromkeys(_UPGRADES, 2) | dict.fromkeys(CAPACITIES, 1),
    "minimal": _SPARSE
    | dict.fromkeys(_UPGRADES, 1)
    | dict.fromkeys(("Bombchus (10)", "Piece of Heart", *CAPACITIES), 0),
}
_EXTRA_HEARTS = 8
_IN_A_BOSS_ROOM = 8
"""The most locations that a boss's room can bring to a dungeon."""


def _is_plentiful(settings: Settings) -> bool:
    return bool(settings["item_pool_value"] == "plentiful")


def _is_ludicrous(settings: Settings) -> bool:
    return bool(settings["item_pool_value"] == "ludicrous")


def _letters(settings: Settings) -> int:
    if settings["zora_fountain"] == "open":
        return 0
    return 2 if _is_plentiful(settings) or _is_ludicrous(settings) else 1


def bottle_count(settings: Settings) -> int:
    """Return how many bottles the pool has besides letters, which is negative if the player starts with too many."""
    return _BOTTLE_SLOTS - _letters(settings) - starting_items(settings)["Bottle"]


def trade_items_keep(settings: Settings) -> bool:
    """Whether the engine stops timed trade items from spoiling."""
    doors_move = settings["shuffle_interior_entrances"] != "off" or settings["shuffle_overworld_entrances"]
    return bool(doors_move or settings["adult_trade_shuffle"])


def trade_starts(settings: Settings) -> list[str]:
    """Return the items that the trade may start with. The engine's logic is stuck with a mushroom that can spoil."""
    starts = [item for item in TRADE_ITEMS if item in settings["adult_trade_start"]]
    return [item for item in starts if item != "Odd Mushroom" or trade_items_keep(settings)]


def _trade_item_count(settings: Settings) -> int:
    if settings["adult_trade_shuffle"] or not settings["adult_trade_start"]:
        return 0
    held = starting_items(settings)
    return (2 if _is_plentiful(settings) else 1) - any(held[item] for item in TRADE_ITEMS)


def dungeon_of(item: str) -> str | None:
    """Return the dungeon that a key, map, compass or silver rupee belongs to."""
    home = home_of(item) if item in items.DUNGEON_ITEMS else ""
    return next((dungeon for dungeon in places.AREA_OF if home.startswith(dungeon)), None)


def _bundled(originals: Counter[str], settings: Settings) -> None:
    """Put keys on their rings and silver rupees in their pouches."""
    for place in settings["key_rings"]:
        if items.has_ring(place, settings) and originals.pop(f"Small Key ({place})", 0):
            originals[f"Small Key Ring ({place})"] = 1
        if items.ring_has_boss_key(place, settings):
            originals.pop(f"Boss Key ({place})", 0)
    for puzzle in settings["silver_rupee_pouches"]:
        if originals.pop(f"Silver Rupee ({puzzle})", 0):
            originals[f"Silver Rupee Pouch ({puzzle})"] = 1


def _originals(settings: Settings, rolls: Rolls) -> Counter[str]:
    """Return what the shuffled locations bring to the pool."""
    found = Counter(
        _STANDS_FOR.get(item, item)
        for location, item in places.shuffled(settings, rolls.mq_dungeons).items()
        if item not in _DRAWN_INSTEAD and LOCATIONS[location].kind != "Shop"
    )
    if not settings["adult_trade_shuffle"]:
        del found["Pocket Egg"]
    for egg, bird in _HATCHES_INTO.items():
        if egg not in (*settings["shuffle_child_trade"], *settings["adult_trade_start"]):
            found[bird] = found.pop(egg, 0)
    if settings["blue_fire_arrows"]:
        found["Blue Fire Arrows"] = found.pop("Ice Arrows")
    if settings["shopsanity"] not in ("off", "0"):
        found.update(_FOR_SHOPPING)
    _bundled(found, settings)
    return +found


def _spares(pool: Counter[str], settings: Settings, rolls: Rolls) -> Iterator[str]:
    """Yield what a plentiful pool has one more of."""
    yield from (*items.EQUIPMENT, *CAPACITIES)
    optional = ["Kokiri Sword", "Ocarina", "Magic Bean Pack", GERUDO_CARD, *items.BUTTONS]
    optional += [*TRADE_ITEMS, *CHILD_TRADE_ITEMS]
    optional += SONGS if settings["shuffle_song_items"] == "any" else ()
    optional += REWARDS if settings["shuffle_dungeon_rewards"] in ROAMING else ()
    yield from (item for item in optional if pool[item])
    for item in items.DUNGEON_ITEMS:
        roams = items.is_major(item, settings) and dungeon_rule(item, settings) != "fortress"
        if pool[item] and roams and dungeon_of(item) not in rolls.empty_dungeons:
            yield item


def _taken_by_start(settings: Settings) -> Counter[str]:
    """Return what the starting items take out of the pool."""
    held = starting_items(settings)
    for egg, bird in _HATCHES_INTO.items():
        held[egg] = held[bird] = held[egg] + held[bird]
    held["Magic Bean Pack"] = 2 if held["Magic Bean"] else 0
    if settings["shuffle_dungeon_rewards"] not in ROAMING:
        for reward in REWARDS:
            del held[reward]
    return held


def _settled(settings: Settings, rolls: Rolls) -> Counter[str]:
    """Return the part of the pool that every seed with these settings and dungeons has."""
    pool = _originals(settings, rolls)
    for item in list(pool):
        if item in JUNK or dungeon_rule(item, settings) not in (None, "dungeon", *ROAMING):
            del pool[item]
    if settings["gerudo_fortress"] == "open" and settings["shuffle_gerudo_card"]:
        pool[GERUDO_CARD] = 1
    if settings["shuffle_individual_ocarina_notes"]:
        pool.update(items.BUTTONS)
    for item, most in _MOST[settings["item_pool_value"]].items():
        pool[item] = min(pool[item], most)
    if _is_plentiful(settings):
        pool.update(list(_spares(pool, settings, rolls)))
    if _is_plentiful(settings) or _is_ludicrous(settings):
        pool["Heart Container"] += _EXTRA_HEARTS
    if _is_ludicrous(settings):
        pool = Counter({item: count for item, count in pool.items() if _outlasts_junk(item, settings)})
    pool["Rutos Letter"] = _letters(settings)
    pool[TRIFORCE_PIECE] = settings["triforce_count_per_world"] if settings["triforce_hunt"] else 0
    pool -= _taken_by_start(settings)
    if settings["shuffle_dungeon_rewards"] == "vanilla":
        pool -= Counter(REWARDS)
    return pool


def _outlasts_junk(item: str, settings: Settings) -> bool:
    """Whether a ludicrous pool keeps an item."""
    kept = (*items.QUARTER_HEARTS, *CAPACITIES, *REWARDS, *CHILD_TRADE_ITEMS, TOKEN)
    if item in items.BOMBCHUS:
        return item == "Bombchus (10)"
    if item.startswith(("Map (", "Compass (")):
        return dungeon_rule(item, settings) == "dungeon"
    return item in kept or item in items.DUNGEON_ITEMS or items.is_major(item, settings)


def _copied(settings: Settings, rolls: Rolls) -> list[str]:
    """Return the items with whose copies a ludicrous pool is filled: the major ones that may lie anywhere."""
    counted = (*items.QUARTER_HEARTS, *items.BOMBCHUS, TOKEN, TRIFORCE_PIECE, "Rutos Letter")
    rules = dict.fromkeys(SONGS, settings["shuffle_song_items"])
    rules |= dict.fromkeys(REWARDS, settings["shuffle_dungeon_rewards"])
    further = [
        item
        for item in _settled(settings, rolls)
        if items.is_major(item, settings)
        and item not in counted
        and rules.get(item, dungeon_rule(item, settings)) in (None, "any", "anywhere", "keysanity")
        and dungeon_of(item) not in rolls.empty_dungeons
    ]
    return list(dict.fromkeys([*items.EQUIPMENT, *CAPACITIES, "Bombchus (10)", *further]))


def _spare_copies(settings: Settings, rolls: Rolls) -> list[str]:
    """Return what a pool may have further copies of. A plando can ask a ludicrous one for any major item."""
    if not _is_ludicrous(settings):
        return []
    majors = (item for item in _settled(settings, rolls) if items.is_major(item, settings) and item != TRIFORCE_PIECE)
    return [*_copied(settings, rolls), *items.BOMBCHUS, *majors]


def room_for_junk(settings: Settings, rolls: Rolls) -> int:
    """Return how many locations are left over, which is negative if the items do not fit."""
    spots = len(places.shuffled(settings, rolls.mq_dungeons)) - len(places.fixed(settings))
    if settings["shopsanity"] != "off":
        spots -= len(places.SHELVES) - len(rolls.deals)
    return spots - _settled(settings, rolls).total() - max(bottle_count(settings), 0) - _trade_item_count(settings)


def _junk_spots(settings: Settings, rolls: Rolls) -> int:
    """Return no less than the number of locations that must hold junk."""
    excluded = {*settings["disabled_locations"], *settings["excluded_locations"]}
    spots = places.shuffled(settings, rolls.mq_dungeons)
    count = sum(name in excluded or LOCATIONS[name].dungeon in rolls.empty_dungeons for name in spots)
    return count + (_IN_A_BOSS_ROOM if rolls.empty_dungeons else 0)


def _draw_junk(settings: Settings, rolls: Rolls, stream: Stream) -> dict[str, int]:
    """What a plando names is taken first, so that it always finds its junk in the pool."""
    copied = _copied(settings, rolls) if _is_ludicrous(settings) else []
    planned = Counter(planned_items(settings)) - _settled(settings, rolls)
    fillers = {*JUNK, *_spare_copies(settings, rolls)}
    junk = [item for item in planned.elements() if item in fillers]
    if (room := room_for_junk(settings, rolls) - len(junk)) < 0:
        raise DeadEnd(f"the items need {-room} more locations than there are")
    if copied:
        copies = max(room - _junk_spots(settings, rolls), 0)
        junk += islice(cycle(stream.shuffled(copied)), copies)
        room -= copies
    traps = settings["junk_ice_traps"]
    weights = {ICE_TRAP: 1} if traps in ("mayhem", "onslaught") else _JUNK_WEIGHTS
    if traps == "on":
        weights = weights | {ICE_TRAP: 10}
    kept = {"off": JUNK[:-1], "onslaught": (ICE_TRAP,)}.get(traps, JUNK)
    originals = stream.sample((item for item in _originals(settings, rolls).elements() if item in kept), room)
    junk += [*originals, *(stream.weighted(weights) for _ in range(room - len(originals)))]
    return dict(sorted(Counter(junk).items()))


def draw_pool(settings: Settings, rolls: Rolls, stream: Stream) -> None:
    """Set the rolls' bottles, trade items and junk."""
    planned = planned_items(settings)
    count = max(bottle_count(settings), 0)
    bottles = [item for item in planned if item in BOTTLES]
    rolls.bottles = [*bottles, *(stream.choice(BOTTLES) for _ in range(count))][:count]
    if count := _trade_item_count(settings):
        chosen = [item for item in planned if item in trade_starts(settings)] or [stream.choice(trade_starts(settings))]
        rolls.trade_items = sorted(islice(cycle(chosen), count), key=TRADE_ITEMS.index)
    rolls.junk = _draw_junk(settings, rolls, stream)


def pool_fits(settings: Settings, rolls: Rolls) -> dict[str, bool]:
    """Say for each roll of the pool whether these settings could have drawn it."""
    junk = {*JUNK, *_spare_copies(settings, rolls)}
    return {
        "bottles": len(rolls.bottles) == max(bottle_count(settings), 0) and {*rolls.bottles} <= {*BOTTLES},
        "trade_items": len(rolls.trade_items) == _trade_item_count(settings)
        and {*rolls.trade_items} <= {*trade_starts(settings)},
        "junk": sum(rolls.junk.values()) == room_for_junk(settings, rolls) and rolls.junk.keys() <= junk,
    }


def item_pool(settings: Settings, rolls: Rolls) -> list[str]:
    return [*_settled(settings, rolls).elements(), *rolls.bottles, *rolls.trade_items, *Counter(rolls.junk).elements()]


def copies_used(settings: Settings, rolls: Rolls) -> dict[str, int]:
    """Return, for what a ludicrous pool has many of, the copies that the logic counts on."""
    if not _is_ludicrous(settings):
        return {}
    settled = _settled(settings, rolls)
    return {item: settled[item] for item in _copied(settings, rolls)}


def suits_completed(item: str, settings: Settings, rolls: Rolls) -> bool:
    """Whether an item may lie in a completed dungeon: its own do, and so does what the player then starts with."""
    if item in REWARDS:
        return settings["shuffle_dungeon_rewards"] not in ROAMING
    if item in SONGS:
        return bool(settings["shuffle_song_items"] != "any")
    if item in items.DUNGEON_ITEMS:
        return dungeon_of(item) in rolls.empty_dungeons
    is_minor = ITEMS[item].item_class in ("filler", "trap") or item in items.QUARTER_HEARTS
    counts_hearts = item in items.QUARTER_HEARTS and settings["lacs_condition"] == "hearts"
    return is_minor and not counts_hearts and not items.is_major(item, settings)


def _free_keys(settings: Settings, rolls: Rolls) -> Counter[str]:
    """Return the keys that stand for doors which the engine unlocks, or without which a dungeon cannot be filled."""
    keys, rule = Counter[str](), settings["shuffle_smallkeys"]
    stay_inside = rule in ("dungeon", "vanilla") or ("Fire Temple" in rolls.empty_dungeons and rule != "remove")
    if stay_inside and "Fire Temple" not in rolls.mq_dungeons:
        keys["Small Key (Fire Temple)"] = 1
    if rule == "vanilla" and "Spirit Temple" in rolls.mq_dungeons:
        keys["Small Key (Spirit Temple)"] = 3
    if rule == "vanilla" and "Shadow Temple" in settings["dungeon_shortcuts"]:
        keys["Small Key (Shadow Temple)"] = 2
    return keys


def held_at_start(settings: Settings, rolls: Rolls) -> list[str]:
    """Return the starting items, with what stands for the doors and puzzles that are open from the start."""
    held = starting_items(settings) + _free_keys(settings, rolls)
    removed = _originals(settings, rolls)
    held.update({item: count for item, count in removed.items() if dungeon_rule(item, settings) == "remove"})
    if settings["triforce_hunt"]:
        held[GANONS_KEY] -= 1
    if settings["gerudo_fortress"] == "open" and not settings["shuffle_gerudo_card"]:
        held[GERUDO_CARD] += 1
    if skips_zelda(settings):
        held["Weird Egg"] += 1
    return list(held.elements())


def hearts_in_all(settings: Settings, rolls: Rolls) -> int:
    """Return the hearts of a player who has found everything."""
    everything = _settled(settings, rolls) + starting_items(settings)
    return 3 + sum(everything[item] * quarters for item, quarters in items.QUARTER_HEARTS.items()) // 4
