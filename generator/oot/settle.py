"""Settings that force or rule out others."""

from collections.abc import Iterator

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.oot import places, pool
from moonpearl.generator.oot.entrances.pools import of_kind, planned_pools
from moonpearl.generator.oot.items import STARTING_LIMITS
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings


def _forced(settings: Settings) -> Iterator[tuple[str, str, str]]:
    escapes_forest = (
        settings["shuffle_interior_entrances"] == "all"
        or any(settings[name] for name in ("shuffle_overworld_entrances", "warp_songs", "spawn_positions"))
        or settings["starting_age"] == "adult"
    )
    if settings["open_forest"] == "closed" and escapes_forest:
        yield "open_forest", "closed_deku", "an adult start or these entrances lead out of the forest anyway"
    if settings["triforce_hunt"]:
        yield "shuffle_ganon_bosskey", "remove", "a Triforce Hunt keeps Ganon's key out of the pool"
    if settings["gerudo_fortress"] == "open":
        yield "shuffle_hideoutkeys", "vanilla", "an open fortress has no keys"


def _clashes(settings: Settings) -> Iterator[str]:
    if settings["triforce_goal_per_world"] > settings["triforce_count_per_world"]:
        yield "triforce_goal_per_world is above triforce_count_per_world. Lower the goal or add pieces."
    if not pool.trade_starts(settings):
        yield (
            "adult_trade_start leaves the trade no start. Add an item: the Odd Mushroom is used only "
            "with interior or overworld entrances shuffled."
        )
    for item, count in settings["starting_items"].items():
        # A plentiful pool has two letters, which leaves room for two other bottles.
        two_letters = settings["item_pool_value"] == "plentiful" and settings["zora_fountain"] != "open"
        most = STARTING_LIMITS[item] - (item == "Bottle" and two_letters)
        if count > most:
            yield f"starting_items has {count} of {item}. Give at most {most}."
    if settings["plando_entrances"]:
        try:
            planned_pools(settings, of_kind("Overworld"))
        except DeadEnd as error:
            yield f"plando_entrances cannot be followed: {error}. Change it, or the entrances that are shuffled."
    excluded = set(settings["disabled_locations"]).intersection(places.shuffled(settings))
    if song_spots := sorted(excluded.intersection(places.SONG_SPOTS[settings["shuffle_song_items"]])):
        yield f"disabled_locations lists {song_spots[0]}, which must hold a song. Set shuffle_song_items to any."
    if excluded & places.fixed(settings).keys():
        yield f"disabled_locations lists {places.ZELDAS_GIFT}, which holds Ganon's key. Leave it out."
    if (short := len(excluded) - pool.room_for_junk(settings)) > 0:
        yield (
            f"The items need {short} more locations than these settings have. "
            "Ask for fewer Triforce Pieces, exclude fewer locations, or shuffle more, as with tokensanity."
        )


def settle(settings: Settings) -> list[str]:
    notices = []
    for name, value, reason in list(_forced(settings)):
        if settings[name] != value:
            notices.append(f"{name} is now {value} instead of {settings[name]}, because {reason}.")
            settings[name] = value
    if clashes := list(_clashes(settings)):
        raise BadInput(" ".join(clashes))
    return notices


def settle_faults(settings: Settings) -> list[str]:
    """Say how a stored seed's settings differ from any that `settle` lets through."""
    faults = [f"{name} must be {value}: {why}" for name, value, why in _forced(settings) if settings[name] != value]
    return faults or list(_clashes(settings))
