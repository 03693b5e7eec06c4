"""The fast search: the least spent to reach each place, and the least needed to get home from it.

An inventory is an integer mask, and new items retry only the edges that read them. What an inventory reaches is
remembered, so copies of a search cost nothing.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import product
from typing import NamedTuple
from weakref import WeakSet

from moonpearl.generator.super_metroid.costs import MAX_NEEDED, Cost, budget
from moonpearl.generator.super_metroid.graph import Graph, event_nodes, opening, refills_energy, refills_power_bombs
from moonpearl.generator.super_metroid.interiors import COMPLETE, FACTS, SHIP, VICTORY, load_interiors
from moonpearl.generator.super_metroid.reduction import Move, bypassed, places_of
from moonpearl.generator.super_metroid.rule_costs import BITS, FREE, Costs, RuleCosts, bits_of, costs_table, mask_of
from moonpearl.generator.super_metroid.rules import Has, net

_NO_REFILL, _ENERGY_REFILL, _FULL_REFILL = range(3)
_STATES_KEPT, _FEWEST_STATES_KEPT = 400, 8
"""In all, and for each network. Worlds with the original doors share one, and a seed may have 255 others."""
_NETWORKS = WeakSet["_Network"]()

_WON, _COMPLETE, _HOLDING_BACK = (BITS[Has(name)] for name in (VICTORY, COMPLETE, "never complete"))
_TANKS, _PACKS = (mask_of([name] * MAX_NEEDED[name]) for name in ("Energy Tank", "Power Bomb"))

_Step = tuple[int, int, RuleCosts, int, int]
"""From where and to where, the rule's costs, the bits that it reads, and the step's own bit."""


class _Direction:
    """The edges as the outward search or the homeward search follows them. A set of steps is an integer mask."""

    def __init__(self, moves: list[Move], places: int) -> None:
        self.steps = [(source, target, table, table.mask, 1 << n) for n, (source, target, table) in enumerate(moves)]
        self.leaving: list[list[_Step]] = [[] for _ in range(places)]
        self.out_of, self.into = [0] * places, [0] * places
        by_mask: dict[int, int] = {}
        for step in self.steps:
            source, target, _, mask, bit = step
            self.leaving[source].append(step)
            self.out_of[source] |= bit
            self.into[target] |= bit
            by_mask[mask] = by_mask.get(mask, 0) | bit
        self.readers: dict[int, int] = {}
        for mask, steps in by_mask.items():
            for token in bits_of(mask):
                self.readers[token] = self.readers.get(token, 0) | steps


class _Labels(NamedTuple):
    """One direction's progress."""

    costs: list[Costs]
    started: int
    """The steps that leave a place in reach."""
    settled: int
    """The steps that lead to a place which costs nothing already."""
    over_budget: int
    """The steps that a larger budget may allow."""


class _State(NamedTuple):
    held: int
    """Items, and the events and ways back that they lead to."""
    spent: _Labels
    needed: _Labels
    reached: int
    """One bit for each of the graph's spots."""


class _Network:
    def __init__(self, graph: Graph, is_reduced: bool = True) -> None:
        """A reduced network is faster, and knows the costs of spots, events and nets alone."""
        self.graph, self._setup = graph, graph.setup
        self._place = place = places_of(graph)
        count = max(place.values()) + 1
        self._refills = [_NO_REFILL] * count
        for node, index in place.items():
            if refills_energy(node):
                refill = _FULL_REFILL if refills_power_bombs(node) else _ENERGY_REFILL
                self._refills[index] = max(self._refills[index], refill)
        self.names = [name for name, _ in graph.spots]
        twins: dict[str, int] = {}
        self._spots = [(1 << twins.setdefault(name, n), place[node]) for n, (name, node) in enumerate(graph.spots)]
        self._events = [(BITS[Has(name)], place[node]) for name, node in event_nodes().items() if name != VICTORY]
        self._nets = [(BITS[Has(net(node))], place[node]) for node in load_interiors().nets]
        self._goal = place[event_nodes()[VICTORY]]
        self._completion = mask_of(graph.completion)
        self._states: dict[int, _State] = {}
        _NETWORKS.add(self)
        self._outward, self._homeward = (_Direction(moves, count) for moves in self._moves(count, is_reduced))

        ship, held = place[SHIP], mask_of(graph.held_at_start)
        at_ship, limit = [FREE if n == ship else () for n in range(count)], self._limit(held)
        spent, needed = (
            self._spread(_Labels(at_ship, way.out_of[ship], 0, 0), way, way.out_of[ship], held, limit)
            for way in (self._outward, self._homeward)
        )
        self.start = self.advance(_State(held, spent, needed, 0), held)

    @cached_property
    def unreduced(self) -> "_Network":
        return _Network(self.graph, is_reduced=False)

    def _moves(self, count: int, is_reduced: bool) -> list[list[Move]]:
        """Return the outward moves and the homeward ones, which are followed backwards."""
        place, at_most = self._place, ~mask_of(set(FACTS).difference(self.graph.facts))
        outward, homeward = [], []
        for edge in self.graph.edges:
            source, target = place[edge.source], place[edge.target]
            if source != target and (table := costs_table(edge.rule))[at_most & table.mask]:
                outward.append((source, target, table))
                if not edge.outward_only:
                    homeward.append((target, source, table))
        if not is_reduced:
            return [outward, homeward]
        asked = {at for _, at in (*self._spots, *self._events, *self._nets)} | {self._goal}
        refills = {index for index, refill in enumerate(self._refills) if refill}
        return [bypassed(moves, count, refills, asked) for moves in (outward, homeward)]

    def _spread(self, labels: _Labels, way: _Direction, steps: int, held: int, limit: Cost) -> _Labels:
        most_energy, most_bombs = limit
        costs, started, settled, over_budget = labels.costs.copy(), labels.started, labels.settled, labels.over_budget
        leaving, out_of, into, refills = way.leaving, way.out_of, way.into, self._refills
        over_budget &= ~steps
        queue = []
        while steps:
            queue.append(step := way.steps[steps.bit_length() - 1])
            steps ^= step[4]
        for source, target, table, mask, bit in queue:
            if (before := costs[target]) is FREE or not (prices := table[held & mask]):
                continue
            here = costs[source]
            if prices is FREE and not refills[target] and (not before or here is FREE or here == before):
                if here == before:
                    continue
                after = here
            else:
                after = before
                for energy, bombs in prices:
                    for e, p in here:
                        e += energy
                        p += bombs
                        if e > most_energy or p > most_bombs:
                            over_budget |= bit
                            continue
                        if refill := refills[target]:
                            e = 0
                            if refill == _FULL_REFILL:
                                p = 0
                        for known_energy, known_bombs in after:
                            if known_energy <= e and known_bombs <= p:
                                break
                        else:
                            if not (e or p):
                                after = FREE
                            elif len(after) > 1 or (after and (after[0][0] < e or after[0][1] < p)):
                                after = (*[known for known in after if known[0] < e or known[1] < p], (e, p))
                            else:
                                after = ((e, p),)
                if after is before:
                    continue
            costs[target] = after
            queue += leaving[target]
            if not before:
                started |= out_of[target]
            if after is FREE:
                settled |= into[target]
        return _Labels(costs, started, settled, over_budget)

    def _resume(self, labels: _Labels, way: _Direction, changed: int, held: int, limit: Cost) -> _Labels:
        steps = labels.over_budget if changed & (_TANKS | _PACKS) else 0
        for token in bits_of(changed):
            steps |= way.readers.get(token, 0)
        steps &= labels.started & ~labels.settled
        return self._spread(labels, way, steps, held, limit) if steps else labels

    def _limit(self, held: int) -> Cost:
        return budget(self._setup, (held & _TANKS).bit_count(), (held & _PACKS).bit_count())

    def opens(self, state: _State, door: str) -> bool:
        if (place := self._place.get(door)) is None:
            return False
        table, (most_energy, most_bombs) = costs_table(opening(door, self.graph.caps)), self._limit(state.held)
        trips = product(state.spent.costs[place], table[state.held & table.mask], state.needed.costs[place])
        return any(sum(e for e, _ in trip) <= most_energy and sum(p for _, p in trip) <= most_bombs for trip in trips)

    def advance(self, state: _State, held: int) -> _State:
        if known := self._states.get(held):
            return known
        key, changed, spent, needed = held, held & ~state.held, state.spent, state.needed
        limit = self._limit(held)

        def round_trips(targets: list[tuple[int, int]], done: int) -> int:
            there, back = spent.costs, needed.costs
            for bit, place in targets:
                if there[place] and not done & bit:
                    for energy, bombs in back[place]:
                        for e, p in there[place]:
                            if e + energy <= limit[0] and p + bombs <= limit[1]:
                                done |= bit
            return done

        while True:
            spent = self._resume(spent, self._outward, changed, held, limit)
            needed = self._resume(needed, self._homeward, changed, held, limit)
            now = round_trips(self._events, held) | (_WON if spent.costs[self._goal] else 0)
            for bit, place in self._nets:
                if needed.costs[place]:
                    now |= bit
            if now & (self._completion | _HOLDING_BACK) == self._completion:
                now |= _COMPLETE
            if now == held:
                break
            changed, held = now & ~held, now
        if len(self._states) > max(_STATES_KEPT // len(_NETWORKS), _FEWEST_STATES_KEPT):
            self._states.clear()
        self._states[key] = result = _State(held, spent, needed, round_trips(self._spots, state.reached))
        return result


class RoundTripSearch:
    """A location counts only with a way from the ship to it and back, within the player's energy and Power Bombs."""

    def __init__(self, network: _Network, state: _State, reported: int = 0) -> None:
        self._network, self._state, self._reported = network, state, reported

    @classmethod
    def of(cls, graph: Graph) -> "RoundTripSearch":
        network = _Network(graph)
        return cls(network, network.start)

    def collect(self, items: Iterable[str]) -> list[str]:
        held = mask_of(items, self._state.held)
        if held != self._state.held:
            self._state = self._network.advance(self._state, held)
        fresh, self._reported = self._state.reached & ~self._reported, self._state.reached
        return [self._network.names[bit.bit_length() - 1] for bit in bits_of(fresh)]

    def copy(self) -> "RoundTripSearch":
        return RoundTripSearch(self._network, self._state, self._reported)

    @property
    def graph(self) -> Graph:
        return self._network.graph

    @property
    def won(self) -> bool:
        return bool(self._state.held & _WON)

    def can_pass(self, door: str) -> bool:
        """Whether Samus can get to a door, open it and get home, wherever it leads."""
        network = self._network.unreduced
        return network.opens(network.advance(network.start, self._state.held), door)

    def never_required(self) -> list[str]:
        """Return the spots that no inventory opens without `COMPLETE`."""
        network = self._network
        held = mask_of(network.graph.collectables, network.start.held) | _HOLDING_BACK
        fair = set(RoundTripSearch(network, network.advance(network.start, held)).collect(()))
        return [name for name in network.names if name not in fair]
