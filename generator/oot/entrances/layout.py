"""Draws a layout of entrances: first the outdoors, then what lies behind the doors that each age can get to."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from moonpearl.generator.entrances.pool import Layout, Pool, pinned
from moonpearl.generator.entrances.shuffler import Verdict, shuffle
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.logic import Setup
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.generator.oot import hyrule, places
from moonpearl.generator.oot.entrances import safety
from moonpearl.generator.oot.entrances.checks import entrance_faults
from moonpearl.generator.oot.entrances.pools import (
    ONE_WAY_KINDS,
    SPAWNS,
    moved_entrances,
    of_kind,
    planned_pools,
    reverse,
    with_ways_back,
)
from moonpearl.generator.oot.entrances.safety import Fault
from moonpearl.generator.oot.hyrule import AGES, destination
from moonpearl.generator.oot.pool import item_pool
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.model.oot.entrances import BOSSES, ENTRANCES
from moonpearl.model.oot.tables import STOCK
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

_OUTDOOR_PATIENCE, _INDOOR_PATIENCE = 80, 25
_ASIDE = ("Kak Impas Rooftop", "Chamber of Sages", "Audience with Zelda")
"""Left to the last test, as only the owl or a skipped story brings one of the ages there."""
_INDOOR_AREAS = (*places.DUNGEON_AREAS, "Temple of Time", "Thieves' Hideout")
_FORTRESS = "Gerudo Fortress"
_HOUSES = ("Interior", "SpecialInterior", "Hideout")
_WORSE = 1000
"""A fault that a cheap test finds outweighs all that the next test could, which is then skipped."""

_VISITS = (("Temple of Time", "child"), ("Temple of Time", "adult"))
# Dealing these behind doors that the age can open saves most of the search for a sound layout.
_FOR_BOTH_AGES = ("LH Fishing Hole", "Market Guard House", "Kak Windmill", "Temple of Time", "Spirit Temple Lobby")
_NEEDS = {
    "child": {
        *_FOR_BOTH_AGES,
        "Market Shooting Gallery",
        "LLR Talons House",
        "LLR Tower",
        "Deku Theater",
        "Jabu Jabus Belly Beginning",
        "Bottom of the Well",
    },
    "adult": {
        *_FOR_BOTH_AGES,
        "KF Links House",
        "LH Lab",
        "GC Shop",
        "ZD Shop",
        "Kak Carpenter Boss House",
        "Kak Shooting Gallery",
        "Kak Potion Shop Front",
        "Kak Odd Medicine Building",
        "Graveyard Dampes House",
        "Graveyard Dampes Grave",
        "Dodongos Cavern Beginning",
        "Forest Temple Lobby",
        "Fire Temple Lower",
        "Water Temple Lobby",
        "Shadow Temple Entryway",
        "Ice Cavern Beginning",
        "Gerudo Training Ground Lobby",
        "Ganons Castle Lobby",
    },
}


def _is_outdoors(entrance: str) -> bool:
    return ENTRANCES[entrance].kind in ("Overworld", *ONE_WAY_KINDS)


def _doors(entrances: Mapping[str, str], rolls: Rolls) -> dict[str, str]:
    """Leave the blue warps out. OoT Randomizer tests an exported layout before it redirects them."""
    doors = hyrule.doors_of(entrances, rolls.mq_dungeons)
    for boss in BOSSES:
        del doors[boss.blue_warp.name]
    return doors


def _opened(search: FastSearch, doors: Mapping[str, str], items: Iterable[str] = ()) -> tuple[FastSearch, list[str]]:
    search = search.copy()
    search.connect(doors)
    return search, search.collect(items)


def _blame(missed: Iterable[str], entrances: Mapping[str, str], with_mq: bool) -> list[Fault]:
    """Return a fault for each area or building with a missed region, blaming the ways into it."""
    regions, missed = hyrule.whole_logic(with_mq).regions, set(missed)

    def place_of(region: str) -> str:
        return regions[region].area or hyrule.first_room(region)

    into: dict[str, list[str]] = {place: [] for place in sorted(set(map(place_of, missed)))}
    for source, target in entrances.items() if into else ():
        place = place_of(destination(target))
        if place in into and (ENTRANCES[source].inward or _is_outdoors(source)):
            into[place].append(source)
        if ENTRANCES[source].kind == "Hideout" and (region := hyrule.door_regions()[source]) in missed:
            into[place_of(region)].append(source)
    return [Fault(f"part of {place} is out of reach", tuple(sources)) for place, sources in into.items()]


def _bare_search(settings: Settings, rolls: Rolls) -> FastSearch:
    return safety.bare_logic(hyrule.has_mq(settings, rolls)).search(safety.bare_setup(settings, rolls, {}))


def _bare_faults(
    settings: Settings, bare: FastSearch, doors: Mapping[str, str], entrances: Mapping[str, str], indoors: bool
) -> Iterator[Fault]:
    search, _ = _opened(bare, doors)
    faults = list(safety.start_faults(settings, search.in_region))
    search.collect(safety.BOTH_AGES)
    faults += safety.time_travel_faults(settings, search.in_region)
    for text, _, missed in faults:
        region, age = missed or ("", "")
        into = [door for door, target in entrances.items() if destination(target) == region]
        # The first draft need only leave a door for a building that can still be moved.
        if indoors or region not in _FOR_BOTH_AGES or not set(into) & set(of_kind(*_HOUSES)):
            yield Fault(text, (*into, SPAWNS[age]) if indoors or into else ())
        elif not any(search.can_pass(door, age) for door in of_kind("Interior")):
            yield Fault(text, (SPAWNS[age],))


class _Surveyor:
    """Counts what a layout cuts off, and names the entrances worth moving."""

    def __init__(self, settings: Settings, rolls: Rolls) -> None:
        self._settings, self._rolls, self._with_mq = settings, rolls, hyrule.has_mq(settings, rolls)
        # OoT Randomizer refuses a layout that cuts off any pot, crate or hidden rupee, shuffled or not.
        logic, original = hyrule.logic_for(settings, rolls, with_unshuffled=True), _doors({}, rolls)
        self._forms = {age: [form for form in logic.forms if form.startswith(age)] for age in AGES}
        setup = hyrule.setup_of(settings, rolls, {}, {})
        # Wherever King Dodongo ends up, the layout must hold without a shortcut to him.
        setup.facts = {**setup.facts, "dodongo_floor_is_open": False}
        items = [*item_pool(settings, rolls), *places.fixed(settings).values()]
        items += STOCK if settings["shopsanity"] != "off" else ()
        self._laden, _ = _opened(logic.search(setup), {}, items)
        self._locations = frozenset(_opened(self._laden, original)[1])

        self._bare = _bare_search(settings, rolls) if safety.may_strand(settings) else None
        # A player for whom everything indoors is already done, and to whom the hour is nothing.
        events = (event for region in logic.regions.values() for event in region.names("events"))
        held = [
            *items,
            *setup.start_items,
            *setup.grants.values(),
            *(event for event in events if event != safety.GATE),
        ]
        rover = Setup(facts={**setup.facts, "timed": False}, start=setup.start, start_items=held)
        self._rover, _ = _opened(safety.bare_logic(self._with_mq, timed=False).search(rover), {})
        roamed = self._roam(original)
        # Some ledges of the fortress are reached through the hideout, and so depend on its doors.
        later = (None, *_INDOOR_AREAS, "Gerudo's Fortress" if settings["shuffle_hideout_entrances"] else None)
        outdoors = [name for name, region in logic.regions.items() if region.area not in later or name == _FORTRESS]
        self._strolls = [
            (name, age) for name in outdoors for age in AGES if roamed.in_region(name, age) and name not in _ASIDE
        ]

    def _roam(self, doors: Mapping[str, str]) -> FastSearch:
        search, _ = _opened(self._rover, doors)
        if self._settings["open_kakariko"] == "open" or search.in_region("Hyrule Castle Grounds"):
            search.collect([safety.GATE])
        return search

    def _stands(self, search: FastSearch, region: str, form: str) -> bool:
        return any(search.in_region(region, each) for each in self._forms.get(form, (form,)))

    def _outdoor_faults(self, doors: Mapping[str, str], entrances: Mapping[str, str]) -> list[Fault]:
        search = self._roam(doors)
        return _blame(
            (name for name, age in self._strolls if not search.in_region(name, age)), entrances, self._with_mq
        )

    def _laden_faults(self, doors: Mapping[str, str], entrances: Mapping[str, str]) -> list[Fault]:
        (search, found), regions = _opened(self._laden, doors), hyrule.location_regions(self._with_mq)
        missed = [regions[location] for location in self._locations.difference(found)]
        missed += [region for region, form in _VISITS if not self._stands(search, region, form)]
        return _blame(missed, entrances, self._with_mq)

    def _verdict(self, layout: Mapping[str, str], indoors: bool) -> Verdict:
        entrances = with_ways_back(layout)
        doors, weight = _doors(entrances, self._rolls), _WORSE**4
        tests: list[Callable[[], Iterable[Fault]]] = [
            lambda: safety.landing_faults(self._settings, entrances),
            lambda: safety.passage_faults(entrances) if self._settings["plando_entrances"] else (),
            lambda: self._outdoor_faults(doors, entrances),
            lambda: _bare_faults(self._settings, self._bare, doors, entrances, indoors) if self._bare else (),
            lambda: self._laden_faults(doors, entrances) if indoors else (),
        ]
        for test in tests:
            if faults := list(test()):
                blamed = (name for fault in faults for name in fault.entrances if name in entrances)
                suspects = [name if name in layout else reverse(entrances[name]) for name in blamed]
                return Verdict(weight * len(faults), suspects)
            weight //= _WORSE
        return Verdict(0)

    def judge_outdoors(self, layout: Mapping[str, str]) -> Verdict:
        return self._verdict(layout, indoors=False)

    def judge_whole(self, layout: Mapping[str, str]) -> Verdict:
        return self._verdict(layout, indoors=True)

    def narrowed(self, pools: Iterable[Pool], layout: Layout) -> Iterator[Pool]:
        """Keep each building behind the doors that those who need it can open, given the outdoors of `layout`."""
        doors = _doors(with_ways_back(layout), self._rolls)
        rover = self._roam(doors)
        bare = self._bare and _opened(self._bare, doors, safety.BOTH_AGES)[0]
        for pool in pools:
            fitting = dict(pool.places)
            for target in pool.targets:
                ways = [(rover, age) for age in AGES if destination(target) in _NEEDS[age]]
                musts = safety.itemless_visits(self._settings)
                ways += [(bare, age) for region, age in musts if bare and region == destination(target)]
                if ways:
                    sources = pool.places.get(target, pool.sources)
                    fitting[target] = {door for door in sources if all(who.can_pass(door, age) for who, age in ways)}
            yield replace(pool, places=fitting)


def _warp_pins(settings: Settings, pools: Sequence[Pool], stream: Stream) -> dict[str, str]:
    """Send a warp song to each place that nothing else can lead a player to."""
    if not settings["warp_songs"]:
        return {}
    regions = ["DMC Central Local", "Graveyard Warp Pad Region"]
    regions += [] if settings["shuffle_overworld_entrances"] else ["Desert Colossus"]
    planned = {source: target for source, target in settings["plando_entrances"].items() if source in pools[0].sources}
    songs = [song for song in of_kind("WarpSong") if song not in planned]
    served = {destination(target) for source, target in planned.items() if ENTRANCES[source].kind == "WarpSong"}
    regions = [region for region in regions if region not in served]
    return {
        song: stream.choice([target for target in pools[0].targets if destination(target) == region])
        for song, region in zip(stream.shuffled(songs), regions, strict=False)
    }


def _draw_spawns(settings: Settings, rolls: Rolls, pools: Sequence[Pool], stream: Stream) -> Layout:
    """Whoever gets from a spawn to the roads without items gets everywhere with them, so one test is enough."""
    bare = _bare_search(settings, rolls)

    def judge(layout: Mapping[str, str]) -> Verdict:
        faults = [*safety.landing_faults(settings, layout)]
        faults += _bare_faults(settings, bare, _doors(layout, rolls), layout, indoors=True)
        return Verdict(len(faults), [name for fault in faults for name in fault.entrances if name in layout])

    return shuffle(pools, judge, stream, _OUTDOOR_PATIENCE)


def draw_entrances(settings: Settings, rolls: Rolls, stream: Stream) -> dict[str, str]:
    if not (pools := planned_pools(settings, stream.shuffled(of_kind("Overworld")))):
        return {}
    planned = with_ways_back(settings["plando_entrances"])
    moved = moved_entrances(settings)
    if planned.keys() >= set(moved):
        # Nothing is left to draw, so the layout need only be sound.
        for fault in entrance_faults(settings, rolls, planned):
            raise DeadEnd(f"under plando_entrances, {fault}")
        entrances = planned
    elif set(moved) <= set(SPAWNS.values()):
        entrances = _draw_spawns(settings, rolls, pools, stream)
    else:
        entrances = _draw_all(settings, rolls, pools, stream)
    return {name: entrances[name] for name in moved}


def _draw_all(settings: Settings, rolls: Rolls, pools: Sequence[Pool], stream: Stream) -> Layout:
    surveyor = _Surveyor(settings, rolls)
    # A one-way entrance can land in a house and so leads out of its door: houses are part of the first draft.
    draft = shuffle(
        pinned(pools, _warp_pins(settings, pools, stream)), surveyor.judge_outdoors, stream, _OUTDOOR_PATIENCE
    )
    landings = {destination(draft.get(source, source)) for source in of_kind(*ONE_WAY_KINDS)}
    kept = {door: target for door, target in draft.items() if _is_outdoors(door)}
    indoors = list(surveyor.narrowed((pool for pool in pools if pool.sources[0] not in kept), draft))
    for index, pool in enumerate(indoors):
        pins = {door: draft[door] for door in pool.sources if destination(draft[door]) in landings}
        indoors[index] = pinned([pool], {door: target for door, target in pins.items() if pool.fits(door, target)})[0]
    layout = shuffle(indoors, lambda trial: surveyor.judge_whole(kept | dict(trial)), stream, _INDOOR_PATIENCE)
    return with_ways_back(kept | layout)
