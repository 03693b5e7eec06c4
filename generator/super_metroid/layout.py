"""Draws a layout, and turns a world's stored layout back into a graph."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.super_metroid.doors import (
    GATE_ROOMS,
    Links,
    door_pool,
    draw_caps,
    fixed_caps,
    links_of,
    vanilla_links,
)
from moonpearl.generator.super_metroid.graph import Graph, avoid, build_graph
from moonpearl.generator.super_metroid.one_way import unfair_paths
from moonpearl.generator.super_metroid.options import Setup, setup_of
from moonpearl.generator.super_metroid.plando import pins_of
from moonpearl.generator.super_metroid.search import RoundTripSearch
from moonpearl.generator.super_metroid.shuffle import Shuffle, crowded_hubs
from moonpearl.model.seed import World
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import AMMUNITION, MAJOR_SPOTS, SHORT_NAMES
from moonpearl.model.super_metroid.rolls import rolls_of
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS

_TRIES = 8
_FIRST_STIR = 2
"""Swaps tried for each link. With six times as many, as large a share of doors stays within its area."""
_MOST_NEVER_REQUIRED = 12
_ENOUGH_OPEN_LOCATIONS = 14
"""Once this many locations are open, the fill has room to work."""
_OPENERS = [
    [SHORT_NAMES[item] for item in items.split("+")]
    for items in [
        "Morph",
        "Missile",
        "Super",
        "HiJump",
        "SpaceJump",
        "Varia",
        "Gravity",
        "SpeedBooster",
        "Bombs",
        "PowerBomb",
        "ScrewAttack",
        "Grapple",
        "Ice",
        "Wave",
        "ETank",
        "Morph+Bombs",
        "Morph+PowerBomb",
    ]
]


class Layout(NamedTuple):
    """A hashable copy of all that a graph depends on."""

    setup: Setup
    links: tuple[tuple[str, str], ...]
    caps: tuple[tuple[str, str], ...]


def layout_of(world: World, portals: bool) -> Layout:
    setup = setup_of(world.settings, portals)
    return Layout(setup, tuple(links_of(setup, world.entrances).items()), tuple(rolls_of(world).caps.items()))


@lru_cache(maxsize=2)
def open_graph(layout: Layout) -> Graph:
    """Return every move that the layout allows, whether or not the logic would ask for it."""
    return build_graph(layout.setup, dict(layout.links), dict(layout.caps))


@lru_cache(maxsize=2)
def avoided_paths(layout: Layout) -> tuple[str, ...]:
    return tuple(unfair_paths(open_graph(layout), dict(layout.links))) if layout.setup.shuffled else ()


_IN_USE = WeakValueDictionary[tuple[Layout, tuple[str, ...]], RoundTripSearch]()
"""A seed's worlds are made again to be verified, and a second copy of each would double its memory."""


@lru_cache(maxsize=2)
def logic_of(layout: Layout, avoided: tuple[str, ...]) -> tuple[Graph, RoundTripSearch]:
    if (search := _IN_USE.get((layout, avoided))) is None:
        search = _IN_USE[layout, avoided] = RoundTripSearch.of(avoid(open_graph(layout), avoided))
    return search.graph, search


def _can_start(search: RoundTripSearch, is_split: bool) -> bool:
    """Whether the first few locations can hold items that open the next few."""

    def places(locations: list[str]) -> Counter[bool]:
        """Count the minor ones apart, which under the split take ammunition and nothing else."""
        return Counter(is_split and name not in MAJOR_SPOTS for name in locations)

    search = search.copy()
    spare = places(search.collect([]))
    found = spare.total()
    while found < _ENOUGH_OPEN_LOCATIONS or not spare[False]:
        # Items that open as many locations as they fill come first. Any other leaves one location less to spare.
        best = None
        for items in _OPENERS:
            filled = Counter(is_split and item in AMMUNITION for item in items)
            if filled <= spare and (gain := places(search.copy().collect(items))):
                best = items, filled
                if gain >= filled:
                    break
        if best is None:
            return False
        gain = places(search.collect(best[0]))
        found, spare = found + gain.total(), spare + gain - best[1]
    return True


def _out_of_reach(graph: Graph, search: RoundTripSearch) -> str | None:
    reached = set(search.collect((Counter(graph.collectables) - Counter(graph.setup.starting_items)).elements()))
    if not search.won:
        return "Mother Brain cannot be beaten"
    return next((f"{name} cannot be reached and left" for name in SPOTS if name not in reached), None)


def _flaw(layout: Layout) -> str | None:
    if hubs := crowded_hubs(dict(layout.links)):
        return f"{ROOMS[hubs[0]].name} is the hub of two save stations"
    graph, start = logic_of(layout, avoided_paths(layout))
    if fault := _out_of_reach(graph, start.copy()):
        return fault
    if len(start.never_required()) > _MOST_NEVER_REQUIRED:
        return "too many locations lie behind one-way paths"
    # In Z3M3 the first items can come from Hyrule.
    can_start = layout.setup.portals or _can_start(start, layout.setup.is_split)
    return None if can_start else "too few items lie near the ship"


def _with_caps(setup: Setup, links: Links, stream: Stream) -> Layout:
    links = links_of(setup, links)
    return Layout(setup, tuple(links.items()), tuple(draw_caps(setup, links, stream).items()))


def _draw(setup: Setup, pins: Links, stream: Stream) -> Layout:
    if not setup.shuffled:
        return _with_caps(setup, {}, stream)
    shuffle, flaw = Shuffle(setup, pins, stream), None
    for attempt in range(_TRIES):
        shuffle.stir(1 if attempt else _FIRST_STIR)
        if not shuffle.pin(pins):
            raise DeadEnd("the doors of plando_entrances cut a part of Zebes off")
        shuffle.dislodge()
        if not pins and all(partner == DOORS[door].partner for door, partner in shuffle.links.items()):
            raise DeadEnd("the chosen doors cannot be moved")
        # Shuffled areas keep the original start, unless its elevators have moved.
        if setup.doors == "rooms" or setup.is_split or (setup.elevators and not setup.portals):
            shuffle.open_start()
        if setup.doors == "rooms":
            shuffle.free_stranded()
            shuffle.spread_saves()
        layout = _with_caps(setup, shuffle.links, stream)
        if not (flaw := _flaw(layout)):
            return layout
    raise DeadEnd(flaw)


def unreachable_in_original_map(setup: Setup) -> str | None:
    """Name something that even a player with the whole pool could not do, if no door moved."""
    graph = build_graph(setup, vanilla_links(setup.portals), fixed_caps(setup._replace(doors="none")))
    return _out_of_reach(graph, RoundTripSearch.of(graph))


def lay_out(world: World, stream: Stream, portals: bool = False) -> None:
    setup = setup_of(world.settings, portals)
    layout = _draw(setup, pins_of(world.settings), stream)
    links = dict(layout.links)
    world.entrances.update({door: links[door] for door in door_pool(setup)})
    world.rolls.update(
        caps=dict(layout.caps),
        open_gates=list(GATE_ROOMS) if setup.shuffled else [],
        avoided_paths=list(avoided_paths(layout)),
    )
