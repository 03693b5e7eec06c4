"""The settings, and the rules that tie them together."""

from moonpearl.generator.alttp.items import MOST_PIECES, STARTABLE, item_pool
from moonpearl.generator.alttp.map import LOCATIONS, PRIZE_SPOTS
from moonpearl.generator.settings.schema import Choice, Names, Number, Option, Toggle
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings

_CRYSTALS = tuple(range(7, -1, -1))
_GLITCHES = ("minor_glitches", "overworld_glitches", "hybrid_major_glitches", "major_glitches")
_REQUIRED = Number("triforce_pieces_required", "The pieces that win a Triforce hunt.", 20, 1, MOST_PIECES)
_AVAILABLE = Number("triforce_pieces_available", "The pieces hidden in a Triforce hunt.", 30, 1, MOST_PIECES)

OPTIONS: tuple[Option, ...] = (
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
    _REQUIRED,
    _AVAILABLE,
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
        ("no_glitches", "none", *_GLITCHES),
    ),
    Toggle("hints", "Whether telepathic tiles and storytellers give hints.", True),
    Names("starting_items", "Items that Link starts with. Rupees take their places.", STARTABLE, repeats=True),
    Names("excluded_locations", "Locations that hold nothing needed.", [n for n in LOCATIONS if n not in PRIZE_SPOTS]),
)

_NO_ENEMIZER = "the engine has no boss or enemy shuffle, and moving them in the logic alone would make unwinnable seeds"
UNSUPPORTED = dict.fromkeys(
    ("boss_shuffle", "bosses", "enemy_shuffle", "enemies", "enemy_damage", "enemy_health"), _NO_ENEMIZER
)

_FORCED_BY_A_SHUFFLE = (
    ("logic", _GLITCHES, "no_glitches"),
    ("placement", ("basic",), "advanced"),
    ("dungeon_items", ("mc", "mcs"), "standard"),
    ("item_pool", ("crowd_control",), "expert"),
)


def _refuse_clashes(settings: Settings) -> None:
    for name, unsupported in (("logic", _GLITCHES), ("item_pool", ("crowd_control",))):
        if settings[name] in unsupported:
            raise BadInput(f"{name}: {settings[name]} is not supported. Choose another value for {name}.")
    if settings["plando_entrances"] and settings["entrances"] == "none":
        raise BadInput("plando_entrances clashes with entrances: none, which moves no door. Choose an entrance mode.")
    if settings["goal"] != "triforce_hunt":
        for option in (_REQUIRED, _AVAILABLE):
            if settings[option.name] != option.default:
                raise BadInput(f"{option.name} does nothing with goal: {settings['goal']}. Set goal: triforce_hunt.")
    elif settings[_REQUIRED.name] > settings[_AVAILABLE.name]:
        raise BadInput(
            f"{_REQUIRED.name} ({settings[_REQUIRED.name]}) is more than {_AVAILABLE.name} "
            f"({settings[_AVAILABLE.name]}). Lower the first or raise the second."
        )
    item_pool(settings)


def settle(settings: Settings) -> list[str]:
    notices = []

    def force(name: str, value: object, cause: str) -> None:
        notices.append(f"{cause}: {settings[cause]} changes {name} from {settings[name]} to {value}.")
        settings[name] = value

    if settings["entrances"] != "none":
        for name, replaced, value in _FORCED_BY_A_SHUFFLE:
            if settings[name] in replaced:
                force(name, value, "entrances")
    if settings["goal"] == "all_dungeons" and settings["ganon_crystals"] != 7:
        force("ganon_crystals", 7, "goal")
    _refuse_clashes(settings)
    return notices
