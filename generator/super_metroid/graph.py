"""One layout of Zebes as nodes and ruled edges. Both searches and the proofs read it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from moonpearl.generator.search import holding
from moonpearl.generator.super_metroid.costs import EVERYTHING
from moonpearl.generator.super_metroid.doors import Links
from moonpearl.generator.super_metroid.interiors import (
    COMPLETE,
    EVENTS,
    SHIP,
    TOURIAN_FACTS,
    VICTORY,
    load_interiors,
    room_of,
)
from moonpearl.generator.super_metroid.options import Setup
from moonpearl.generator.super_metroid.rules import NEVER, OPEN, AllOf, AnyOf, Has, Rule, Spend, assuming, both, leaves
from moonpearl.generator.super_metroid.runways import run_ups
from moonpearl.generator.super_metroid.techniques import SKILLS
from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, ROOMS, SPOTS


class Edge(NamedTuple):
    source: str
    target: str
    rule: Rule
    outward_only: bool = False
    """It is not counted on for the way back."""

    @property
    def name(self) -> str:
        return f"{self.source}>{self.target}"


class Graph(Struct, eq=False, weakref=True):
    setup: Setup
    edges: list[Edge] = field(default_factory=list)
    spots: list[tuple[str, str]] = field(default_factory=list)
    """The name and the node of each location and portal."""
    watched: list[tuple[str, str]] = field(default_factory=list)
    facts: tuple[str, ...] = ()
    caps: Mapping[str, str] = field(default_factory=dict)
    """Those that differ from the original game's."""

    @property
    def collectables(self) -> list[str]:
        """All that a search can be given."""
        items = Counter(EVERYTHING) + Counter({card for _, card in self.setup.keycards})
        items["Energy Tank"] = min(items["Energy Tank"], self.setup.energy_tanks)
        return [*sorted(items.elements()), *(way_in(portal.name) for portal in PORTALS if self.setup.portals)]

    @property
    def held_at_start(self) -> tuple[str, ...]:
        return (*self.facts, *self.setup.starting_items)

    @property
    def completion(self) -> list[str]:
        """What earns `COMPLETE`."""
        return [*self.collectables, VICTORY]


def way_in(portal: str) -> str:
    """Return the token to collect when Link can reach a portal from Hyrule."""
    return f"{portal} from Hyrule"


@cache
def refills_energy(node: str) -> bool:
    return node.endswith((":ship", ":farm", ":energy"))


def refills_power_bombs(node: str) -> bool:
    return node.endswith((":ship", ":farm"))


@cache
def event_nodes() -> dict[str, str]:
    return {place: node for _, node in load_interiors().paths if (place := node.partition(":")[2]) in EVENTS}


@cache
def cap_rule(cap: str, heated: bool) -> Rule:
    def shots(item: str, frames: int) -> Rule:
        return AllOf(Has(item), Spend("heat", frames)) if heated else Has(item)

    rules: dict[str, Rule] = {
        "blue": OPEN,
        "red": AnyOf(Has("Super Missile"), shots("Missile", 50)),
        "green": Has("Super Missile"),
        "yellow": AllOf(Has("Morph Ball"), shots("Power Bomb", 110), Spend("pbs", 1)),
        "eye": AnyOf(shots("Super Missile", 100), shots("Missile", 300)),
        "sealed": NEVER,
    }
    return Has(cap) if cap in KEYCARDS else rules[cap]


def opening(door: str, caps: Mapping[str, str]) -> Rule:
    cap = caps.get(door, DOORS[door].cap)
    return load_interiors().locks[door] if cap == "grey" else cap_rule(cap, ROOMS[room_of(door)].heated)


def _door_edges(setup: Setup, links: Links, caps: Mapping[str, str]) -> Iterator[Edge]:
    interiors = load_interiors()
    for key, partner in links.items():
        door, rule = DOORS[key], opening(key, caps)
        if rule is NEVER or (door.kind == "sand" and door.facing == "up"):
            continue
        yield Edge(key, interiors.arrival(partner), rule)
        for carry in interiors.carries.get(partner, ()):
            for start, run_up in run_ups(key, carry.runway, setup.skill, links, partial(opening, caps=caps)):
                yield Edge(start, carry.target, AllOf(run_up, carry.rule), outward_only=True)


def _add_portals(graph: Graph) -> None:
    for portal in PORTALS:
        node = f"{room_of(portal.door)}:portal"
        graph.spots.append((portal.name, node))
        graph.edges += [
            Edge(portal.door, node, OPEN),
            Edge(node, SHIP, OPEN),
            Edge(SHIP, portal.door, Has(way_in(portal.name)), outward_only=True),
        ]


def _add_visible_ways_back(graph: Graph) -> None:
    """Give each item in plain view a twin node, whose way back may use the item that lies there."""
    interiors = load_interiors()
    for name, spot in SPOTS.items():
        if viewpoint := interiors.seen.get(spot.key):
            there, back = interiors.paths[viewpoint, spot.key], interiors.paths[spot.key, viewpoint]
            for item in ITEMS:
                if Has(item) in leaves(back) and Has(item) not in leaves(there) and item != "Power Bomb":
                    twin = f"{spot.key} with {item}"
                    graph.spots.append((name, twin))
                    graph.watched.append((name, item))
                    graph.edges += [
                        Edge(viewpoint, twin, both(Has(holding(name, item)), there)),
                        Edge(twin, viewpoint, assuming(back, [Has(item)])),
                    ]


@cache
def _inner_edges() -> list[Edge]:
    return [Edge(source, target, rule) for (source, target), rule in load_interiors().paths.items()]


def facts_of(setup: Setup) -> tuple[str, ...]:
    skills = SKILLS[1 : SKILLS.index(setup.skill) + 1]
    gates = ["gates_open"] if setup.shuffled else []
    return (*skills, *gates, TOURIAN_FACTS[setup.tourian_bosses], *setup.techniques)


def build_graph(setup: Setup, links: Links, caps: Mapping[str, str]) -> Graph:
    caps = {**caps, **dict(setup.keycards)}
    graph = Graph(
        setup,
        [*_inner_edges(), *_door_edges(setup, links, caps)],
        [(name, spot.key) for name, spot in SPOTS.items()],
        facts=facts_of(setup),
        caps=caps,
    )
    if setup.portals:
        _add_portals(graph)
    if setup.visible_way_back:
        _add_visible_ways_back(graph)
    return graph


def avoid(graph: Graph, paths: Collection[str]) -> Graph:
    """Return a graph in which these paths open only to a player who has nothing left to gain by them."""
    ends = {tuple(path.split(">")) for path in paths}
    edges = [edge._replace(rule=both(Has(COMPLETE), edge.rule)) if edge[:2] in ends else edge for edge in graph.edges]
    return replace(graph, edges=edges)


def reach(ways: Mapping[str, Iterable[str]], start: str) -> set[str]:
    seen, stack = {start}, [start]
    while stack:
        for node in ways.get(stack.pop(), ()):
            if node not in seen:
                seen.add(node)
                stack.append(node)
    return seen
