"""Answers "am I stuck?". Each asking reveals one more step."""

import threading
from dataclasses import dataclass
from functools import cached_property

from moonpearl.games import generator_of, tracker_rules_of
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.generator.tracking.advice import look_ahead
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Seed
from moonpearl.multiworld.rules import Adviser, Standing
from moonpearl.seeds.verification import multiverse_of


@dataclass
class _Thread:
    """How much one player has been told of one lead."""

    lead: Spot
    holdings: int
    told: int = 0


class _Adviser:
    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        self._threads: dict[int, _Thread] = {}
        self._turn = threading.Lock()

    @cached_property
    def _multiverse(self) -> Multiverse:
        return multiverse_of(self._seed)

    def __call__(self, slot: int, standing: Standing) -> str:
        with self._turn:
            return self._answer(slot, standing)

    def _sort(self, standing: Standing) -> tuple[set[Spot], set[Spot]]:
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
        done, unseen = self._sort(standing)
        holdings = sum(multiverse.at(spot).owner == slot for spot in done) + len(standing.gifts.get(slot, ()))
        thread = self._threads.get(slot)
        if thread is None or thread.lead in done or thread.holdings != holdings:
            outlook = look_ahead(multiverse, slot, done, unseen, standing.gifts)
            if outlook.lead is None:
                return (
                    "You are not stuck: you have all that you need to reach your goal."
                    if outlook.can_win
                    else "No progress is possible: nothing in logic leads to your goal. Please report this seed."
                )
            told = thread.told if thread and thread.lead == outlook.lead else 0
            thread = self._threads[slot] = _Thread(outlook.lead, holdings, told)
        steps = self._steps(slot, thread.lead)
        thread.told = min(thread.told + 1, len(steps))
        return steps[thread.told - 1]

    def _steps(self, asker: int, lead: Spot) -> list[str]:
        slot, location = lead
        multiverse = self._multiverse
        whose = "your own" if slot == asker else f"{multiverse.worlds[slot].name}'s"
        alone = len(multiverse.worlds) == 1
        world = [] if alone else [f"It is in {whose} world. Ask again for the area."]
        return [
            "Progress is possible: something that brings your goal nearer is in logic now. "
            f"Ask again for {'the area' if alone else 'whose world it is in'}.",
            *world,
            f"The area is {multiverse.puzzles[slot].areas[location]}. Ask again for the location.",
            f"The location is {location}{'' if alone else f', in {whose} world'}.",
        ]


def adviser_for(seed: Seed) -> Adviser:
    """Return a function that answers a slot's question, for a room's `Rules` or for a player alone."""
    if seed.race:
        raise BadInput("A race seed gives no advice.")
    return _Adviser(seed)
