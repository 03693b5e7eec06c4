"""Says which items a seed cannot do without, and remembers, so that its worlds share the proofs."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from moonpearl.generator.hints.dependence import Dependence, Reason
from moonpearl.generator.hints.required import required_among
from moonpearl.generator.hints.without import reach_without
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot, Sweep

_FEWEST_WORLDS_REASONED = 3
"""With fewer, the plain search plays the whole seed sooner than it checks reasons one world at a time."""


class Aim(NamedTuple):
    """To reach all but `spare` of some locations, or with none that everyone wins."""

    targets: tuple[Spot, ...] = ()
    spare: int = 0

    def is_met(self, sweep: Sweep) -> bool:
        if not self.targets:
            return sweep.wins()
        return sum(not sweep.reaches(*target) for target in self.targets) <= self.spare


class Needs:
    """An item is needed if an aim cannot be met without that very copy.

    In a plain multiverse the fast search only proposes, and every answer of `among` comes from the plain one.
    """

    def __init__(self, multiverse: Multiverse, asked_about: Iterable[Spot], proposer: "Needs | None" = None) -> None:
        """A question about any other spot costs a playthrough. A `proposer` about the same worlds lends its search."""
        self._multiverse, self._asked_about, self._proposer = multiverse, list(asked_about), proposer
        self._evident: dict[Aim, frozenset[Spot]] = {}
        self._answers: dict[Aim, dict[Spot, bool]] = {}

    @cached_property
    def _dependence(self) -> Dependence:
        return self._proposer._dependence if self._proposer else Dependence(self._multiverse, self._asked_about)

    def is_evident(self, aim: Aim, spot: Spot) -> bool:
        """Whether the fast search finds the item needed, without playing the seed again."""
        if aim not in self._evident:
            ends = aim.targets or [(slot, None) for slot in self._multiverse.worlds]
            self._evident[aim] = self._dependence.losing(ends, aim.spare)
        return spot in self._evident[aim]

    @cached_property
    def _found(self) -> dict[int, list[Spot]]:
        """Each player's items that can be found at all."""
        multiverse = self._multiverse
        reaches_all = len(self._dependence.found) == sum(map(len, multiverse.loot.values()))
        reached = multiverse.loot if reaches_all else multiverse.sweep().finish().reached
        found = {(host, name) for host, loot in multiverse.loot.items() for name in loot if name in reached[host]}
        return {slot: list(filter(found.__contains__, multiverse.spots_of(slot))) for slot in multiverse.worlds}

    def _sound(self, reasons: set[Reason]) -> set[Reason]:
        by_world: dict[int, dict[frozenset[Spot], list[Reason]]] = {}
        for reason in reasons:
            by_world.setdefault(reason.end[0], {}).setdefault(reason.without, []).append(reason)
        sound: set[Reason] = set()
        for slot, by_group in by_world.items():
            search = self._multiverse.puzzles[slot].second_search()
            groups = sorted(by_group, key=lambda group: min(map(self._dependence.found.__getitem__, group), default=0))
            for group, reached in reach_without(search, slot, self._found[slot], groups, self._multiverse):
                sound.update(reason for reason in by_group[group] if reason.end[1] not in reached)
        return sound

    def _proves(self, aim: Aim, spot: Spot, reasons: set[Reason], sound: set[Reason]) -> bool:
        shut = {reason.end for reason in reasons}
        is_closed = all(reason.without - {spot} <= shut for reason in reasons)
        missed = shut.intersection(aim.targets) if aim.targets else {end for end in shut if end[1] is None}
        return is_closed and reasons <= sound and len(missed) > aim.spare

    def note_won_without(self, spots: Iterable[Spot]) -> None:
        """Take a playthrough that did without all of these items as the proof for each."""
        self._answers.setdefault(Aim(), {}).update(dict.fromkeys(spots, False))

    def prove(self, questions: Iterable[tuple[Aim, Spot]]) -> None:
        """Find many answers at once, which costs less than asking for each."""
        new = [(aim, spot) for aim, spot in dict.fromkeys(questions) if spot not in self._answers.setdefault(aim, {})]
        if not self._multiverse.plain:
            for aim, spot in new:
                if self._dependence.knows(spot, aim.targets):
                    self._answers[aim][spot] = self.is_evident(aim, spot)
        elif len(self._multiverse.worlds) >= _FEWEST_WORLDS_REASONED:
            dependence = self._dependence
            reasons = {
                (aim, spot): set(dependence.reasons(spot, aim.targets or dependence.goals_near(spot), aim.spare))
                for aim, spot in new
                if self.is_evident(aim, spot)
            }
            sound = self._sound(set[Reason]().union(*reasons.values()))
            for (aim, spot), its_reasons in reasons.items():
                if self._proves(aim, spot, its_reasons, sound):
                    self._answers[aim][spot] = True
        left: dict[Aim, list[Spot]] = {}
        for aim, spot in new:
            if spot not in self._answers[aim]:
                left.setdefault(aim, []).append(spot)
        for aim, spots in left.items():
            needed = required_among(self._multiverse, spots, aim.is_met)
            self._answers[aim] |= {spot: spot in needed for spot in spots}

    def among(self, aim: Aim, spots: Iterable[Spot]) -> list[Spot]:
        """Return exactly those of the spots whose items are needed."""
        spots = list(spots)
        self.prove((aim, spot) for spot in spots)
        return [spot for spot in spots if self._answers[aim][spot]]
