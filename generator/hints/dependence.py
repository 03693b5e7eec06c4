"""Works out, in one search of all worlds, which items each location cannot be reached without.

Every gate of every world's circuit has a mask: the items whose loss keeps it from firing. An `and` has all the bits of
its inputs, and an `or` those that they share. Masks start full, and shrink until none changes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice
from operator import and_, or_
from typing import NamedTuple

from moonpearl.generator.hints.replays import Replays, places_in
from moonpearl.generator.logic.fast import FastSearch, SmallSearch
from moonpearl.generator.multiverse import Multiverse, holding_tokens
from moonpearl.generator.sweep import Spot

End = tuple[int, str | None]
"""A slot and one of its locations, or with None its goal."""
_ALL = -1
_START = 0
_STEPS = 16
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


class _Replayed(NamedTuple):
    """A world whose search is no circuit. Its ends have no inputs, and take their masks from the replays."""

    replays: Replays
    counts: list[tuple[str, int]]
    """For each place of an inventory, the item, and the gate that fires with that many copies."""
    first_end: int


class Dependence:
    def __init__(self, multiverse: Multiverse, asked_about: Iterable[Spot]) -> None:
        """Only the items that are `asked_about` get a bit, which saves most of the work."""
        self._multiverse, self._asked_about = multiverse, frozenset(asked_about)
        self._replayed: dict[int, _Replayed] = {}
        self._replayed_ends: dict[int, _Replayed] = {}
        self._need: list[int] = [0]
        self._outputs: list[list[int]] = [[]]
        self._ends: dict[End, int] = {}
        self._items = {(slot, location): self._add(1) for slot, loot in multiverse.loot.items() for location in loot}
        self._spots = {gate: spot for spot, gate in self._items.items()}
        for slot in multiverse.worlds:
            self._add_world(slot, multiverse)
        for spot, gate in self._items.items():
            if spot in self._ends:
                self._outputs[self._ends[spot]].append(gate)
        self._inputs: list[list[int]] = [[] for _ in self._need]
        order = self._fire()
        self.found = {self._spots[gate]: time for time, gate in enumerate(order) if gate in self._spots}
        """The items that can be found at all, each with a number that grows as a playthrough goes on."""
        self._bits = {slot: _Bits() for slot in multiverse.worlds}
        self._masks = self._shrink(order)

    def _add(self, need: int) -> int:
        self._need.append(need)
        self._outputs.append([])
        return len(self._need) - 1

    def _add_world(self, slot: int, multiverse: Multiverse) -> None:
        puzzle, own = multiverse.puzzles[slot], [spot for spot in multiverse.spots_of(slot) if spot in self._items]
        search = puzzle.search()
        tokens = holding_tokens(puzzle, slot, multiverse.worlds[slot].placements)
        if not isinstance(search, SmallSearch | FastSearch):
            counts = self._add_counts(own, puzzle.max_needed)
            ends = [None, *multiverse.loot[slot]]
            replays = Replays(search, tokens, [item for item, _ in counts], ends)
            self._replayed[slot] = world = _Replayed(replays, counts, len(self._need))
            for end in ends:
                self._ends[slot, end] = gate = self._add(0)
                self._replayed_ends[gate] = world
            return
        opened = search.collect(tokens)
        gates, first = search.gates(), len(self._need)
        self._ends |= {(slot, location): _START for location in opened}
        self._ends[slot, None] = _START if search.won else first + gates.victory
        self._need += gates.need
        self._outputs += [[first + gate for gate in outputs] for outputs in gates.outputs]
        for gate, names in enumerate(gates.labels, first):
            for name in names:
                self._ends.setdefault((slot, name), gate)
        for spot in own:
            self._outputs[self._items[spot]] = [first + gate for gate in gates.fed_by.get(multiverse.at(spot).item, ())]

    def _add_counts(self, spots: Iterable[Spot], max_needed: Mapping[str, int]) -> list[tuple[str, int]]:
        copies: dict[str, list[int]] = {}
        for spot in spots:
            copies.setdefault(self._multiverse.at(spot).item, []).append(self._items[spot])
        counts = []
        for item, sources in copies.items():
            gates = [self._add(count + 1) for count in range(min(len(sources), max_needed.get(item, len(sources))))]
            counts += [(item, gate) for gate in gates]
            for source in sources:
                self._outputs[source] = gates
        return counts

    def _fire(self) -> list[int]:
        """Play with every item. Note the inputs that each gate gets, and return the gates in the order of firing."""
        order, need, inputs, outputs = list[int](), self._need, self._inputs, self._outputs

        def spread(fired: list[int]) -> None:
            for source in fired:
                for gate in outputs[source]:
                    if need[gate] > 0:
                        inputs[gate].append(source)
                        if len(inputs[gate]) == need[gate]:
                            fired.append(gate)
            order.extend(fired)

        spread([_START])
        reached, length = dict.fromkeys(self._replayed, 0), 0
        while length < (length := len(order)):
            for slot, (replays, counts, first) in self._replayed.items():
                held = sum((len(inputs[gate]) >= need[gate]) << place for place, (_, gate) in enumerate(counts))
                before, reached[slot] = reached[slot], replays.reach(held)
                spread([first + end for end in places_in(reached[slot] & ~before)])
        return order[1:]

    def _shrink(self, order: list[int]) -> list[int]:
        masks, stale = [0] + [_ALL] * len(self._need), bytearray(b"\1") * len(self._need)
        mask_of, items, need, inputs, outputs = masks.__getitem__, self._spots, self._need, self._inputs, self._outputs
        carried: dict[int, tuple[int, int]] = {}
        changed, done = True, 0

        def replay(world: _Replayed) -> bool:
            ends = world.replays.update(masks[gate] for _, gate in world.counts)
            for end in places_in(ends):
                stale[world.first_end + end] = True
            return bool(ends)

        # Replays are dear, so they wait until they are needed, or until nothing else changes.
        while changed or done < len(order) or any([*map(replay, self._replayed.values())]):
            changed, done = False, done + len(order) // _STEPS + 1
            for gate in filter(stale.__getitem__, islice(order, done)):
                stale[gate], sources = False, inputs[gate]
                if gate in items:
                    mask = self._carry(gate, masks[sources[0]], carried)
                elif not sources:
                    world = self._replayed_ends[gate]
                    if not world.replays.reached >> gate - world.first_end & 1:
                        changed |= replay(world)
                    mask = world.replays.mask_at(gate - world.first_end)
                elif need[gate] == 1:
                    mask = reduce(and_, map(mask_of, sources))
                elif need[gate] == len(sources):
                    mask = reduce(or_, map(mask_of, sources))
                else:
                    mask = _in_more_than([*map(mask_of, sources)], len(sources) - need[gate], masks[gate])
                if mask != masks[gate]:
                    # Most masks equal their first input's, and sharing it saves memory.
                    first = masks[sources[0]] if sources else 0
                    masks[gate], changed = first if mask == first else mask, True
                    for target in outputs[gate]:
                        stale[target] = True
        return masks

    def _carry(self, item: int, at_host: int, carried: dict[int, tuple[int, int]]) -> int:
        """Return an item's mask in its owner's bits, given its location's in the host's. Only changes are carried."""
        spot = self._spots[item]
        host, owner = self._bits[spot[0]], self._bits[self._multiverse.at(spot).owner]
        before, mask = carried.get(item, (0, 0))
        mask ^= owner.mask_of(host.items_in(at_host ^ before))
        carried[item] = at_host, mask
        return mask | owner.mask_of([item]) if spot in self._asked_about else mask

    def _mask_at(self, end: End) -> int:
        return self._masks[self._ends[end]] if end in self._ends else _ALL

    def _bit(self, slot: int, spot: Spot) -> int:
        return self._bits[slot].mask_of([self._items[spot]])

    def knows(self, spot: Spot, ends: Iterable[End]) -> bool:
        """A replayed world has no end for a location without progression."""
        is_followed = spot in self._asked_about or spot not in self._items
        return is_followed and all(end in self._ends or end[0] not in self._replayed for end in ends)

    def losing(self, ends: Iterable[End], spare: int) -> frozenset[Spot]:
        """Return the items without which more than `spare` of the ends are out of reach."""
        lost = Counter[int]()
        for end in ends:
            if (mask := self._mask_at(end)) == _ALL:
                spare -= 1
            else:
                lost.update(self._bits[end[0]].items_in(mask))
        return frozenset(self.found if spare < 0 else (self._spots[item] for item in lost if lost[item] > spare))

    def _lost_inputs(self, gate: int, bit: int) -> list[int]:
        if gate not in self._replayed_ends:
            return [source for source in self._inputs[gate] if self._masks[source] & bit]
        replays, counts, first_end = self._replayed_ends[gate]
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
        queue, seen = [self._ends[end]], {self._ends[end]}
        for gate in queue:
            if gate in self._spots:
                continue
            lost = self._lost_inputs(gate, bit)
            if self._need[gate] == len(self._inputs[gate]) > 0:
                lost = lost[:1] if seen.isdisjoint(lost) else []
            queue += [source for source in dict.fromkeys(lost) if source not in seen]
            seen.update(lost)
        return frozenset(self._spots[gate] for gate in queue if gate in self._spots)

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
        lost = (end for end in ends if end in self._ends and self._mask_at(end) & self._bit(end[0], spot))
        queue = list(islice(lost, spare + 1))
        seen: set[End] = {spot, *queue}
        for end in queue:
            without = self._blockers(end, self._bit(end[0], spot))
            yield Reason(end, without)
            queue += sorted(without - seen)
            seen |= without
