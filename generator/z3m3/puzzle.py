"""Zebes and Hyrule as one world with one item pool."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import takewhile

from moonpearl.generator.alttp.items import SWORD
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.search import holding
from moonpearl.generator.starting_items import start_with, starting_items
from moonpearl.generator.super_metroid import puzzles
from moonpearl.generator.super_metroid.graph import way_in
from moonpearl.generator.super_metroid.pool import with_item_at, with_morph_placed
from moonpearl.generator.super_metroid.walk import WAY_BACK
from moonpearl.generator.z3m3 import hyrule
from moonpearl.generator.z3m3.search import CROSSINGS, JoinedSearch
from moonpearl.model.seed import World
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.z3m3 import ZELDA_ITEMS
from moonpearl.model.z3m3.rolls import early_sword_of

_JUNK = "Rupees (20)"
_UNCLE = "Link's Uncle"


def _leg(zebes: Puzzle, zelda: Puzzle, items: Sequence[str], target: str) -> list[str]:
    """Describe the way to a location or a portal, after the way to the portal that it starts from."""
    side = zebes if target in zebes.areas or target in hyrule.PORTAL_DOORS else zelda
    assert side.route
    lines = side.route(items, target)
    for index, item in enumerate(items):
        # Hyrule's rules write an item's name without spaces.
        if item in CROSSINGS and lines and (item if side is zebes else f"[{item.replace(' ', '')}]") in lines[0]:
            there = takewhile(WAY_BACK.__ne__, _leg(zebes, zelda, items[:index], item))
            return [*there, f"Through the portal to {'Zebes' if side is zebes else 'Hyrule'}:", *lines[1:]]
    return lines


def _route(
    zebes: Puzzle, zelda: Puzzle, for_zebes: Collection[str], held: list[str], items: Sequence[str], location: str
) -> list[str]:
    search, history = JoinedSearch(zebes.search(), zelda.search(), for_zebes), list[str]()
    for found in [held, *([item] for item in items)]:
        reached, crossings = search.explore(found)
        for news in (*found, *crossings):
            # Samus stepping back out of a portal that Link came in by is no way to anywhere.
            if way_in(news) not in history:
                history.append(news)
        if location in reached:
            return _leg(zebes, zelda, history, location)
    return []


def puzzle_of(world: World) -> Puzzle:
    puzzle = with_morph_placed(_joined(world), world.settings)
    sword = _UNCLE if world.settings["sword_location"] == "uncle" else early_sword_of(world)
    return with_item_at(puzzle, SWORD, sword) if sword else puzzle


def early_sword_spots(world: World) -> list[str]:
    """Return the locations that need nothing, but for those that the settings keep from the sword."""
    puzzle, settings = with_morph_placed(_joined(world), world.settings), world.settings
    taken = {*puzzle.fixed, *settings["excluded_locations"], *settings["plando_items"]}
    found = puzzle.search().collect([])
    return [name for name in found if name in puzzle.areas and name not in taken and puzzle.takes_own(name, SWORD)]


def _joined(world: World) -> Puzzle:
    zebes, zelda = puzzles.zebes_puzzle(world, portals=True), hyrule.puzzle_of(world)
    for_zebes = {*zebes.progression, *map(way_in, hyrule.PORTAL_DOORS), *(holding(*pair) for pair in zebes.watched)}
    cards = KEYCARDS if world.settings["key_shuffle"] == "keysanity" else ()
    pool = Counter([*zelda.pool, *zebes.pool, *cards]) - Counter({_JUNK: len(cards)})
    # Zebes' own search starts with Samus's.
    held = [item for item in starting_items(world.settings) if item in ZELDA_ITEMS]
    never_required = zebes.local_spots
    return Puzzle(
        locations=[*zelda.locations, *zebes.locations],
        pool=start_with(pool.elements(), world.settings, _JUNK),
        progression={*zelda.progression, *zebes.progression},
        max_needed=zebes.max_needed,
        expendable=zebes.expendable,
        search=JoinedSearch(zebes.search(), zelda.search(), for_zebes, held).copy,
        second_search=lambda: JoinedSearch(zebes.second_search(), zelda.second_search(), for_zebes, held),
        areas={**zelda.areas, **zebes.areas},
        fixed=zelda.fixed,
        allowed_locations=zelda.allowed_locations,
        allowed_items=zelda.allowed_items,
        local_spots=never_required,
        barred=dict.fromkeys(sorted(zelda.progression), never_required) | zelda.barred | zebes.barred,
        watched=[*zelda.watched, *zebes.watched],
        route=partial(_route, zebes, zelda, for_zebes, held),
    )
