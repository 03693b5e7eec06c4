"""The five entrance modes, as pools and constraints."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from moonpearl.generator.alttp.doors import DARK_SANCTUARY, DOORS, HOUSE, Links, as_in, is_mouth, merged, unshuffled
from moonpearl.generator.alttp.map import DOOR_REGIONS, is_dark
from moonpearl.generator.entrances.pool import Pool

OLD_MAN_WAY_OUT = "Old Man Cave Exit (East)"


class Mode(NamedTuple):
    fixed: Links
    pools: list[Pool]
    exit_pool: Pool | None = None
    """Where mouths lead, if not back to their own doors."""


class _Builder:
    def __init__(self, world: str, mode: str) -> None:
        self.inverted, self.standard, self.mode = world == "inverted", world == "standard", mode
        self.blocks = [self._here(block) for block in DOORS.blocks]
        self.hole_pairs = [self._here(pair) for pair in DOORS.hole_pairs]
        self.cave_mouths = [list(cave.values()) for cave in (*DOORS.two_door_caves, *DOORS.mountain_caves)]
        self.connectors = self._here(merged(*DOORS.two_door_caves, *DOORS.mountain_caves))
        self.caves = self._here(DOORS.caves)
        self.fixed = self._here(DOORS.fixed)
        if self.inverted:
            self.caves["Inverted Big Bomb Shop"] = self.fixed.pop("Inverted Big Bomb Shop")
        if self.standard:
            castle = self.blocks[0]
            kept = castle if mode in ("simple", "restricted") else dict([next(iter(castle.items()))])
            self.fixed |= self.hole_pairs.pop(0) | kept
        self.places = self._places()

    def _here(self, links: Links) -> Links:
        return as_in(self.inverted, links)

    def _places(self) -> dict[str, Collection[str]]:
        doors = list(unshuffled(self.inverted))
        light = {door for door in doors if not is_dark(door)}
        no_route = {*DOORS.bomb_shop_avoids, *(DOORS.inverted_bomb_shop_avoids if self.inverted else ())}
        places: dict[str, Collection[str]] = {
            "Blacksmiths Hut": {d for d in doors if DOOR_REGIONS[d] in DOORS.smith_regions} - {*DOORS.smith_avoids},
            "Inverted Big Bomb Shop" if self.inverted else "Big Bomb Shop": {*doors} - no_route,
            OLD_MAN_WAY_OUT: {*DOORS.old_man_doors, *(DOORS.inverted_old_man_doors if self.inverted else ())},
        }
        if self.inverted:
            places[DARK_SANCTUARY] = {*DOORS.dark_sanctuary_doors}
            places[HOUSE] = {*doors} - {*DOORS.dark_sanctuary_doors, *DOORS.house_avoids}
        if self.mode not in ("crossed", "insanity"):
            # Link can start in these, and in Standard he starts in the castle, so they would join the two worlds.
            starts = ["Sanctuary Exit", "Old Man House Exit (Bottom)"]
            castle = ["Hyrule Castle Exit (West)", "Hyrule Castle Exit (East)"] if self.standard else []
            places |= dict.fromkeys([*starts, *castle], light)
        return places

    def pool(self, name: str, links: Links) -> Pool:
        links = {door: interior for door, interior in links.items() if door not in self.fixed}
        targets = list(links.values())
        places = {target: self.places[target] for target in targets if target in self.places}
        return Pool(name, list(links), targets, places=places)

    def sets(self, name: str, sets: list[Links], choices: dict[str, Collection[str]]) -> Pool:
        """Return a pool whose sets of doors trade whole, each door for the one in the same position."""
        by_position = list(zip(*(each.values() for each in sets), strict=True))
        same = {door: by_position[position] for each in sets for position, door in enumerate(each)}
        side = {door: str(number) for number, each in enumerate(sets) for door in each}
        groups = [list(each.values()) for each in sets]
        return replace(self.pool(name, merged(*sets)), choices=same | choices, groups=groups, side=side)

    def in_one_world(self, name: str, links: Links, interiors: Iterable[list[str]]) -> Pool:
        free = {interior for door, interior in links.items() if door not in self.fixed}
        groups = [[mouth for mouth in mouths if mouth in free] for mouths in interiors]
        return replace(self.pool(name, links), groups=groups, side={door: str(is_dark(door)) for door in links})

    def dungeons_apart(self) -> list[Pool]:
        castle, desert, turtle = (list(block.values()) for block in self.blocks)
        (_, _, castle_east, castle_fourth), _, (_, _, turtle_east, turtle_fourth) = self.blocks
        # The castle and Turtle Rock have no matching east and fourth doors, so these two cross over.
        crossed: dict[str, Collection[str]] = {}
        if not self.standard:
            crossed |= {
                castle_east: (castle[2], desert[2], turtle[3]),
                castle_fourth: (castle[3], desert[3], turtle[2]),
            }
        if self.inverted:
            crossed |= {
                turtle_east: (castle[3], desert[2], turtle[2]),
                turtle_fourth: (castle[2], desert[3], turtle[3]),
            }
        blocks = self.sets("four-door dungeons", self.blocks[self.standard :], crossed)
        return [self.pool("one-door dungeons", self._here(DOORS.one_door_dungeons)), blocks]

    def simple_caves(self) -> list[Pool]:
        pairs = [list(cave) for cave in DOORS.two_door_caves]
        connectors, caves, groups = dict(self.connectors), dict(self.caves), self.cave_mouths
        if self.inverted:
            # The way up the mountain is in the Dark World here, and the Bumper Cave is in its old place.
            pairs[-1] = ["Old Man Cave (West)", "Death Mountain Return Cave (West)"]
            self.fixed["Bumper Cave (Bottom)"] = connectors.pop("Bumper Cave (Bottom)")
            caves["Bumper Cave (Top)"] = connectors.pop("Bumper Cave (Top)")
            groups = [mouths for mouths in groups if OLD_MAN_WAY_OUT not in mouths]
        side = dict.fromkeys(connectors, "mountain") | {door: pair[0] for pair in pairs for door in pair}
        mountain = {door for door in connectors if side[door] == "mountain"}
        for mouths in groups:
            if len(mouths) > 2 or mouths[0].startswith("Old Man"):
                self.places |= {mouth: mountain.intersection(self.places.get(mouth, mountain)) for mouth in mouths}
        return [
            replace(self.pool("caves with several doors", connectors), groups=groups, side=side),
            self.pool("one-door caves", caves),
        ]

    def coupled(self) -> Mode:
        pools = [
            self.pool("Skull Woods doors", DOORS.skull_doors),
            self.pool("Skull Woods holes", DOORS.skull_holes),
            self.sets("holes", self.hole_pairs, {}),
        ]
        caves = self.connectors | self.caves
        everything = merged(caves, self._here(DOORS.one_door_dungeons), *self.blocks)
        castle, desert, turtle = (list(block.values()) for block in self.blocks)
        if self.mode == "simple":
            pools += self.dungeons_apart() + self.simple_caves()
        elif self.mode == "restricted":
            pools += [*self.dungeons_apart(), self.in_one_world("caves", caves, self.cave_mouths)]
        elif self.mode == "full":
            pools.append(self.in_one_world("doors", everything, [*self.cave_mouths, castle[:3], desert[:3], turtle]))
        else:
            pools.append(self.pool("doors", everything))
        return Mode(self.fixed, pools)

    def insanity(self) -> Mode:
        every = unshuffled(self.inverted)
        holes = DOORS.skull_holes | dict(next(iter(pair.items())) for pair in self.hole_pairs)
        way_out = self.places.pop(OLD_MAN_WAY_OUT)
        doors = self.pool("doors", {door: to for door, to in every.items() if door not in holes})
        mouths = [target for target in doors.targets if is_mouth(target) and target != HOUSE]
        outlets = [door for door in doors.sources if is_mouth(every[door]) or door in (*self.connectors, *way_out)]
        exits = Pool("exits", mouths, outlets, choices={OLD_MAN_WAY_OUT: way_out})
        return Mode(self.fixed, [self.pool("holes", holes), doors], exits)


@cache
def mode_of(world: str, mode: str) -> Mode:
    builder = _Builder(world, mode)
    return builder.insanity() if mode == "insanity" else builder.coupled()
