"""The plain search that `verify` trusts. It reads the rule trees as they are and keeps each trip that it finds."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from msgspec import Struct

from moonpearl.generator.super_metroid.costs import MAX_NEEDED, Cost, budget, cheapest, price, skill_of
from moonpearl.generator.super_metroid.graph import Edge, Graph, event_nodes, refills_energy, refills_power_bombs
from moonpearl.generator.super_metroid.interiors import COMPLETE, FACTS, SHIP, VICTORY, load_interiors, room_of
from moonpearl.generator.super_metroid.rules import OPEN, AllOf, AnyOf, Has, Rule, Spend, leaves, net
from moonpearl.generator.super_metroid.techniques import TECHNIQUES
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS

WAY_BACK = "The way back:"
_SUITS, _PAY_FOR_MORE = ("Varia Suit", "Gravity Suit"), frozenset(("Energy Tank", "Power Bomb"))


def costs_of(rule: Rule, held: Mapping[str, int]) -> Sequence[Cost]:
    """Return the cheapest ways to meet a rule, or none."""
    if isinstance(rule, Has):
        return [(0, 0)] if held.get(rule.name, 0) >= rule.copies else []
    if isinstance(rule, Spend):
        return [price(rule, "Varia Suit" in held, "Gravity Suit" in held, skill_of("medium" in held, "hard" in held))]
    if isinstance(rule, AnyOf):
        ways: list[Cost] = []
        for part in rule.parts:
            if (0, 0) in (costs := costs_of(part, held)):
                return [(0, 0)]
            ways += costs
        return cheapest(ways) if len(ways) > 1 else ways
    assert isinstance(rule, AllOf)
    totals = [(0, 0)]
    for part in rule.parts:
        if not (costs := costs_of(part, held)):
            return []
        if costs != [(0, 0)]:
            totals = [(e + energy, p + bombs) for energy, bombs in costs for e, p in totals]
    return totals


@lru_cache(maxsize=1 << 15)
def _helpful(rule: Rule) -> frozenset[str]:
    """Name all that can open a rule or make it cheaper."""
    return frozenset(name for leaf in leaves(rule) for name in ((leaf.name,) if isinstance(leaf, Has) else _SUITS))


class Leg(Struct, gc=False):
    """A walk between the ship and a node, with what it uses between that node and the nearest refill on it."""

    node: str
    energy: int
    bombs: int
    towards_ship: "Leg | None"

    def nodes(self) -> list[str]:
        leg: Leg | None = self
        nodes = []
        while leg:
            nodes.append(leg.node)
            leg = leg.towards_ship
        return nodes


class _Half:
    """Every walk worth keeping from the ship, or to it."""

    def __init__(self, edges: Iterable[Edge], *, backwards: bool) -> None:
        self._backwards = backwards
        self._steps: dict[str, tuple[Edge, ...]] = {}
        for edge in edges:
            start = edge.target if backwards else edge.source
            self._steps[start] = (*self._steps.get(start, ()), edge)
        self.legs: dict[str, tuple[Leg, ...]] = {SHIP: (Leg(SHIP, 0, 0, None),)}
        self._free = {SHIP}
        """The nodes that cost nothing, which no step can improve."""
        # New items can improve only the steps that were shut or cost something when last tried.
        self._doubtful: dict[Edge, frozenset[str]] = {}
        self.untried = self._steps[SHIP]

    def copy(self) -> "_Half":
        twin = copy(self)
        twin.legs, twin._free, twin._doubtful = self.legs.copy(), self._free.copy(), self._doubtful.copy()
        return twin

    def extend(
        self, held: Mapping[str, int], news: Collection[str], prices: dict[Rule, Sequence[Cost]], limit: Cost
    ) -> None:
        again = [step for step, helpful in self._doubtful.items() if not helpful.isdisjoint(news)]
        for step in again:
            del self._doubtful[step]
        queue, self.untried = [*self.untried, *again], ()
        for step in queue:  # Grows as legs are kept.
            here, there, rule, _ = step
            if self._backwards:
                here, there = there, here
            if there in self._free:
                continue
            if rule is OPEN:
                for leg in self.legs[here]:
                    if self._keep(there, leg.energy, leg.bombs, leg):
                        queue += self._steps.get(there, ())
                continue
            if (costs := prices.get(rule)) is None:
                costs = prices[rule] = costs_of(rule, held)
            if (0, 0) not in costs:
                self._doubtful[step] = _helpful(rule)
            for energy, bombs in costs:
                for leg in self.legs[here]:
                    if leg.energy + energy > limit[0] or leg.bombs + bombs > limit[1]:
                        self._doubtful[step] = _helpful(rule) | _PAY_FOR_MORE
                    elif self._keep(there, leg.energy + energy, leg.bombs + bombs, leg):
                        queue += self._steps.get(there, ())

    def _keep(self, node: str, energy: int, bombs: int, before: Leg) -> bool:
        if (energy or bombs) and refills_energy(node):
            energy, bombs = 0, 0 if refills_power_bombs(node) else bombs
        rivals = []
        for leg in self.legs.get(node, ()):
            if leg.energy <= energy and leg.bombs <= bombs:
                return False
            if leg.energy < energy or leg.bombs < bombs:
                rivals.append(leg)
        self.legs[node] = (*rivals, Leg(node, energy, bombs, before))
        if not (energy or bombs):
            self._free.add(node)
        return True


_UNWALKED = WeakKeyDictionary[Graph, tuple[_Half, _Half]]()


def _unwalked(graph: Graph) -> tuple[_Half, _Half]:
    if graph not in _UNWALKED:
        back = (edge for edge in graph.edges if not edge.outward_only)
        _UNWALKED[graph] = _Half(graph.edges, backwards=False), _Half(back, backwards=True)
    return _UNWALKED[graph]


class Walk:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.held = Counter(graph.held_at_start)
        self._out, self._home = (half.copy() for half in _unwalked(graph))
        self._reached: set[str] = set()

    @property
    def _limit(self) -> Cost:
        return budget(self._graph.setup, self.held["Energy Tank"], self.held["Power Bomb"])

    def trip(self, node: str) -> tuple[Leg, Leg] | None:
        """Return a way to the node and a way home from it that one budget pays for."""
        for there in self._out.legs.get(node, ()):
            for back in self._home.legs.get(node, ()):
                most_energy, most_bombs = self._limit
                if there.energy + back.energy <= most_energy and there.bombs + back.bombs <= most_bombs:
                    return there, back
        return None

    def doors_to(self, location: str) -> list[str]:
        """Return the doors on the way to a location that is in reach."""
        trip = next(filter(None, (self.trip(node) for name, node in self._graph.spots if name == location)), None)
        nodes = trip[0].nodes()[::-1] if trip else []
        return [here for here, there in pairwise(nodes) if here in DOORS and room_of(here) != room_of(there)]

    def _earned(self) -> list[str]:
        tokens = [net(node) for node in load_interiors().nets if node in self._home.legs]
        for event, node in event_nodes().items():
            if event not in self.held and node in self._out.legs and (event == VICTORY or self.trip(node)):
                tokens.append(event)
        if VICTORY in self.held and self.held >= Counter(self._graph.completion):
            tokens.append(COMPLETE)
        return [token for token in tokens if token not in self.held]

    def collect(self, items: Iterable[str]) -> list[str]:
        news = [item for item in items if self.held[item] < MAX_NEEDED.get(item, 1)]
        if not (news or self._out.untried):
            return []
        while True:
            self.held.update(news)
            prices: dict[Rule, Sequence[Cost]] = {}
            self._out.extend(self.held, news, prices, self._limit)
            self._home.extend(self.held, news, prices, self._limit)
            if not (news := self._earned()):
                break
        found = {name: None for name, node in self._graph.spots if name not in self._reached and self.trip(node)}
        self._reached.update(found)
        return list(found)

    def copy(self) -> "Walk":
        twin = copy(self)
        twin.held, twin._reached = self.held.copy(), self._reached.copy()
        twin._out, twin._home = self._out.copy(), self._home.copy()
        return twin

    @property
    def won(self) -> bool:
        return VICTORY in self.held


def _needs(rule: Rule, held: Mapping[str, int]) -> list[str]:
    """Name what the cheapest way to meet a rule uses."""
    if isinstance(rule, AnyOf):
        return _needs(
            min((part for part in rule.parts if costs_of(part, held)), key=lambda p: min(costs_of(p, held))), held
        )
    if isinstance(rule, AllOf):
        return [need for part in rule.parts for need in _needs(part, held)]
    if rule == Has(COMPLETE):
        return ["never required"]
    if isinstance(rule, Has) and rule.name.startswith(net("")):
        return ["a way home after a fall"]
    if isinstance(rule, Has) and rule.name in FACTS:
        return [rule.name.replace("_", " ")] if rule.name in TECHNIQUES else []
    if isinstance(rule, Has):
        return [rule.name if rule.copies == 1 else f"{rule.copies} of {rule.name}"]
    # A suit is used where the cost would be higher without it.
    others = {suit: {name: held[name] for name in held if name != suit} for suit in _SUITS}
    return [suit for suit, rest in others.items() if costs_of(rule, rest) != costs_of(rule, held)]


def _describe(nodes: list[str], edges: Mapping[tuple[str, str], list[Edge]], held: Mapping[str, int]) -> list[str]:
    visits: list[tuple[int, list[str], list[Cost]]] = []
    for source, target in pairwise(nodes):
        if not visits or visits[-1][0] != room_of(source):
            visits.append((room_of(source), [], []))
        rule = AnyOf(*(edge.rule for edge in edges[source, target]))
        visits[-1][1].extend(_needs(rule, held))
        if refills_energy(target):
            visits[-1][1].append("refill")
        if source.endswith(":portal"):
            visits[-1][1].append("through the portal, and back by the Parlor's")
        visits[-1][2].append(min(costs_of(rule, held)))
    lines = []
    for room, needs, costs in visits:
        energy, bombs = (sum(column) for column in zip(*costs, strict=True))
        notes = list(dict.fromkeys(needs))
        if energy:
            notes.append(f"{energy} energy")
        if bombs:
            notes.append(f"Power Bombs used: {bombs}")
        lines.append(ROOMS[room].name + (f": {', '.join(notes)}" if notes else ""))
    return lines


def route(graph: Graph, items: Sequence[str], location: str) -> list[str]:
    """Describe the trip to a location and home again, room by room, with the first items that allow it."""
    walk = Walk(graph)
    for found in [[], *([item] for item in items)]:
        if location in walk.collect(found):
            break
    edges: dict[tuple[str, str], list[Edge]] = {}
    for edge in graph.edges:
        edges.setdefault((edge.source, edge.target), []).append(edge)
    for name, node in graph.spots:
        if name == location and (trip := walk.trip(node)):
            there, back = trip[0].nodes()[::-1], trip[1].nodes()
            return [*_describe(there, edges, walk.held), WAY_BACK, *_describe(back, edges, walk.held)]
    return []
