"""Answers "am I stuck?". Each asking reveals one more step."""

import threading
from dataclasses import dataclass
from functools import cached_property

from moonpearl.games import generator_of, tracker_rules_of
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.generator.tracking.advice import look_ahead, sweep_so_far
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Seed
from moonpearl.multiworld.seed_facts import Standing
from moonpearl.seeds.routes import DoorGuide
from moonpearl.seeds.verification import multiverse_of

_FIRST_STEP = "Progress is possible: something that brings your goal nearer is in logic now."
LATER_STEPS = ("It is in ", "The area is ", "The location is ")
"""How each further answer about the same lead begins."""


@dataclass
class _Told:
    """How much one player has been told of one lead."""

    lead: Spot
    holdings: int
    steps: int = 0


class Adviser:
    def __init__(self, seed: Seed) -> None:
        if seed.race:
            raise BadInput("A race seed gives no advice.")
        self._seed = seed
        self._told: dict[int, _Told] = {}
        self._lock = threading.Lock()

    @cached_property
    def _multiverse(self) -> Multiverse:
        return multiverse_of(self._seed)

    def answer(self, slot: int, standing: Standing) -> str:
        with self._lock:
            return self._answer(slot, standing)

    def _done_and_unseen(self, standing: Standing) -> tuple[set[Spot], set[Spot]]:
        """Return the progression that has been picked up, and that of which no room would hear."""
        done, unseen = set(), set()
        for slot, loot in self._multiverse.loot.items():
            catalog, checked = self._multiverse.catalogs[slot], standing.checked.get(slot, frozenset())
            rules = tracker_rules_of(catalog.game)
            for location in loot:
                witness = rules.done_with(location) or location
                if location in checked or witness in checked:
                    done.add((slot, location))
                elif witness not in catalog.location_ids:
                    unseen.add((slot, location))
        return done, unseen

    def _answer(self, slot: int, standing: Standing) -> str:
        multiverse = self._multiverse
        if not generator_of(multiverse.worlds[slot].game).is_proved(multiverse.worlds[slot].settings):
            return "Your world was made without logic, so there is no telling."
        done, unseen = self._done_and_unseen(standing)
        holdings = sum(multiverse.at(spot).owner == slot for spot in done) + len(standing.gifts.get(slot, ()))
        earlier = self._told.get(slot)
        if earlier is None or earlier.lead in done or earlier.holdings != holdings:
            outlook = look_ahead(multiverse, slot, done, unseen, standing.gifts)
            if outlook.lead is None:
                return (
                    "You are not stuck: you have all that you need to reach your goal."
                    if outlook.can_win
                    else "No progress is possible: nothing in logic leads to your goal. Please report this seed."
                )
            told = earlier.steps if earlier and earlier.lead == outlook.lead else 0
            earlier = self._told[slot] = _Told(outlook.lead, holdings, told)
        steps = self._steps(slot, earlier.lead)
        earlier.steps = min(earlier.steps + 1, len(steps))
        is_last = earlier.steps == len(steps)
        return steps[earlier.steps - 1] + (self._way_to(earlier.lead, done, unseen, standing) if is_last else "")

    def _way_to(self, lead: Spot, done: set[Spot], unseen: set[Spot], standing: Standing) -> str:
        """Name the doors to take with what is in hand."""
        multiverse, (slot, location) = self._multiverse, lead
        if not multiverse.worlds[slot].entrances:
            return ""
        reached = sweep_so_far(multiverse, done, unseen, standing.gifts).reached
        held = sorted(done | {spot for spot in unseen if spot[1] in reached[spot[0]]})
        guide = DoorGuide(multiverse.worlds[slot], multiverse.puzzles[slot])
        guide.give(standing.gifts.get(slot, ()))
        guide.give(placed.item for placed in map(multiverse.at, held) if placed.owner == slot)
        doors = guide.doors_to(location)
        return f" The way there: {', then '.join(map(str, doors))}." if doors else ""

    def _steps(self, asker: int, lead: Spot) -> list[str]:
        slot, location = lead
        multiverse = self._multiverse
        whose = "your own" if slot == asker else f"{multiverse.worlds[slot].name}'s"
        alone = len(multiverse.worlds) == 1
        world = [] if alone else [f"It is in {whose} world. Ask again for the area."]
        return [
            f"{_FIRST_STEP} Ask again for {'the area' if alone else 'whose world it is in'}.",
            *world,
            f"The area is {multiverse.puzzles[slot].areas[location]}. Ask again for the location.",
            f"The location is {location}{'' if alone else f', in {whose} world'}.",
        ]
