"""Archipelago's options for A Link to the Past."""

import re

from moonpearl.seeds.imports.archipelago.options import (
    ACCESSIBILITY,
    Choice,
    GameOptions,
    Range,
    Text,
    Toggle,
    Whole,
    usual,
)
from moonpearl.seeds.imports.data import only, renaming, same, unchanged
from moonpearl.seeds.imports.ruleset import Changes, Reading, Rule

_GOALS = {"ganon": "ganon", "crystals": "fast_ganon", "bosses": "all_dungeons", "pedestal": "pedestal"}
_GOALS |= dict.fromkeys(("triforce_hunt", "local_triforce_hunt"), "triforce_hunt")
_PLACES = "*original_dungeon own_dungeons own_world any_world different_world start_with"
_OLD_PLACES: dict[object, str] = {True: "any_world", False: "original_dungeon"}
_DUNGEON_ITEMS = {
    "map_shuffle": ("maps", "Maps"),
    "compass_shuffle": ("compasses", "Compasses"),
    "small_key_shuffle": ("small_keys", "Small Keys"),
    "big_key_shuffle": ("big_keys", "Big Keys"),
}
_LISTS = {"own_world": "local_items", "different_world": "non_local_items", "start_with": "starting_items"}
_SMALL_KEYS = {
    **dict.fromkeys(("Hyrule Castle", "Desert Palace", "Tower of Hera", "Swamp Palace", "Thieves Town"), 1),
    **{"Agahnims Tower": 2, "Ice Palace": 2, "Skull Woods": 3, "Misery Mire": 3, "Turtle Rock": 4, "Ganons Tower": 4},
    "Palace of Darkness": 6,
}
_CLOCKS = {"timed": (10, 10, 20), "timed_countdown": (10, 10, 20), "timed_ohko": (0, 0, 25)}
_COLOURS = {"red": -2, "blue": 2, "green": 4}
_NOT_OFFERED = (
    "pot_shuffle killable_thieves bush_shuffle shuffle_shop_inventories randomize_shop_prices randomize_cost_types "
    "bombless_start tile_shuffle"
)


def _goal(read: Reading) -> Changes:
    changes = dict(renaming("goal", "goal", _GOALS)(read))
    return changes | ({"local_items.Triforce Piece": 1} if read("goal") == "local_triforce_hunt" else {})


def _is_a_hunt(read: Reading) -> bool:
    return _GOALS.get(read("goal")) == "triforce_hunt"


def _pieces_available(read: Reading) -> Changes:
    if not _is_a_hunt(read):
        return {}
    mode, required = read("triforce_pieces_mode"), read("triforce_pieces_required")
    given = read(f"triforce_pieces_{mode}")
    available = {"extra": required + given, "percentage": round(required * given / 100), "available": given}[mode]
    return {"triforce_pieces_available": min(max(available, required), 90)}


def _pyramid(read: Reading) -> Changes:
    choice = read("open_pyramid")
    if choice in ("goal", "auto") or (choice == "open") == (read("goal") == "crystals"):
        return {}
    return read.refuse("open_pyramid", "the pyramid is open exactly when the goal is fast_ganon")


def _dungeon_item(key: str) -> Rule:
    setting, group = _DUNGEON_ITEMS[key]

    def rule(read: Reading) -> Changes:
        place = read(key)
        if place == "own_dungeons":
            return read.refuse(key, "own_dungeons is not offered: an item stays in its dungeon, or may be anywhere")
        if place in ("original_dungeon", "universal"):
            return {}
        if (key, place) == ("small_key_shuffle", "start_with"):
            return {f"starting_items.Small Key ({name})": count for name, count in _SMALL_KEYS.items()}
        listed = {f"{_LISTS[place]}.{group}": 1} if place in _LISTS else {}
        return listed if place == "start_with" else {setting: "anywhere", **listed}

    return rule


def _retro(read: Reading) -> Changes:
    has_keys, has_bow = read("small_key_shuffle") == "universal", read("retro_bow")
    if not read("retro_caves"):
        return {"world": read("mode"), "universal_keys": has_keys, "rupee_bow": has_bow}
    if has_keys and has_bow and read("mode") == "open":
        return {"world": "retro"}
    read.refuse("retro_caves", "they come only with all of Retro: an open world, universal keys and the retro bow")
    return {"world": read("mode"), "universal_keys": has_keys, "rupee_bow": has_bow}


def _timer(read: Reading) -> Changes:
    timer = read("timer")
    ours = {
        "timed": "stopwatch",
        "display": "stopwatch",
        "timed_ohko": "countdown_ohko",
        "timed_countdown": "countdown",
    }
    counts = zip(_COLOURS, _CLOCKS.get(timer, ()), strict=False)
    return {"timer": ours.get(timer, timer), **{f"item_counts.{colour} Clock": n for colour, n in counts if n}}


def _minutes(key: str, setting: str, *timers: str) -> Rule:
    return lambda read: {setting: 60 * read(key)} if read("timer") in timers else {}


def _counters(read: Reading) -> Changes:
    counters = {"on": "always", "pickup": "with_compass", "default": "auto", "off": "never"}
    return {"dungeon_counters": counters[read("dungeon_counters")]} if read("timer") == "none" else {}


def _medallion(key: str) -> Rule:
    return only(key, "random", reason="the medallions are always drawn")


def _boots(read: Reading) -> Changes:
    glitches = read("glitches_required")
    if glitches == "overworld_glitches" and not read("glitch_boots"):
        return read.refuse("glitch_boots", "overworld glitches always start Link with the boots")
    return {"starting_items.Pegasus Boots": 1} if glitches == "no_logic" and read("glitch_boots") else {}


OPTIONS = GameOptions(
    game="alttp",
    options={
        "accessibility": ACCESSIBILITY,
        "goal": Choice(
            "*ganon crystals bosses pedestal ganon_pedestal triforce_hunt local_triforce_hunt ganon_triforce_hunt "
            "local_ganon_triforce_hunt"
        ),
        "mode": Choice("standard *open inverted"),
        "glitches_required": Choice(
            "*no_glitches minor_glitches overworld_glitches hybrid_major_glitches no_logic",
            {"none": "no_glitches", "owg": "overworld_glitches", "hmg": "hybrid_major_glitches"},
        ),
        "dark_room_logic": Choice("*lamp torches none"),
        "open_pyramid": Choice("closed open *goal auto", {True: "open", False: "closed"}),
        "crystals_needed_for_gt": Range(0, 7, 7),
        "crystals_needed_for_ganon": Range(0, 7, 7),
        "triforce_pieces_mode": Choice("extra percentage *available"),
        "triforce_pieces_percentage": Range(100, 1000, 150),
        "triforce_pieces_required": Range(1, 90, 20),
        "triforce_pieces_available": Range(1, 90, 30),
        "triforce_pieces_extra": Range(0, 89, 10),
        "entrance_shuffle": Choice(
            "*vanilla dungeons_simple dungeons_full dungeons_crossed simple restricted full crossed insanity",
            {"none": "vanilla"},
        ),
        **{key: Choice(_PLACES + " universal" * (key == "small_key_shuffle"), _OLD_PLACES) for key in _DUNGEON_ITEMS},
        **dict.fromkeys(("item_pool", "item_functionality"), Choice("easy *normal hard expert")),
        "enemy_health": Choice("easy *default hard expert"),
        "enemy_damage": Choice("*default shuffled chaos"),
        "progressive": Choice("off grouped_random *on"),
        "dungeon_counters": Choice("on *pickup default off"),
        "hints": Choice("off *on full"),
        "scams": Choice("*off king_zora bottle_merchant all"),
        "boss_shuffle": Choice("*none basic full chaos singularity", takes_text=True),
        "shop_item_slots": Range(0, 30, 0),
        "randomize_shop_inventories": Choice("*default randomize_by_shop_type randomize_each"),
        "shop_price_modifier": Range(0, 400, 100),
        "shuffle_capacity_upgrades": Choice("*off on on_combined"),
        "shuffle_prizes": Choice("off *general bonk both"),
        **dict.fromkeys(("misery_mire_medallion", "turtle_rock_medallion", "entrance_shuffle_seed"), Text("random")),
        "beemizer_total_chance": Range(0, 100, 0),
        "beemizer_trap_chance": Range(0, 100, 60),
        "timer": Choice("*none timed timed_ohko ohko timed_countdown display"),
        "countdown_start_time": Range(0, 480, 10),
        **{f"{colour}_clock_time": Range(-60, 60, minutes) for colour, minutes in _COLOURS.items()},
        **dict.fromkeys(("key_drop_shuffle", "glitch_boots", "allow_collect"), Toggle(True)),
        **dict.fromkeys(("restrict_dungeon_item_on_boss", "swordless", "retro_bow", "retro_caves"), Toggle()),
        **dict.fromkeys(("enemy_shuffle", "include_witch_hut", *_NOT_OFFERED.split()), Toggle()),
        "plando_texts": Whole(),
    },
    rules={
        "accessibility": renaming(
            "accessibility", "accessibility", {"full": "locations", "items": "items", "minimal": "beatable"}
        ),
        "goal": _goal,
        "mode": _retro,
        "glitches_required": renaming(
            "glitches_required",
            "logic",
            {**same("no_glitches", "minor_glitches", "overworld_glitches"), "no_logic": "none"},
        ),
        "glitch_boots": _boots,
        "dark_room_logic": renaming("dark_room_logic", "dark_rooms_need_lamp", {"lamp": True, "none": False}),
        "open_pyramid": _pyramid,
        "crystals_needed_for_gt": unchanged("crystals_needed_for_gt", "tower_crystals"),
        "crystals_needed_for_ganon": unchanged("crystals_needed_for_ganon", "ganon_crystals"),
        "triforce_pieces_required": lambda read: (
            unchanged("triforce_pieces_required")(read) if _is_a_hunt(read) else {}
        ),
        "triforce_pieces_available": _pieces_available,
        "entrance_shuffle": renaming(
            "entrance_shuffle",
            "entrances",
            {"vanilla": "none", **same("simple", "restricted", "full", "crossed", "insanity")},
        ),
        "entrance_shuffle_seed": lambda read: (
            {}
            if read("entrance_shuffle") == "vanilla"
            else only("entrance_shuffle_seed", "random", reason="each world draws its own entrances")(read)
        ),
        **{key: _dungeon_item(key) for key in _DUNGEON_ITEMS},
        "key_drop_shuffle": usual("key_drop_shuffle", True, [False], "keys in pots and on enemies stay where they are"),
        "restrict_dungeon_item_on_boss": renaming(
            "restrict_dungeon_item_on_boss", "bosses_hold_dungeon_items", {True: False, False: True}
        ),
        **{key: renaming(key, key, same("normal", "hard", "expert")) for key in ("item_pool", "item_functionality")},
        "enemy_health": unchanged("enemy_health"),
        "enemy_damage": renaming("enemy_damage", "enemy_damage", {**same("default", "shuffled"), "chaos": "random"}),
        "enemy_shuffle": renaming("enemy_shuffle", "enemy_shuffle", {False: "none", True: "random"}),
        "boss_shuffle": renaming(
            "boss_shuffle", "boss_shuffle", {**same("none", "full"), "basic": "simple", "chaos": "random"}
        ),
        "progressive": renaming("progressive", "progressive", {"on": True, "off": False}),
        "swordless": renaming("swordless", "swords", {True: "swordless", False: "randomized"}),
        "dungeon_counters": _counters,
        "hints": renaming("hints", "hints", {"off": False, "on": True, "full": True}),
        "timer": _timer,
        "countdown_start_time": _minutes("countdown_start_time", "countdown_seconds", "timed_ohko", "timed_countdown"),
        **{f"{c}_clock_time": _minutes(f"{c}_clock_time", f"{c}_clock_seconds", *_CLOCKS) for c in _COLOURS},
        "scams": usual("scams", "off", ["all"], "King Zora and the bottle merchant do not say what they sell"),
        "shuffle_prizes": only(
            "shuffle_prizes",
            "general",
            reason="what enemies and trees drop is always shuffled, and what bonks give is not",
        ),
        **{key: _medallion(key) for key in ("misery_mire_medallion", "turtle_rock_medallion")},
        "shop_item_slots": only("shop_item_slots", 0),
        "randomize_shop_inventories": only("randomize_shop_inventories", "default"),
        "shuffle_capacity_upgrades": only("shuffle_capacity_upgrades", "off"),
        "beemizer_total_chance": only("beemizer_total_chance", 0),
        "plando_texts": only("plando_texts", None, []),
        **{key: only(key, False) for key in _NOT_OFFERED.split()},
    },
    cosmetic=re.compile(
        r"\w+_palettes|heartbeep|heartcolor|quickswap|menuspeed|music|reduceflashing|triforcehud|\w*sprite\w*"
    ),
)
