"""The settings that need no list of items or locations, so that the logic can be checked against them."""

from moonpearl.generator.settings.schema import Choice, Number, Option, Toggle

MOST_PIECES = 60
_CRYSTALS = tuple(range(7, -1, -1))
GLITCHES = ("minor_glitches", "overworld_glitches", "hybrid_major_glitches", "major_glitches")
PIECES_REQUIRED = Number("triforce_pieces_required", "The pieces that win a Triforce hunt.", 20, 1, MOST_PIECES)
PIECES_AVAILABLE = Number("triforce_pieces_available", "The pieces hidden in a Triforce hunt.", 30, 1, MOST_PIECES)

CHOICES: tuple[Option, ...] = (
    Choice(
        "world",
        "How the game starts: after Zelda's rescue, with it, in the Dark World, or with shops for keys and arrows.",
        ("open", "standard", "inverted", "retro"),
    ),
    Choice(
        "entrances",
        "Which doors trade places. Each mode mixes more than the one before.",
        ("none", "simple", "restricted", "full", "crossed", "insanity"),
    ),
    Choice(
        "goal",
        "What wins. Fast Ganon needs no tower; the pedestal needs the three pendants.",
        ("ganon", "fast_ganon", "all_dungeons", "pedestal", "triforce_hunt"),
    ),
    Choice("tower_crystals", "The crystals that open Ganon's Tower.", _CRYSTALS),
    Choice("ganon_crystals", "The crystals without which Ganon cannot be hurt.", _CRYSTALS),
    PIECES_REQUIRED,
    PIECES_AVAILABLE,
    Choice(
        "dungeon_items",
        "What may leave its dungeon: nothing, maps and compasses, also small keys, or also big keys.",
        ("standard", "mc", "mcs", "full"),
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
    ),
    Choice(
        "item_pool",
        "How far swords, shields, mail and hearts can be upgraded. An entrance shuffle makes crowd_control expert.",
        ("normal", "hard", "expert", "crowd_control"),
    ),
    Choice("item_functionality", "How well potions, the cape, stuns and the like work.", ("normal", "hard", "expert")),
    Choice("placement", "Basic needs no niche knowledge, and gives bosses a margin of gear.", ("advanced", "basic")),
    Choice(
        "logic",
        "With none, items go anywhere and the seed is unproved. An entrance shuffle makes glitch logic no_glitches.",
        ("no_glitches", "none", *GLITCHES),
    ),
    Toggle("hints", "Whether telepathic tiles and storytellers give hints.", True),
)
