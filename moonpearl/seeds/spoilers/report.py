"""What a spoiler says, before it is given a shape."""

import json
import re

from msgspec import Struct

from moonpearl.games import generator_of
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.playthrough import openers
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Claim, Placement, Seed, World
from moonpearl.seeds.routes import DoorGuide

Row = tuple[str, str]

_JSON = json.JSONEncoder(ensure_ascii=False)


class WorldReport(Struct):
    name: str
    title: str
    proved: bool
    settings: list[Row]
    rolls: list[Row]
    areas: dict[str, list[Row]]
    entrances: list[Row]
    exits: list[Row]
    hints: list[tuple[str, str, str]]
    """Each spot, what it says, and what that really means."""
    map: list[Row]


class Report(Struct):
    id: str
    version: str
    number: str
    pruned: bool
    spheres: list[list[Row]]
    doors: list[list[str]]
    """For each row of the spheres laid end to end, the shuffled doors on the way there."""
    links: list[tuple[int, int]]
    """Which item opens the location of which, as indexes into the spheres laid end to end."""
    worlds: list[WorldReport]


def _shown(value: object) -> str:
    return value if isinstance(value, str) else _JSON.encode(value)


def _spot_name(spot: str) -> str:
    return spot.replace("_", " ").capitalize() if spot.islower() else spot


class _Reporter:
    def __init__(self, multiverse: Multiverse) -> None:
        self._multiverse, self._is_solo = multiverse, len(multiverse.worlds) == 1
        names = [re.escape(world.name) for world in multiverse.worlds.values() if "#" in world.name]
        self._marks = re.compile(f"(?P<name>{'|'.join(names) or '(?!)'})|#")

    def _of(self, name: str, slot: int) -> str:
        return name if self._is_solo else f"{name} ({self._multiverse.worlds[slot].name})"

    def plain(self, text: str) -> str:
        """Drop the # marks between which a game colours words, but not one in a player's name."""
        return self._marks.sub(lambda match: match["name"] or "", text)

    def item(self, placed: Placement) -> str:
        return self._of(placed.item, placed.owner) + ("" if placed.price is None else f", for {placed.price}")

    def row(self, spot: Spot) -> Row:
        return self._of(spot[1], spot[0]), self.item(self._multiverse.at(spot))

    def meaning(self, claim: Claim, slot: int) -> str:
        meanings = [self.meaning(further, slot) for further in claim.also]
        if claim.location:
            meanings.insert(0, ": ".join(self.row((claim.world or slot, claim.location))))
        elif claim.entrance:
            meanings.insert(0, f"{claim.entrance} > {claim.target}")
        return "; ".join(filter(None, meanings))

    def world(self, world: World) -> WorldReport:
        game, puzzle = generator_of(world.game), self._multiverse.puzzles[world.slot]
        areas: dict[str, list[Row]] = {}
        for location, placed in world.placements.items():
            areas.setdefault(puzzle.areas[location], []).append((location, self.item(placed)))
        hints = [*sorted(world.hints, key=lambda hint: hint.spot), *world.texts, *world.start_hints]
        return WorldReport(
            name=world.name,
            title=game.catalog.title,
            proved=game.is_proved(world.settings),
            settings=[(name, _shown(value)) for name, value in world.settings.items()],
            rolls=game.describe_rolls(world) or [(name, _shown(value)) for name, value in world.rolls.items()],
            areas=areas,
            entrances=sorted(game.describe_entrances(world)),
            exits=sorted(world.exits.items()),
            hints=[
                (_spot_name(hint.spot), self.plain(hint.text), self.meaning(hint.claim, world.slot)) for hint in hints
            ],
            map=game.map_of(world),
        )


def _item_spheres(multiverse: Multiverse) -> list[list[Spot]]:
    spheres = ([spot for spot in sphere if spot[1] in multiverse.loot[spot[0]]] for sphere in multiverse.spheres)
    return [sphere for sphere in spheres if sphere]


def _doors_on_the_way(multiverse: Multiverse, spheres: list[list[Spot]]) -> list[list[str]]:
    guides = {
        slot: DoorGuide(world, multiverse.puzzles[slot]) for slot, world in multiverse.worlds.items() if world.entrances
    }
    doors = []
    for sphere in spheres:
        doors += [
            list(map(str, guides[slot].doors_to(location))) if slot in guides else [] for slot, location in sphere
        ]
        for placed in map(multiverse.at, sphere):
            if placed.owner in guides:
                guides[placed.owner].give([placed.item])
    return doors


def report_of(seed: Seed, multiverse: Multiverse, pruned: bool) -> Report:
    reporter = _Reporter(multiverse)
    spheres = multiverse.playthrough if pruned else _item_spheres(multiverse)
    index = {spot: number for number, spot in enumerate(spot for sphere in spheres for spot in sphere)}
    links = openers(multiverse.sweep(), spheres) if pruned else []
    return Report(
        id=seed.id,
        version=seed.version,
        number=seed.number,
        pruned=pruned,
        spheres=[[reporter.row(spot) for spot in sphere] for sphere in spheres],
        doors=_doors_on_the_way(multiverse, spheres) if pruned else [],
        links=[(index[key], index[opened]) for key, opened in links],
        worlds=[reporter.world(world) for world in multiverse.worlds.values()],
    )
