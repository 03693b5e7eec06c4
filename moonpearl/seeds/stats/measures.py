"""What one seed contributes to the figures."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from moonpearl.games import generator_of
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Run
from moonpearl.model.seed import Claim, Hint, World
from moonpearl.model.storage import read_seed
from moonpearl.seeds.verification import multiverse_of

Use = Literal["leads", "optional", "rules_out", "entrance", "other"]
USES: tuple[Use, ...] = get_args(Use)
"""What a hint does for the player. One that makes several claims counts as the first of these that any has."""


class Depth(NamedTuple):
    spheres: int
    playthrough_items: int
    open_at_start: int
    open_by_goal: int
    locations: int


class Find(NamedTuple):
    area: str
    location: str
    item: str
    item_game: str
    progression: bool
    playthrough: bool
    sphere: int | None


class Told(NamedTuple):
    kind: str
    use: Use
    in_time: bool | None
    """For a hint that leads: it can be read no later than the item is in reach. None if the logic lacks its spot."""


@dataclass(frozen=True)
class Measured:
    folder: str
    slot: int
    player: str
    game: str
    depth: Depth
    finds: list[Find]
    hints: list[Told]


def _claims(claim: Claim) -> Iterator[Claim]:
    yield claim
    for further in claim.also:
        yield from _claims(further)


def _goal_spheres(multiverse: Multiverse) -> dict[int, int]:
    """Return how many spheres each player empties before their goal is in reach."""
    sweep, emptied, goals = multiverse.sweep(), 0, dict[int, int]()
    while sweep.inbox:
        sphere = sweep.step()
        goals = {slot: emptied for slot, search in sweep.searches.items() if search.won} | goals
        emptied += any(sphere.values())
    return goals


class _Surveyor:
    def __init__(self, multiverse: Multiverse) -> None:
        self._multiverse = multiverse
        self._playthrough = {spot for sphere in multiverse.playthrough for spot in sphere}

    def depth(self, world: World, spheres: int) -> Depth:
        depths = [self._multiverse.depths.get((world.slot, location)) for location in world.placements]
        return Depth(
            spheres=spheres,
            playthrough_items=sum(spot in self._playthrough for spot in self._multiverse.spots_of(world.slot)),
            open_at_start=depths.count(0),
            open_by_goal=sum(depth is not None and depth < spheres for depth in depths),
            locations=len(depths),
        )

    def finds(self, world: World) -> Iterator[Find]:
        multiverse = self._multiverse
        for location, placed in world.placements.items():
            depth = multiverse.depths.get((world.slot, location))
            yield Find(
                area=multiverse.puzzles[world.slot].areas[location],
                location=location,
                item=placed.item,
                item_game=multiverse.worlds[placed.owner].game,
                progression=multiverse.is_progression(placed),
                playthrough=(world.slot, location) in self._playthrough,
                sphere=None if depth is None else depth + 1,
            )

    def _pointed_at(self, claim: Claim, slot: int) -> list[Spot]:
        """Return the locations that a claim sends the player to look at."""
        slot = claim.world or slot
        if slot not in self._multiverse.worlds:
            return []
        placements, areas = self._multiverse.worlds[slot].placements, self._multiverse.puzzles[slot].areas
        if claim.location:
            return [(slot, claim.location)] if claim.location in placements else []
        inside = [name for name in placements if claim.area == areas[name]] if claim.item or claim.count else []
        return [(slot, name) for name in inside if claim.item in (None, placements[name].item)]

    def told(self, hint: Hint, slot: int) -> Told:
        multiverse, claims = self._multiverse, list(_claims(hint.claim))
        spots = [spot for claim in claims for spot in self._pointed_at(claim, slot)]
        if needed := [multiverse.depths[spot] for spot in spots if spot in self._playthrough]:
            read = multiverse.depths.get((slot, hint.spot))
            return Told(hint.kind, "leads", None if read is None else read <= max(needed))
        if any(multiverse.is_progression(multiverse.at(spot)) for spot in spots):
            return Told(hint.kind, "optional", None)
        if any(claim.location or claim.area for claim in claims):
            return Told(hint.kind, "rules_out", None)
        return Told(hint.kind, "entrance" if any(claim.entrance for claim in claims) else "other", None)


def measure(path: Path) -> list[Measured]:
    """Measure each world of a stored seed. A world without logic has no playthrough, and is left out."""
    seed = read_seed(path)
    try:
        multiverse = multiverse_of(seed)
    except BadInput as error:
        raise error.about(f"{path}: ") from None
    goals = _goal_spheres(multiverse)
    for slot, world in multiverse.worlds.items():
        if slot not in goals or world.placements.keys() != set(multiverse.puzzles[slot].locations):
            raise BadInput(f"{path} is damaged or cannot be won.", Run("verify", str(path), when="To list its faults"))
    surveyor = _Surveyor(multiverse)
    return [
        Measured(
            folder=path.parent.name,
            slot=slot,
            player=world.name,
            game=world.game,
            depth=surveyor.depth(world, goals[slot]),
            finds=list(surveyor.finds(world)),
            hints=[surveyor.told(hint, slot) for hint in world.hints],
        )
        for slot, world in multiverse.worlds.items()
        if generator_of(world.game).is_proved(world.settings)
    ]
