"""Shrinks a layout for the fast search. Every place that is asked about costs exactly what it did."""

from collections.abc import Collection, Iterable

from moonpearl.generator.super_metroid.graph import Graph
from moonpearl.generator.super_metroid.interiors import FACTS
from moonpearl.generator.super_metroid.rule_costs import AnyCosts, RuleCosts, mask_of, one_after_the_other
from moonpearl.generator.super_metroid.rules import OPEN

Move = tuple[int, int, RuleCosts]
"""From which place, to which, and at what cost."""

_MOST_BITS_READ = 10
"""A move that reads more is worked out afresh for nearly every inventory, which costs more than it saves."""
_NOT_FACTS = ~mask_of(FACTS)


def places_of(graph: Graph) -> dict[str, int]:
    """Number the nodes, with one number for all that are joined freely both ways."""
    free = {edge[:2] for edge in graph.edges if edge.rule is OPEN and not edge.outward_only}
    neighbours: dict[str, list[str]] = {node: [] for edge in graph.edges for node in edge[:2]}
    for source, target in free:
        if (target, source) in free:
            neighbours[source].append(target)
    places: dict[str, int] = {}
    count = 0
    for node in neighbours:
        if node not in places:
            group = [node]
            places[node] = count
            for member in group:
                for other in neighbours[member]:
                    if other not in places:
                        places[other] = count
                        group.append(other)
            count += 1
    return places


def bypassed(moves: Iterable[Move], count: int, refills: Collection[int], asked: Collection[int]) -> list[Move]:
    """Join the moves into and out of a place, wherever that makes them no more. A corridor becomes one move.

    A place in `asked` can still be entered, and is no longer left. `refills` change what has been spent, so they stay.
    """
    leaving: list[dict[int, RuleCosts]] = [{} for _ in range(count)]
    entering: list[dict[int, RuleCosts]] = [{} for _ in range(count)]

    def add(source: int, target: int, table: RuleCosts) -> None:
        if target in leaving[source]:
            table = AnyCosts(leaving[source][target], table)
        leaving[source][target] = entering[target][source] = table

    for move in moves:
        add(*move)
    # Dead ends go first, as each leaves its neighbour with a move less.
    queue = sorted(range(count), key=lambda place: len(leaving[place]))
    for place in queue:
        ways_in, ways_out = entering[place], leaving[place]
        saved = len(ways_out) + (0 if place in asked else len(ways_in))
        if not saved or place in refills or len(ways_in) * len(ways_out) - len(ways_in.keys() & ways_out) > saved:
            continue
        pairs = [(source, target) for source in ways_in for target in ways_out if source != target]
        if any(((ways_in[a].mask | ways_out[b].mask) & _NOT_FACTS).bit_count() > _MOST_BITS_READ for a, b in pairs):
            continue
        for source, target in pairs:
            add(source, target, one_after_the_other(ways_in[source], ways_out[target]))
        queue += ways_in
        for target in ways_out:
            del entering[target][place]
        ways_out.clear()
        if place not in asked:
            for source in ways_in:
                del leaving[source][place]
            ways_in.clear()
    return [(source, target, table) for source, ways in enumerate(leaving) for target, table in ways.items()]
