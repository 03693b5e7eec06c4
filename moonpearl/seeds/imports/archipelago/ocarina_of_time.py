"""Archipelago's options for Ocarina of Time, which are mostly those of OoT Randomizer 7."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from moonpearl.model.matching import NameIndex
from moonpearl.seeds.imports.archipelago.options import (
    FULL_OR_MINIMAL,
    Choice,
    GameOptions,
    Option,
    Range,
    Toggle,
    Whole,
    usual,
)
from moonpearl.seeds.imports.data import as_list, only, renaming, same, unchanged
from moonpearl.seeds.imports.ruleset import Changes, Reading, Rule

_ROAMING = "regional overworld any_dungeon keysanity"
_KEY_WORDS: dict[object, str] = {"keysy": "remove", "anywhere": "keysanity"}
_PLACES = Choice("*off dungeons overworld all")
_COUNTS = {
    "stones": "stones",
    "medallions": "medallions",
    "dungeons": "rewards",
    "tokens": "tokens",
    "hearts": "hearts",
}
_OFF = (
    "logic_no_night_tokens_without_suns_song shuffle_grotto_entrances shuffle_overworld_entrances owl_drops warp_songs "
    "triforce_hunt shuffle_cows shuffle_beehives shuffle_kokiri_sword shuffle_ocarinas shuffle_gerudo_card "
    "shuffle_frog_song_rupees enhance_map_compass complete_mask_quest useful_cutscenes free_scarecrow fast_bunny_hood "
    "plant_beans invisible_chests no_collectible_hearts blue_fire_arrows fix_broken_drops start_with_consumables "
    "start_with_rupees shuffle_beans"
)
_ON = "open_door_of_time no_escape_sequence no_guard_stealth no_epona_race skip_some_minigame_phases fast_chests"
_AS_OURS: dict[str, Option] = {
    **dict.fromkeys(_OFF.split(), Toggle()),
    **dict.fromkeys(_ON.split(), Toggle(True)),
    **dict.fromkeys(("tokensanity", "shuffle_freestanding_items", "shuffle_pots", "shuffle_crates"), _PLACES),
    "open_forest": Choice("*open closed_deku closed", {"open_forest": "open", "closed_forest": "closed"}),
    "open_kakariko": Choice("*open zelda closed"),
    "zora_fountain": Choice("open adult *closed"),
    "gerudo_fortress": Choice("normal *fast open"),
    "bridge": Choice("open vanilla stones *medallions dungeons tokens hearts"),
    "trials": Range(0, 6, 0),
    "shuffle_interior_entrances": Choice("*off simple all", {True: "all"}),
    "shuffle_dungeon_entrances": Choice("*off simple all", {True: "simple"}),
    "shuffle_bosses": Choice("*off limited full"),
    "mq_dungeons_mode": Choice("*vanilla mq specific count"),
    "shuffle_song_items": Choice("*song dungeon any"),
    "shuffle_mapcompass": Choice(f"remove *startwith vanilla dungeon {_ROAMING}", _KEY_WORDS),
    "shuffle_smallkeys": Choice(f"remove vanilla *dungeon {_ROAMING}", _KEY_WORDS),
    "shuffle_bosskeys": Choice(f"remove vanilla *dungeon {_ROAMING}", _KEY_WORDS),
    "shuffle_hideoutkeys": Choice(f"*vanilla {_ROAMING}", _KEY_WORDS),
    "shuffle_ganon_bosskey": Choice(f"*remove vanilla dungeon {_ROAMING} on_lacs {' '.join(_COUNTS)}", _KEY_WORDS),
    "chicken_count": Range(0, 7, 7),
    "big_poe_count": Range(1, 10, 1),
    "correct_chest_appearances": Choice("*off textures both classic"),
    "correct_potcrate_appearances": Choice("off textures_content *textures_unchecked"),
    "hints": Choice("none mask agony *always"),
    "damage_multiplier": Choice("half *normal double quadruple ohko"),
    "deadly_bonks": Choice("*none half normal double quadruple ohko"),
    "starting_tod": Choice("*default sunrise morning noon afternoon sunset evening midnight witching_hour"),
    "item_pool_value": Choice("plentiful *balanced scarce minimal"),
    "junk_ice_traps": Choice("off *normal on mayhem onslaught", {"extra": "on"}),
    "ice_trap_appearance": Choice("*major_only junk_only anything"),
}
_PRICES = {"normal": "random", "affordable": "affordable", "starting_wallet": "random_starting"}
_PRICES |= {f"{owner}s_wallet": f"random_{owner}" for owner in ("adult", "giant", "tycoon")}
_MISC_HINTS = ["altar", "dampe_diary", "ganondorf", "warp_songs_and_owls", *(f"{n}0_skulltulas" for n in range(1, 6))]
_DISTRIBUTIONS = ("balanced", "ddr", "scrubs", "strong", "useless", "very_strong")


@cache
def _trick_names() -> tuple[NameIndex, Mapping[str, str]]:
    groups = yaml.load(Path(__file__).with_name("trick_names.yaml").read_bytes(), yaml.CBaseLoader)
    ours = {f"{start} {rest}": f"logic_{name}" for start, names in groups.items() for name, rest in names.items()}
    return NameIndex(ours), ours


def _tricks(read: Reading) -> Changes:
    listed = [str(name).replace('"', "") for name in as_list(read("logic_tricks"), "logic_tricks")]
    titles, ours = _trick_names()
    return {f"allowed_tricks.{ours.get(titles.named(name) or '', name)}": 1 for name in listed}


def _count(prefix: str, key: str, kind: str) -> Rule:
    """A count that the condition does not read is left at our default."""
    name = f"{prefix}_{_COUNTS[kind]}"

    def rule(read: Reading) -> Changes:
        if read(key) != kind:
            return {}
        return {name: read(name)} if read(name) else {key: "open"}

    return rule


def _listed(key: str, setting: str, chooser: str, word: str) -> Rule:
    def rule(read: Reading) -> Changes:
        given = read(key) if read(chooser) == word else None
        return {f"{setting}.{name}": 1 for name in (list(given) if isinstance(given, dict) else as_list(given, key))}

    return rule


def _pieces(read: Reading) -> Changes:
    if not read("triforce_hunt"):
        return {}
    return {"triforce_count_per_world": (read("triforce_goal") * (100 + read("extra_triforce_percentage")) + 50) // 100}


def _child_trade(read: Reading) -> Changes:
    changes = {"shuffle": {"shuffle_child_trade.Weird Egg": 1}, "skip_child_zelda": {"starting_items.Zeldas Letter": 1}}
    return changes.get(read("shuffle_child_trade"), {})


def _shops(read: Reading) -> Changes:
    mode = read("shopsanity")
    return {"shopsanity": str(read("shop_slots")) if mode == "fixed_number" else mode.removesuffix("_number")}


def _torches(read: Reading) -> Changes:
    count = read("fae_torch_count")
    return {"easier_fire_arrow_entry": True, "fae_torch_count": count} if count < 24 else {}


def _hint_distribution(read: Reading) -> Changes:
    if read("hint_dist") in _DISTRIBUTIONS:
        return {"hint_dist": read("hint_dist")}
    return usual("hint_dist", "async", (), "the stones give the `balanced` hints")(read)


def _reach(read: Reading) -> Changes:
    return {"reachable_locations": "all" if read("accessibility") == "full" else "beatable"}


OPTIONS = GameOptions(
    game="oot",
    options={
        **_AS_OURS,
        "accessibility": FULL_OR_MINIMAL,
        "logic_rules": Choice("*glitchless glitched no_logic"),
        "starting_age": Choice("*child adult"),
        "spawn_positions": Choice("*off child adult both", {True: "both"}),
        "triforce_goal": Range(1, 80, 20),
        "extra_triforce_percentage": Range(0, 100, 50),
        "dungeon_shortcuts": Choice("*off choice all random_dungeons"),
        "key_rings": Choice("*off choose all random_dungeons"),
        "mq_dungeons_count": Range(0, 12, 0),
        **{f"bridge_{name}": Range(0, most, most) for name, most in (("stones", 3), ("medallions", 6), ("rewards", 9))},
        **{f"ganon_bosskey_{name}": Range(1, n, n) for name, n in (("stones", 3), ("medallions", 6), ("rewards", 9))},
        "bridge_tokens": Range(0, 100, 40),
        "ganon_bosskey_tokens": Range(1, 100, 40),
        **dict.fromkeys(("bridge_hearts", "ganon_bosskey_hearts"), Range(4, 20, 20)),
        "shopsanity": Choice("*off fixed_number random_number"),
        "shop_slots": Range(0, 4, 0),
        "shopsanity_prices": Choice("*" + " ".join(_PRICES)),
        "shuffle_scrubs": Choice("*off low regular random_prices", {"affordable": "low", "expensive": "regular"}),
        "shuffle_child_trade": Choice("*vanilla shuffle skip_child_zelda", {False: "vanilla", True: "shuffle"}),
        "fae_torch_count": Range(1, 24, 24),
        "misc_hints": Toggle(True),
        "hint_dist": Choice(f"{' '.join(_DISTRIBUTIONS)} *async"),
        "text_shuffle": Choice("*none except_hints complete"),
        "adult_trade_start": Choice(
            "pocket_egg pocket_cucco cojiro odd_mushroom poachers_saw broken_sword prescription eyeball_frog eyedrops "
            "*claim_check"
        ),
        **dict.fromkeys(
            ("bombchus_in_logic", "shuffle_medigoron_carpet_salesman", "minor_items_as_major_chest"), Toggle()
        ),
        **dict.fromkeys(("logic_tricks", "dungeon_shortcuts_list", "mq_dungeons_list", "key_rings_list"), Whole()),
    },
    rules={
        **{key: unchanged(key) for key in _AS_OURS},
        "accessibility": _reach,
        "logic_rules": renaming("logic_rules", "logic_rules", {"glitchless": "glitchless", "no_logic": "none"}),
        "logic_tricks": _tricks,
        # A closed forest wins over an adult start there.
        "starting_age": lambda read: {} if read("open_forest") == "closed" else unchanged("starting_age")(read),
        "spawn_positions": lambda read: {
            f"spawn_positions.{age}": 1 for age in ("child", "adult") if read("spawn_positions") in (age, "both")
        },
        "triforce_goal": lambda read: (
            {"triforce_goal_per_world": read("triforce_goal")} if read("triforce_hunt") else {}
        ),
        "extra_triforce_percentage": _pieces,
        "bombchus_in_logic": unchanged("bombchus_in_logic", "free_bombchu_drops"),
        "dungeon_shortcuts": renaming(
            "dungeon_shortcuts",
            "dungeon_shortcuts_choice",
            {**same("off", "choice", "all"), "random_dungeons": "random"},
        ),
        "dungeon_shortcuts_list": _listed("dungeon_shortcuts_list", "dungeon_shortcuts", "dungeon_shortcuts", "choice"),
        "key_rings": renaming(
            "key_rings", "key_rings_choice", {**same("off", "all"), "choose": "choice", "random_dungeons": "random"}
        ),
        "key_rings_list": _listed("key_rings_list", "key_rings", "key_rings", "choose"),
        "mq_dungeons_list": _listed("mq_dungeons_list", "mq_dungeons_specific", "mq_dungeons_mode", "specific"),
        "mq_dungeons_count": lambda read: (
            unchanged("mq_dungeons_count")(read) if read("mq_dungeons_mode") == "count" else {}
        ),
        **{f"bridge_{name}": _count("bridge", "bridge", kind) for kind, name in _COUNTS.items()},
        **{
            f"ganon_bosskey_{name}": _count("ganon_bosskey", "shuffle_ganon_bosskey", kind)
            for kind, name in _COUNTS.items()
        },
        "shopsanity": _shops,
        "shopsanity_prices": lambda read: (
            {} if read("shopsanity") == "off" else {"shopsanity_prices": _PRICES[read("shopsanity_prices")]}
        ),
        "shuffle_scrubs": renaming(
            "shuffle_scrubs", "shuffle_scrubs", {**same("off", "low", "regular"), "random_prices": "random"}
        ),
        "shuffle_child_trade": _child_trade,
        "shuffle_medigoron_carpet_salesman": unchanged(
            "shuffle_medigoron_carpet_salesman", "shuffle_expensive_merchants"
        ),
        "fae_torch_count": _torches,
        "minor_items_as_major_chest": renaming(
            "minor_items_as_major_chest", "minor_items_as_major_chest", {True: ["bombchus", "shields"], False: []}
        ),
        "misc_hints": renaming("misc_hints", "misc_hints", {True: _MISC_HINTS, False: []}),
        "hint_dist": _hint_distribution,
        "text_shuffle": only("text_shuffle", "none"),
        "adult_trade_start": lambda read: {"adult_trade_start": [read("adult_trade_start")]},
    },
    cosmetic=re.compile(
        r"\w*color\w*|sfx_\w+|\w*dpad\w*|\w*fanfares|background_music|default_targeting|sword_trail_duration"
    ),
)
