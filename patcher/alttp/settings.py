"""Turns settings into the engine's switches."""

import msgspec

from moonpearl.model.alttp.rolls import Rolls
from moonpearl.patcher.alttp.items import item_code
from moonpearl.patcher.alttp.world import Settings
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.alttp.items import LOCATIONS
from moonpearl.rom_layouts.table import Writes

_ALWAYS = ("fairy_chests", "no_chest_below_ganon", "uncle_without_shield", "catchable_bees", "engine_switches")
_TWENTY_RUPEES = 0x47
_GANON_RULES = {
    "ganon": "crystals_and_agahnim",
    "fast_ganon": "crystals",
    "all_dungeons": "all_dungeons",
    "pedestal": "never",
    "triforce_hunt": "never",
}
_FRAMES_TO_A_SECOND = 60
_POTIONS = {"normal": (0xA0, 0x80), "hard": (0x38, 0x40), "expert": (0x20, 0x20)}


def setting_writes(settings: Settings, rolls: Rolls) -> Writes:
    writes: Writes = {}
    for name in _ALWAYS:
        writes |= switches.constant_patch(name)
    return (
        writes
        | _world_state(settings, rolls)
        | _goal(settings, rolls)
        | _medallions(rolls)
        | _item_functionality(settings)
        | _item_limits(settings)
        | _dungeon_items(settings)
        | _glitch_fixes(settings)
        | _timer(settings)
    )


def _world_state(settings: Settings, rolls: Rolls) -> Writes:
    checks = len(LOCATIONS) + len(rolls.take_any)
    writes: Writes = {
        switches.OPEN_START: settings.world != "standard",
        switches.SEWER_LIGHT: settings.world == "standard",
        **dict.fromkeys((switches.INVERTED, *switches.INVERTED_EFFECTS), settings.inverted),
        switches.UNIVERSAL_KEYS: settings.has_universal_keys,
        **dict.fromkeys(switches.RUPEE_BOW_EFFECTS, settings.has_rupee_bow),
        switches.CHECK_COUNT: checks,
        **{table: [zero + int(digit) for digit in str(checks)] for table, zero in switches.CREDITS_DIGITS.items()},
    }
    if settings.inverted:
        writes |= switches.constant_patch("inverted")
        if not settings.shuffled:
            writes |= switches.constant_patch("inverted_unshuffled")
    return writes


def _goal(settings: Settings, rolls: Rolls) -> Writes:
    return {
        switches.GANON_RULE: _GANON_RULES[settings.goal],
        switches.TOWER_CRYSTALS: settings.tower_crystals,
        switches.GANON_CRYSTALS: settings.ganon_crystals,
        # Under a shuffle the hole may lead anywhere, and only Agahnim's fall opens it.
        switches.PYRAMID_OPEN: settings.goal == "fast_ganon" and not settings.shuffled,
        switches.TOWER_OPEN: settings.tower_crystals == 0,
        switches.PIECES_REQUIRED: rolls.triforce_pieces_required,
        switches.HAND_IN_PIECES: True,
        switches.NO_BAD_LUCK: not settings.ganon_rng,
    }


def _medallions(rolls: Rolls) -> Writes:
    writes: Writes = {}
    for dungeon, medallion in msgspec.structs.asdict(rolls.medallions).items():
        writes[switches.MEDALLIONS[dungeon]] = medallion
        if emblem := switches.EMBLEMS.get((dungeon, medallion)):
            writes.update(zip(switches.EMBLEM_POINTERS[dungeon], emblem, strict=True))
    return writes


def _item_functionality(settings: Settings) -> Writes:
    level = settings.item_functionality
    health, magic = _POTIONS[level]
    return {
        switches.POTION_HEALTH: health,
        switches.POTION_MAGIC: magic,
        switches.STUN_ITEMS: {"boomerang": level == "normal", "hookshot": level != "expert"},
        switches.SILVERS_ONLY_ON_GANON: settings.silvers_only_on_ganon,
        **dict.fromkeys(switches.WEAKER_ITEM_EFFECTS, level != "normal"),
        **dict.fromkeys(switches.SWORDLESS_EFFECTS, settings.swords == "swordless"),
        switches.BYRNA_COST: [4, 2, 1],
        switches.RUPOOR_COST: 10,
    }


def _item_limits(settings: Settings) -> Writes:
    most = settings.limits
    beyond = dict.fromkeys(most._fields, _TWENTY_RUPEES)
    beyond |= {name: item_code(item) for name, item in settings.limit_replacements.items()}
    substitutes = (
        ("Lamp", 1, item_code("Rupees (5)")),
        ("Bomb Upgrade (+5)", 6, item_code("Bomb Upgrade (+10)")),
        ("Arrow Upgrade (+5)", 6, item_code("Arrow Upgrade (+10)")),
        ("Silver Arrows", 1, item_code("Rupees (20)" if settings.has_rupee_bow else "Single Arrow")),
        ("Boss Heart Container", most.heart_containers, beyond["heart_containers"]),
        ("Piece of Heart", most.heart_pieces, beyond["heart_pieces"]),
    )
    progressive = {
        "swords": most.swords,
        "shields": most.shields,
        "mail": most.mail,
        "bottles": most.bottles,
        "bows": 2 if most.bows else 0,
    }
    return {
        switches.PROGRESSIVE_LIMITS: {kind: {"limit": top, "then": beyond[kind]} for kind, top in progressive.items()},
        switches.SUBSTITUTES: [
            {"item": item_code(item), "limit": top, "then": then} for item, top, then in substitutes
        ],
    }


def _dungeon_items(settings: Settings) -> Writes:
    kinds = settings.shuffled_dungeon_items
    shuffled = {
        "maps": "Map" in kinds,
        "compasses": "Compass" in kinds,
        "small_keys": "Small Key" in kinds and not settings.has_universal_keys,
        "big_keys": "Big Key" in kinds,
    }
    counters = settings.dungeon_counters
    if counters == "auto":
        counters = "with_compass" if shuffled["compasses"] and settings.timer == "none" else "never"
    return {
        switches.PICKUP_TEXTS: shuffled | {"elsewhere": True},
        switches.MENU_ROWS: shuffled,
        switches.MAPS_SHOW_PRIZES: settings.prizes_hidden,
        switches.DUNGEON_COUNTERS: counters,
    }


def _glitch_fixes(settings: Settings) -> Writes:
    """Glitched routes rely on some of the faults that the engine mends."""
    glitched = settings.logic in ("overworld_glitches", "none")
    return {
        switches.SWAMP_REFILLS: settings.logic != "none",
        **dict.fromkeys(switches.WORLD_FIXES, not glitched),
        **({switches.GLITCH_WARNING: settings.logic} if glitched else {}),
    }


def _timer(settings: Settings) -> Writes:
    """One-hit knockout is a countdown from zero that no clock can wind up."""
    clocks = (settings.red_clock_seconds, settings.blue_clock_seconds, settings.green_clock_seconds)
    clocks_work = settings.timer not in ("none", "ohko")
    start = settings.countdown_seconds if settings.timer.startswith("countdown") else 0
    return {
        switches.TIMER: "countdown_ohko" if settings.timer == "ohko" else settings.timer,
        switches.CLOCK_FRAMES: [seconds * _FRAMES_TO_A_SECOND if clocks_work else 0 for seconds in clocks],
        switches.COUNTDOWN_FRAMES: start * _FRAMES_TO_A_SECOND,
    }
