"""Lays out the connections that a player has noted, as trees that grow to the right.

A place that leads nowhere further is a line in its neighbour's box, so that the routes stand out.
"""

import textwrap
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from moonpearl.generator.tracking.rules import Side

WIDTH, HEAD, LINE = 270, 44, 17
_ACROSS, _GAP = 310, 10
_LETTERS_IN_A_LINE = 42


@dataclass
class Place:
    name: str
    x: int
    y: int = 0
    door: str = ""
    """The door between it and its parent, on the parent's side."""
    ends: list[str] = field(default_factory=list)
    branches: list["Place"] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        indent = "\N{EM SPACE}"
        return [line for end in self.ends for line in textwrap.wrap(end, _LETTERS_IN_A_LINE, subsequent_indent=indent)]

    @property
    def height(self) -> int:
        return HEAD + LINE * len(self.lines)


class Join(NamedTuple):
    start: Place
    end: Place
    text: str
    in_tree: bool


@dataclass(frozen=True)
class DoorMap:
    places: list[Place]
    joins: list[Join]
    width: int
    height: int


class _Way(NamedTuple):
    number: int
    near: Side
    far: Side
    arrow: str

    @property
    def door(self) -> str:
        return self.near.name.removeprefix(f"{self.near.place}, ")


def _stack(tree: list[Place], top: int) -> int:
    """Set each place's `y`, and return where the tree ends. Parents come before their branches in `tree`."""
    needs: dict[str, int] = {}
    for place in reversed(tree):
        needs[place.name] = max(place.height + _GAP, sum(needs[branch.name] for branch in place.branches))
    tree[0].y = top
    for place in tree:
        y = place.y
        for branch in place.branches:
            branch.y, y = y, y + needs[branch.name]
    return top + needs[tree[0].name]


def lay_out(connections: Iterable[tuple[Side, Side]]) -> DoorMap:
    pairs = list(connections)
    ways: dict[str, list[_Way]] = defaultdict(list)
    for number, (start, end) in enumerate(pairs):
        ways[start.place].append(_Way(number, start, end, "→"))
        if end.place != start.place:
            ways[end.place].append(_Way(number, end, start, "←"))
    neighbours = {name: {way.far.place for way in its_ways} for name, its_ways in ways.items()}
    places: dict[str, Place] = {}
    seen, in_tree, height = set(), set(), 0
    for root in sorted(ways, key=lambda name: len(neighbours[name]) < 2):
        if root in seen:
            continue
        seen.add(root)
        tree = [places.setdefault(root, Place(root, 0))]
        for place in tree:
            for way in ways[place.name]:
                far = way.far.place
                if far == place.name or len(neighbours[far]) < 2:
                    place.ends.append(f"{way.door} {way.arrow} {way.far.name}")
                elif far not in seen:
                    places[far] = Place(far, place.x + _ACROSS, door=way.door)
                    place.branches.append(places[far])
                    in_tree.add(way.number)
                seen.add(far)
            tree += place.branches
        height = _stack(tree, height)
    joins = [
        Join(places[start.place], places[end.place], f"{start.name} leads to {end.name}", number in in_tree)
        for number, (start, end) in enumerate(pairs)
        if start.place != end.place and {start.place, end.place} <= places.keys()
    ]
    return DoorMap(
        list(places.values()), joins, max((place.x + _ACROSS for place in places.values()), default=0), height
    )
