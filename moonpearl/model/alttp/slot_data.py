"""A world's settings under the keys and numbers that Archipelago's own world sends to its trackers."""

from moonpearl.model.seed import World

_MODES = {"standard": 0, "open": 1, "retro": 1, "inverted": 2}
_ENTRANCES = {"none": 0, "simple": 4, "restricted": 5, "full": 6, "crossed": 7, "insanity": 8}
_GOALS = {"fast_ganon": 1, "ganon": 0, "all_dungeons": 2, "pedestal": 3, "triforce_hunt": 5}
_BOSSES = {"none": 0, "simple": 1, "full": 2, "random": 3}
_OWN_DUNGEON, _ANY_WORLD, _UNIVERSAL = 0, 3, 5
_PYRAMID_BY_GOAL = 2
_PIECES_AS_GIVEN = 2
_PROGRESSIVE = 2


def _shuffle(is_shuffled: bool) -> int:
    return _ANY_WORLD if is_shuffled else _OWN_DUNGEON


def slot_data(world: World) -> dict[str, object]:
    settings, medallions = world.settings, world.rolls.get("medallions", {})
    is_retro, dungeon_items = settings.get("world") == "retro", settings.get("dungeon_items", "standard")
    required, available = settings.get("triforce_pieces_required", 20), settings.get("triforce_pieces_available", 30)
    return {
        "mode": _MODES.get(settings.get("world", ""), 1),
        "goal": _GOALS.get(settings.get("goal", ""), 0),
        "entrance_shuffle": _ENTRANCES.get(settings.get("entrances", ""), 0),
        "crystals_needed_for_gt": settings.get("tower_crystals", 7),
        "crystals_needed_for_ganon": settings.get("ganon_crystals", 7),
        "open_pyramid": _PYRAMID_BY_GOAL,
        "map_shuffle": _shuffle(dungeon_items != "standard"),
        "compass_shuffle": _shuffle(dungeon_items != "standard"),
        "small_key_shuffle": _UNIVERSAL if is_retro else _shuffle(dungeon_items in ("mcs", "full")),
        "big_key_shuffle": _shuffle(dungeon_items == "full"),
        "progressive": _PROGRESSIVE,
        "swordless": int(settings.get("swords") == "swordless"),
        "retro_bow": int(is_retro),
        "retro_caves": int(is_retro),
        "boss_shuffle": _BOSSES.get(settings.get("boss_shuffle", ""), 0),
        "enemy_shuffle": int(settings.get("enemy_shuffle", "none") != "none"),
        "pot_shuffle": int(settings.get("pot_shuffle", False)),
        "dark_room_logic": 0,
        "key_drop_shuffle": 0,
        "bombless_start": 0,
        "shop_item_slots": 0,
        "randomize_shop_inventories": 0,
        "shuffle_shop_inventories": 0,
        "shuffle_capacity_upgrades": 0,
        "triforce_pieces_mode": _PIECES_AS_GIVEN,
        "triforce_pieces_required": required,
        "triforce_pieces_available": available,
        "triforce_pieces_extra": available - required,
        "triforce_pieces_percentage": 100 * available // required,
        "mm_medalion": medallions.get("mire", "Ether"),
        "tr_medalion": medallions.get("turtle_rock", "Quake"),
    }
