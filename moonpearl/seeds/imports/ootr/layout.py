"""The settings of OoT Randomizer 8.2 (MIT) in the order of its settings string, with their values and defaults."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from moonpearl.model.oot.tables import CHILD_TRADE_ITEMS, TRADE_ITEMS


@dataclass(frozen=True)
class Field:
    """One of `values`, or with `many` any number of them."""

    values: tuple[object, ...]
    default: object
    many: bool = False

    @property
    def width(self) -> int:
        """In bits. A list needs two more numbers, which end it."""
        return (len(self.values) + (1 if self.many else -1)).bit_length()


OFF, ON = Field((False, True), False), Field((False, True), True)


def _one_of(words: str) -> Field:
    """A star marks the default, unless it is the first."""
    values = words.split()
    return Field(tuple(words.replace("*", "").split()), next((v[1:] for v in values if v[0] == "*"), values[0]))


def _number(lowest: int, highest: int, default: int | None = None) -> Field:
    return Field(tuple(range(lowest, highest + 1)), highest if default is None else default)


def _some_of(*names: str, default: tuple[str, ...] = ()) -> Field:
    return Field(names, list(default), many=True)


def _all_of(*names: str) -> Field:
    return _some_of(*names, default=names)


def _condition(prefix: str) -> dict[str, Field]:
    counts = {"medallions": _number(1, 6), "stones": _number(1, 3), "rewards": _number(1, 9)}
    counts |= {"tokens": _number(1, 999, 100), "hearts": _number(4, 20)}
    return {f"{prefix}_{name}": field for name, field in counts.items()}


def _switches(names: str) -> dict[str, Field]:
    """A star marks those that are on by default."""
    return {name.lstrip("*"): ON if name[0] == "*" else OFF for name in names.split()}


def _stages(words: str) -> tuple[str, ...]:
    """Spell out `bow:3` as bow, bow2, bow3."""
    parts = [word.partition(":") for word in words.split()]
    return tuple(f"{name}{n if n > 1 else ''}" for name, _, count in parts for n in range(1, int(count or 1) + 1))


def _rooms(dungeon: str, rooms: str) -> list[str]:
    return [f"{dungeon} {room}" for room in rooms.split(", ")]


_TEMPLES = tuple(f"{name} Temple" for name in ("Forest", "Fire", "Water", "Shadow", "Spirit"))
_BOSS_DUNGEONS = ("Deku Tree", "Dodongos Cavern", "Jabu Jabus Belly", *_TEMPLES)
_WELL, _TRAINING, _CASTLE = "Bottom of the Well", "Gerudo Training Ground", "Ganons Castle"
_PUZZLES = (
    "Dodongos Cavern Staircase",
    *_rooms("Ice Cavern", "Spinning Scythe, Push Block"),
    f"{_WELL} Basement",
    *_rooms("Shadow Temple", "Scythe Shortcut, Invisible Blades, Huge Pit, Invisible Spikes"),
    *_rooms(_TRAINING, "Slopes, Lava, Water"),
    *_rooms("Spirit Temple", "Child Early Torches, Adult Boulders, Lobby and Lower Adult, Sun Block, Adult Climb"),
    *(f"{_CASTLE} {trial} Trial" for trial in ("Spirit", "Light", "Fire", "Shadow", "Water", "Forest")),
)
_REWARDS = (
    "Kokiri Emerald",
    "Goron Ruby",
    "Zora Sapphire",
    *(f"{name} Medallion" for name in ("Light", "Forest", "Fire", "Water", "Shadow", "Spirit")),
)
_EQUIPMENT = _stages(
    "kokiri_sword giants_knife biggoron_sword deku_shield hylian_shield mirror_shield goron_tunic zora_tunic "
    "iron_boots hover_boots magic:2 strength:3 scale:2 wallet:3 stone_of_agony defense"
)
_SONGS = _stages(
    "lullaby eponas_song sarias_song suns_song song_of_time song_of_storms minuet bolero serenade requiem nocturne "
    "prelude"
)
_INVENTORY = (
    *_stages("deku_stick:2 deku_nut:2 bombs:3 bow:3 fire_arrow dins_fire slingshot:3 ocarina:2 bombchus hookshot:2"),
    *_stages("ice_arrow farores_wind boomerang lens beans megaton_hammer light_arrow nayrus_love bottle:3 letter"),
    *(name.lower().replace(" ", "_") for name in (*TRADE_ITEMS, *CHILD_TRADE_ITEMS)),
    *(f"ocarina_{button}_button" for button in ("a", "c_up", "c_down", "c_left", "c_right")),
)
_ROAMING = "regional overworld any_dungeon"
_COUNTED = "stones medallions dungeons tokens hearts"
_TEXTURES = _all_of("major", "bosskeys", "keys", "tokens", "hearts")
_SOME_DUNGEONS = _one_of("off choice all random")
_MISC_HINTS = (
    "altar",
    "dampe_diary",
    "ganondorf",
    "warp_songs_and_owls",
    *(f"{count}_skulltulas" for count in range(10, 60, 10)),
    "frogs2",
    "mask_shop",
    "unique_merchants",
)
_DISTRIBUTIONS = (
    "balanced bingo chaos chaos_no_goal coop ddr important_checks league mw_path mw_woth scrubs strong tournament "
    "useless very_strong very_strong_magic weekly"
)


@cache
def fields() -> dict[str, Field]:
    long_lists = yaml.load(Path(__file__).with_name("long_lists.yaml").read_bytes(), yaml.CBaseLoader)
    return {
        "show_seed_info": ON,
        "world_count": _number(1, 255, 1),
        **_switches("*create_spoiler password_lock randomize_settings"),
        "logic_rules": _one_of("glitchless glitched none"),
        "reachable_locations": _one_of("all goals beatable"),
        "triforce_hunt": OFF,
        "triforce_count_per_world": _number(1, 999, 30),
        "triforce_goal_per_world": _number(1, 999, 20),
        "lacs_condition": _one_of(f"vanilla {_COUNTED}"),
        **_condition("lacs"),
        "bridge": _one_of("open vanilla stones *medallions dungeons tokens hearts random"),
        **_condition("bridge"),
        "trials_random": OFF,
        "trials": _number(0, 6),
        "shuffle_ganon_bosskey": _one_of(f"remove vanilla *dungeon {_ROAMING} keysanity on_lacs {_COUNTED}"),
        **_condition("ganon_bosskey"),
        "shuffle_dungeon_rewards": _one_of(f"vanilla *reward dungeon {_ROAMING} anywhere"),
        "shuffle_bosskeys": _one_of(f"remove vanilla *dungeon {_ROAMING} keysanity"),
        "shuffle_smallkeys": _one_of(f"remove vanilla *dungeon {_ROAMING} keysanity"),
        "shuffle_hideoutkeys": _one_of(f"vanilla fortress {_ROAMING} keysanity"),
        "shuffle_tcgkeys": _one_of(f"remove *vanilla {_ROAMING} keysanity"),
        "key_rings_choice": _SOME_DUNGEONS,
        "key_rings": _some_of("Thieves Hideout", "Treasure Chest Game", *_TEMPLES, _WELL, _TRAINING, _CASTLE),
        "keyring_give_bk": OFF,
        "shuffle_silver_rupees": _one_of(f"remove *vanilla dungeon {_ROAMING} anywhere"),
        "silver_rupee_pouches_choice": _SOME_DUNGEONS,
        "silver_rupee_pouches": _some_of(*_PUZZLES),
        "shuffle_mapcompass": _one_of(f"remove startwith vanilla *dungeon {_ROAMING} keysanity"),
        "enhance_map_compass": OFF,
        "open_forest": _one_of("open closed_deku *closed"),
        "open_kakariko": _one_of("open zelda *closed"),
        "open_door_of_time": OFF,
        "zora_fountain": _one_of("closed adult open"),
        "gerudo_fortress": _one_of("normal fast open"),
        "dungeon_shortcuts_choice": _SOME_DUNGEONS,
        "dungeon_shortcuts": _some_of(*_BOSS_DUNGEONS),
        "starting_age": _one_of("child adult random"),
        "mq_dungeons_mode": _one_of("vanilla mq specific count random"),
        "mq_dungeons_specific": _some_of(*_BOSS_DUNGEONS, _WELL, "Ice Cavern", _TRAINING, _CASTLE),
        "mq_dungeons_count": _number(0, 12, 0),
        "empty_dungeons_mode": _one_of("none specific rewards count"),
        "empty_dungeons_specific": _some_of(*_BOSS_DUNGEONS),
        "empty_dungeons_rewards": _some_of(*_REWARDS),
        "empty_dungeons_count": _number(1, 8, 2),
        "shuffle_interior_entrances": _one_of("off simple all"),
        **_switches("shuffle_hideout_entrances shuffle_grotto_entrances"),
        "shuffle_dungeon_entrances": _one_of("off simple all"),
        "shuffle_bosses": _one_of("off limited full"),
        **_switches("shuffle_overworld_entrances shuffle_gerudo_valley_river_exit owl_drops warp_songs"),
        "spawn_positions": _some_of("child", "adult"),
        **_switches("*free_bombchu_drops one_item_per_dungeon"),
        "shuffle_song_items": _one_of("song dungeon any"),
        "shopsanity": _one_of("off 0 1 2 3 4 random"),
        "shopsanity_prices": _one_of("random random_starting random_adult random_giant random_tycoon affordable"),
        "tokensanity": _one_of("off dungeons overworld all"),
        "shuffle_scrubs": _one_of("off low regular random"),
        "shuffle_child_trade": _some_of(*CHILD_TRADE_ITEMS),
        "shuffle_freestanding_items": _one_of("off all overworld dungeons"),
        "shuffle_pots": _one_of("off all overworld dungeons"),
        "shuffle_empty_pots": OFF,
        "shuffle_crates": _one_of("off all overworld dungeons"),
        **_switches(
            "shuffle_empty_crates shuffle_cows shuffle_beehives shuffle_wonderitems *shuffle_kokiri_sword "
            "shuffle_ocarinas shuffle_gerudo_card shuffle_beans shuffle_expensive_merchants shuffle_frog_song_rupees "
            "shuffle_individual_ocarina_notes"
        ),
        "shuffle_loach_reward": _one_of("off vanilla easy"),
        "logic_no_night_tokens_without_suns_song": OFF,
        "disabled_locations": _some_of(*long_lists["disabled_locations"]),
        "allowed_tricks": _some_of(*long_lists["allowed_tricks"]),
        "starting_equipment": _some_of(*_EQUIPMENT),
        "starting_songs": _some_of(*_SONGS),
        "starting_inventory": _some_of(*_INVENTORY),
        **_switches("start_with_consumables start_with_rupees"),
        "starting_hearts": _number(3, 20, 3),
        **_switches(
            "skip_reward_from_rauru no_escape_sequence no_guard_stealth no_epona_race skip_some_minigame_phases "
            "complete_mask_quest useful_cutscenes *fast_chests free_scarecrow fast_bunny_hood auto_equip_masks "
            "plant_beans chicken_count_random"
        ),
        "chicken_count": _number(0, 7),
        "big_poe_count_random": OFF,
        "big_poe_count": _number(1, 10),
        "easier_fire_arrow_entry": OFF,
        "fae_torch_count": _number(1, 23, 3),
        "ruto_already_f1_jabu": OFF,
        "ocarina_songs": _one_of("off frog warp all"),
        "correct_chest_appearances": _one_of("off textures both classic"),
        "chest_textures_specific": _TEXTURES,
        "soa_unlocks_chest_texture": OFF,
        "minor_items_as_major_chest": _some_of("bombchus", "shields", "capacity"),
        "invisible_chests": OFF,
        "correct_potcrate_appearances": _one_of("off textures_content *textures_unchecked"),
        "potcrate_textures_specific": _TEXTURES,
        **_switches("soa_unlocks_potcrate_texture key_appearance_match_dungeon *clearer_hints"),
        "hints": _one_of("none mask agony *always"),
        "hint_dist": _one_of(_DISTRIBUTIONS),
        "item_hints": _some_of(*long_lists["item_hints"]),
        "misc_hints": _some_of(*_MISC_HINTS, default=("altar", "ganondorf", "warp_songs_and_owls")),
        "text_shuffle": _one_of("none except_hints complete"),
        "damage_multiplier": _one_of("half *normal double quadruple ohko"),
        "deadly_bonks": _one_of("none half normal double quadruple ohko"),
        "no_collectible_hearts": OFF,
        "starting_tod": _one_of("default random sunrise morning noon afternoon sunset evening midnight witching-hour"),
        **_switches("blue_fire_arrows fix_broken_drops"),
        "item_pool_value": _one_of("ludicrous plentiful *balanced scarce minimal"),
        "junk_ice_traps": _one_of("off *normal on mayhem onslaught"),
        "ice_trap_appearance": _one_of("major_only junk_only anything"),
        "adult_trade_shuffle": OFF,
        "adult_trade_start": _all_of(*TRADE_ITEMS),
    }


_CALLED = {
    "magic": "Magic Meter",
    "strength": "Progressive Strength Upgrade",
    "scale": "Progressive Scale",
    "wallet": "Progressive Wallet",
    "hookshot": "Progressive Hookshot",
    "defense": "Double Defense",
    "deku_stick": "Deku Stick Capacity",
    "deku_nut": "Deku Nut Capacity",
    "bombs": "Bomb Bag",
    "lens": "Lens of Truth",
    "beans": "Magic Bean",
    "letter": "Rutos Letter",
    "lullaby": "Zeldas Lullaby",
    **{f"{kind}_arrow": f"{kind} Arrows" for kind in ("fire", "ice", "light")},
    **{song.split()[0].lower(): song for song in ("Minuet of Forest", "Bolero of Fire", "Serenade of Water")},
    **{song.split()[0].lower(): song for song in ("Requiem of Spirit", "Nocturne of Shadow", "Prelude of Light")},
}
STARTING_LISTS = ("starting_equipment", "starting_songs", "starting_inventory")


def item_of(entry: str) -> tuple[str, int]:
    """Return the item that an entry of a starting list stands for, in a loose spelling, and which copy it is."""
    stem = entry.rstrip("23")
    return _CALLED.get(stem, stem).lower().replace(" ", "_"), int(entry[len(stem) :] or 1)
