"""What a player finds out: where entrances lead, which trials stand, and where the adult trade starts."""

from collections import Counter
from collections.abc import Iterable

import msgspec

from moonpearl.generator.oot.entrances.pools import of_kind, pools_of, reverse
from moonpearl.generator.oot.hyrule import destination, door_regions, region_areas
from moonpearl.generator.oot.pool import trade_starts
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.generator.tracking.rules import Door, Guess, Knowledge, Question, Side, TrackerRules
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import TRADE_ITEMS, TRIALS
from moonpearl.model.seed import Settings


def _is_indoors(entrance: str) -> bool:
    """Whether a two-way entrance leads into a dungeon, house or grotto."""
    its = ENTRANCES[entrance]
    return its.inward and its.reverse is not None and its.kind != "Overworld"


def _leads(targets: Iterable[str]) -> dict[str, Side]:
    areas, leads = region_areas({}), {}
    for target in targets:
        source, _, region = target.partition(" -> ")
        indoors = _is_indoors(target)
        leads[target] = Side(region, region) if indoors else Side(f"{region}, from {source}", areas.get(region, region))
    return leads


def _side(door: str) -> Side:
    back = ENTRANCES[door].reverse
    if back is None:
        return Side(door.replace(" -> ", " to "), door.partition(" -> ")[0])
    region = door_regions()[door]
    place = destination(back) if _is_indoors(back) else region_areas({}).get(region, region)
    return Side(door.replace(" -> ", " to "), place)


def _trials_are_rolled(settings: Settings) -> bool:
    return bool(settings["trials_random"] or 0 < settings["trials"] < len(TRIALS))


class OotTrackerRules(TrackerRules):
    clues = TRADE_ITEMS

    def doors(self, settings: Settings) -> dict[str, Door]:
        doors: dict[str, Door] = {}
        groups = [(of_kind("Overworld"), of_kind("Overworld"))] if settings["shuffle_overworld_entrances"] else []
        for pool in pools_of(settings | {"shuffle_overworld_entrances": False}, ()):
            groups.append((list(pool.sources), list(pool.targets)))
            if all(ENTRANCES[source].reverse for source in pool.sources):
                groups.append((list(map(reverse, pool.targets)), list(map(reverse, pool.sources))))
        for sources, targets in groups:
            leads = _leads(targets)
            doors |= {door: Door(_side(door), leads, shared=not ENTRANCES[door].reverse) for door in sources}
        return doors

    def way_back(self, door: str, target: str) -> tuple[str, str] | None:
        return (reverse(target), reverse(door)) if ENTRANCES[door].reverse else None

    def questions(self, settings: Settings) -> dict[str, Question]:
        trials = TRIALS if _trials_are_rolled(settings) else ()
        return {trial: Question(f"{trial} Trial", ("stands", "dispelled")) for trial in trials}

    def guesses(self, known: Knowledge) -> list[Guess]:
        settings = known.settings
        any_stand = settings["trials_random"] or settings["trials"]
        trials = [trial for trial in TRIALS if any_stand and known.answers.get(trial) != "dispelled"]
        start = next((item for item in TRADE_ITEMS if item in known.clues), trade_starts(settings)[0])
        rolls = Rolls(trials=trials, bottles=[], trade_items=[start], junk={})
        return [Guess(dict(known.links), {}, msgspec.to_builtins(rolls))]

    def starting_items(self, settings: Settings) -> list[str]:
        return list(Counter(settings["starting_items"]).elements())


TRACKER_RULES = OotTrackerRules()
