"""Finds the doors that a layout strands behind something which opens from one side only, such as Botwoon's wall.

It guides the shuffle and proves nothing: it leaves out energy and caps, and the search judges each layout afterwards.
"""

from collections.abc import Mapping, Sequence

from moonpearl.generator.super_metroid.doors import Links
from moonpearl.generator.super_metroid.graph import Edge, event_nodes
from moonpearl.generator.super_metroid.interiors import SHIP, load_interiors
from moonpearl.generator.super_metroid.one_way import all_held, pieces
from moonpearl.generator.super_metroid.rule_costs import costs_table, mask_of
from moonpearl.generator.super_metroid.rules import OPEN, net


def flood(seen: set[str], start: str, doors: Mapping[str, list[str]], piece: Mapping[str, str], links: Links) -> None:
    """Add a piece to `seen`, with all that its doors lead to."""
    seen.add(start)
    stack = [start]
    while stack:
        for door in doors[stack.pop()]:
            if (beyond := piece[links[door]]) not in seen:
                seen.add(beyond)
                stack.append(beyond)


class Stranding:
    """A player has every item, and has yet to earn the events and the ways back from missed moves."""

    def __init__(self, edges: Sequence[Edge], loose: Sequence[str], facts: tuple[str, ...]) -> None:
        events, nets = event_nodes(), load_interiors().nets
        self._held = held = all_held(facts) & ~mask_of([*events, *map(net, nets)])
        certain = (edge for edge in edges if edge.rule is OPEN or (table := costs_table(edge.rule))[held & table.mask])
        nodes = (*loose, *events.values(), *nets, *(node for edge in edges for node in edge[:2]))
        self._piece = piece = {node: node for node in nodes} | pieces(certain)
        self._loose = loose
        self._doors: dict[str, list[str]] = {root: [] for root in piece.values()}
        for door in loose:
            self._doors[piece[door]].append(door)
        self._steps = [(piece[a], piece[b], costs_table(rule)) for a, b, rule, _ in edges if piece[a] != piece[b]]
        self._events = [(mask_of([name]), piece[node]) for name, node in events.items()]
        self._nets = [(mask_of([net(node)]), piece[node]) for node in nets]

    def doors(self, links: Links) -> list[str]:
        """Return the loose doors that have no way from the ship, or no way back to it."""
        there: set[str] = set()
        flood(there, self._piece[SHIP], self._doors, self._piece, links)
        back, held, before = there.copy(), self._held, (0, 0, 0)
        while before != (len(there), len(back), held):
            before = len(there), len(back), held
            for source, target, table in self._steps:
                if table[held & table.mask]:
                    if source in there and target not in there:
                        flood(there, target, self._doors, self._piece, links)
                    if target in back and source not in back:
                        flood(back, source, self._doors, self._piece, links)
            for bit, place in self._events:
                if place in there and place in back:
                    held |= bit
            for bit, place in self._nets:
                if place in back:
                    held |= bit
        both_ways = there & back
        return [door for door in self._loose if self._piece[door] not in both_ways]
