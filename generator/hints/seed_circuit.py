"""Joins the circuits of all worlds into one, in which an item's gate follows its location and feeds its owner's."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from moonpearl.generator.hints.replays import Replays, places_in
from moonpearl.generator.logic.fast import FastSearch, SmallSearch
from moonpearl.generator.multiverse import Multiverse, holding_tokens
from moonpearl.generator.search import Search
from moonpearl.generator.sweep import Spot

End = tuple[int, str | None]
"""A slot and one of its locations, or with None its goal."""
_START = 0


class Replayed(NamedTuple):
    """A world whose search is no circuit. Its ends are gates without inputs: the goal, then each place with loot."""

    replays: Replays
    counts: list[tuple[str, int]]
    """For each bit of an inventory, the item, and the gate that fires with that many copies."""
    first_end: int


class SeedCircuit:
    def __init__(self, multiverse: Multiverse) -> None:
        self._multiverse = multiverse
        self.need: list[int] = [0]
        self.outputs: list[list[int]] = [[]]
        self.ends: dict[End, int] = {}
        self.items = {(slot, location): self._add(1) for slot, loot in multiverse.loot.items() for location in loot}
        self.spots = {gate: spot for spot, gate in self.items.items()}
        self.replayed: dict[int, Replayed] = {}
        """By slot."""
        self.replayed_ends: dict[int, Replayed] = {}
        """By gate."""
        for slot, puzzle in multiverse.puzzles.items():
            search, tokens = puzzle.search(), holding_tokens(puzzle, slot, multiverse.worlds[slot].placements)
            own = [spot for spot in multiverse.spots_of(slot) if spot in self.items]
            if isinstance(search, SmallSearch | FastSearch):
                self._add_circuit(slot, search, tokens, own)
            else:
                self._add_replayed(slot, search, tokens, own)
        for spot, gate in self.items.items():
            if spot in self.ends:
                self.outputs[self.ends[spot]].append(gate)
        self.inputs: list[list[int]] = [[] for _ in self.need]
        """Those that fire when every item is taken."""
        self.order: list[int] = []
        """The gates that then fire, each after enough of its inputs."""
        self._fire()

    def _add(self, need: int) -> int:
        self.need.append(need)
        self.outputs.append([])
        return len(self.need) - 1

    def _add_circuit(self, slot: int, search: SmallSearch | FastSearch, tokens: list[str], own: list[Spot]) -> None:
        opened = search.collect(tokens)
        gates, first = search.gates(), len(self.need)
        self.ends |= {(slot, location): _START for location in opened}
        self.ends[slot, None] = _START if search.won else first + gates.victory
        self.need += gates.need
        self.outputs += [[first + gate for gate in outputs] if outputs else [] for outputs in gates.outputs]
        for gate, names in enumerate(gates.labels, first):
            for name in names:
                self.ends.setdefault((slot, name), gate)
        for spot in own:
            fed = gates.fed_by.get(self._multiverse.at(spot).item, ())
            self.outputs[self.items[spot]] = [first + gate for gate in fed]

    def _add_replayed(self, slot: int, search: Search, tokens: list[str], own: list[Spot]) -> None:
        counts = self._add_counts(own, self._multiverse.puzzles[slot].max_needed)
        ends = [None, *self._multiverse.loot[slot]]
        replays = Replays(search, tokens, [item for item, _ in counts], ends)
        self.replayed[slot] = world = Replayed(replays, counts, len(self.need))
        for end in ends:
            self.ends[slot, end] = gate = self._add(0)
            self.replayed_ends[gate] = world

    def _add_counts(self, spots: Iterable[Spot], max_needed: Mapping[str, int]) -> list[tuple[str, int]]:
        copies: dict[str, list[int]] = {}
        for spot in spots:
            copies.setdefault(self._multiverse.at(spot).item, []).append(self.items[spot])
        counts = []
        for item, sources in copies.items():
            gates = [self._add(count + 1) for count in range(min(len(sources), max_needed.get(item, len(sources))))]
            counts += [(item, gate) for gate in gates]
            for source in sources:
                self.outputs[source] = gates
        return counts

    def _spread(self, fired: list[int]) -> None:
        need, inputs, outputs = self.need, self.inputs, self.outputs
        for source in fired:
            for gate in outputs[source]:
                if need[gate] > 0:
                    inputs[gate].append(source)
                    if len(inputs[gate]) == need[gate]:
                        fired.append(gate)
        self.order += fired

    def _fire(self) -> None:
        self._spread([_START])
        self.order.remove(_START)
        reached, length = dict.fromkeys(self.replayed, 0), -1
        while length < len(self.order):
            length = len(self.order)
            for slot, (replays, counts, first_end) in self.replayed.items():
                has = (len(self.inputs[gate]) >= self.need[gate] for _, gate in counts)
                before, reached[slot] = reached[slot], replays.reach(sum(bit << at for at, bit in enumerate(has)))
                self._spread([first_end + end for end in places_in(reached[slot] & ~before)])
