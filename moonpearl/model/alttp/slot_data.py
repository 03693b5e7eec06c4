"""A world's settings under the keys and numbers that Archipelago's own world sends to its trackers."""

from collections import defaultdict

from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys, shuffled_dungeon_items
from moonpearl.model.seed import World

_MODES = {"standard": 0, "open": 1, "retro": 1, "inverted": 2}
_ENTRANCES = {"none": 0, "simple": 4, "restricted": 5, "full": 6, "crossed": 7, "insanity": 8}
_GOALS = {"fast_ganon": 1, "ganon": 0, "all_dungeons": 2, "pedestal": 3, "triforce_hunt": 5}
_BOSSES = {"none": 0, "simple": 1, "full": 2, "random": 3}
_OWN_DUNGEON, _ANY_WORLD, _UNIVERSAL = 0, 3, 5
_PYRAMID_BY_GOAL = 2
_PIECES_AS_GIVEN = 2
_PROGRESSIVE = 2


def slot_data(world: World) -> dict[str, object]:
    settings, medallions = world.settings, world.rolls.get("medallions", {})
    shuffled = defaultdict(lambda: _OWN_DUNGEON, dict.fromkeys(shuffled_dungeon_items(settings), _ANY_WORLD))
    required, available = settings["triforce_pieces_required"], settings["triforce_pieces_available"]
    return {
        "mode": _MODES[settings["world"]],
        "goal": _GOALS[settings["goal"]],
        "entrance_shuffle": _ENTRANCES[settings["entrances"]],
        "crystals_needed_for_gt": settings["tower_crystals"],
        "crystals_needed_for_ganon": settings["ganon_crystals"],
        "open_pyramid": _PYRAMID_BY_GOAL,
        "map_shuffle": shuffled["Map"],
        "compass_shuffle": shuffled["Compass"],
        "small_key_shuffle": _UNIVERSAL if has_universal_keys(settings) else shuffled["Small Key"],
        "big_key_shuffle": shuffled["Big Key"],
        "progressive": _PROGRESSIVE if settings["progressive"] else 0,
        "swordless": int(settings["swords"] == "swordless"),
        "retro_bow": int(has_rupee_bow(settings)),
        "retro_caves": int(settings["world"] == "retro"),
        "boss_shuffle": _BOSSES[settings["boss_shuffle"]],
        "enemy_shuffle": int(settings["enemy_shuffle"] != "none"),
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
