"""The settings. Names, values and defaults are those of OoT Randomizer 8.2, whose engine builds the ROM."""

from moonpearl.generator.oot.hints.distributions import Distribution
from moonpearl.generator.oot.items import STARTING_LIMITS, TRADE_ITEMS
from moonpearl.generator.oot.places import EXCLUDABLE
from moonpearl.generator.settings.schema import Choice, Counts, Document, Names, Number, Option, Toggle

TRICKS = (
    *("logic_grottos_without_agony", "logic_fewer_tunic_requirements", "logic_man_on_roof", "logic_windmill_poh"),
    *("logic_crater_bean_poh_with_hovers", "logic_dc_jump", "logic_forest_vines", "logic_rusted_switches"),
    *("logic_child_deadhand", "logic_lens_botw", "logic_lens_castle", "logic_lens_gtg", "logic_lens_shadow"),
    *("logic_lens_shadow_platform", "logic_lens_bongo", "logic_lens_spirit"),
)
COUNTED = ("medallions", "stones", "dungeons", "tokens")
ROAMING = ("overworld", "any_dungeon", "keysanity")

_NO_HEARTS = {"hearts": "the logic does not count hearts"}
_NO_REGIONS = {"regional": "items cannot be kept to a group of areas"}
_WHERE = "overworld, any_dungeon and keysanity let them lie outside dungeons, in any dungeon, or anywhere."


def _counts(prefix: str, what: str) -> list[Option]:
    return [
        Number(f"{prefix}_medallions", f"Medallions for {what}, if it takes medallions.", 6, 1, 6),
        Number(f"{prefix}_stones", f"Spiritual stones for {what}, if it takes stones.", 3, 1, 3),
        Number(f"{prefix}_rewards", f"Stones and medallions for {what}, if it takes dungeons.", 9, 1, 9),
        Number(f"{prefix}_tokens", f"Gold Skulltula Tokens for {what}, if it takes tokens.", 100, 1, 100),
    ]


_GOAL: list[Option] = [
    Choice(
        "reachable_locations",
        "Whether every location can be reached, or only enough of them to win.",
        ("all", "beatable"),
        {"goals": "there are no goal hints to keep reachable"},
    ),
    Toggle("triforce_hunt", "Win by gathering Triforce Pieces instead of beating Ganon."),
    Number("triforce_count_per_world", "Triforce Pieces in the pool of a Triforce Hunt.", 30, 1, 200),
    Number("triforce_goal_per_world", "Triforce Pieces that win a Triforce Hunt.", 20, 1, 200),
    Choice(
        "bridge",
        "What builds the rainbow bridge. vanilla takes the Shadow and Spirit Medallions and the Light Arrows.",
        (*COUNTED, "vanilla", "open"),
        _NO_HEARTS | {"random": "give the setting a map of weights instead"},
    ),
    *_counts("bridge", "the bridge"),
    Toggle("trials_random", "Draw the number of Ganon's trials, from 0 to 6."),
    Number("trials", "How many of Ganon's trials guard the tower. Which ones is drawn.", 6, 0, 6),
    Choice(
        "shuffle_ganon_bosskey",
        "Where Ganon's boss key is. on_lacs has Zelda give it, and a count has the sages give it.",
        ("dungeon", "remove", "vanilla", *ROAMING, "on_lacs", *COUNTED),
        _NO_HEARTS | _NO_REGIONS,
    ),
    *_counts("ganon_bosskey", "Ganon's boss key"),
    Choice(
        "lacs_condition",
        "What makes Zelda appear in the Temple of Time. vanilla takes the Shadow and Spirit Medallions.",
        ("vanilla", *COUNTED),
        _NO_HEARTS,
    ),
    *_counts("lacs", "Zelda's gift"),
]

_WORLD: list[Option] = [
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
    Choice(
        "starting_age",
        "The age at the start.",
        ("child", "adult"),
        {"random": "give the setting a map of weights instead"},
    ),
    Choice(
        "damage_multiplier", "Damage taken. ohko kills in one hit.", ("normal", "half", "double", "quadruple", "ohko")
    ),
    Toggle("free_bombchu_drops", "Bombchus refill once found, and count as explosives in logic.", default=True),
    Number("big_poe_count", "Big Poes that the collector wants.", 10, 1, 10),
    Names("allowed_tricks", "Tricks that the logic may expect.", TRICKS),
    Toggle("logic_no_night_tokens_without_suns_song", "Night skulltulas expect the Sun's Song."),
    Names("disabled_locations", "Locations that hold junk and are never hinted.", EXCLUDABLE),
    Counts("starting_items", "Items held from the start. Junk takes their place in the pool.", STARTING_LIMITS, 100),
]

_ITEMS: list[Option] = [
    Choice(
        "item_pool_value",
        "plentiful adds a copy of most major items. scarce and minimal take upgrades and health away.",
        ("balanced", "plentiful", "scarce", "minimal"),
        {"ludicrous": "a pool without junk leaves nothing for excluded locations"},
    ),
    Choice(
        "junk_ice_traps", "Ice Traps: the original ones, none, or more.", ("normal", "off", "on", "mayhem", "onslaught")
    ),
    Choice(
        "shuffle_smallkeys", f"Where small keys are. {_WHERE}", ("dungeon", "remove", "vanilla", *ROAMING), _NO_REGIONS
    ),
    Choice(
        "shuffle_bosskeys", f"Where boss keys are. {_WHERE}", ("dungeon", "remove", "vanilla", *ROAMING), _NO_REGIONS
    ),
    Choice(
        "shuffle_mapcompass",
        f"Where maps and compasses are. {_WHERE}",
        ("dungeon", "remove", "startwith", "vanilla", *ROAMING),
        _NO_REGIONS,
    ),
    Choice(
        "shuffle_hideoutkeys",
        f"Where the keys to the carpenters' cells are. {_WHERE}",
        ("vanilla", *ROAMING),
        _NO_REGIONS | {"fortress": "items cannot be kept to a group of areas"},
    ),
    Choice(
        "shuffle_song_items",
        "Songs lie where songs are taught, at the ends of dungeons, or anywhere.",
        ("song", "dungeon", "any"),
    ),
    Choice("tokensanity", "Which Gold Skulltulas hold shuffled items.", ("off", "dungeons", "overworld", "all")),
    Choice(
        "shuffle_scrubs",
        "Every business scrub sells a shuffled item: at 10 rupees, its usual price, or a drawn one.",
        ("off", "low", "regular", "random"),
    ),
    Toggle("shuffle_kokiri_sword", "Shuffle the Kokiri Sword.", default=True),
    Toggle("shuffle_ocarinas", "Shuffle both ocarinas."),
    Toggle("shuffle_gerudo_card", "Shuffle the Gerudo Membership Card."),
    Toggle("shuffle_beans", "The bean seller has a shuffled item, and a pack of ten beans joins the pool."),
    Toggle("shuffle_cows", "Cows give a shuffled item for Epona's Song."),
    Toggle("shuffle_expensive_merchants", "Medigoron, Granny and the carpet salesman sell shuffled items."),
    Toggle("shuffle_frog_song_rupees", "The frogs give a shuffled item for each of five more songs."),
    Names("adult_trade_start", "The adult's trade may start with any one of these.", TRADE_ITEMS, TRADE_ITEMS),
]

_ENTRANCES: list[Option] = [
    Choice(
        "shuffle_dungeon_entrances",
        "Shuffle the entrances of dungeons, but for Ganon's Castle.",
        ("off", "simple"),
        {"all": "Ganon's Castle stays behind its bridge"},
    ),
    Choice(
        "shuffle_interior_entrances",
        "Shuffle houses, shops and fountains. all adds Link's House, the temple, the windmill and the potion shop.",
        ("off", "simple", "all"),
    ),
    Toggle("shuffle_grotto_entrances", "Shuffle grottos and graves."),
    Toggle("shuffle_overworld_entrances", "Shuffle the paths between areas."),
    Toggle("owl_drops", "Shuffle where the owl lands."),
    Toggle("warp_songs", "Shuffle where warp songs lead."),
    Names("spawn_positions", "The ages whose saved games start at a drawn place.", ("child", "adult")),
]

_HINTS: list[Option] = [
    Choice(
        "hints",
        "What it takes to read a gossip stone: nothing, the Stone of Agony or the Mask of Truth. none has no hints.",
        ("always", "agony", "mask", "none"),
    ),
    Choice(
        "hint_dist", "The mix of hints on the stones.", ("balanced", "useless", "strong", "very_strong", "tournament")
    ),
    Document("custom_hint_dist", "A mix of your own, used instead of hint_dist.", Distribution),
    Names(
        "misc_hints",
        "Other hints: rewards on the altar, Light Arrows from Ganondorf, and where warps and owls lead.",
        ("altar", "ganondorf", "warp_songs_and_owls"),
        ("altar", "ganondorf", "warp_songs_and_owls"),
    ),
]

_TIME_SAVERS: list[Option] = [
    Toggle("no_escape_sequence", "Skip the escape from the tower."),
    Toggle("no_guard_stealth", "Skip the castle guards."),
    Toggle("no_epona_race", "Epona comes without the race against Ingo."),
    Toggle("skip_some_minigame_phases", "Dampe's race and horseback archery give both prizes in one go."),
    Toggle("free_scarecrow", "The scarecrow comes without being taught a song."),
    Toggle("fast_chests", "Every chest opens quickly.", default=True),
    Toggle("fast_bunny_hood", "The Bunny Hood makes the child run faster."),
    Toggle("start_with_consumables", "Start with Deku Sticks and Deku Nuts."),
    Toggle("start_with_rupees", "Start with a full wallet, and get each new one full."),
    Number("chicken_count", "Cuccos that Anju wants back.", 7, 0, 7),
    Choice(
        "correct_chest_appearances",
        "Whether a chest's texture, size or both show what it holds.",
        ("off", "textures", "both", "classic"),
    ),
]

OPTIONS = (*_GOAL, *_WORLD, *_ITEMS, *_ENTRANCES, *_HINTS, *_TIME_SAVERS)

_REFUSALS = {
    "there is no logic for Master Quest dungeons": "mq_dungeons_mode mq_dungeons_specific mq_dungeons_count",
    "pots and crates are not locations": "shuffle_pots shuffle_crates shuffle_empty_pots shuffle_empty_crates",
    "shops keep their stock": "shopsanity shopsanity_prices",
    "the logic is always glitchless": "logic_rules",
    "these entrances stay as they are": "shuffle_bosses shuffle_hideout_entrances shuffle_gerudo_valley_river_exit",
    "these items are not shuffled": """shuffle_beehives shuffle_wonderitems shuffle_freestanding_items
        shuffle_silver_rupees shuffle_tcgkeys shuffle_loach_reward shuffle_child_trade adult_trade_shuffle
        shuffle_individual_ocarina_notes""",
    "rewards are always shuffled among the bosses and Rauru": "shuffle_dungeon_rewards skip_reward_from_rauru",
    "keys come one at a time": "key_rings key_rings_choice",
    "dungeons are played whole": "dungeon_shortcuts dungeon_shortcuts_choice empty_dungeons_mode",
    "use starting_items": "starting_equipment starting_songs starting_inventory",
    "use custom_hint_dist, which has a format of its own": "hint_dist_user",
    "give big_poe_count or chicken_count a map of weights instead": "big_poe_count_random chicken_count_random",
}
UNSUPPORTED = {name: reason for reason, names in _REFUSALS.items() for name in names.split()}
