"""Settings that force or rule out others."""

from collections.abc import Iterator

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.oot import melodies, places, pool, shops
from moonpearl.generator.oot.entrances.pools import of_kind, planned_pools
from moonpearl.generator.oot.items import DUNGEON_ITEMS, STARTING_LIMITS, is_major, win_conditions
from moonpearl.generator.oot.rolls import HIGHEST_SCRUB_PRICE, Rolls
from moonpearl.generator.settings.reference import as_yaml
from moonpearl.model.errors import BadInput
from moonpearl.model.oot.starting import LETTER, starting_items
from moonpearl.model.oot.tables import (
    CHILD_TRADE_ITEMS,
    DUNGEONS,
    LOCATIONS,
    REWARDS,
    SONGS,
    TOKEN,
    TRADE_ITEMS,
    TRIFORCE_PIECE,
)
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

Forced = tuple[str, object, str]
"""A setting, the value that it must have, and why."""

_ALL_TOKENS = 100
_MAJORS_IN_DUNGEONS = 13
_FULLEST_OVERWORLD = 0.7
"""With more of its locations taken by major items, the overworld can seldom be filled."""


def _forced_by_entrances(settings: Settings) -> Iterator[Forced]:
    if settings["shuffle_interior_entrances"] == "off":
        yield "shuffle_hideout_entrances", False, "its doors are shuffled only among those of houses"
    ways_out = ("shuffle_overworld_entrances", "shuffle_hideout_entrances", "warp_songs", "spawn_positions")
    escapes_forest = (
        settings["shuffle_interior_entrances"] == "all"
        or any(settings[name] for name in ways_out)
        or settings["starting_age"] == "adult"
    )
    if settings["open_forest"] == "closed" and escapes_forest:
        yield "open_forest", "closed_deku", "an adult start or these entrances lead out of the forest anyway"


def _forced_by_start(settings: Settings) -> Iterator[Forced]:
    for item in starting_items(settings):
        if item in TRADE_ITEMS and not settings["adult_trade_shuffle"]:
            yield "adult_trade_start", [item], "the trade starts with the item that is held"
        elif item in TRADE_ITEMS or (item in CHILD_TRADE_ITEMS and item != LETTER):
            setting = "adult_trade_start" if item in TRADE_ITEMS else "shuffle_child_trade"
            if item not in settings[setting]:
                yield setting, [*settings[setting], item], "a trade item held from the start counts as shuffled"


def _forced_lists(settings: Settings) -> Iterator[Forced]:
    if settings["shuffle_silver_rupees"] in ("vanilla", "remove"):
        yield "silver_rupee_pouches_choice", "off", "silver rupees are not in the pool"
    for name in ("key_rings", "dungeon_shortcuts", "silver_rupee_pouches"):
        if settings[f"{name}_choice"] == "off":
            yield name, [], f"{name}_choice is off"


def _forced(settings: Settings) -> Iterator[Forced]:
    """Yield one at a time, since a later rule reads what an earlier one has changed."""
    yield from _forced_by_entrances(settings)
    yield from _forced_by_start(settings)
    yield from _forced_lists(settings)
    if settings["triforce_hunt"]:
        yield "shuffle_ganon_bosskey", "remove", "a Triforce Hunt keeps Ganon's key out of the pool"
    if settings["gerudo_fortress"] == "open":
        yield "shuffle_hideoutkeys", "vanilla", "an open fortress has no keys"
    if settings["empty_dungeons_mode"] == "rewards":
        yield "shuffle_dungeon_rewards", "reward", "empty_dungeons_mode goes by the reward of each boss"
    if settings["item_pool_value"] == "ludicrous":
        yield "one_item_per_dungeon", False, "a ludicrous pool has nothing else to put there"
    for setting in sorted({*DUNGEON_ITEMS.values(), "shuffle_dungeon_rewards"} - {"shuffle_mapcompass"}):
        if settings[setting] == "any_dungeon":
            yield "one_item_per_dungeon", False, f"{setting} puts more major items in dungeons"


def _start_clashes(settings: Settings) -> Iterator[str]:
    held = starting_items(settings)
    for item, count in held.items():
        most = count + pool.bottle_count(settings) if item == "Bottle" else STARTING_LIMITS[item]
        if count > most:
            yield f"starting_items and the starting lists have {count} of {item}. Give at most {most}."
    for trade in (TRADE_ITEMS, CHILD_TRADE_ITEMS):
        if len(both := [item for item in trade if held[item]]) > 1:
            yield f"The start has {both[0]} and {both[1]}, and a new save holds one item of a trade. Keep one."
    if settings["triforce_hunt"] and held[TRIFORCE_PIECE] >= settings["triforce_goal_per_world"]:
        yield "starting_items has all the Triforce Pieces that the goal asks for. Give fewer."


def _goal_clashes(settings: Settings, rolls: Rolls) -> Iterator[str]:
    if settings["triforce_hunt"] and settings["triforce_goal_per_world"] > settings["triforce_count_per_world"]:
        yield "triforce_goal_per_world is above triforce_count_per_world. Lower the goal or add pieces."
    for prefix, condition in (win_conditions(settings) | {"lacs": settings["lacs_condition"]}).items():
        if condition in ("tokens", "hearts"):
            spare = 0 if settings["tokensanity"] != "off" else starting_items(settings)[TOKEN]
            most = _ALL_TOKENS + spare if condition == "tokens" else pool.hearts_in_all(settings, rolls)
            if settings[f"{prefix}_{condition}"] > most:
                yield (
                    f"{prefix}_{condition} is {settings[f'{prefix}_{condition}']}, and with item_pool_value "
                    f"{settings['item_pool_value']} there are {most} {condition}. Ask for no more than that."
                )


def _plando_clashes(settings: Settings) -> Iterator[str]:
    if settings["plando_entrances"]:
        try:
            planned_pools(settings, of_kind("Overworld"))
        except DeadEnd as error:
            yield f"plando_entrances cannot be followed: {error}. Change it, or the entrances that are shuffled."
    if len(settings["plando_trials"]) > settings["trials"] and not settings["trials_random"]:
        yield "plando_trials lists more trials than trials asks for. Raise trials."
    for song in (settings["plando_songs"] or {}).keys() - set(melodies.changed_songs(settings)):
        yield f"plando_songs lists {song[:40]!r}, which is no song that ocarina_songs changes. Leave it out."
    deals = (
        shops.draw_deals(settings | {"shopsanity": "4"}, Stream("example")) if settings["shopsanity"] != "off" else {}
    )
    for name, price in settings["plando_prices"].items():
        is_rolled_scrub = name in shops.SCRUBS and settings["shuffle_scrubs"] == "random"
        if name not in deals and not (is_rolled_scrub and price <= HIGHEST_SCRUB_PRICE):
            yield (
                f"plando_prices cannot give {name[:60]!r} the price {price}. It takes the deals of shopsanity, and "
                f"with shuffle_scrubs random the scrubs, at up to {HIGHEST_SCRUB_PRICE}."
            )


def _excluded_clashes(settings: Settings, rolls: Rolls) -> Iterator[str]:
    spots = places.shuffled(settings, rolls.mq_dungeons)
    excluded = spots.keys() & settings["disabled_locations"]
    song_spots = sorted(excluded & places.SONG_SPOTS[settings["shuffle_song_items"]])
    if len(song_spots) > len(starting_items(settings).keys() & SONGS):
        yield (
            f"disabled_locations lists {song_spots[0]}, which must hold a song. "
            "Set shuffle_song_items to any, or start with a song."
        )
    if places.ZELDAS_GIFT in excluded & places.fixed(settings).keys():
        yield f"disabled_locations lists {places.ZELDAS_GIFT}, which holds Ganon's key. Leave it out."
    completed = sum(LOCATIONS[name].dungeon in rolls.empty_dungeons for name in spots)
    items = pool.item_pool(settings, rolls)
    junk = pool.room_for_junk(settings, rolls)
    minor = sum(pool.suits_completed(item, settings, rolls) and item not in (*REWARDS, *SONGS) for item in items)
    if (
        short := max(
            len(excluded - {*places.SHELVES}) - junk, len(excluded) + completed - junk - minor if completed else 0
        )
    ) > 0:
        yield (
            f"The items need {short} more locations than these settings have. Ask for fewer Triforce Pieces, "
            "exclude fewer locations and dungeons, or shuffle more, as with tokensanity."
        )
    if settings["one_item_per_dungeon"]:
        outside = sum(LOCATIONS[name].dungeon is None and LOCATIONS[name].kind != "Shop" for name in spots)
        majors = sum(is_major(item, settings) and item not in REWARDS for item in items) - _MAJORS_IN_DUNGEONS
        if majors > _FULLEST_OVERWORLD * (outside + len(rolls.deals) - len(excluded)):
            yield (
                f"one_item_per_dungeon leaves {majors} major items for the overworld, which has too few locations. "
                "Turn it off, keep keys in their dungeons, or shuffle more of the overworld."
            )


def _example_rolls(settings: Settings) -> Rolls:
    """Return rolls that such a world could have, by which to count its items and locations."""
    mq = {"mq": list(DUNGEONS), "specific": settings["mq_dungeons_specific"]}.get(settings["mq_dungeons_mode"], [])
    empty = {
        "specific": settings["empty_dungeons_specific"],
        "count": DUNGEONS[: settings["empty_dungeons_count"]],
        "rewards": DUNGEONS[: min(len(settings["empty_dungeons_rewards"]), len(REWARDS) - 1)],
    }.get(settings["empty_dungeons_mode"], [])
    return Rolls(
        trials=[], mq_dungeons=mq, empty_dungeons=list(empty), deals=shops.draw_deals(settings, Stream("example"))
    )


def _clashes(settings: Settings) -> Iterator[str]:
    starts_alone = settings["adult_trade_start"] and not settings["adult_trade_shuffle"]
    if starts_alone and not pool.trade_starts(settings):
        yield (
            "adult_trade_start leaves the trade no start. Add an item: the Odd Mushroom is used only "
            "with interior or overworld entrances shuffled."
        )
    if settings["custom_hint_dist"] is not None and settings["hint_dist_user"]:
        yield "custom_hint_dist and hint_dist_user are both given. Keep one."
    rolls = _example_rolls(settings)
    yield from _start_clashes(settings)
    yield from _goal_clashes(settings, rolls)
    yield from _plando_clashes(settings)
    yield from _excluded_clashes(settings, rolls)


def settle(settings: Settings) -> list[str]:
    notices = []
    for name, value, reason in _forced(settings):
        if settings[name] != value:
            notices.append(f"{name} is now {as_yaml(value)} instead of {as_yaml(settings[name])}, because {reason}.")
            settings[name] = value
    if clashes := list(_clashes(settings)):
        raise BadInput(" ".join(clashes))
    if not settings["create_spoiler"]:
        notices.append("create_spoiler does not keep the spoiler back. Only a race seed does.")
    return notices


def settle_faults(settings: Settings) -> list[str]:
    """Say how a stored seed's settings differ from any that `settle` lets through."""
    faults = [f"{name} must be {value}: {why}" for name, value, why in _forced(settings) if settings[name] != value]
    return faults or [*_start_clashes(settings), *_goal_clashes(settings, _example_rolls(settings))]
