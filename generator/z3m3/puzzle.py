"""Zebes and Hyrule as one world with one item pool."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from itertools import takewhile

from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.search import holding
from moonpearl.generator.super_metroid import puzzles
from moonpearl.generator.super_metroid.graph import way_in
from moonpearl.generator.super_metroid.walk import WAY_BACK
from moonpearl.generator.z3m3 import hyrule
from moonpearl.generator.z3m3.search import CROSSINGS, JoinedSearch
from moonpearl.model.seed import World

_MORE_SUPERS = 6
"""SMZ3 has this many Super Missile packs in place of Missile packs."""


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


def _route(zebes: Puzzle, zelda: Puzzle, for_zebes: Collection[str], items: Sequence[str], location: str) -> list[str]:
    search, history = JoinedSearch(zebes.search(), zelda.search(), for_zebes), list[str]()
    for found in [[], *([item] for item in items)]:
        reached, crossings = search.explore(found)
        for news in (*found, *crossings):
            # Samus stepping back out of a portal that Link came in by is no way to anywhere.
            if way_in(news) not in history:
                history.append(news)
        if location in reached:
            return _leg(zebes, zelda, history, location)
    return []


def puzzle_of(world: World) -> Puzzle:
    zebes, zelda = puzzles.puzzle_of(world, portals=True), hyrule.puzzle_of(world)
    for_zebes = {*zebes.progression, *map(way_in, hyrule.PORTAL_DOORS), *(holding(*pair) for pair in zebes.watched)}
    pool = (
        Counter([*zelda.pool, *zebes.pool]) - Counter(Missile=_MORE_SUPERS) + Counter({"Super Missile": _MORE_SUPERS})
    )
    aside = zebes.local_spots
    return Puzzle(
        locations=[*zelda.locations, *zebes.locations],
        pool=list(pool.elements()),
        progression={*zelda.progression, *zebes.progression},
        max_needed=zebes.max_needed,
        search=JoinedSearch(zebes.search(), zelda.search(), for_zebes).copy,
        second_search=lambda: JoinedSearch(zebes.second_search(), zelda.second_search(), for_zebes),
        areas={**zelda.areas, **zebes.areas},
        fixed=zelda.fixed,
        allowed_locations=zelda.allowed_locations,
        allowed_items=zelda.allowed_items,
        local_spots=aside,
        barred=dict.fromkeys(sorted(zelda.progression), aside) | zelda.barred | zebes.barred,
        watched=[*zelda.watched, *zebes.watched],
        route=partial(_route, zebes, zelda, for_zebes),
    )
