"""Builds a world's `Puzzle`: its locations, its item pool and where each item may go."""

from functools import partial

from moonpearl.generator.alttp.dungeons import barred_locations, dungeon_item_locations
from moonpearl.generator.alttp.items import BOTTLES, BOW, LEVELS, SWORD, fixed_items, item_pool
from moonpearl.generator.alttp.map import AREAS, LOCATIONS, LOGIC, PRIZE_SPOTS
from moonpearl.generator.alttp.prizes import prize_locations
from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.alttp import PRIZES
from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys, limits_of
from moonpearl.model.seed import Settings, World

_SWORDS = (SWORD, *LEVELS[SWORD])
_BOWS = (BOW, "Bow", "Silver Bow")
_OTHER_WEAPONS = ("Hammer", "Fire Rod", "Cane of Somaria", "Cane of Byrna", "Bombs (10)")


def _escape_weapons(settings: Settings) -> frozenset[str]:
    limits = limits_of(settings)
    # A rupee bow is no use without the quiver, which is in a shop.
    has_bow = limits.bows and not has_rupee_bow(settings)
    return frozenset((*_OTHER_WEAPONS, *(_SWORDS if limits.swords else ()), *(_BOWS if has_bow else ())))


def _is_rewired(settings: Settings) -> bool:
    return settings["entrances"] != "none" or has_universal_keys(settings) or has_rupee_bow(settings)


def puzzle_of(world: World) -> Puzzle:
    settings, rolls = world.settings, rolls_of(world)
    wired = Wired(settings, world.entrances, world.exits, rolls)
    counts, contents = item_pool(settings), iter(rolls.bottles)
    pool = [next(contents, item) if item == "Bottle" else item for item in counts.elements()]
    allowed_items = dict.fromkeys(sorted(PRIZE_SPOTS), frozenset(PRIZES))
    weapons = _escape_weapons(settings)
    if settings["world"] == "standard" and weapons.isdisjoint(rolls.start_inventory):
        allowed_items["Link's Uncle"] = weapons
    # The sanctuary's heart is the one fourth heart that the logic needs, which leaves the other ten free.
    candidates = (*counts, *BOTTLES, *PRIZES, SWORD)
    progression = {item for item in candidates if wired.search.reads(item)} - {"Boss Heart Container"}
    return Puzzle(
        locations=LOCATIONS,
        pool=[*pool, *PRIZES],
        progression=progression,
        # A small search pays only if many worlds share its wiring. It knows no doors, which the tracker asks about.
        search=wired.search.copy if _is_rewired(settings) else wired.search.small(),
        second_search=partial(LOGIC.walk, wired.setup),
        areas=AREAS,
        promise=settings["accessibility"],
        fixed=fixed_items(settings),
        alike=dict.fromkeys(BOTTLES, "Bottle"),
        allowed_locations=dungeon_item_locations(settings) | prize_locations(settings, wired.search),
        allowed_items=allowed_items,
        barred=barred_locations(settings, wired.turtle_front_open),
        watched=LOGIC.watched,
        route=partial(LOGIC.route, wired.setup),
    )
