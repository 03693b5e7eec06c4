"""Builds a world's `Puzzle`: its locations, its item pool and where each item may go."""

from functools import partial

from moonpearl.generator.alttp.items import BOTTLES, BOW, SWORD, dungeon_item_locations, fixed_items, item_pool
from moonpearl.generator.alttp.map import AREAS, LOCATIONS, LOGIC, PRIZE_SPOTS
from moonpearl.generator.alttp.rolls import rolls_of
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.alttp import PRIZES
from moonpearl.model.seed import World

_WEAPONS = frozenset((SWORD, "Hammer", BOW, "Fire Rod", "Cane of Somaria", "Cane of Byrna", "Bombs (10)"))
_PRIZES = frozenset(PRIZES)


def _barred(world: World, wired: Wired) -> dict[str, frozenset[str]]:
    """Keep big keys out of the chests that small keys need when they cannot leave the dungeon."""
    settings = world.settings
    if settings["dungeon_items"] in ("mcs", "full") or settings["world"] == "retro":
        return {}
    barred = {"Big Key (Swamp Palace)": frozenset(["Swamp Palace - Entrance"])}
    if not wired.turtle_front_open:
        barred["Big Key (Turtle Rock)"] = frozenset(["Turtle Rock - Big Key Chest", "Turtle Rock - Chain Chomps"])
    return barred


def puzzle_of(world: World) -> Puzzle:
    settings, rolls = world.settings, rolls_of(world)
    wired = Wired(settings, world.entrances, world.exits, rolls)
    counts, contents = item_pool(settings), iter(rolls.bottles)
    pool = [next(contents, item) if item == "Bottle" else item for item in counts.elements()]
    fixed = fixed_items(settings)
    allowed_items = dict.fromkeys(sorted(PRIZE_SPOTS), _PRIZES)
    if settings["world"] == "standard" and _WEAPONS.isdisjoint(rolls.start_inventory):
        allowed_items["Link's Uncle"] = _WEAPONS
    # The sanctuary's heart is the one fourth heart that the logic needs, which leaves the other ten free.
    candidates = (*counts, *BOTTLES, *PRIZES, SWORD)
    progression = {item for item in candidates if wired.search.reads(item)} - {"Boss Heart Container"}
    return Puzzle(
        locations=LOCATIONS,
        pool=[*pool, *PRIZES],
        progression=progression,
        search=wired.search.copy,
        second_search=partial(LOGIC.walk, wired.setup),
        areas=AREAS,
        promise=settings["accessibility"],
        fixed=fixed,
        alike=dict.fromkeys(BOTTLES, "Bottle"),
        allowed_locations=dungeon_item_locations(settings) | dict.fromkeys(PRIZES, PRIZE_SPOTS),
        allowed_items=allowed_items,
        barred=_barred(world, wired),
        watched=LOGIC.watched,
        route=partial(LOGIC.route, wired.setup),
    )
