"""Says how a location of a stored seed is reached."""

from msgspec.structs import replace

from moonpearl.games import catalog_of
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import NameIndex
from moonpearl.model.seed import Seed
from moonpearl.seeds.pearls import world_named
from moonpearl.seeds.verification import multiverse_of, unproved_players


def explain_location(seed: Seed, location: str, player: str | None = None) -> list[str]:
    """Return lines that say what lies at a location, which items it takes to get there, and by what way."""
    world = world_named(seed, player)
    names = NameIndex(world.placements, catalog_of(world.game).other_names)
    name = names.find(location)
    if name is None:
        raise BadInput(f"There is no location {location[:80]!r}.{names.advice(location)}", field="location")
    multiverse, slot = multiverse_of(seed), world.slot
    puzzle, placed = multiverse.puzzles[slot], world.placements[name]
    owner = "" if placed.owner == slot else f" for {seed.worlds[placed.owner - 1].name}"
    lines = [f"{name} holds {placed.item}{owner}."]
    sphere = next((index for index, spots in enumerate(multiverse.spheres) if (slot, name) in spots), None)
    if unproved_players(replace(seed, worlds=[world])):
        return [*lines, "This world has no logic, so no way there is known."]
    if sphere is None:
        return [*lines, "It cannot be reached."]

    tokens = holding_tokens(puzzle, slot, world.placements)
    earlier = [spot for spots in multiverse.spheres[:sphere] for spot in spots if spot[1] in multiverse.loot[spot[0]]]
    needed = [spot for spot in earlier if multiverse.at(spot).owner == slot]
    for spot in needed[::-1]:
        if name in puzzle.search().collect([*tokens, *(multiverse.at(s).item for s in needed if s != spot)]):
            needed.remove(spot)
    lines.append(f"It is in sphere {sphere + 1}, and " + ("these items lead there:" if needed else "needs no item."))
    for spot in needed:
        where = "" if spot[0] == slot else f" in {seed.worlds[spot[0] - 1].name}'s world"
        lines.append(f"  {multiverse.at(spot).item}, from {spot[1]}{where}")
    if puzzle.route:
        steps = puzzle.route([*tokens, *(multiverse.at(spot).item for spot in needed)], name)
        lines += ["The way, with each rule:", *(f"  {step}" for step in steps)]
    return lines
