"""The settings that need no list of locations, so that the logic can be checked against them."""

from moonpearl.generator.settings.schema import Choice, Counts, Number, Option, Pairs, Toggle
from moonpearl.model.alttp import CATALOG
from moonpearl.model.alttp.rulesets import DUNGEON_ITEM_SETTINGS, HIGHEST_LIMITS, Limits

_LOCATION_COUNT = len(CATALOG.location_ids)
_CRYSTALS = tuple(range(7, -1, -1))
_NOT_FOR_A_POOL = (
    "Triforce Piece",
    "Power Star",
    "Progressive Bow (Alt)",
    "Single RNG",
    "Multi RNG",
    "Bee Trap",
    "Red Potion",
    "Green Potion",
    "Blue Potion",
    "Bee",
    "Good Bee",
    "Faerie",
    "Apple",
    "Big Key (Hyrule Castle)",
    "Compass (Hyrule Castle)",
    "Small Key (Eastern Palace)",
    *(f"{kind} (Agahnims Tower)" for kind in ("Big Key", "Map", "Compass")),
)
_COUNTABLE = [item for item in CATALOG.item_ids if item not in _NOT_FOR_A_POOL and not item.startswith("Bottle (")]
MAJOR_GLITCHES = dict.fromkeys(("hybrid_major_glitches", "major_glitches"), "there is no logic for major glitches")

PIECES_REQUIRED = Number("triforce_pieces_required", "The pieces that win a Triforce hunt.", 20, 1, _LOCATION_COUNT)
PIECES_AVAILABLE = Number(
    "triforce_pieces_available",
    "The pieces hidden in a Triforce hunt. With 0, the hunt is for a whole Triforce in item_counts or plando_items.",
    30,
    0,
    _LOCATION_COUNT,
)
_TEN_HOURS = 36000
COUNTDOWN_SECONDS = Number("countdown_seconds", "Where a countdown starts.", 600, 0, _TEN_HOURS)
CLOCK_SECONDS = {
    f"{color} Clock": Number(
        f"{color.lower()}_clock_seconds", f"The time that a {color} Clock gives.", seconds, -_TEN_HOURS, _TEN_HOURS
    )
    for color, seconds in (("Red", -120), ("Blue", 120), ("Green", 240))
}
_REPLACEMENTS = (
    "Nothing",
    "Rupoor",
    "Small Heart",
    "Magic Jar",
    "Single Arrow",
    "Arrows (10)",
    "Single Bomb",
    "Rupee (1)",
    *(f"Rupees ({count})" for count in (5, 20, 50, 100, 300)),
    *(f"Bombs ({count})" for count in (3, 10)),
    *(f"{kind} Upgrade (+{more})" for kind in ("Bomb", "Arrow") for more in (5, 10)),
)

_WORLD: tuple[Option, ...] = (
    Choice(
        "world",
        "How the game starts: after Zelda's rescue, with it, in the Dark World, or with shops for keys and arrows.",
        ("open", "standard", "inverted", "retro"),
    ),
    Choice(
        "entrances",
        "Which doors trade places. Each mode mixes more than the one before.",
        ("none", "simple", "restricted", "full", "crossed", "insanity"),
        other_names={"vanilla": "none"},
    ),
    Choice(
        "goal",
        "What wins. Fast Ganon needs no tower; the pedestal needs the three pendants.",
        ("ganon", "fast_ganon", "all_dungeons", "pedestal", "triforce_hunt"),
        other_names={"dungeons": "all_dungeons", "crystals": "fast_ganon", "triforcehunt": "triforce_hunt"},
    ),
    Choice("tower_crystals", "The crystals that open Ganon's Tower.", _CRYSTALS),
    Choice("ganon_crystals", "The crystals without which Ganon cannot be hurt.", _CRYSTALS),
    PIECES_REQUIRED,
    PIECES_AVAILABLE,
)
_ITEMS: tuple[Option, ...] = (
    Choice(
        "dungeon_items",
        "What may leave its dungeon: nothing, maps and compasses, also small keys, or also big keys.",
        ("standard", "mc", "mcs", "full"),
        other_names={"keysanity": "full"},
    ),
    *(
        Choice(
            name,
            f"Where {name.replace('_', ' ')} may be, whatever dungeon_items says.",
            ("as_dungeon_items", "own_dungeon", "anywhere"),
        )
        for name in DUNGEON_ITEM_SETTINGS
    ),
    Toggle("bosses_hold_dungeon_items", "Whether a boss may drop a map, a compass or a key.", True),
    Choice(
        "prize_shuffle",
        "Which prizes trade places: all, pendants and crystals each among themselves, only one kind, or none.",
        ("all", "same_kind", "pendants", "crystals", "none"),
    ),
    Choice(
        "swords",
        "Where swords are: anywhere, one in hand and the rest anywhere, in their old places, or nowhere.",
        ("randomized", "assured", "vanilla", "swordless"),
    ),
    Choice(
        "accessibility",
        "What can be reached: every item but a key behind its own door, every location, or only the goal.",
        ("items", "locations", "beatable"),
        other_names={"none": "beatable", "minimal": "beatable", "inventory": "items"},
    ),
    Choice(
        "item_pool",
        "How far swords, shields, mail and hearts can be upgraded. crowd_control also has no net, half magic, Cane of "
        "Byrna or cape.",
        ("normal", "hard", "expert", "crowd_control"),
    ),
    Choice("item_functionality", "How well potions, the cape, stuns and the like work.", ("normal", "hard", "expert")),
    Toggle("progressive", "Whether each sword, shield, mail, glove and bow found is the next one up.", True),
    Counts(
        "item_counts",
        "How many of an item are hidden in the world, in place of the usual number. Junk makes up the difference.",
        _COUNTABLE,
        highest=_LOCATION_COUNT,
        lowest=0,
    ),
    Counts(
        "item_limits",
        "Caps in place of the item pool's. With 1 for bows, silver arrows work only on Ganon.",
        Limits._fields,
        highest=max(HIGHEST_LIMITS),
        lowest=0,
    ),
    Pairs(
        "limit_replacements", "What Link finds beyond each cap, if not twenty rupees.", Limits._fields, _REPLACEMENTS
    ),
    Toggle("universal_keys", "Whether any small key opens any door, and five shops sell them, as in Retro."),
    Toggle("rupee_bow", "Whether shots cost rupees once a quiver has been bought, as in Retro."),
)
_LOGIC: tuple[Option, ...] = (
    Choice("placement", "Basic needs no niche knowledge, and gives bosses a margin of gear.", ("advanced", "basic")),
    Choice(
        "logic",
        "The glitches that a seed may need. Overworld glitches start Link with the boots. With none, items go "
        "anywhere and the seed is unproved.",
        ("no_glitches", "minor_glitches", "overworld_glitches", "none"),
        refused=MAJOR_GLITCHES,
        # An entrance shuffle turns every glitch off.
        is_settled_later=True,
        other_names={"no_logic": "none", "owg": "overworld_glitches"},
    ),
    Toggle("dark_rooms_need_lamp", "Whether the logic asks for the Lamp before it sends Link into the dark.", True),
)
_ENEMIES: tuple[Option, ...] = (
    Choice(
        "boss_shuffle",
        "Bosses trade rooms. Each appears once, and the three extra fights are the tower's usual ones (simple) or any "
        "three (full). With random, each room has any boss.",
        ("none", "simple", "full", "random"),
        other_names={"basic": "simple", "chaos": "random"},
    ),
    Choice(
        "enemy_shuffle",
        "Each kind of enemy in a room or area becomes another kind (shuffled), or each enemy does (random).",
        ("none", "shuffled", "random"),
    ),
    Choice(
        "enemy_damage",
        "Each kind of enemy deals other damage. Better mail still helps (shuffled), or may not (random).",
        ("default", "shuffled", "random"),
        other_names={"chaos": "random"},
    ),
    Choice(
        "enemy_health",
        "Each kind of enemy has random health: up to 3, 24 or 49. A blow of the first sword takes 2.",
        ("default", "easy", "hard", "expert"),
    ),
    Toggle("ganon_rng", "Whether chance can make Agahnim throw blue balls and Ganon warp more often.", True),
)
_AIDS: tuple[Option, ...] = (
    Toggle("hints", "Whether telepathic tiles and storytellers give hints.", True),
    Toggle("boots_hint", "Whether the sign east of Link's House says where the Pegasus Boots are."),
    Choice(
        "dungeon_counters",
        "When a dungeon shows how many of its items have been found: never, with its compass, or always. auto is "
        "with the compass if compasses are shuffled.",
        ("auto", "never", "with_compass", "always"),
    ),
    Choice(
        "prizes_on_map",
        "When the world map shows a dungeon's prize. auto is with the dungeon's map if maps are shuffled.",
        ("auto", "always", "with_map"),
    ),
    Choice(
        "timer",
        "A clock on the screen. With countdown_ohko any hit kills once it has run out, and with ohko from the start.",
        ("none", "stopwatch", "countdown", "countdown_ohko", "ohko"),
    ),
    COUNTDOWN_SECONDS,
    *CLOCK_SECONDS.values(),
)

CHOICES: tuple[Option, ...] = (*_WORLD, *_ITEMS, *_LOGIC, *_ENEMIES, *_AIDS)
OTHER_NAMES = {
    "mode": "world",
    "world_state": "world",
    "entrance_shuffle": "entrances",
    "weapons": "swords",
    "shuffle": "entrances",
    "difficulty": "item_pool",
    "item_placement": "placement",
    "tower_open": "tower_crystals",
    "crystals_gt": "tower_crystals",
    "crystals_needed_for_gt": "tower_crystals",
    "ganon_open": "ganon_crystals",
    "crystals_ganon": "ganon_crystals",
    "crystals_needed_for_ganon": "ganon_crystals",
    "bosses": "boss_shuffle",
    "enemies": "enemy_shuffle",
}
# These cannot be other names for `logic`, where `none` has the opposite meaning.
UNSUPPORTED = dict.fromkeys(
    ("glitches", "glitches_required"),
    "it is called logic here. For no glitches write logic: no_glitches, as logic: none means no logic at all",
)
HEADINGS = {
    "world": "World and goal",
    "dungeon_items": "Dungeons",
    "swords": "Items",
    "placement": "Logic",
    "boss_shuffle": "Enemies",
    "hints": "Hints",
    "timer": "Timer",
}
