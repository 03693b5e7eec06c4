"""The entrances that each setting shuffles, and where each may lead."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from moonpearl.generator.entrances.pool import Pool, pinned
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.oot.hyrule import destination, door_regions, whole_logic
from moonpearl.model.oot.entrances import BOSS_KINDS, ENTRANCES
from moonpearl.model.seed import Settings

SPAWNS = {"child": "Child Spawn -> KF Links House", "adult": "Adult Spawn -> Temple of Time"}
ONE_WAY_KINDS = ("WarpSong", "OwlDrop", "Spawn", "OverworldOneWay")
ONE_AGE_DOORS = {
    "Ganons Castle Grounds -> OGC Great Fairy Fountain": "adult",
    "GV Fortress Side -> GV Carpenter Tent": "adult",
    "Hyrule Castle Grounds -> HC Great Fairy Fountain": "child",
    "Hyrule Castle Grounds -> HC Storms Grotto": "child",
}
"""The other age must never come out of these: it would stand in a scene that is not there."""

_DEKU_TREE = "KF Outside Deku Tree -> Deku Tree Lobby"
_GOHMA = "Deku Tree Before Boss -> Queen Gohma Boss Room"
_POTION_SHOP = ("Kakariko Village -> Kak Potion Shop Front", "Kak Backyard -> Kak Potion Shop Back")
_IMPAS_HOUSE = ("Kakariko Village -> Kak Impas House", "Kak Impas Ledge -> Kak Impas House Back")
_WITH_ANOTHER_WAY_IN = (*_POTION_SHOP, "Kakariko Village -> Kak Windmill")
# Without items, there is no leaving these.
_NO_SPAWN = ("Bolero of Fire Warp -> DMC Central Local", "Queen Gohma Boss Room -> KF Outside Deku Tree")
_OUTDOOR_KINDS = ("WarpSong", "BlueWarp", "OwlDrop", "OverworldOneWay", "Overworld", "Extra")
_INDOOR_KINDS = ("Spawn", "Interior", "SpecialInterior")


def of_kind(*kinds: str) -> list[str]:
    return [name for name, entrance in ENTRANCES.items() if entrance.kind in kinds]


def reverse(entrance: str) -> str:
    return ENTRANCES[entrance].reverse or entrance


def _inward(*kinds: str) -> list[str]:
    return [name for name in of_kind(*kinds) if ENTRANCES[name].inward]


def _scene(region: str) -> str:
    """Return a name for what the game loads as one map. A doorway cannot lead back into the same one."""
    if region in ("Market Entrance", "ToT Entrance"):
        return region
    area = whole_logic().regions[region].area
    return "Castle Grounds" if area in ("Hyrule Castle", "Outside Ganon's Castle") else area or region


def _leaving(door: str, targets: Sequence[str]) -> frozenset[str]:
    scene = _scene(door_regions()[door])
    return frozenset(target for target in targets if _scene(destination(target)) != scene)


@cache
def _dungeons(name: str, kinds: tuple[str, ...], closed_forest: bool) -> Pool:
    """A closed forest opens when Gohma is beaten, and so keeps her and her tree."""
    doors = [door for door in _inward(*kinds) if not (closed_forest and door in (_DEKU_TREE, _GOHMA))]
    return Pool(name, doors, doors)


@cache
def _interiors(special: bool, hideout: bool, cows: bool) -> Pool:
    kinds = {"Interior": True, "SpecialInterior": special, "Hideout": hideout}
    doors, regions = _inward(*(kind for kind, is_shuffled in kinds.items() if is_shuffled)), whole_logic().regions
    any_age = frozenset(doors) - ONE_AGE_DOORS.keys()
    passages = [*_WITH_ANOTHER_WAY_IN, *(door for door in _inward("Hideout") if "3 Torches" not in door)]
    # What both doors of a building lead to must lie in one area, or a hint could not say where it is.
    buildings = {_IMPAS_HOUSE: cows, _POTION_SHOP: special}
    return Pool(
        "interiors",
        doors,
        doors,
        places={door: any_age for door in passages if door in doors},
        groups=[building for building, stays_whole in buildings.items() if stays_whole],
        side={door: str(regions[door_regions()[door]].area) for door in doors},
    )


@cache
def _grottos() -> Pool:
    return Pool("grottos", _inward("Grotto", "Grave"), _inward("Grotto", "Grave"))


@cache
def _paths() -> dict[str, frozenset[str]]:
    ends = of_kind("Overworld")
    return {end: _leaving(end, ends) for end in ends}


def _overworld(ends: Sequence[str]) -> Pool:
    """Join each end of a path in the first half to one in the second."""
    sources, others = ends[: len(ends) // 2], ends[len(ends) // 2 :]
    return Pool("overworld paths", sources, [reverse(end) for end in others], {end: _paths()[end] for end in sources})


@cache
def landings(source: str) -> list[str]:
    kind = ENTRANCES[source].kind
    # The ROM stores some entrances as the same number. Only the first is drawn, so that it reads back by name.
    by_number: dict[int, str] = {}
    for name in [*of_kind("WarpSong"), *of_kind(*_OUTDOOR_KINDS, *_INDOOR_KINDS)]:
        by_number.setdefault(ENTRANCES[name].child_index, name)
    stays_outdoors = kind in ("OwlDrop", "OverworldOneWay")
    kinds = _OUTDOOR_KINDS if stays_outdoors else _OUTDOOR_KINDS + _INDOOR_KINDS
    found = [name for name in by_number.values() if ENTRANCES[name].kind in kinds]
    if stays_outdoors:
        outdoors = _leaving(source, found)
        return [name for name in found if name in outdoors and destination(name) != "Temple of Time"]
    closed = [reverse(door) for door, age in ONE_AGE_DOORS.items() if source != SPAWNS[age]]
    closed += _NO_SPAWN if kind == "Spawn" else ()
    return [name for name in found if name not in closed]


def one_way_sources(settings: Settings) -> list[str]:
    return [
        *(of_kind("WarpSong") if settings["warp_songs"] else ()),
        *(of_kind("OwlDrop") if settings["owl_drops"] else ()),
        *(of_kind("OverworldOneWay") if settings["shuffle_gerudo_valley_river_exit"] else ()),
        *(spawn for age, spawn in SPAWNS.items() if age in settings["spawn_positions"]),
    ]


@cache
def _one_ways(*sources: str) -> Pool:
    targets = list(dict.fromkeys(target for source in sources for target in landings(source)))
    return Pool("one-way entrances", sources, targets, {source: frozenset(landings(source)) for source in sources})


def _fixed_pools(settings: Settings) -> Iterator[Pool]:
    if sources := one_way_sources(settings):
        yield _one_ways(*sources)
    closed_forest = settings["open_forest"] == "closed"
    if settings["shuffle_dungeon_entrances"] != "off":
        kinds = ("Dungeon", "DungeonSpecial") if settings["shuffle_dungeon_entrances"] == "all" else ("Dungeon",)
        yield _dungeons("dungeons", kinds, closed_forest)
    if settings["shuffle_bosses"] == "full":
        yield _dungeons("bosses", BOSS_KINDS, closed_forest)
    elif settings["shuffle_bosses"] == "limited":
        yield from (_dungeons("bosses", (kind,), closed_forest) for kind in BOSS_KINDS)
    if settings["shuffle_interior_entrances"] != "off":
        yield _interiors(
            settings["shuffle_interior_entrances"] == "all",
            settings["shuffle_hideout_entrances"],
            settings["shuffle_cows"],
        )
    if settings["shuffle_grotto_entrances"]:
        yield _grottos()


def _yielding(pool: Pool, links: Mapping[str, str], has_hints: bool) -> Pool:
    """Let a plando do what the shuffle avoids only for caution's sake. `safety` still judges the outcome.

    That is a passage behind a door for one age, a landing under the second of its two names, and without hints a
    building with its two doors in different areas.
    """
    planned = {source: links[source] for source in pool.sources if source in links}
    twins = {
        source: target
        for source, target in planned.items()
        if any(ENTRANCES[target].child_index == ENTRANCES[each].child_index for each in pool.choices.get(source, ()))
    }
    return replace(
        pool,
        targets=list(dict.fromkeys([*pool.targets, *twins.values()])),
        choices={**pool.choices, **{source: [target] for source, target in twins.items()}},
        places={target: sources for target, sources in pool.places.items() if target not in planned.values()},
        groups=[group for group in pool.groups if has_hints or not set(group) <= {*planned.values()}],
    )


def pools_of(settings: Settings, path_ends: Sequence[str]) -> list[Pool]:
    """Return the pools. The order of `path_ends` decides which ends of overworld paths can be joined."""
    links = with_ways_back(settings["plando_entrances"])
    pools = (
        [_yielding(pool, links, settings["hints"] != "none") for pool in _fixed_pools(settings)]
        if links
        else _fixed_pools(settings)
    )
    return [*pools, *([_overworld(path_ends)] if settings["shuffle_overworld_entrances"] else [])]


def planned_pools(settings: Settings, path_ends: Sequence[str]) -> list[Pool]:
    """Return the pools with `plando_entrances` pinned, or raise `DeadEnd`. Either direction of a door may be named."""
    links: dict[str, str] = {}
    for source, target in settings["plando_entrances"].items():
        door, other = ENTRANCES[source], ENTRANCES[target]
        is_alike = other.reverse and (door.kind == "Overworld") == (other.kind == "Overworld")
        if door.reverse and (not is_alike or target == door.reverse):
            raise DeadEnd(f"{source} can never lead to {target}")
        for each, its_target in with_ways_back({source: target}).items():
            if links.setdefault(each, its_target) != its_target:
                raise DeadEnd(f"{each} would lead to both {links[each]} and {its_target}")
    # The two ends of a planned path must fall in different halves.
    paths = [end for end in path_ends if end in links and end < reverse(links[end])]
    others = [reverse(links[end]) for end in paths]
    free = [end for end in path_ends if end not in links]
    pools = pools_of(settings, [*paths, *free, *others])
    sources = {source for pool in pools for source in pool.sources}
    pins = {
        source: target
        for source, target in links.items()
        if source in sources or not (ENTRANCES[source].reverse and reverse(target) in sources)
    }
    return pinned(pools, pins)


def with_ways_back(layout: Mapping[str, str]) -> dict[str, str]:
    """Add the other direction of each two-way entrance."""
    return {**layout, **{reverse(target): reverse(door) for door, target in layout.items() if ENTRANCES[door].reverse}}


def moved_entrances(settings: Settings) -> list[str]:
    sources = [source for pool in _fixed_pools(settings) for source in pool.sources]
    moved = {
        *sources,
        *map(reverse, sources),
        *(of_kind("Overworld") if settings["shuffle_overworld_entrances"] else ()),
    }
    return [name for name in ENTRANCES if name in moved]
