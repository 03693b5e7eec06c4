"""Lantern Keep's settings, doors, puzzle and hint."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from moonpearl.model.lantern import CATALOG, DOORS, LOCATIONS, SIGNPOST

from moonpearl.generator.entrances.pool import Pool, pinned, pool_faults
from moonpearl.generator.entrances.shuffler import Verdict, shuffle
from moonpearl.generator.game import Game
from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import Clue, deal_hints
from moonpearl.generator.hints.plan import Plan, Step
from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.settings.schema import Choice, Toggle
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream

_PROGRESSION = ("Lantern", "Rope", "Key")
_POOL = (*_PROGRESSION, "Apple", "Apple", "Coin", "Coin", "Coin", "Coin")
_LOGIC = Logic(
    [Path(__file__).with_name("map.yaml")], None, items=_PROGRESSION, facts={"dark_rooms": ()}, forms={"hero": {}}
)
_AREAS = {location: name for name, region in _LOGIC.regions.items() for location in region.names("locations")}


def _pools(settings: Settings) -> list[Pool]:
    pools = [Pool("doors", list(DOORS), list(DOORS.values()))] if settings["doors"] == "shuffled" else []
    return pinned(pools, settings["plando_entrances"])


class LanternKeep(Game):
    catalog = CATALOG
    locations = LOCATIONS
    options = (
        Choice("doors", "Whether the three doors trade rooms.", ("vanilla", "shuffled")),
        Toggle("dark_rooms", "May require searching the cellar without the Lantern."),
    )
    movable_entrances = (list(DOORS), list(DOORS.values()))

    def lay_out(self, world: World, stream: Stream) -> None:
        # Every layout of this map can be played. A larger game counts what its hero cannot reach.
        world.entrances = shuffle(_pools(world.settings), lambda layout: Verdict(faults=0), stream)

    def layout_faults(self, world: World) -> Iterable[str]:
        pools = _pools(world.settings)
        shuffled = [door for pool in pools for door in pool.sources]
        yield from (f"{door} is not shuffled" for door in (*world.entrances, *world.exits) if door not in shuffled)
        yield from pool_faults(pools, world.entrances)

    def puzzle(self, world: World) -> Puzzle:
        doors = world.entrances if world.settings["doors"] == "shuffled" else DOORS
        setup = Setup(facts=world.settings, start=("Village", "hero"), doors=doors)
        return Puzzle(
            locations=LOCATIONS,
            pool=list(_POOL),
            progression=_PROGRESSION,
            search=partial(_LOGIC.search, setup),
            second_search=partial(_LOGIC.walk, setup),
            route=partial(_LOGIC.route, setup),
            areas=_AREAS,
        )

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        def clues() -> Iterator[Clue]:
            for spot in stream.shuffled(multiverse.spots_of(world.slot)):
                claim = claim_about(spot, world.slot, multiverse, area=True)
                if claim.item in _PROGRESSION:
                    whose = f"{multiverse.worlds[claim.world].name}'s" if claim.world else "the"
                    yield Clue(f"Seek the {claim.item} in {whose} {claim.area}.", claim)

        plan = Plan(steps=[Step("item")])
        world.hints = deal_hints(plan, {"item": clues()}, [SIGNPOST], world.slot, multiverse, stream)


GAME = LanternKeep()
