"""Turns settings into the engine's switches."""

from typing import NamedTuple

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


class Limits(NamedTuple):
    sword: int
    shield: int
    mail: int
    containers: int
    heart_pieces: int
    bottle: int = 4
    bow: int = 2
    """Silver arrows stay in every pool, because Ganon needs them. The harder pools allow them only on him."""


_LIMITS = {"normal": Limits(4, 3, 2, 10, 24), "hard": Limits(3, 2, 1, 6, 16), "expert": Limits(2, 1, 0, 2, 8)}
_POTIONS = {"normal": (0xA0, 0x80), "hard": (0x38, 0x40), "expert": (0x20, 0x20)}


def limits(settings: Settings) -> Limits:
    of_pool = _LIMITS[settings.item_pool]
    return of_pool._replace(sword=0) if settings.swords == "swordless" else of_pool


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
    )


def _world_state(settings: Settings, rolls: Rolls) -> Writes:
    checks = len(LOCATIONS) + len(rolls.take_any)
    writes: Writes = {
        switches.OPEN_START: settings.world != "standard",
        switches.SEWER_LIGHT: settings.world == "standard",
        **dict.fromkeys((switches.INVERTED, *switches.INVERTED_EFFECTS), settings.inverted),
        **dict.fromkeys(switches.RETRO_EFFECTS, settings.retro),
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
        switches.SILVERS_ONLY_ON_GANON: level != "normal" or settings.item_pool != "normal",
        **dict.fromkeys(switches.WEAKER_ITEM_EFFECTS, level != "normal"),
        **dict.fromkeys(switches.SWORDLESS_EFFECTS, settings.swords == "swordless"),
        switches.BYRNA_COST: [4, 2, 1],
        switches.RUPOOR_COST: 10,
    }


def _item_limits(settings: Settings) -> Writes:
    most = limits(settings)
    substitutes = (
        ("Lamp", 1, item_code("Rupees (5)")),
        ("Bomb Upgrade (+5)", 6, item_code("Bomb Upgrade (+10)")),
        ("Arrow Upgrade (+5)", 6, item_code("Arrow Upgrade (+10)")),
        ("Silver Arrows", 1, item_code("Rupees (20)" if settings.retro else "Single Arrow")),
        ("Boss Heart Container", most.containers, _TWENTY_RUPEES),
        ("Piece of Heart", most.heart_pieces, _TWENTY_RUPEES),
    )
    progressive = {
        "sword": most.sword,
        "shield": most.shield,
        "mail": most.mail,
        "bottle": most.bottle,
        "bow": most.bow,
    }
    return {
        switches.PROGRESSIVE_LIMITS: {
            kind: {"limit": top, "then": _TWENTY_RUPEES} for kind, top in progressive.items()
        },
        switches.SUBSTITUTES: [
            {"item": item_code(item), "limit": top, "then": then} for item, top, then in substitutes
        ],
    }


def _dungeon_items(settings: Settings) -> Writes:
    roaming = {
        "maps": settings.maps_shuffled,
        "compasses": settings.maps_shuffled,
        "small_keys": settings.dungeon_items in ("mcs", "full") and not settings.retro,
        "big_keys": settings.dungeon_items == "full",
    }
    return {
        switches.PICKUP_TEXTS: roaming | {"elsewhere": True},
        switches.MENU_ROWS: roaming,
        switches.MAPS_SHOW_PRIZES: settings.maps_shuffled,
        switches.COMPASSES_COUNT_CHESTS: settings.maps_shuffled,
    }
