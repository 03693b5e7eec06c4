"""What a player finds out: entrances, trials, dungeons' forms, what shops sell, and where the adult trade starts."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from moonpearl.generator.oot.entrances.pools import of_kind, pools_of, reverse
from moonpearl.generator.oot.hyrule import destination, door_regions, region_areas
from moonpearl.generator.oot.melodies import changed_songs
from moonpearl.generator.oot.places import AREA_OF
from moonpearl.generator.oot.pool import trade_starts
from moonpearl.generator.oot.rolls import Rolls, stored
from moonpearl.generator.oot.shops import dearest_deals
from moonpearl.generator.tracking.rules import Door, Guess, Knowledge, Question, Side, TrackerRules
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.starting import starting_items
from moonpearl.model.oot.tables import DUNGEONS, LOCATIONS, MELODIES, OCARINA_BUTTONS, TRADE_ITEMS, TRIALS
from moonpearl.model.seed import Settings

_ORIGINAL, _MASTER_QUEST, _BOUGHT = "original", "Master Quest", "bought"
_WARES = {
    "Buy Deku Shield": "A Deku Shield",
    "Buy Hylian Shield": "A Hylian Shield",
    "Buy Goron Tunic": "A Goron Tunic",
    "Buy Zora Tunic": "A Zora Tunic",
    "Buy Deku Stick (1)": "Deku Sticks",
    "Buy Deku Nut (5)": "Deku Nuts",
    "Buy Blue Fire": "Blue Fire",
}
"""The stock of shuffled shops that often decides what is in logic."""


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


def _drawn_dungeons(settings: Settings) -> tuple[str, ...]:
    mode, count = settings["mq_dungeons_mode"], settings["mq_dungeons_count"]
    return DUNGEONS if mode == "random" or (mode == "count" and 0 < count < len(DUNGEONS)) else ()


def _mq_dungeons(known: Knowledge) -> list[str]:
    settings = known.settings
    if _drawn_dungeons(settings):
        return [name for name in DUNGEONS if known.answers.get(name) == _MASTER_QUEST]
    mode = settings["mq_dungeons_mode"]
    if mode == "mq" or (mode == "count" and settings["mq_dungeons_count"]):
        return list(DUNGEONS)
    return settings["mq_dungeons_specific"] if mode == "specific" else []


def _hardest(known: Knowledge) -> Rolls:
    """Every shelf that may hold a deal has the dearest one, and every new melody takes all five buttons."""
    settings = known.settings
    any_stand = settings["trials_random"] or settings["trials"]
    starts = [*(item for item in TRADE_ITEMS if item in known.clues), *trade_starts(settings)]
    changed = changed_songs(settings) if settings["shuffle_individual_ocarina_notes"] else ()
    return Rolls(
        trials=[trial for trial in TRIALS if any_stand and known.answers.get(trial) != "dispelled"],
        mq_dungeons=_mq_dungeons(known),
        unknown_dungeons=[name for name in _drawn_dungeons(settings) if name not in known.answers],
        songs=MELODIES | dict.fromkeys(changed, OCARINA_BUTTONS) if changed else {},
        trade_items=[] if settings["adult_trade_shuffle"] else starts[:1],
        deals=dearest_deals(settings),
    )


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
        wares = _WARES if settings["shopsanity"] != "off" else {}
        return {
            **{trial: Question(f"{trial} Trial", ("stands", "dispelled")) for trial in trials},
            **{name: Question(AREA_OF[name], (_ORIGINAL, _MASTER_QUEST)) for name in _drawn_dungeons(settings)},
            **{ware: Question(f"{words} from a shop", (_BOUGHT, "not yet")) for ware, words in wares.items()},
        }

    def guesses(self, known: Knowledge) -> list[Guess]:
        hardest = _hardest(known)
        bought = tuple(ware for ware in _WARES if known.answers.get(ware) == _BOUGHT)
        guesses = [Guess(dict(known.links), {}, stored(hardest), bought)]
        easiest = replace(
            hardest,
            unknown_dungeons=[],
            deals=dict.fromkeys(hardest.deals, 0),
            songs={song: "" if melody == OCARINA_BUTTONS else melody for song, melody in hardest.songs.items()},
        )
        if easiest != hardest or known.settings["shopsanity"] != "off":
            wares = tuple(_WARES) if known.settings["shopsanity"] != "off" else ()
            guesses.append(Guess(dict(known.links), {}, stored(easiest), wares))
        return guesses

    def is_check(self, location: str, rolls: Mapping[str, Any]) -> bool:
        return LOCATIONS[location].kind != "Shop" or location in rolls.get("deals", ())

    def starting_items(self, settings: Settings) -> list[str]:
        return list(starting_items(settings).elements())


TRACKER_RULES = OotTrackerRules()
