"""What settings mean where the generator and the patcher must agree: caps on gear, and which items leave dungeons."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Limits(NamedTuple):
    """The most of each that counts. Any more become junk as Link picks them up."""

    swords: int
    shields: int
    mail: int
    heart_containers: int
    heart_pieces: int
    bottles: int = 4
    bows: int = 2
    """Ganon needs silver arrows, so with 1 they are still found, and work only on him."""


HIGHEST_LIMITS = Limits(swords=4, shields=3, mail=2, heart_containers=17, heart_pieces=68)
_POOL_LIMITS = {
    "normal": Limits(4, 3, 2, 10, 24),
    "hard": Limits(3, 2, 1, 6, 16),
    "expert": Limits(2, 1, 0, 2, 8),
    "crowd_control": Limits(4, 0, 1, 1, 20),
}
DUNGEON_ITEM_SETTINGS = {"maps": "Map", "compasses": "Compass", "small_keys": "Small Key", "big_keys": "Big Key"}
_SHUFFLED_BY_MODE = {"standard": 0, "mc": 2, "mcs": 3, "full": 4}
"""How many of those kinds, from the first."""


def limits_of(settings: Mapping[str, Any]) -> Limits:
    limits = _POOL_LIMITS[settings["item_pool"]]
    if settings["item_pool"] == "normal":
        # The normal pool caps nothing, so hearts that are added to it count.
        added = {"heart_containers": "Boss Heart Container", "heart_pieces": "Piece of Heart"}
        raised = [limit for limit, item in added.items() if item in settings["item_counts"]]
        limits = limits._replace(**{limit: getattr(HIGHEST_LIMITS, limit) for limit in raised})
    limits = limits._replace(**settings["item_limits"])
    return limits._replace(swords=0) if settings["swords"] == "swordless" else limits


def shuffled_dungeon_items(settings: Mapping[str, Any]) -> list[str]:
    """Return those of `Map`, `Compass`, `Small Key` and `Big Key` that may leave their dungeons."""
    by_mode = list(DUNGEON_ITEM_SETTINGS)[: _SHUFFLED_BY_MODE[settings["dungeon_items"]]]
    return [
        kind
        for name, kind in DUNGEON_ITEM_SETTINGS.items()
        if settings[name] == "anywhere" or (settings[name] == "as_dungeon_items" and name in by_mode)
    ]


def has_universal_keys(settings: Mapping[str, Any]) -> bool:
    return bool(settings["universal_keys"] or settings["world"] == "retro")


def has_rupee_bow(settings: Mapping[str, Any]) -> bool:
    return bool(settings["rupee_bow"] or settings["world"] == "retro")
