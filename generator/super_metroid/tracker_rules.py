"""What a player finds out: where doors lead, and which caps the shuffle has recoloured or taken away."""

from collections.abc import Mapping
from itertools import chain

from moonpearl.generator.super_metroid.doors import (
    DOOR_COUNTS,
    GATE_ROOMS,
    OPPOSITE,
    cap_choices,
    door_pool,
    fixed_caps,
    links_of,
)
from moonpearl.generator.super_metroid.options import Setup, setup_of
from moonpearl.generator.tracking.rules import Door, Guess, Knowledge, Question, Side, TrackerRules
from moonpearl.model.seed import Settings
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS

_COLOURS = ("red", "green", "yellow")


def _side(door: str) -> Side:
    room = ROOMS[DOORS[door].room].name
    return Side(f"{room}, {DOORS[door].name}", room)


def _possible_caps(setup: Setup, links: Mapping[str, str]) -> dict[str, list[str]]:
    """Return the caps besides blue that each door may have, of those that the shuffle decides.

    Doors that are not noted yet can only turn a dead end into a loop, where two capped sides share a colour.
    """
    possible = {}
    for ends, pairs in cap_choices(setup, links).items():
        originals = [DOORS[door].cap for door in ends]
        shared = [cap for cap in originals if cap in _COLOURS and "blue" not in originals]
        for door, caps in zip(ends, zip(*pairs, strict=True), strict=True):
            possible[door] = [cap for cap in dict.fromkeys([*caps, *shared]) if cap != "blue"]
    return possible


def _cap_variants(setup: Setup, noted: Mapping[str, str]) -> list[dict[str, str]]:
    """Return the two hardest colourings, and the easiest."""
    links = links_of(setup, noted)
    possible = _possible_caps(setup, links)
    first, last = ({door: (caps or ["blue"])[end] for door, caps in possible.items()} for end in (0, -1))
    # A room with one door is a dead end in any layout, so the cap before it is certain.
    easiest = {door: cap if DOOR_COUNTS[DOORS[links[door]].room] == 1 else "blue" for door, cap in first.items()}
    return [first, last, dict.fromkeys(door_pool(setup), "blue") | easiest]


class SuperMetroidTrackerRules(TrackerRules):
    def __init__(self, portals: bool = False) -> None:
        self._portals = portals

    def doors(self, settings: Settings) -> dict[str, Door]:
        pool = door_pool(setup_of(settings, self._portals))
        leads: dict[tuple[str, str], dict[str, Side]] = {}
        for door in pool:
            leads.setdefault((DOORS[door].kind, OPPOSITE[DOORS[door].facing]), {})[door] = _side(door)
        usual = {door: DOORS[door].partner for door in pool if settings["door_percent"] < 100}
        return {
            door: Door(_side(door), leads[DOORS[door].kind, DOORS[door].facing], usual=usual.get(door)) for door in pool
        }

    def way_back(self, door: str, target: str) -> tuple[str, str]:
        return target, door

    def questions(self, settings: Settings) -> dict[str, Question]:
        setup = setup_of(settings, self._portals)
        if not setup.shuffled:
            return {}
        decided = {*door_pool(setup), *chain(*cap_choices(setup, links_of(setup, {})))} - {
            *fixed_caps(setup),
            *dict(setup.keycards),
        }
        return {
            door: Question(f"Cap of {_side(door).name}", ("blue", *_COLOURS))
            for door in sorted(decided, key=_side)
            if DOORS[door].cap != "blue"
        }

    def guesses(self, known: Knowledge) -> list[Guess]:
        setup = setup_of(known.settings, self._portals)
        seen = {door: cap for door, cap in known.answers.items() if door in DOORS} | fixed_caps(setup)
        variants = [
            {door: cap for door, cap in (caps | seen).items() if cap != DOORS[door].cap}
            for caps in (_cap_variants(setup, known.links) if setup.shuffled else [{}])
        ]
        gates = list(GATE_ROOMS) if setup.shuffled else []
        return [
            Guess(dict(known.links), {}, {"caps": caps, "open_gates": gates})
            for index, caps in enumerate(variants)
            if caps not in variants[:index]
        ]


TRACKER_RULES = SuperMetroidTrackerRules()
