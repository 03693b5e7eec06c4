"""What the rules read besides items: facts that follow from the settings, and switches that are rolled."""

import re
from typing import get_args

from moonpearl.generator.alttp.choices import CHOICES
from moonpearl.generator.logic.rules import Facts
from moonpearl.generator.settings.schema import words_of
from moonpearl.model.alttp.bosses import ARENAS, BOSSES
from moonpearl.model.alttp.rolls import Medallion, Rolls
from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys, limits_of, shuffled_dungeon_items
from moonpearl.model.seed import Settings

_SETTINGS_READ = ("world", "goal", "swords", "placement", "accessibility", "logic", "item_functionality")
_DERIVED = (
    "pyramid_open",
    "keys_anywhere",
    "bosses_moved",
    "enemies_tougher",
    "one_hit",
    "sword_limit",
    "shield_limit",
    "mail_limit",
    "bottle_limit",
    "bow_limit",
    "universal_keys",
    "rupee_bow",
    "dark_rooms_need_lamp",
)
_BOSS_SWITCHES = {arena: re.sub(r"\W", "_", f"{arena} boss".lower()) for arena in ARENAS}

FACTS = words_of(CHOICES, _SETTINGS_READ) | dict.fromkeys(_DERIVED, ())
SWITCHES = {
    "mire_medallion": get_args(Medallion),
    "turtle_rock_medallion": get_args(Medallion),
    **dict.fromkeys(("tower_crystals", "ganon_crystals", "triforce_pieces_required"), ()),
    **dict.fromkeys(("drain_stays_open", "turtle_keys_work", "turtle_back_shut"), ()),
    **dict.fromkeys(_BOSS_SWITCHES.values(), BOSSES),
}


def facts_of(settings: Settings, rolls: Rolls) -> Facts:
    """The three switches that depend on the doors are set as is safe whatever the doors may be."""
    limits = limits_of(settings)
    return {
        **{name: settings[name] for name in (*_SETTINGS_READ, "tower_crystals", "ganon_crystals")},
        "dark_rooms_need_lamp": settings["dark_rooms_need_lamp"],
        "pyramid_open": settings["goal"] == "fast_ganon" and settings["entrances"] == "none",
        "keys_anywhere": {"Small Key", "Big Key"} <= set(shuffled_dungeon_items(settings)),
        "bosses_moved": settings["boss_shuffle"] != "none",
        "enemies_tougher": settings["enemy_shuffle"] != "none" or settings["enemy_health"] in ("hard", "expert"),
        "one_hit": settings["timer"].endswith("ohko"),
        "sword_limit": limits.swords,
        "shield_limit": limits.shields,
        "mail_limit": limits.mail,
        "bottle_limit": limits.bottles,
        "bow_limit": limits.bows,
        "universal_keys": has_universal_keys(settings),
        "rupee_bow": has_rupee_bow(settings),
        "mire_medallion": rolls.medallions.mire,
        "turtle_rock_medallion": rolls.medallions.turtle_rock,
        "triforce_pieces_required": rolls.triforce_pieces_required,
        "drain_stays_open": False,
        "turtle_keys_work": True,
        "turtle_back_shut": False,
        **{switch: rolls.bosses.get(arena, ARENAS[arena].boss) for arena, switch in _BOSS_SWITCHES.items()},
    }
