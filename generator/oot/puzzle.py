"""One world's puzzle, from its settings, entrances and rolls."""

from collections.abc import Mapping
from functools import partial

import msgspec

from moonpearl.generator.oot import hyrule, places, pool
from moonpearl.generator.oot.entrances.pools import moved_entrances
from moonpearl.generator.oot.items import REWARDS, SONGS, TOKEN, dungeon_rule, needed_to_win
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.seed import Settings, World

_LAST_TOKEN_REWARD = 50


def rolls_of(world: World) -> pool.Rolls:
    return msgspec.convert(world.rolls, pool.Rolls)


def _allowed_locations(items: list[str], areas: Mapping[str, str], settings: Settings) -> dict[str, frozenset[str]]:
    inside = {
        f"({dungeon})".replace("'", ""): frozenset(name for name, area in areas.items() if area == dungeon)
        for dungeon in places.DUNGEONS
    }
    any_dungeon = frozenset[str]().union(*inside.values())
    allowed = dict.fromkeys(REWARDS, frozenset(places.REWARD_SPOTS))
    if song_spots := frozenset(places.SONG_SPOTS[settings["shuffle_song_items"]]):
        allowed |= dict.fromkeys(SONGS, song_spots)
    for item in dict.fromkeys(items):
        match dungeon_rule(item, settings):
            case "dungeon":
                allowed[item] = inside[item[item.index("(") :]]
            case "any_dungeon":
                allowed[item] = any_dungeon
            case "overworld":
                allowed[item] = frozenset(areas.keys() - any_dungeon)
    return allowed


def _allowed_items(settings: Settings) -> dict[str, frozenset[str]]:
    allowed = dict.fromkeys(places.REWARD_SPOTS, frozenset(REWARDS))
    # A song held from the start frees a spot for any item.
    if not settings["starting_items"].keys() & SONGS:
        allowed |= dict.fromkeys(places.SONG_SPOTS[settings["shuffle_song_items"]], frozenset(SONGS))
    return allowed


def _tokens_used(settings: Settings) -> int:
    for_zelda = settings["lacs_tokens"] * (settings["lacs_condition"] == "tokens")
    return int(max(_LAST_TOKEN_REWARD, for_zelda, needed_to_win("tokens", settings)))


def puzzle_of(world: World) -> Puzzle:
    settings, rolls = world.settings, rolls_of(world)
    doors = hyrule.doors_of(world.entrances, moved_entrances(settings))
    logic, setup = hyrule.logic_for(settings), hyrule.setup_of(settings, doors, rolls.trials, rolls.trade_items[0])
    search = logic.search(setup)
    region_areas, regions = hyrule.region_areas(world.entrances), hyrule.location_regions()
    areas = {location: region_areas[regions[location]] for location in places.shuffled(settings)}
    items, fixed = pool.item_pool(settings, rolls), places.fixed(settings)
    return Puzzle(
        locations=list(areas),
        pool=items,
        progression=frozenset(filter(search.reads, [*items, *fixed.values()])),
        search=search.copy,
        second_search=partial(logic.walk, setup),
        route=partial(logic.route, setup),
        areas=areas,
        promise="locations" if settings["reachable_locations"] == "all" else "beatable",
        max_needed={TOKEN: _tokens_used(settings)},
        fixed=fixed,
        allowed_locations=_allowed_locations(items, areas, settings),
        allowed_items=_allowed_items(settings),
        excluded=frozenset(areas.keys() & settings["disabled_locations"]),
        prices=rolls.scrub_prices,
    )
