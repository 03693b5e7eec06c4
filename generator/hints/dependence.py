"""Works out, in one search of all worlds, which items each location cannot be reached without.

Every gate of every world's circuit has a mask: the items whose loss keeps it from firing. An `and` has all the bits of
its inputs, and an `or` those that they share. Masks start full, and shrink until none changes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import and_, or_
from typing import NamedTuple

from moonpearl.generator.hints.replays import places_in
from moonpearl.generator.hints.seed_circuit import End, Replayed, SeedCircuit
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot

_ALL = -1
_STEPS = 10
"""The gates join in so many steps. Early masks then shrink before later ones are built on them."""


class Reason(NamedTuple):
    """A claim about one world: with all of their items but these, its player does not get to `end`."""

    end: End
    without: frozenset[Spot]


def _in_more_than(masks: Sequence[int], most: int, among: int) -> int:
    """Count each bit's masks in a binary counter that is set to overflow past `most`."""
    # Such a bit is in one of any so many masks, and the first are the shortest.
    among &= reduce(or_, masks[: max(len(masks) - most, 0)], 0)
    digits, over = [0 if most >> place & 1 else among for place in range(most.bit_length())], 0
    for carry in filter(None, map(among.__and__, masks)):
        for place, digit in enumerate(digits):
            if not carry:
                break
            digits[place], carry = digit ^ carry, digit & carry
        over |= carry
    return over


class _Bits:
    """One world's bits. Only items that its gates ask for get one, so masks stay short however many worlds play."""

    def __init__(self) -> None:
        self._items: list[int] = []
        self._places: dict[int, int] = {}

    def mask_of(self, items: Iterable[int]) -> int:
        mask, places = 0, self._places
        for item in items:
            if item not in places:
                places[item] = len(places)
                self._items.append(item)
            mask |= 1 << places[item]
        return mask

    def items_in(self, mask: int) -> Iterator[int]:
        return map(self._items.__getitem__, places_in(mask))


class Dependence:
    def __init__(self, multiverse: Multiverse, asked_about: Iterable[Spot]) -> None:
        """Only the items that are `asked_about` get a bit, which saves most of the work."""
        self._multiverse, self._asked_about = multiverse, frozenset(asked_about)
        self._circuit = circuit = SeedCircuit(multiverse)
        self.found = {circuit.spots[gate]: time for time, gate in enumerate(circuit.order) if gate in circuit.spots}
        """The items that can be found at all, each with a number that grows as a playthrough goes on."""
        self._bits = {slot: _Bits() for slot in multiverse.worlds}
        self._masks = self._shrink(circuit)

    def _shrink(self, circuit: SeedCircuit) -> list[int]:
        order, need, inputs, outputs = circuit.order, circuit.need, circuit.inputs, circuit.outputs
        masks, times = [0] + [_ALL] * len(need), [len(order)] * len(need)
        for time, gate in enumerate(order):
            times[gate] = time
        # By time of firing. The last is for all the gates that never fire.
        stale = bytearray(b"\1") * (len(order) + 1)
        mask_of, carried, done = masks.__getitem__, dict[int, tuple[int, int]](), 0

        def replay(world: Replayed) -> None:
            for end in places_in(world.replays.update(masks[gate] for _, gate in world.counts)):
                stale[times[world.first_end + end]] = True

        while True:
            done, time = min(done + len(order) // _STEPS + 1, len(order)), -1
            # Replays are dear, so they wait until an end has no mask yet, or until nothing else changes.
            for world in () if stale.find(True, 0, done) >= 0 else circuit.replayed.values():
                replay(world)
            if stale.find(True, 0, done) < 0:
                return masks
            while (time := stale.find(True, time + 1, done)) >= 0:
                gate = order[time]
                stale[time], sources = False, inputs[gate]
                if not masks[gate]:
                    continue
                if gate in circuit.spots:
                    mask = self._carry(gate, masks[sources[0]], carried)
                elif not sources:
                    world = circuit.replayed_ends[gate]
                    if not world.replays.reached >> gate - world.first_end & 1:
                        replay(world)
                    mask = world.replays.mask_at(gate - world.first_end)
                elif need[gate] == 1:
                    mask = reduce(and_, map(mask_of, sources))
                elif need[gate] == len(sources):
                    mask = reduce(or_, map(mask_of, sources))
                else:
                    mask = _in_more_than([*map(mask_of, sources)], len(sources) - need[gate], masks[gate])
                if mask != masks[gate]:
                    # Most masks equal their first input's, and sharing it saves memory.
                    masks[gate] = masks[sources[0]] if sources and mask == masks[sources[0]] else mask
                    for target in outputs[gate]:
                        stale[times[target]] = True

    def _carry(self, item: int, at_host: int, carried: dict[int, tuple[int, int]]) -> int:
        """Return an item's mask in its owner's bits, given its location's in the host's. Only changes are carried."""
        spot = self._circuit.spots[item]
        host, owner = self._bits[spot[0]], self._bits[self._multiverse.at(spot).owner]
        before, mask = carried.get(item, (0, 0))
        mask ^= owner.mask_of(host.items_in(at_host ^ before))
        carried[item] = at_host, mask
        return mask | owner.mask_of([item]) if spot in self._asked_about else mask

    def _mask_at(self, end: End) -> int:
        return self._masks[self._circuit.ends[end]] if end in self._circuit.ends else _ALL

    def _bit(self, slot: int, spot: Spot) -> int:
        return self._bits[slot].mask_of([self._circuit.items[spot]])

    def knows(self, spot: Spot, ends: Iterable[End]) -> bool:
        """A replayed world has no end for a location without progression."""
        is_followed = spot in self._asked_about or spot not in self._circuit.items
        return is_followed and all(end in self._circuit.ends or end[0] not in self._circuit.replayed for end in ends)

    def losing(self, ends: Iterable[End], spare: int) -> frozenset[Spot]:
        """Return the items without which more than `spare` of the ends are out of reach."""
        lost = Counter[int]()
        for end in ends:
            if (mask := self._mask_at(end)) == _ALL:
                spare -= 1
            else:
                lost.update(self._bits[end[0]].items_in(mask))
        return frozenset(
            self.found if spare < 0 else (self._circuit.spots[item] for item in lost if lost[item] > spare)
        )

    def _lost_inputs(self, gate: int, bit: int) -> list[int]:
        if gate not in self._circuit.replayed_ends:
            return [source for source in self._circuit.inputs[gate] if self._masks[source] & bit]
        replays, counts, first_end = self._circuit.replayed_ends[gate]
        lost: dict[str, int] = {}
        for place, (item, count) in enumerate(counts):
            if self._masks[count] & bit:
                lost[item] = lost.get(item, 0) | 1 << place

        def first_lost(copies: int) -> int:
            return counts[min(places_in(copies))][1]

        # An early item needs few reasons of its own.
        ordered = sorted(lost.values(), key=lambda copies: self._masks[first_lost(copies)].bit_count())
        return list(map(first_lost, replays.blockers(gate - first_end, ordered)))

    def _blockers(self, end: End, bit: int) -> frozenset[Spot]:
        """Return items of the end's player that are lost with that bit, and that together keep the end shut."""
        queue, seen = [self._circuit.ends[end]], {self._circuit.ends[end]}
        for gate in queue:
            if gate in self._circuit.spots:
                continue
            lost = self._lost_inputs(gate, bit)
            if self._circuit.need[gate] == len(self._circuit.inputs[gate]) > 0:
                lost = lost[:1] if seen.isdisjoint(lost) else []
            queue += [source for source in dict.fromkeys(lost) if source not in seen]
            seen.update(lost)
        return frozenset(self._circuit.spots[gate] for gate in queue if gate in self._circuit.spots)

    def goals_near(self, spot: Spot) -> Iterator[End]:
        """Yield the goals of the players who lose items with this one. The nearest come first, and need few reasons."""
        multiverse = self._multiverse
        slots = [multiverse.at(spot).owner]
        for slot in slots:
            yield slot, None
            bit = self._bit(slot, spot)
            lost = ((slot, name) for name in multiverse.loot[slot] if self._mask_at((slot, name)) & bit)
            slots += sorted({multiverse.at(each).owner for each in lost}.difference(slots))

    def reasons(self, spot: Spot, ends: Iterable[End], spare: int) -> Iterator[Reason]:
        """Yield claims which, if all hold, prove that more than `spare` of the ends need the item at a spot.

        Every item that they do without is that one, or lies at the end of one of them. So none can be the first found.
        """
        lost = (end for end in ends if end in self._circuit.ends and self._mask_at(end) & self._bit(end[0], spot))
        queue = list(islice(lost, spare + 1))
        seen: set[End] = {spot, *queue}
        for end in queue:
            without = self._blockers(end, self._bit(end[0], spot))
            yield Reason(end, without)
            queue += sorted(without - seen)
            seen |= without
