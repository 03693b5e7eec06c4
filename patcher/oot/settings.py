"""Which of a world's settings the engine is told."""

from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.model.oot.tables import TRADE_ITEMS, TRIALS
from moonpearl.model.seed import World

OURS_ALONE = {
    "custom_hint_dist",
    "local_items",
    "non_local_items",
    "plando_entrances",
    "plando_items",
    "progression_balancing",
}
# A .pearl comes from someone else, and the engine has settings that name files and web addresses.
# So it is given only those listed here.
SHARED = {
    *("adult_trade_start", "allowed_tricks", "big_poe_count", "bridge", "bridge_medallions", "bridge_rewards"),
    *("bridge_stones", "bridge_tokens", "chicken_count", "correct_chest_appearances", "damage_multiplier"),
    *("disabled_locations", "fast_bunny_hood", "fast_chests", "free_bombchu_drops", "free_scarecrow"),
    *("ganon_bosskey_medallions", "ganon_bosskey_rewards", "ganon_bosskey_stones", "ganon_bosskey_tokens"),
    *("gerudo_fortress", "hint_dist", "hints", "item_pool_value", "junk_ice_traps", "lacs_condition"),
    *("lacs_medallions", "lacs_rewards", "lacs_stones", "lacs_tokens", "logic_no_night_tokens_without_suns_song"),
    *("misc_hints", "no_epona_race", "no_escape_sequence", "no_guard_stealth", "open_door_of_time", "open_forest"),
    *("open_kakariko", "owl_drops", "reachable_locations", "shuffle_beans", "shuffle_bosskeys", "shuffle_cows"),
    *("shuffle_dungeon_entrances", "shuffle_expensive_merchants", "shuffle_frog_song_rupees"),
    *("shuffle_ganon_bosskey", "shuffle_gerudo_card", "shuffle_grotto_entrances", "shuffle_hideoutkeys"),
    *("shuffle_interior_entrances", "shuffle_kokiri_sword", "shuffle_mapcompass", "shuffle_ocarinas"),
    *("shuffle_overworld_entrances", "shuffle_scrubs", "shuffle_smallkeys", "shuffle_song_items"),
    *("skip_some_minigame_phases", "spawn_positions", "start_with_consumables", "start_with_rupees", "starting_age"),
    *("starting_items", "tokensanity", "trials", "trials_random", "triforce_count_per_world"),
    *("triforce_goal_per_world", "triforce_hunt", "warp_songs", "zora_fountain"),
}
_DISTRIBUTIONS = ("balanced", "useless", "strong", "very_strong", "tournament")
_DEFAULTS = {"misc_hints": ["altar", "ganondorf", "warp_songs_and_owls"]}
_FIXED = {
    # True turns the online check off.
    "check_version": True,
    "enable_distribution_file": True,
    "create_spoiler": True,
    "create_patch_file": False,
    "create_compressed_rom": False,
    "create_uncompressed_rom": False,
    "create_cosmetics_log": False,
    "trials_random": False,
}


def engine_settings(world: World) -> dict[str, Any]:
    """Return settings under which the engine rolls nothing that the world has settled, and makes only a spoiler."""
    if unknown := sorted(world.settings.keys() - SHARED - OURS_ALONE):
        raise BadInput(f"This Moonpearl does not know the world's setting {unknown[0][:60]!r}. Upgrade Moonpearl.")
    settings = _DEFAULTS | {name: value for name, value in world.settings.items() if name in SHARED} | _FIXED
    if settings.get("hint_dist") not in _DISTRIBUTIONS:
        settings["hint_dist"] = _DISTRIBUTIONS[0]
    settings["trials"] = len(world.rolls.get("trials", TRIALS))
    own = [placed.item for placed in world.placements.values() if placed.owner == world.slot]
    if trade_items := [name for name in TRADE_ITEMS if name in world.rolls.get("trade_items", own)]:
        settings["adult_trade_start"] = trade_items
    return settings
