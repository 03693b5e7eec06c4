"""Moves doors by swapping the far ends of two links at a time. A swap that cuts anything off is undone."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from functools import cached_property

from moonpearl.generator.super_metroid.doors import (
    DOOR_COUNTS,
    SAVE_ROOMS,
    Links,
    door_pool,
    fixed_caps,
    links_to_move,
    vanilla_links,
)
from moonpearl.generator.super_metroid.graph import build_graph, event_nodes
from moonpearl.generator.super_metroid.interiors import SHIP, room_of
from moonpearl.generator.super_metroid.one_way import free_edges, passable, pieces, turns
from moonpearl.generator.super_metroid.options import Setup
from moonpearl.generator.super_metroid.stranding import Stranding, flood
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import MAJOR_SPOTS
from moonpearl.model.super_metroid.zebes import DOORS, SPOTS

_START_ITEMS, _START_DOORS = 5, 40
_MENDING_ROUNDS = 4
_FREEING_SWAPS = 60
_LEADING = ("right", "down")
"""A link is named by its end that faces one of these ways."""
_SAVES = frozenset(SAVE_ROOMS)
_SPOT_NODES = tuple(spot.key for spot in SPOTS.values())


def _neighbours(links: Links) -> dict[int, list[int]]:
    rooms: dict[int, list[int]] = {}
    for door, partner in links.items():
        rooms.setdefault(room_of(door), []).append(room_of(partner))
    return rooms


def crowded_hubs(links: Links) -> list[int]:
    """Return the rooms that have two save stations in them or next to them."""
    return [room for room, beside in _neighbours(links).items() if len(_SAVES & {room, *beside}) > 1]


def _distances(neighbours: dict[int, list[int]], starts: Iterable[int]) -> dict[int, int]:
    distance = dict.fromkeys(starts, 0)
    queue = deque(distance)
    while queue:
        room = queue.popleft()
        for other in neighbours[room]:
            if other not in distance:
                distance[other] = distance[room] + 1
                queue.append(other)
    return distance


class Shuffle:
    """The map is cut at the chosen doors into pieces, within each of which a player with every item moves freely."""

    def __init__(self, setup: Setup, pins: Links, stream: Stream) -> None:
        self._stream = stream
        self._pinned: set[str] = set()
        self.links = dict(vanilla_links(setup.portals))
        self._kinds: dict[tuple[str, str], list[str]] = {}
        for door in self._choose(setup, pins):
            self._kinds.setdefault((DOORS[door].kind, DOORS[door].facing), []).append(door)
        self._loose = [end for doors in self._kinds.values() for door in doors for end in (door, self.links[door])]
        loose = set(self._loose)
        kept = {door: partner for door, partner in self.links.items() if door not in loose}
        # Every cap opens in the end, except those that stay sealed.
        self._graph = build_graph(setup, kept, dict.fromkeys(kept, "blue") | fixed_caps(setup))
        edges = [edge for edge in passable(self._graph) if not edge.source.endswith(":portal")] + turns(self._loose)
        self._edges = edges
        piece = {door: door for door in self._loose} | pieces(edges)
        self._piece, self._home = piece, piece[SHIP]
        self._doors: dict[str, list[str]] = {root: [] for root in piece.values()}
        for door in self._loose:
            self._doors[piece[door]].append(door)
        self._drops = list(dict.fromkeys((piece[a], piece[b]) for a, b, _, _ in edges if piece[a] != piece[b]))
        self._climbs = [(bottom, top) for top, bottom in self._drops]
        wanted = [*self._loose, *_SPOT_NODES, event_nodes()["Statues"]]
        self._wanted = {piece[node] for node in wanted}
        self._joined = self._judge()
        self._room_doors: dict[int, list[str]] = {}
        for door in self.links:
            self._room_doors.setdefault(room_of(door), []).append(door)

    def _choose(self, setup: Setup, pins: Links) -> list[str]:
        """Return one end of each link to move."""
        ends = self._stream.shuffled(door for door in door_pool(setup) if DOORS[door].facing in _LEADING)
        ends.sort(key=lambda door: door not in pins and self.links[door] not in pins)
        return ends[: links_to_move(setup)]

    def _judge(self, least: int = 0) -> set[str]:
        """Return the pieces joined to the ship without a one-way path, or none if any piece is cut off."""
        joined: set[str] = set()
        flood(joined, self._home, self._doors, self._piece, self.links)
        if len(joined) < least:
            return set()
        for steps in (self._drops, self._climbs):
            seen, size = joined.copy(), 0
            while size != len(seen):
                size = len(seen)
                for here, there in steps:
                    if there not in seen and here in seen:
                        flood(seen, there, self._doors, self._piece, self.links)
            if not seen >= self._wanted:
                return set()
        return joined

    def _are_joined(self, first: str, second: str) -> bool:
        """Search from both pieces in turn, so that a small part that is cut off is found at once."""
        links, piece, doors = self.links, self._piece, self._doors
        near, far = ([first], {first}), ([second], {second})
        while first != second and near[0]:
            (edge, seen), further = near, []
            for part in edge:
                for door in doors[part]:
                    if (beyond := piece[links[door]]) not in seen:
                        if beyond in far[1]:
                            return True
                        seen.add(beyond)
                        further.append(beyond)
            near, far = ((further, seen), far) if len(further) < len(far[0]) else (far, (further, seen))
        return first == second

    def _swap(self, door: str, other: str) -> None:
        links = self.links
        links[door], links[other] = links[other], links[door]
        links[links[door]], links[links[other]] = door, other

    def _is_awkward(self, door: str) -> bool:
        """Whether a link joins a room to itself, or puts two saves on one hub."""
        rooms = room_of(door), room_of(self.links[door])
        # Only a link to a save room can bring a hub its second.
        for room in () if _SAVES.isdisjoint(rooms) else rooms:
            if len(_SAVES.intersection([room, *map(room_of, map(self.links.__getitem__, self._room_doors[room]))])) > 1:
                return True
        return rooms[0] == rooms[1]

    def _try_swap(self, door: str, other: str) -> bool:
        if door in self._pinned or other in self._pinned:
            return False
        self._swap(door, other)
        here, there = self._piece[door], self._piece[other]
        if self._is_awkward(door) or self._is_awkward(other):
            joined = set()
        elif here in self._joined and there in self._joined:
            # Nothing changes unless the two new links have come apart.
            joined = self._joined if self._are_joined(here, there) else set()
        else:
            joined = self._judge(len(self._joined))
        if joined:
            self._joined = joined
        else:
            self._swap(door, other)
        return bool(joined)

    def _draw_swap(self, ends: list[str]) -> tuple[str, str]:
        """Return the link of one of these ends, and any link that it could be swapped with."""
        door = self._stream.choice(ends)
        door = door if DOORS[door].facing in _LEADING else self.links[door]
        return door, self._stream.choice(self._kinds[DOORS[door].kind, DOORS[door].facing])

    def stir(self, share: float) -> None:
        """Try about this many swaps for each link."""
        for doors in self._kinds.values():
            for _ in range(int(len(doors) * share + self._stream.fraction())):
                self._try_swap(self._stream.choice(doors), self._stream.choice(doors))

    def pin(self, pins: Links) -> bool:
        """Make these links for good, and return whether other swaps could join up what that cuts off."""
        for door, partner in pins.items():
            if door not in self._pinned:
                self._swap(door, self.links[partner])
                self._pinned |= {door, partner}
                self._joined = self._judge()
                for _ in range(_MENDING_ROUNDS):
                    if not self._joined:
                        self.stir(1)
        return bool(self._joined)

    def dislodge(self) -> None:
        """Move the links that chance has left where the original game has them."""
        for doors in self._kinds.values():
            for door in doors:
                for _ in range(6):
                    if self.links[door] == DOORS[door].partner:
                        self._try_swap(door, self._stream.choice(doors))

    @cached_property
    def _free_pieces(self) -> dict[str, str]:
        """The pieces within which a player with nothing moves freely."""
        edges = [edge for edge in free_edges(self._graph) if not edge.source.endswith(":portal")]
        return {node: node for node in (*self._loose, *_SPOT_NODES)} | pieces(edges + turns(self._loose))

    @cached_property
    def _stranding(self) -> Stranding:
        """It is told of no one-way path, as the logic will count on few of them."""
        edges = [edge for edge in self._edges if self._piece[edge.source] == self._piece[edge.target]]
        return Stranding(edges, self._loose, self._graph.facts)

    def _stranded(self) -> list[str]:
        return [door for door in self._stranding.doors(self.links) if self._piece[door] in self._joined]

    def open_start(self) -> None:
        """Trade doors until a player with nothing can roam a fair stretch from the ship and find a few items."""
        piece = self._free_pieces
        items = Counter(piece[node] for node in _SPOT_NODES)
        # Under the split only a major location can hold the first upgrade.
        majors = {piece[SPOTS[name].key] for name in MAJOR_SPOTS} if self._graph.setup.is_split else {piece[SHIP]}
        doors: dict[str, list[str]] = {root: [] for root in piece.values()}
        for door in self._loose:
            # Any other cap may stay, and need an item.
            if DOORS[door].cap == "blue":
                doors[piece[door]].append(door)

        def survey() -> tuple[list[str], tuple[bool, int, int]]:
            zone, seen = [piece[SHIP]], {piece[SHIP]}
            for part in zone:
                for door in doors[part]:
                    if (beyond := piece[self.links[door]]) not in seen:
                        seen.add(beyond)
                        zone.append(beyond)
            ways = [door for part in zone for door in doors[part]]
            found = min(_START_ITEMS, sum(filter(None, map(items.get, zone))))
            return ways, (not majors.isdisjoint(seen), found, min(_START_DOORS, len(ways)))

        ways, worth = survey()
        for _ in range(2 * len(self._loose)):
            if not ways or worth == (True, _START_ITEMS, _START_DOORS):
                break
            door, other = self._draw_swap(ways)
            self._swap(door, other)
            new_ways, new_worth = survey()
            self._swap(door, other)
            if new_worth > worth and self._try_swap(door, other):
                ways, worth = new_ways, new_worth

    def free_stranded(self) -> None:
        """Trade the doors that lie on the wrong side of a boss or a gate, which costs far less than a new layout."""
        stranded = self._stranded()
        for _ in range(_FREEING_SWAPS):
            if not stranded:
                break
            (door, other), joined = self._draw_swap(stranded), self._joined
            if self._try_swap(door, other):
                if len(left := self._stranded()) < len(stranded):
                    stranded = left
                else:
                    self._swap(door, other)
                    self._joined = joined

    def _dead_ends(self) -> Iterator[str]:
        """Yield the loose doors that lead into a room with no other door."""
        return (door for door in self._loose if DOOR_COUNTS[room_of(self.links[door])] == 1)

    def spread_saves(self) -> None:
        """Trade each save room for the dead end furthest from the other saves."""
        sites = self._stream.shuffled(self._dead_ends())
        saves = [self.links[site] for site in sites if room_of(self.links[site]) in SAVE_ROOMS]
        neighbours, loose = _neighbours(self.links), set(map(room_of, saves))
        settled = [room_of(SHIP), *(room for room in SAVE_ROOMS if room not in loose)]
        for save in saves:
            distance = _distances(neighbours, settled)
            facing = DOORS[self.links[save]].facing
            rank = {
                site: distance[room_of(site)]
                for site in sites
                if DOORS[site].facing == facing and room_of(site) in distance
            }
            for site in sorted(rank, key=rank.__getitem__, reverse=True):
                if site == self.links[save] or self._try_swap(site, self.links[save]):
                    break
            sites.remove(self.links[save])
            settled.append(room_of(self.links[save]))
