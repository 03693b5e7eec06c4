"""Paths that no item lets Samus retrace, and whether a layout gives them a fair way back."""

from collections.abc import Iterable
from functools import cache

from moonpearl.generator.super_metroid.costs import EVERYTHING
from moonpearl.generator.super_metroid.doors import Links
from moonpearl.generator.super_metroid.graph import Edge, Graph, reach
from moonpearl.generator.super_metroid.interiors import COMPLETE, EVENTS, SHIP, load_interiors
from moonpearl.generator.super_metroid.rule_costs import costs_table, mask_of
from moonpearl.generator.super_metroid.rules import OPEN, net
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.super_metroid.zebes import DOORS


@cache
def all_held(facts: tuple[str, ...]) -> int:
    return mask_of([*facts, *EVERYTHING, *KEYCARDS, *EVENTS, COMPLETE, *map(net, load_interiors().nets)])


def passable(graph: Graph) -> list[Edge]:
    """Return the edges that some inventory can take, without help from next door."""
    held = all_held(graph.facts)
    return [
        edge
        for edge in graph.edges
        if edge.rule is OPEN or (not edge.outward_only and (table := costs_table(edge.rule))[held & table.mask])
    ]


def free_edges(graph: Graph) -> list[Edge]:
    """Return the edges that take no item and cost nothing."""
    bare = mask_of(graph.held_at_start)
    return [
        edge
        for edge in graph.edges
        if edge.rule is OPEN or (0, 0) in (table := costs_table(edge.rule))[bare & table.mask]
    ]


def turns(doors: Iterable[str]) -> list[Edge]:
    """Stand in for stepping out of each door and back in, where that does not simply end at the door."""
    arrivals = load_interiors().arrivals
    return [Edge(door, arrivals[door], OPEN) for door in doors if door in arrivals]


def pieces(edges: Iterable[Edge]) -> dict[str, str]:
    """Map each node to one that stands for all those that it can reach and come back from (Kosaraju's algorithm)."""
    ahead: dict[str, list[str]] = {}
    behind: dict[str, list[str]] = {}
    for source, target, _, _ in edges:
        ahead.setdefault(source, []).append(target)
        behind.setdefault(target, []).append(source)
    seen, finished = set(), []
    stack = [("", iter(list(ahead)))]
    while stack:
        for node in stack[-1][1]:
            if node not in seen:
                seen.add(node)
                stack.append((node, iter(ahead.get(node, ()))))
                break
        else:
            finished.append(stack.pop()[0])
    piece: dict[str, str] = {}
    for root in reversed(finished[:-1]):
        if root not in piece:
            piece[root] = root
            group = [root]
            for member in group:
                for node in behind.get(member, ()):
                    if node not in piece:
                        piece[node] = root
                        group.append(node)
    return piece


def unfair_paths(graph: Graph, links: Links) -> list[str]:
    """Return the one-way paths whose way back takes both a moved door and an item, energy or a Power Bomb."""
    interiors = load_interiors()
    moved = {(door, interiors.arrival(partner)) for door, partner in links.items() if partner != DOORS[door].partner}
    edges = passable(graph)
    whole = pieces(edges)
    familiar = [edge for edge in edges if edge[:2] not in moved and not edge.source.endswith(":portal")]
    piece = pieces(familiar + turns(sorted(door for door, _ in moved)))
    free: dict[str, list[str]] = {}
    for edge in free_edges(graph):
        free.setdefault(edge.source, []).append(edge.target)
    return [
        edge.name
        for edge in familiar
        if piece[edge.source] != piece[edge.target]
        and not edge.target.endswith(":portal")
        and whole[edge.source] == whole[edge.target] == whole[SHIP]
        and edge.source not in reach(free, edge.target)
    ]
