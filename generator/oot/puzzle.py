"""One world's puzzle, from its settings, entrances and rolls."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.oot import hyrule, places, pool
from moonpearl.generator.oot.entrances.pools import moved_entrances
from moonpearl.generator.oot.items import win_conditions
from moonpearl.generator.oot.limits import Limits
from moonpearl.generator.oot.rolls import Rolls, rolls_of
from moonpearl.generator.oot.spawns import shared_search
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.oot.tables import LOCATIONS, REWARDS, TOKEN
from moonpearl.model.seed import Settings, World

_LAST_TOKEN_REWARD, _ALL_TOKENS = 50, 100


def logic_and_setup(world: World, rolls: Rolls) -> tuple[Logic, Setup]:
    doors = hyrule.doors_of(world.entrances, rolls.mq_dungeons, moved_entrances(world.settings))
    for dungeon in rolls.unknown_dungeons:
        del doors[f"Into {dungeon}"]
    return hyrule.logic_for(world.settings, rolls), hyrule.setup_of(world.settings, rolls, world.entrances, doors)


def _tokens_used(settings: Settings, setup: Setup) -> int:
    if "tokens" in setup.facts["counted_in_full"]:
        return _ALL_TOKENS
    conditions = win_conditions(settings) | {"lacs": settings["lacs_condition"]}
    counts = [settings[f"{prefix}_tokens"] for prefix, condition in conditions.items() if condition == "tokens"]
    return int(max([_LAST_TOKEN_REWARD, *counts]))


def puzzle_of(world: World) -> Puzzle:
    settings, rolls = world.settings, rolls_of(world)
    logic, setup = logic_and_setup(world, rolls)
    moved = moved_entrances(settings)
    search = shared_search(logic, setup, moved)
    areas = hyrule.location_areas(settings, rolls, world.entrances)
    items, fixed = pool.item_pool(settings, rolls), places.fixed(settings) | rolls.stock
    limits = Limits(settings, rolls, areas, items)
    # A tracker asks which of the unknown doors are in reach, and only the full search can say.
    knows_doors = world.entrances.keys() >= {*moved}
    return Puzzle(
        locations=list(areas),
        pool=items,
        progression=frozenset(filter(search.reads, {*items, *fixed.values()})),
        search=search.small() if knows_doors else search.copy,
        second_search=partial(logic.walk, setup),
        route=partial(logic.route, setup),
        areas=areas,
        promise="locations" if settings["reachable_locations"] == "all" else "beatable",
        max_needed={TOKEN: _tokens_used(settings, setup), **pool.copies_used(settings, rolls)},
        fixed=fixed,
        allowed_locations=limits.allowed_locations(),
        allowed_items=limits.allowed_items(),
        barred=limits.barred(),
        excluded=limits.excluded - fixed.keys(),
        local_spots=limits.local_spots(),
        prices=rolls.scrub_prices | rolls.deals,
    )


def skipped_locations(world: World, areas: Mapping[str, str]) -> list[str]:
    """Return the locations whose items the player starts with. A completed dungeon gives its reward and its song."""
    settings = world.settings
    completed = {places.AREA_OF[dungeon] for dungeon in world.rolls.get("empty_dungeons", ())}
    in_dungeons = [
        location
        for location, placed in world.placements.items()
        if areas[location] in completed
        and (
            placed.item in REWARDS
            or (LOCATIONS[location].kind == "BossHeart" and settings["shuffle_song_items"] == "dungeon")
        )
    ]
    return [*places.given_at_start(settings), *in_dungeons]


def as_played(world: World, puzzle: Puzzle) -> Puzzle:
    """Return the puzzle without the caution that the fill shows, for hints to say what a player truly needs.

    The player may take a hinted item before reading its hint, stop at the goal, and skip completed dungeons.
    """
    settings, rolls = world.settings, rolls_of(world)
    is_cautious = settings["hints"] in ("agony", "mask") or settings["reachable_locations"] == "goals"
    if settings["logic_rules"] == "none" or not (is_cautious or rolls.empty_dungeons):
        return puzzle
    logic, setup = logic_and_setup(world, rolls)
    early = set(skipped_locations(world, puzzle.areas)).difference(places.given_at_start(settings))
    setup.facts = {**setup.facts, "waits_for_hints": False, "counted_in_full": [], "hearts_in_all": 0}
    setup.start_items = [*setup.start_items, *(world.placements[location].item for location in sorted(early))]
    search = shared_search(logic, setup, moved_entrances(settings)).small()
    return replace(puzzle, search=search, second_search=partial(logic.walk, setup))
