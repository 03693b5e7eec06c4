"""Settings for the goal, the logic and the shape of the world."""

from pathlib import Path

from moonpearl.generator.data_files import read_data
from moonpearl.generator.oot.places import PLACES
from moonpearl.generator.settings.schema import Choice, Names, Number, Option, Toggle
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.tables import BOSS_DUNGEONS, DUNGEONS, REWARDS

TRICKS = read_data(Path(__file__).with_name("tricks.yaml"), dict[str, str])
"""Each trick, with what it asks of the player."""
COUNTED = ("medallions", "stones", "dungeons", "tokens", "hearts")
HOURS = ("sunrise", "morning", "noon", "afternoon", "sunset", "evening", "midnight", "witching-hour")


def _counts(prefix: str, what: str) -> list[Option]:
    return [
        Number(f"{prefix}_medallions", f"Medallions for {what}, if it takes medallions.", 6, 1, 6),
        Number(f"{prefix}_stones", f"Spiritual stones for {what}, if it takes stones.", 3, 1, 3),
        Number(f"{prefix}_rewards", f"Stones and medallions for {what}, if it takes dungeons.", 9, 1, 9),
        Number(f"{prefix}_tokens", f"Gold Skulltula Tokens for {what}, if it takes tokens.", 100, 1, 999),
        Number(f"{prefix}_hearts", f"Hearts for {what}, if it takes hearts.", 20, 4, 20),
    ]


def listed_by_choice(name: str, what: str, valid: tuple[str, ...]) -> list[Option]:
    return [
        Choice(
            f"{name}_choice",
            f"{what}: none, those listed in {name}, all, or a drawn few.",
            ("off", "choice", "all", "random"),
        ),
        Names(name, f"{what}, if {name}_choice is choice.", valid),
    ]


GOAL: list[Option] = [
    Toggle("triforce_hunt", "Win by gathering Triforce Pieces instead of beating Ganon."),
    Number("triforce_count_per_world", "Triforce Pieces in the pool of a Triforce Hunt.", 30, 1, 999),
    Number("triforce_goal_per_world", "Triforce Pieces that win a Triforce Hunt.", 20, 1, 999),
    Choice(
        "bridge",
        "What builds the rainbow bridge. vanilla takes the Shadow and Spirit Medallions and the Light Arrows. "
        "random draws among open, vanilla, and all stones, medallions or dungeons.",
        (*COUNTED, "vanilla", "open", "random"),
    ),
    *_counts("bridge", "the bridge"),
    Toggle("trials_random", "Draw the number of Ganon's trials, from 0 to 6."),
    Number("trials", "How many of Ganon's trials guard the tower. Which ones is drawn.", 6, 0, 6),
    Choice(
        "shuffle_ganon_bosskey",
        "Where Ganon's boss key is. on_lacs has Zelda give it, and a count has the sages give it.",
        ("dungeon", "remove", "vanilla", "regional", "overworld", "any_dungeon", "keysanity", "on_lacs", *COUNTED),
        other_names={"triforce": "remove"},
    ),
    *_counts("ganon_bosskey", "Ganon's boss key"),
    Choice(
        "lacs_condition",
        "What makes Zelda appear in the Temple of Time. vanilla takes the Shadow and Spirit Medallions.",
        ("vanilla", *COUNTED),
    ),
    *_counts("lacs", "Zelda's gift"),
]

WORLD: list[Option] = [
    Choice(
        "open_forest",
        "closed keeps the child in the forest until Gohma is beaten. closed_deku only has Mido guard the Deku Tree.",
        ("closed", "closed_deku", "open"),
    ),
    Choice(
        "open_kakariko",
        "The gate to Death Mountain opens on showing Zelda's letter, on getting it, or from the start.",
        ("closed", "zelda", "open"),
    ),
    Toggle("open_door_of_time", "The Door of Time is open without the Song of Time."),
    Choice("zora_fountain", "For whom King Zora is out of the way without Ruto's Letter.", ("closed", "adult", "open")),
    Choice("gerudo_fortress", "Rescue four carpenters, one, or none.", ("normal", "fast", "open")),
    Choice("starting_age", "The age at the start.", ("child", "adult", "random")),
    Choice("starting_tod", "The time of day at the start.", ("default", "random", *HOURS)),
    Choice(
        "damage_multiplier", "Damage taken. ohko kills in one hit.", ("normal", "half", "double", "quadruple", "ohko")
    ),
    Choice(
        "deadly_bonks",
        "Damage taken from rolling into a wall, a tree or a crate.",
        ("none", "half", "normal", "double", "quadruple", "ohko"),
    ),
    Toggle("no_collectible_hearts", "Enemies, grass and pots drop no hearts."),
    Toggle("free_bombchu_drops", "Bombchus refill once found, and count as explosives in logic.", default=True),
    Toggle("blue_fire_arrows", "The Ice Arrows become Blue Fire Arrows, which melt red ice and break mud walls."),
    Toggle("fix_broken_drops", "Two pots that drop nothing in the original game drop a Deku Shield and a magic jar."),
    Choice(
        "ocarina_songs",
        "Which songs get new melodies: the six that the frogs know, the six warp songs, or all.",
        ("off", "frog", "warp", "all"),
    ),
]

LOGIC: list[Option] = [
    Choice(
        "logic_rules",
        "With none, items go anywhere and the seed may be unwinnable.",
        ("glitchless", "none"),
        {"glitched": "the logic knows no glitches. Use allowed_tricks, or none"},
    ),
    Choice(
        "reachable_locations",
        "What is sure to be in reach: every location, all of each thing that a goal counts, or only enough to win.",
        ("all", "goals", "beatable"),
    ),
    Names(
        "allowed_tricks",
        "Tricks that the logic may expect. docs/oot-tricks.md says what each asks.",
        TRICKS,
        groups={"all": tuple(TRICKS)},
    ),
    Toggle("logic_no_night_tokens_without_suns_song", "Night skulltulas expect the Sun's Song."),
    Names(
        "disabled_locations",
        "Locations that hold junk and are never hinted.",
        PLACES,
        groups=CATALOG.location_groups,
    ),
]

DUNGEON_OPTIONS: list[Option] = [
    Choice(
        "mq_dungeons_mode",
        "Which dungeons take their Master Quest form: none, all, those listed, a number of them, or each by chance.",
        ("vanilla", "mq", "specific", "count", "random"),
    ),
    Names("mq_dungeons_specific", "The Master Quest dungeons, if the mode is specific.", DUNGEONS),
    Number("mq_dungeons_count", "How many Master Quest dungeons are drawn, if the mode is count.", 0, 0, 12),
    Choice(
        "empty_dungeons_mode",
        "Which dungeons are completed from the start and hold nothing that is needed: none, those listed, those with "
        "the listed rewards, or a number of them.",
        ("none", "specific", "rewards", "count"),
    ),
    Names("empty_dungeons_specific", "The completed dungeons, if the mode is specific.", BOSS_DUNGEONS),
    Names("empty_dungeons_rewards", "The rewards of the completed dungeons, if the mode is rewards.", REWARDS),
    Number("empty_dungeons_count", "How many completed dungeons are drawn, if the mode is count.", 2, 1, 8),
    *listed_by_choice("dungeon_shortcuts", "Dungeons whose way to the boss is open from the start", BOSS_DUNGEONS),
    Toggle("one_item_per_dungeon", "Each dungeon holds exactly one major item, and the Spirit Temple two."),
]

ENTRANCES: list[Option] = [
    Choice(
        "shuffle_dungeon_entrances",
        "Shuffle the entrances of dungeons. all includes Ganon's Castle.",
        ("off", "simple", "all"),
    ),
    Choice(
        "shuffle_bosses",
        "Shuffle the boss rooms. limited keeps the child's three apart from the adult's five.",
        ("off", "limited", "full"),
    ),
    Choice(
        "shuffle_interior_entrances",
        "Shuffle houses, shops and fountains. all adds Link's House, the temple, the windmill and the potion shop.",
        ("off", "simple", "all"),
    ),
    Toggle("shuffle_hideout_entrances", "Shuffle the doors of the Thieves' Hideout among those of houses."),
    Toggle("shuffle_grotto_entrances", "Shuffle grottos and graves."),
    Toggle("shuffle_overworld_entrances", "Shuffle the paths between areas."),
    Toggle("shuffle_gerudo_valley_river_exit", "Shuffle where the river in Gerudo Valley leads."),
    Toggle("owl_drops", "Shuffle where the owl lands."),
    Toggle("warp_songs", "Shuffle where warp songs lead."),
    Names("spawn_positions", "The ages whose saved games start at a drawn place.", ("child", "adult")),
]
